//! What a person can type besides a move.

use liars_bots::Level;
use liars_table::protocol::{MemberId, REACTIONS, Request, Setup};

use crate::{calls::Call, client::Client};

pub enum Command {
    Help,
    Rules,
    /// Tell how the game stands.
    Table,
    Quit,
    Send(Request),
    Call(Call),
    /// A command that cannot be followed, and why.
    Wrong(String),
}

/// The commands at a table on a server, and what each does.
pub const GUEST: [(&str, &str); 4] = [
    ("name NAME", "change your name"),
    ("sit, watch", "play in the next game, or not"),
    ("leave, back", "let a bot mind your seat, or take it back"),
    ("react 1-8", "show everyone a reaction"),
];

/// The commands that only its host can give.
pub const HOST: [(&str, &str); 9] = [
    ("start", "start the game, or a rematch"),
    ("end", "end the game without a result"),
    ("bot LEVEL", "seat a bot: easy, medium or expert"),
    ("remove NAME", "remove a bot or a person"),
    ("mind NAME", "have a bot play for someone who is away or idle"),
    ("game GAME RULES", "choose the next game: game dice dudo"),
    ("clock SECONDS|off", "set the turn clock"),
    ("hints on|off", "allow hints"),
    ("lock, unlock", "turn newcomers away, or let them in"),
];

impl Command {
    /// `None` for anything else, which is taken for a move.
    pub fn read(line: &str, client: &Client) -> Option<Command> {
        let (word, rest) = first_word(line);
        Some(match (&*word.to_lowercase(), rest) {
            ("help" | "?", "") => Command::Help,
            ("rules", "") => Command::Rules,
            ("table", "") => Command::Table,
            ("quit" | "exit" | "q", "") => Command::Quit,
            ("hint", "") => Command::Send(Request::Hint),
            (word, _) if client.is_remote() => {
                remote(word, rest, client)?.map_or_else(Command::Wrong, Command::Send)
            }
            _ => return None,
        })
    }

    /// What to do with a move that a person has typed, whether or not they are on turn.
    pub fn of_move(line: &str, client: &Client) -> Command {
        match client.read_call(line) {
            Some(call) => call.map_or_else(Command::Wrong, Command::Call),
            None => Command::Send(client.move_request(line)),
        }
    }
}

fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word, rest.trim())
}

fn remote(word: &str, rest: &str, client: &Client) -> Option<Result<Request, String>> {
    let add_bot = |level| Request::AddBot { level };
    Some(match (word, &*rest.to_lowercase()) {
        ("name", _) => Ok(Request::Join { name: rest.into(), program: false }),
        ("sit" | "watch", "") => Ok(Request::Sit { on: word == "sit" }),
        ("leave", "") => Ok(Request::Leave),
        ("back", "") => Ok(Request::Back),
        ("react", number) => match number.parse::<u8>() {
            Ok(number @ 1..) if usize::from(number) <= REACTIONS.len() => {
                Ok(Request::React { reaction: number - 1 })
            }
            _ => Err((1..)
                .zip(REACTIONS)
                .fold("React with a number:".into(), |all, (n, face)| format!("{all}  {n} {face}"))),
        },
        ("start" | "rematch", "") => Ok(Request::START),
        ("end", "") => Ok(Request::End),
        ("bot", "") => Ok(add_bot(Level::Medium)),
        ("bot", level) => level.parse().map(add_bot).map_err(|error| error.to_string()),
        ("remove", name) => member_called(name, client).map(|member| Request::Remove { member }),
        ("mind", name) => member_called(name, client).map(|member| Request::Mind { member }),
        ("game", _) => {
            let (game, rules) = first_word(rest);
            Ok(Request::Setup(Setup { game: game.into(), rules: rules.into() }))
        }
        ("clock", "off") => Ok(Request::Clock { seconds: None }),
        ("clock", seconds) => (seconds.parse().map(|seconds| Request::Clock { seconds: Some(seconds) }))
            .map_err(|_| "Give the seconds for a turn, as in \"clock 30\", or \"clock off\".".into()),
        ("hints", on @ ("on" | "off")) => Ok(Request::Hints { on: on == "on" }),
        ("hints", _) => Err("Type \"hints on\" or \"hints off\".".into()),
        ("lock" | "unlock", "") => Ok(Request::Lock { on: word == "lock" }),
        _ => return None,
    })
}

fn member_called(name: &str, client: &Client) -> Result<MemberId, String> {
    let mut members = client.table.iter().flat_map(|table| &table.members);
    let member = members.find(|member| member.name.to_lowercase() == name);
    member.map(|member| member.id).ok_or_else(|| format!("Nobody here is called {name:?}."))
}

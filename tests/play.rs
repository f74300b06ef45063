//! `liars play`, run as a script would run it.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

use liars_rules::{Entry, GAMES, Record};
use tempfile::TempDir;

/// Among these lines is a legal move for every turn of every game.
const ANY_MOVE: &str = "liar\ncount\n1x2\n5x2\nsum 2\nmia\nfive of a kind\n";

/// A user with folders of their own.
struct User(TempDir);

impl User {
    fn new() -> User {
        User(tempfile::tempdir().unwrap())
    }

    fn spawn(&self, args: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_liars"));
        command
            .args(args.split_whitespace())
            .current_dir(&self.0)
            .env("LIARS_HOME", self.0.path().join("data"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// The exit status, and all that was printed.
    fn run(&self, args: &str, input: impl AsRef<[u8]>) -> (i32, String) {
        let mut child = self.spawn(args);
        // The game may end before the input does.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    #[track_caller]
    fn play(&self, args: &str, input: impl AsRef<[u8]>) -> String {
        let (status, text) = self.run(&format!("play {args}"), input);
        assert!(status == 0 && !text.contains('\u{1b}'), "{text}");
        text
    }

    /// Starts a game, and waits until it asks for a move.
    fn sit(&self, args: &str) -> (Child, String) {
        let mut child = self.spawn(args);
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let hand = lines.find(|line| line.starts_with("Your dice")).unwrap();
        (child, hand)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn logs(&self) -> Vec<std::path::PathBuf> {
        fs::read_dir(self.0.path().join("data/unfinished"))
            .unwrap()
            .map(|file| file.unwrap().path())
            .collect()
    }
}

#[test]
fn a_seeded_game_is_the_same_however_often_it_is_interrupted() {
    for (game, preset) in GAMES
        .iter()
        .flat_map(|game| game.about().presets.iter().map(|preset| (game.about().name, preset.name)))
    {
        let user = User::new();
        let setup = format!("{game} --rules {preset} --bots 2 --level easy --seed 5");
        let told = user.play(&format!("{setup} --record whole.txt"), ANY_MOVE.repeat(200));
        let whole = user.read("whole.txt");
        assert!(
            whole.parse::<Record>().unwrap().replay().unwrap().is_over() && !whole.contains('?'),
            "{told}"
        );

        user.play(&format!("{setup} --record parts.txt"), "");
        user.play("--resume", ANY_MOVE);
        user.play("--resume parts.txt", ANY_MOVE.repeat(200));
        assert_eq!(user.read("parts.txt"), whole);
        assert!(user.logs().is_empty());
        assert!(user.run("play --resume parts.txt", "").1.contains("is over"));
    }
}

#[test]
fn an_unfinished_record_has_no_die_that_was_not_shown_and_no_seed() {
    let user = User::new();
    user.play("dice --bots 1 --seed 987654 --record alone.txt", "");
    user.play("dice --players Ann,Bob --record shared.txt", "");
    for (name, known) in [("alone.txt", [true, false]), ("shared.txt", [false, false])] {
        let record: Record = user.read(name).parse().unwrap();
        let rolls = record.entries.iter().filter_map(|entry| match entry {
            Entry::Roll { hand, .. } => Some(!hand.known().is_empty()),
            _ => None,
        });
        assert_eq!(rolls.collect::<Vec<_>>(), known);
        assert!(!user.read(name).contains("987654"));
    }
    #[cfg(unix)]
    for log in user.logs() {
        assert_eq!(
            std::os::unix::fs::PermissionsExt::mode(&log.metadata().unwrap().permissions()) & 0o077,
            0
        );
    }
}

#[test]
fn a_killed_game_resumes_with_the_same_hand_even_if_its_last_line_is_torn() {
    let user = User::new();
    let (mut child, hand) = user.sit("play dice --rules dice=10 --bots 1 --record game.txt");
    let (status, text) = user.run("play --resume game.txt", "");
    assert!(status == 1 && text.contains("open in another window"), "{text}");
    child.kill().and_then(|()| child.wait()).unwrap();
    fs::OpenOptions::new().append(true).open(&user.logs()[0]).unwrap().write_all(b"Player: 20").unwrap();
    assert!(user.play("--resume game.txt", "").contains(&hand));
}

#[test]
fn a_resumed_game_only_adds_to_its_log() {
    let user = User::new();
    user.play("perudo --bots 1 --seed 3 --record game.txt", "");
    let logs = user.logs();
    let before = fs::read(&logs[0]).unwrap();
    let (mut child, _) = user.sit("play --resume");
    child.kill().and_then(|()| child.wait()).unwrap();
    user.play("--resume", ANY_MOVE);
    assert_eq!(user.logs(), logs);
    let after = fs::read(&logs[0]).unwrap();
    assert!(after.starts_with(&before) && after.len() > before.len());
}

#[test]
fn an_older_copy_of_a_log_is_never_on_offer() {
    let user = User::new();
    user.play("poker --bots 1 --seed 3 --record game.txt", "");
    let older = fs::read_to_string(&user.logs()[0]).unwrap();
    user.play("--resume", ANY_MOVE.repeat(2));
    let played = user.read("game.txt");
    user.write("data/unfinished/game-older.txt", &older);
    assert!(!user.play("--resume", "").contains("Round 1 of"));
    assert_eq!(user.read("game.txt"), played);
    user.play("--resume", ANY_MOVE.repeat(200));
    assert!(user.run("play --resume", "").1.contains("no interrupted game"));
}

#[test]
fn a_saved_game_opens_with_names_that_now_clash() {
    let user = User::new();
    user.play("dice --players Bob,Cy --seed 3 --record game.txt", "");
    for file in [user.logs().remove(0), user.0.path().join("game.txt")] {
        fs::write(&file, fs::read_to_string(&file).unwrap().replace("Cy", "Bob\u{34f}")).unwrap();
    }
    assert!(user.play("--resume game.txt", "1x2\n").contains("bids one 2"));
}

#[test]
fn endless_input_stops_the_game_and_keeps_it() {
    let user = User::new();
    for (input, reason) in [(vec![0; 2 << 20], "over 1 MiB"), (b"\n".repeat(20_000), "10000 lines in a row")]
    {
        for args in ["play dice", ""] {
            let mut child = user.spawn(args);
            let mut stdin = child.stdin.take().unwrap();
            let input = input.clone();
            std::thread::spawn(move || stdin.write_all(&input));
            let output = child.wait_with_output().unwrap();
            assert!(
                !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(reason),
                "{args}"
            );
        }
    }
    assert_eq!(user.logs().len(), 2);
}

#[test]
fn a_record_that_a_crash_tore_is_mended_in_place() {
    let user = User::new();
    user.play("poker --bots 2 --seed 2 --record game.txt", ANY_MOVE.repeat(3));
    let whole = user.read("game.txt");
    assert!(whole.contains('?') && whole.parse::<Record>().is_ok(), "{whole}");
    user.write("game.txt", &format!("{}\0\0", &whole[..whole.len() - 9]));
    user.play("--resume game.txt", "");
    assert_eq!(user.read("game.txt"), whole);
}

#[test]
fn review_alone_goes_over_the_latest_game() {
    let user = User::new();
    let (status, text) = user.run("review", "");
    assert!(status == 1 && text.contains("no saved game"), "{text}");
    user.play("dice --bots 1 --level easy", ANY_MOVE.repeat(200));
    let (status, text) = user.run("review --summary", "");
    assert!(status == 0 && text.contains("Player: accuracy") && text.contains("(easy): accuracy"), "{text}");
}

#[test]
fn no_file_is_overwritten() {
    let user = User::new();
    user.write("notes.txt", "precious");
    let (status, text) = user.run("play dice --record notes.txt", "");
    assert!(status == 1 && text.contains("notes.txt already exists"), "{text}");

    // Nor is a file that has taken the place of an interrupted game's record.
    user.play("mia --record game.txt", "");
    user.write("game.txt", "precious");
    assert!(user.play("--resume", "").contains("1-mia.txt"));
    assert_eq!([user.read("notes.txt"), user.read("game.txt")], ["precious"; 2]);
    assert!(user.play("mia", "").contains("2-mia.txt"));
}

#[test]
fn a_record_that_was_renamed_is_resumed_where_it_is() {
    let user = User::new();
    user.play("poker --record old.txt", "");
    fs::rename(user.0.path().join("old.txt"), user.0.path().join("new.txt")).unwrap();
    assert!(user.play("--resume new.txt", ANY_MOVE.repeat(200)).contains("Round 10 of 10"));
    assert!(!user.read("new.txt").contains('?') && !user.0.path().join("old.txt").exists());
}

#[test]
fn a_refused_line_says_why_and_asks_again() {
    let long = format!("two 5s{}x\n", " ".repeat(9000));
    let input = [
        "\u{feff}Three 4’s\r\n\nfour 2s\nbanana\u{1b}[2J\n".as_bytes(),
        b"\xff\xfe\n",
        long.as_bytes(),
        b"LIAR!",
    ]
    .concat();
    let told = User::new().play("dice --players Ann,Bob", input);
    for said in ["bids three 4s.", "under raise=climb", "\"banana[2J\" is not a move", "calls liar."] {
        assert!(told.contains(said), "{said:?} is not in\n{told}");
    }
    assert_eq!(told.matches("To beat: three 4s.").count(), 5, "{told}");
}

#[test]
fn a_table_that_cannot_be_set_is_refused_with_the_reason() {
    let user = User::new();
    for (args, status, reason) in [
        ("play", 2, "<GAME>"),
        ("play chess", 1, "no game called"),
        ("play dice --bots 8", 1, "2 to 8 players, not 9"),
        ("play dice --bots 18446744073709551615", 1, "2 to 8 players"),
        ("play dice --level sly", 1, "no bot called"),
        ("play dice --players Ann,ann", 1, "Two players are called"),
        ("play dice --players Ann,Ann\u{2800}", 1, "Two players are called"),
        ("play dice --players \u{2800}", 1, "can be seen"),
        ("play dice --players A:B", 1, "colon"),
        ("play poker --rules rebid=on", 1, "needs challenge=all"),
        ("play dice --record nowhere/game.txt", 1, "cannot write nowhere/game.txt"),
        ("play dice --record -", 1, "ordinary file"),
        ("play dice --record .", 1, "ordinary file"),
        ("play --resume", 1, "no interrupted game"),
        ("play --resume missing.txt", 1, "cannot read missing.txt"),
    ] {
        let (found, text) = user.run(args, "");
        assert!(found == status && text.contains(reason), "{args}: {found} {text}");
    }
}

#[test]
fn the_menu_works_line_by_line() {
    let user = User::new();
    assert!(user.run("", "99\nmia\n").1.contains("Mia: classic."));
    let (status, text) = user.run("", format!("{}\nhint\n", GAMES.len() + 1));
    assert!(status == 0 && text.contains("Go on with Mia") && text.contains("Hint: "), "{text}");
}

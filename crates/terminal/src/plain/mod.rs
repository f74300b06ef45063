//! Playing line by line, for screen readers and scripts. Bots wait only where a person could call out of turn.

mod input;
mod menu;
mod teller;

use std::{io::Write, time::Duration};

pub use input::Input;
use input::Line;
use liars_rules::Seat;
use liars_table::protocol::Request;
pub use menu::menu;
use ratatui::crossterm::{
    cursor::MoveTo,
    execute,
    terminal::{Clear, ClearType},
};
pub(crate) use teller::Teller;

use crate::{
    Pace, Result, Session,
    calls::Call,
    client::{Client, News},
    command::Command,
};

const TICK: Duration = Duration::from_millis(25);
/// A call that comes this soon after a bid may have been begun before it.
const TYPING: Duration = Duration::from_secs(3);

/// Plays until the game or the input ends. A person at a remote table stays for the rematch.
pub fn play(session: &mut dyn Session, input: Input, out: &mut dyn Write) -> Result<()> {
    session.set_pace(if input.live { Pace::TimeToCall } else { Pace::Instant });
    let client = Client::new(session);
    let teller = Teller::for_player(out);
    let mut plain = Plain { client, teller, input, asked: false, uncovered: None, offers: 0 };
    while plain.step()? {}
    Ok(plain.teller.say(plain.client.session.whereabouts())?)
}

struct Plain<'a> {
    client: Client<'a>,
    teller: Teller<'a>,
    input: Input,
    /// Whether the player on turn has been asked for their move.
    asked: bool,
    /// Whose hand is on the screen, where people share it.
    uncovered: Option<Seat>,
    /// How many bids could have been called here since the last line was typed.
    offers: usize,
}

impl Plain<'_> {
    /// Tells one piece of news or takes one line, and says whether to go on.
    fn step(&mut self) -> Result<bool> {
        let listening = self.input.live || self.client.is_my_turn() || !self.client.is_playing();
        if let Some(news) = self.client.news(if listening { Duration::ZERO } else { TICK })? {
            return self.tell(news);
        }
        if self.client.is_my_turn() && !std::mem::replace(&mut self.asked, true) {
            return self.ask();
        }
        match listening.then(|| self.input.next(TICK)).transpose()?.flatten() {
            Some(line) => self.follow(line),
            None => Ok(true),
        }
    }

    fn tell(&mut self, news: News) -> Result<bool> {
        let (News::Game(fresh), Some(play)) = (&news, &self.client.play) else {
            self.teller.tell(&news, &self.client)?;
            self.asked &= !matches!(news, News::Refused(_));
            return Ok(true);
        };
        let over = play.game.result.is_some();
        let turn = play.game.turn;
        if self.uncovered.take_if(|seat| Some(*seat) != turn || fresh.reveal).is_some() {
            execute!(&mut self.teller.out, Clear(ClearType::All), Clear(ClearType::Purge), MoveTo(0, 0))?;
        }
        self.teller.tell(&news, &self.client)?;
        self.asked &= !fresh.state;
        if fresh.state {
            self.input.note_progress();
            self.offer_calls()?;
        }
        if fresh.reveal || fresh.game {
            self.client.send(Request::Ready)?;
        }
        Ok(!over || (self.client.is_remote() && (self.input.live || fresh.game)))
    }

    /// Tells people of the calls that they may make out of turn. A script only ever moves on its turn.
    fn offer_calls(&mut self) -> Result<()> {
        let Some(play) = self.client.play.as_ref().filter(|_| self.input.live) else { return Ok(()) };
        let offer = self.client.call_offer();
        self.offers += usize::from(offer.is_some() || (play.legal().is_some() && play.to_beat().is_some()));
        let Some(offer) = offer else { return Ok(()) };
        Ok(self.teller.say(format!("{offer}: type \"{}\".", self.client.call_lines()[0]))?)
    }

    /// Makes a call. A line does not say when it was begun, so one that may answer an earlier bid is checked.
    fn call(&mut self, call: Call) -> Result<()> {
        let is_new = self.client.play.as_ref().is_some_and(|play| play.received.elapsed() < TYPING);
        if let Some(effect) = self.client.call_effect(&call).filter(|_| is_new && self.offers > 1) {
            self.teller.say(format!("The bid has just changed. To {effect}, type \"yes\"."))?;
            let answer = self.input.answer()?.unwrap_or_default().to_lowercase();
            if !["y", "yes"].contains(&&*answer) {
                self.asked = false;
                return Ok(self.teller.say("The call was not made.")?);
            }
        }
        self.client.call(call)
    }

    /// Asks for a move, once the keyboard is in the right hands. Says whether to go on.
    fn ask(&mut self) -> Result<bool> {
        let Some(play) = &self.client.play else { return Ok(true) };
        let cover = self.input.live && self.client.people_in() > 1 && self.uncovered != play.game.turn;
        if let Some(seat) = play.game.turn.filter(|_| cover) {
            self.teller.say(format!(
                "Pass the keyboard to {}. Press Enter when nobody else can see.",
                play.who(seat)
            ))?;
            let quits = |line: &String| matches!(Command::read(line, &self.client), Some(Command::Quit));
            let Some(line) = self.input.answer()?.filter(|line| !quits(line)) else { return Ok(false) };
            if self.client.read_call(&line).is_some() {
                self.asked = false;
                return self.follow(Line::Text(line));
            }
            self.uncovered = Some(seat);
            self.teller.table(play)?;
        }
        self.teller.prompt(play)?;
        Ok(true)
    }

    /// Acts on a line, and says whether to go on.
    fn follow(&mut self, line: Line) -> Result<bool> {
        let in_time = self.input.live || self.client.is_my_turn();
        let command = match &line {
            Line::Text(text) if text.is_empty() => return Ok(true),
            Line::Text(text) if self.input.live => {
                Command::read(text, &self.client).or_else(|| Some(Command::of_move(text, &self.client)))
            }
            Line::Text(text) => Command::read(text, &self.client)
                .or_else(|| in_time.then(|| Command::Send(self.client.move_request(text)))),
            Line::End => in_time.then_some(Command::Quit),
        };
        match command {
            Some(Command::Quit) => return Ok(false),
            Some(Command::Send(request)) => self.client.send(request)?,
            Some(Command::Call(call)) => self.call(call)?,
            Some(Command::Wrong(reason)) => self.teller.say(reason)?,
            Some(Command::Help) => self.teller.help(&self.client)?,
            Some(Command::Rules) => self.teller.rules(&self.client)?,
            Some(Command::Table) => {
                self.client.play.iter().try_for_each(|play| self.teller.table(play))?;
                self.asked = false;
            }
            None => {
                self.input.hold(line);
                std::thread::sleep(TICK);
            }
        }
        self.offers =
            self.offers.min(usize::from(self.client.is_my_turn() || !self.client.callers().is_empty()));
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use liars_rules::Rules;

    use super::*;
    use crate::{Home, Local, Setup};

    #[test]
    fn only_live_people_are_offered_a_call_out_of_turn() {
        let told = |input| {
            let folder = tempfile::tempdir().unwrap();
            let people = ["Ann", "Bob", "Cy"].map(|name| name.parse().unwrap()).into();
            let rules = Rules::named("cantonese", "").unwrap();
            let setup = Setup { rules, people, bots: Vec::new(), seed: Some(2) };
            let mut said = Vec::new();
            play(&mut Local::start(&Home::at(folder.path()), &setup, None).unwrap(), input, &mut said)
                .unwrap();
            String::from_utf8(said).unwrap()
        };
        let live = told(Input::live(&b"\nfive 4s\nbob: liar\n"[..]));
        assert!(
            live.contains("Bob may call liar on five 4s now") && live.contains("Bob calls liar."),
            "{live}"
        );
        let piped = told(Input::piped(&b"five 4s\nliar\n"[..]));
        assert!(!piped.contains("may call liar") && piped.contains("Ann calls liar."), "{piped}");
    }
}

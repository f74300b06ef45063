//! A program in a seat at a remote table.

use std::{io::Write, time::Duration};

use liars_arena::{Bot, Outside};
use liars_rules::{Move, Reveal, View, capital};
use liars_table::protocol::{Request, RevealState};
use rand::SeedableRng;

use super::{Link, Remote};
use crate::{
    Error, Result,
    client::{Client, News},
    interrupt::Interrupt,
    plain::Teller,
};

/// Seats `bot` for that many `games`, or until it is interrupted, and tells them to `out`. It gives up its
/// place when it stops or fails, so that nobody waits for it.
pub fn seat_bot(
    link: &Link,
    bot: &Bot,
    name: Option<&str>,
    games: Option<u32>,
    out: &mut dyn Write,
) -> Result<()> {
    let (outside, usual_name) = match bot {
        Bot::Command(command) => (Some(Outside::spawn(command).map_err(failed)?), "Guest".into()),
        _ => (None, capital(&bot.to_string())),
    };
    let mut remote = Remote::join_as_program(link, name.unwrap_or(&format!("{usual_name} bot")))?;
    let mut seated = Seated { client: Client::new(&mut remote), bot, outside, view: None };
    let played = seated.play(games, Teller::for_onlookers(out));
    seated.client.send(Request::Leave).and(played)
}

fn failed(fault: liars_arena::Fault) -> Error {
    Error::new(format!("The bot cannot go on. {fault}"))
}

struct Seated<'a> {
    client: Client<'a>,
    bot: &'a Bot,
    outside: Option<Outside>,
    /// The game before the latest move.
    view: Option<View>,
}

impl Seated<'_> {
    fn play(&mut self, mut games: Option<u32>, mut teller: Teller) -> Result<()> {
        let interrupt = Interrupt::listen()?;
        while games != Some(0) && !interrupt.is_raised() {
            let Some(news) = self.client.news(Duration::from_millis(100))? else { continue };
            teller.tell(&news, &self.client)?;
            if matches!(news, News::Table) && self.client.is_minded() {
                self.client.send(Request::Back)?;
            }
            // The connection sends a move again if it has to, so each state is answered once.
            let (News::Game(fresh), Some(play)) = (news, &self.client.play) else { continue };
            let Some(you) = play.you.as_ref().filter(|_| fresh.state) else { continue };
            let before = std::mem::replace(&mut self.view, play.view());
            let ended = play.game.reveal.as_ref().filter(|_| fresh.reveal).zip(before);
            if let (Some(outside), Some(reveal)) =
                (&mut self.outside, ended.and_then(|(shown, before)| rebuilt(shown, &before)))
            {
                outside.tell(&reveal, you.seat);
            }
            games = games.map(|left| left - u32::from(play.game.result.is_some()));
            if you.legal.is_some() {
                let mv = self.choose()?;
                self.client.send(self.client.move_request(&mv.to_string()))?;
            }
            if fresh.reveal || fresh.game {
                self.client.send(Request::Ready)?;
            }
        }
        Ok(())
    }

    fn choose(&mut self) -> Result<Move> {
        let view = self.view.as_ref().filter(|view| view.is_my_turn());
        let view = view.ok_or_else(|| Error::new("The server sent a game that breaks its rules."))?;
        match (self.bot, &mut self.outside) {
            (Bot::Level(level), _) => Ok(level.choose(view, &mut rand::rng())),
            (Bot::Function(_, choose), _) => Ok(choose(view, &mut SeedableRng::from_rng(&mut rand::rng()))),
            (Bot::Command(_), outside) => {
                outside.as_mut().expect("it was started").ask(view, Outside::TIMEOUT).map_err(failed)
            }
        }
    }
}

/// The end of a round, as the arena tells it to a bot. `None` if some of its moves were missed.
fn rebuilt(shown: &RevealState, before: &View) -> Option<Reveal> {
    let hands: Vec<_> =
        shown.hands.iter().map(|hand| (hand.seat, hand.faces.iter().copied().collect())).collect();
    let calls = [before.round.read_move(&shown.call.text, &before.hand).ok()?, Move::Count];
    let reveal = calls.into_iter().find_map(|call| before.finish(call, &hands))?;
    (reveal.after.rounds_played() == shown.round && reveal.verdict.claim.to_string() == shown.claim.text)
        .then_some(reveal)
}

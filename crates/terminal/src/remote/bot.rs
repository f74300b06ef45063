//! A program in a seat at a remote table.

use std::{io::Write, time::Duration};

use liars_rules::{Move, View};
use liars_table::protocol::Request;

use crate::{
    Error, Result, Session,
    client::{Client, News},
    plain::Teller,
};

/// Chooses the moves of a seat, or says why it cannot.
pub type Strategy<'a> = &'a mut dyn FnMut(&View) -> Result<Move, String>;

/// Plays `games` games at a table, or as many as it has, and tells them to `out`. It gives up its place when
/// it stops, so that nobody waits for it.
pub fn seat_bot(
    session: &mut dyn Session,
    strategy: Strategy,
    games: Option<u32>,
    out: &mut dyn Write,
) -> Result<()> {
    let mut client = Client::new(session);
    let played = play(&mut client, strategy, games, out);
    client.send(Request::Leave).and(played)
}

fn play(client: &mut Client, strategy: Strategy, mut games: Option<u32>, out: &mut dyn Write) -> Result<()> {
    let (mut teller, mut answered) = (Teller::for_onlookers(out), None);
    while games != Some(0) {
        let Some(news) = client.news(Duration::from_secs(60))? else { continue };
        teller.tell(&news, client)?;
        if matches!(news, News::Table) && client.is_minded() {
            client.send(Request::Back)?;
        }
        let (News::Game(fresh), Some(play)) = (news, &client.play) else { continue };
        if play.game.result.is_some() && fresh.state && play.you.is_some() {
            games = games.map(|left| left - 1);
        }
        // The connection sends a move again if it has to, so each state is answered once.
        if play.legal().is_some() && answered.replace(play.game.seq) != Some(play.game.seq) {
            let view = play.view().filter(View::is_my_turn);
            let view = view.ok_or_else(|| Error::new("The server sent a game that breaks its rules."))?;
            client.send(client.move_request(&strategy(&view).map_err(Error::Stopped)?.to_string()))?;
        }
        if fresh.reveal || fresh.game {
            client.send(Request::Ready)?;
        }
    }
    Ok(())
}

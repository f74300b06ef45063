//! Hidden dice, on the wire: two servers whose databases differ only in one player's hidden rolls must send
//! everyone else the same bytes.

use std::path::Path;

use liars_table::protocol::Request;
use serde_json::Value;
use tempfile::tempdir;

use crate::harness::{Client, Party, Server};

/// Copies the database with every face of `seat`'s last roll changed.
fn change_rolls(from: &Path, to: &Path, seat: usize) {
    let from = from.join("liars.db");
    let to = to.join("liars.db");
    rusqlite::Connection::open(from).unwrap().execute("VACUUM INTO ?", [to.to_str()]).unwrap();
    let database = rusqlite::Connection::open(to).unwrap();
    let (id, body): (i64, String) = database
        .query_row("SELECT id, body FROM log ORDER BY id DESC LIMIT 1", [], |row| row.try_into())
        .unwrap();
    let mut events: Vec<Value> = serde_json::from_str(&body).unwrap();
    let roll =
        events.iter_mut().filter_map(|event| event.get_mut("roll")).find(|roll| roll[0] == seat).unwrap();
    let old = roll[1].as_str().unwrap().to_owned();
    let new: String = old.chars().map(|face| if face == '2' { '3' } else { '2' }).collect();
    roll[1] = new.into();
    database.execute("UPDATE log SET body = ? WHERE id = ?", (Value::from(events).to_string(), id)).unwrap();
}

/// All that the opener's opponent and a spectator are sent while they pry, the opener's own hand, and the log.
async fn overhear(
    data: &Path,
    party: &Party,
    opener: usize,
    opening: &Request,
) -> (Vec<String>, Vec<u8>, String) {
    let server = Server::spawn(Server::command(data, 0).args(["--log", "debug"]));
    let mut owner =
        Client::connect(server.port, &party.code, Some(&party.clients[opener].token)).await.unwrap();
    let hand = owner.you.as_ref().unwrap().hand.clone();
    let mut listeners = Vec::new();
    for token in [party.clients[1 - opener].token.as_str(), &"0".repeat(32)] {
        let mut listener = Client::open(server.port, &party.code).await.unwrap();
        listener.wire = Some(Vec::new());
        listener.hello(Some(token)).await.unwrap();
        listeners.push(listener);
    }
    let host = if opener == 0 { &mut owner } else { &mut listeners[0] };
    host.send(&Request::Hints { on: true }).await.unwrap();
    owner.until(|owner| owner.table().hints).await.unwrap();
    owner.send(opening).await.unwrap();

    let mut heard = Vec::new();
    for listener in &mut listeners {
        listener.reach(2).await.unwrap();
        for text in ["reroll 2", "keep 2 2", "200x2", "exact", "xyzzy"] {
            listener.send(&Request::Move { seq: 2, text: text.into() }).await.unwrap();
            listener.refusal().await;
            listener.send(&Request::Why { text: text.into() }).await.unwrap();
            listener.next().await.unwrap();
        }
        listener.send(&Request::Hint).await.unwrap();
        listener.next().await.unwrap();
        heard.extend(listener.wire.take().unwrap());
    }
    for page in ["record", "review"] {
        heard.push(server.get(&format!("/api/tables/{}/{page}", party.code)).1);
    }
    (heard, hand, server.log())
}

#[tokio::test]
async fn changing_hidden_dice_changes_no_byte_that_others_get() {
    for game in liars_rules::GAMES {
        let data = tempdir().unwrap();
        let changed = tempdir().unwrap();
        let mut party = Party::start(&Server::start(data.path()), game.about().name, "", 2).await;
        let opener = party.clients[0].game().turn.unwrap();
        let (_, opening) = party.on_turn().unwrap();
        change_rolls(data.path(), changed.path(), opener);

        let (heard, hand, log) = overhear(data.path(), &party, opener, &opening).await;
        let (heard_changed, hand_changed, _) = overhear(changed.path(), &party, opener, &opening).await;
        assert_ne!(hand, hand_changed);
        assert_eq!(heard, heard_changed);

        // Nor does anything that predicts a roll, or takes a seat, reach them or the log.
        let database = rusqlite::Connection::open(data.path().join("liars.db")).unwrap();
        let stored: String =
            database.query_row("SELECT group_concat(body) FROM log", [], |row| row.get(0)).unwrap();
        let secrets: Vec<&str> = stored.split("\"secret\":\"").skip(1).map(|rest| &rest[..64]).collect();
        assert_eq!(secrets.len(), 2);
        for secret in secrets.into_iter().chain([party.clients[opener].token.as_str()]) {
            assert!(!heard.concat().contains(secret) && !log.contains(secret));
        }
        assert!(!stored.contains(&party.clients[opener].token) && !log.contains(&party.code));
    }
}

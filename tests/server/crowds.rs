//! Crowds of watchers, and people who mash buttons.

use liars_table::protocol::{Code, Request, Update};
use serde_json::json;
use tempfile::tempdir;

use crate::harness::{Client, Party, Server};

async fn watchers(server: &Server, code: &str, address: &str, count: usize) -> Vec<Client> {
    let mut watchers = Vec::new();
    for _ in 0..count {
        watchers.push(Client::connect_from(server.port, code, None, address).await);
    }
    watchers
}

/// The updates that reach `client` before the answer to a ping.
async fn pending(client: &mut Client) -> Vec<Update> {
    client.send(&Request::Ping).await.unwrap();
    let mut updates = Vec::new();
    loop {
        match client.next().await.expect("the connection stays open") {
            Update::Pong => return updates,
            update => updates.push(update),
        }
    }
}

#[tokio::test]
async fn watchers_before_and_after_a_friend_do_not_keep_them_from_a_seat() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let code = server.create(json!({"name": "Ann", "game": "dice"})).code;
    let mut neighbour = Client::connect_from(server.port, &code, None, "203.0.113.2").await;
    let mut idle = watchers(&server, &code, "203.0.113.1", 100).await;
    let mut friend = Client::connect_from(server.port, &code, None, "203.0.113.1").await;
    let _later = watchers(&server, &code, "203.0.113.1", 110).await;
    pending(&mut idle[0]).await;

    friend.take_name("Bob").await.unwrap();
    assert!(friend.table().members[1].seated);
    assert!(pending(&mut idle[0]).await.is_empty(), "only a hundred watchers are updated");
    neighbour.until(|watcher| watcher.table().members.len() == 2).await.unwrap();
}

#[tokio::test]
async fn mashing_costs_neither_the_connection_nor_the_next_move() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let mut party = Party::start(&server, "dice", "", 2).await;
    party.clients[0].send(&Request::Hints { on: true }).await.unwrap();
    party.clients[0].until(|host| host.table().hints).await.unwrap();
    for request in [Request::React { reaction: 0 }, Request::Hint] {
        let (masher, _) = party.on_turn().unwrap();
        for _ in 0..200 {
            masher.send(&request).await.unwrap();
        }
        let updates = pending(masher).await;
        assert!(updates.len() < 100, "the surplus is let go");
        assert!(!updates.iter().any(|update| matches!(update, Update::Error(_))), "{updates:?}");
        party.step().await.unwrap();
    }
}

#[tokio::test]
async fn a_flood_of_reactions_is_dropped() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let mut party = Party::start(&server, "dice", "", 2).await;
    let mut flooder = Client::join(server.port, &party.code, "Cy").await;
    for _ in 0..5000 {
        flooder.send(&Request::React { reaction: 0 }).await;
    }
    while let Some(update) = flooder.next().await {
        assert!(!matches!(update, Update::Error(denied) if denied.code == Code::Busy));
    }
    assert!(server.log().contains("flooding"));
    party.finish().await;
}

//! Ordinary use, over the wire.

use std::process::Command;

use liars_rules::GAMES;
use liars_table::protocol::{Code, Request, Update};
use serde_json::json;
use tempfile::tempdir;

use crate::harness::{Client, LIARS, Party, Server, http};

#[tokio::test]
async fn every_preset_is_played_to_the_end_and_its_record_verifies() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let verify = |text: &str| {
        let file = data.path().join("record.txt");
        std::fs::write(&file, text).unwrap();
        Command::new(LIARS).arg("verify").arg(file).output().unwrap()
    };
    for (about, preset) in
        GAMES.iter().flat_map(|game| game.about().presets.iter().map(|preset| (game.about(), preset)))
    {
        let mut party = Party::start(&server, about.name, preset.name, 3).await;
        party.finish().await;
        let (_, record) = server.get(&format!("/api/tables/{}/record", party.code.to_lowercase()));
        assert_eq!(
            record.parse::<liars_rules::Record>().unwrap().replay().unwrap().scores(),
            party.clients[0].game().scores
        );
        assert!(verify(&record).status.success(), "{record}");
        assert_eq!(verify(&record.replace(" game 1", " game 2")).status.code(), Some(1));
        assert_eq!(server.get(&format!("/api/tables/{}/review", party.code)).0, 200);

        party.step().await.unwrap();
        assert_eq!(server.get(&format!("/api/tables/{}/record?game=1", party.code)).1, record);
        assert_eq!(
            server.get(&format!("/api/tables/{}/review", party.code)).0,
            400,
            "the rematch is still on"
        );
    }
}

#[tokio::test]
async fn bots_play_and_a_lone_player_gets_hints() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let table =
        server.create(json!({"name": "Ann", "game": "dice", "rules": "dice=2", "bots": ["easy", "expert"]}));
    let mut ann = Client::connect(server.port, &table.code, Some(&table.token)).await.unwrap();
    ann.send(&Request::START).await.unwrap();
    let mut hints = 0;
    loop {
        match ann.next().await.unwrap() {
            Update::Game { game, .. } if game.result.is_some() => break,
            Update::Game { .. } if ann.plain_move().is_some() => ann.send(&Request::Hint).await.unwrap(),
            Update::Hint { seq, text, .. } => {
                hints += 1;
                ann.send(&Request::Move { seq, text }).await.unwrap();
            }
            update => assert!(!matches!(update, Update::Error(_)), "{update:?}"),
        }
    }
    assert!(hints > 0);
}

#[tokio::test]
async fn a_move_sent_twice_from_two_tabs_is_applied_once() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let mut party = Party::start(&server, "common-hand", "", 2).await;
    let code = party.code.clone();
    let (first, request) = party.on_turn().unwrap();
    let mut second = Client::connect(server.port, &code, Some(&first.token)).await.unwrap();
    assert_eq!(second.you, first.you);
    first.send(&request).await.unwrap();
    second.reach(2).await.unwrap();
    second.send(&request).await.unwrap();
    assert_eq!(second.refusal().await.code, Code::Stale);
    assert_eq!(second.game().history.len(), 1);

    let mut tabs = Vec::new();
    for _ in 0..3 {
        tabs.push(Client::connect(server.port, &code, Some(&first.token)).await.unwrap());
    }
    assert_eq!(first.refusal().await.code, Code::Replaced);
}

#[test]
fn the_site_is_served_with_a_strict_policy_and_metrics_are_not_on_it() {
    let data = tempdir().unwrap();
    let spare = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let server = Server::spawn(Server::command(data.path(), 0).args(["--metrics", &spare.to_string()]));
    let page = ureq::get(format!("http://127.0.0.1:{}/t/BCDFGH", server.port))
        .config()
        .proxy(None)
        .build()
        .call()
        .unwrap();
    assert!(page.headers()["content-security-policy"].to_str().unwrap().starts_with("default-src 'self';"));
    assert_eq!(
        http(server.port, "/t/BCDFGH", &[("if-none-match", page.headers()["etag"].to_str().unwrap())], None)
            .0,
        304
    );
    assert_eq!(server.get("/metrics").0, 404);
    assert!(http(spare.port(), "/metrics", &[], None).1.contains("liars_moves_total 0"));

    let (status, reason) = server.get("/api/rules?game=poker&rules=rebid%3Don");
    assert!(status == 400 && reason.contains(r#"needs \"Challenges: All\""#), "{reason}");
    let (status, reason) =
        http(server.port, "/api/review", &[], Some("Game: dice\nPlayers: Ann, Bob\nCy: 3x4"));
    assert!(status == 400 && reason.contains("line 3"));
}

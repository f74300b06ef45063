//! The time from launch to a table open again, on a database of many finished games.

use std::time::Instant;

use serde_json::{Value, json};

use crate::harness::{Client, Party, Server};

const GAMES: u32 = 100_000;

pub async fn measure() -> Value {
    let data = crate::data();
    let server = Server::start(data.path());
    let mut party = Party::start(&server, "dice", "classic", 4).await;
    party.finish().await;
    drop(server);

    // Playing them all would take minutes, so the one game is copied, row for row.
    let file = data.path().join("liars.db");
    let copy = format!(
        "BEGIN;
        CREATE TEMP TABLE game AS SELECT * FROM log;
        CREATE TEMP TABLE copies AS WITH RECURSIVE n(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n LIMIT {GAMES} - 1)
            SELECT n, n * (SELECT max(id) FROM game) AS shift FROM n;
        INSERT INTO log SELECT id + shift, before + shift, body FROM copies CROSS JOIN game;
        INSERT INTO tables (code, last, playing, changed)
            SELECT printf('%06d', n), last + shift, playing, changed FROM copies CROSS JOIN tables WHERE id = 1;
        COMMIT;"
    );
    rusqlite::Connection::open(&file).unwrap().execute_batch(&copy).unwrap();

    let launched = Instant::now();
    let server = Server::start(data.path());
    let client = Client::connect(server.port, &party.code, None).await.unwrap();
    let seconds = launched.elapsed().as_secs_f64();
    assert!(client.game().result.is_some());
    json!({ "games": GAMES, "database_mib": file.metadata().unwrap().len() >> 20, "restart_ms": crate::rounded(seconds * 1e3) })
}

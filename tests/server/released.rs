//! The first release's databases open whole and play on. `tests/released/README.md` says how they were made.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use liars_table::protocol::Code;
use serde_json::{Value, json};
use tempfile::{NamedTempFile, tempdir};

use crate::harness::{Client, LIARS, Server};

/// Or the tables with no game in progress would be deleted as old.
const KEEP: [&str; 2] = ["--keep-days", "36500"];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(name)
}

#[tokio::test]
async fn a_sqlite_database_opens_and_plays_on() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("liars.db"), fs::read(fixture("sqlite/liars.db")).unwrap()).unwrap();
    check_tables(|| Server::spawn(Server::command(data.path(), 0).args(KEEP)), "sqlite/tables.json").await;
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_postgresql_dump_opens_and_plays_on() {
    let postgres = crate::postgres::Postgres::start();
    let url = postgres.url("postgres");
    fs::write(postgres.file("liars.dump"), fs::read(fixture("postgres/liars.dump")).unwrap()).unwrap();
    postgres.run("pg_restore", &["-d", &url, "liars.dump"]);
    check_tables(|| Server::spawn(postgres.command(&url, 0).args(KEEP)), "postgres/tables.json").await;
}

async fn check_tables(start: impl Fn() -> Server, described_in: &str) {
    let tables: Vec<Value> = serde_json::from_slice(&fs::read(fixture(described_in)).unwrap()).unwrap();
    let server = start();
    for table in &tables {
        println!("{}", table["about"]);
        let mut clients = come_back(&server, table).await;
        play_to_the_end(&mut clients).await;
    }

    // The logs now hold the old events followed by today's.
    drop(server);
    let server = start();
    for table in &tables {
        for game in 1..=list(&table["records"]).len() {
            let record = record(&server, table, game);
            let replay: Value = serde_json::from_str(&run(&["replay", "--json"], &record)).unwrap();
            assert!(!list(&replay["winners"]).is_empty(), "{record}");
            run(&["verify"], &record);
        }
    }
}

/// Connects everyone who still has a seat, and checks that all is as they left it.
async fn come_back(server: &Server, table: &Value) -> Vec<Client> {
    for (at, released) in list(&table["records"]).iter().enumerate() {
        let record = record(server, table, at + 1);
        assert_eq!(without_notes(&record), without_notes(text(released)));
        run(&["replay"], text(released));
        if text(released).contains("#: proof") {
            run(&["verify"], text(released));
        }
    }

    let code = text(&table["code"]);
    let mut clients = Vec::new();
    for seat in list(&table["seats"]) {
        let client = Client::connect(server.port, code, seat["token"].as_str()).await.unwrap();
        assert_holds(&json!(client.table), &table["table"]);
        assert_holds(&json!(client.game), &table["game"]);
        assert_holds(&json!(client.you), &seat["you"]);
        clients.push(client);
    }
    for token in list(&table["absent"]) {
        let client = Client::connect(server.port, code, token.as_str()).await.unwrap();
        assert!(client.you.is_some());
        clients.push(client);
    }
    for token in list(&table["removed"]) {
        let mut client = Client::open(server.port, code).await.unwrap();
        client.send_text(&json!({ "type": "hello", "token": token }).to_string()).await.unwrap();
        assert_eq!(client.refusal().await.code, Code::Removed);
    }
    clients
}

/// The table's bots move by themselves.
async fn play_to_the_end(clients: &mut [Client]) {
    while clients[0].game().result.is_none() {
        let next = clients.iter().map(Client::seq).min().unwrap() + 1;
        for client in clients.iter_mut() {
            if let Some(request) = client.plain_move() {
                client.send(&request).await.unwrap();
            }
        }
        for client in clients.iter_mut() {
            client.reach(next).await.unwrap();
        }
    }
}

/// Checks that `now` has all that `released` has. It may have more fields.
#[track_caller]
fn assert_holds(now: &Value, released: &Value) {
    match (now, released) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().for_each(|(name, field)| assert_holds(&now[name], field));
        }
        (Value::Array(items), Value::Array(old)) if items.len() == old.len() => {
            items.iter().zip(old).for_each(|(item, old)| assert_holds(item, old));
        }
        _ => assert_eq!(now, released),
    }
}

fn record(server: &Server, table: &Value, game: usize) -> String {
    let (status, record) = server.get(&format!("/api/tables/{}/record?game={game}", text(&table["code"])));
    assert_eq!(status, 200, "{record}");
    record
}

fn without_notes(record: &str) -> Vec<&str> {
    record.lines().filter(|line| !line.starts_with('#')).collect()
}

/// Runs a command on a record, and gives its output.
#[track_caller]
fn run(command: &[&str], record: &str) -> String {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, record).unwrap();
    let run = Command::new(LIARS).args(command).arg(file.path()).output().unwrap();
    assert!(run.status.success(), "{}\n{record}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

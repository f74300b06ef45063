//! Nodes on a real PostgreSQL.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use serde_json::json;

use crate::{
    harness::{Client, Server},
    postgres::{Postgres, refusal, wait_until},
    witness::Witness,
};

const RECOVERY: Duration = Duration::from_secs(15);

/// Tables that the first node owns, with some of their players relayed through the second.
async fn spread(owner: &Server, other: &Server) -> Vec<Witness> {
    let ports = [other.port, owner.port];
    let mut tables = join_all((0..4).map(|number| Witness::start(owner, number))).await;
    join_all(tables.iter_mut().map(|table| table.reconnect(&ports))).await;
    play_on(&mut tables, &ports).await;
    tables
}

async fn play_on(tables: &mut [Witness], ports: &[u16]) {
    join_all(tables.iter_mut().map(|table| table.play_on(20, ports))).await;
}

/// Strikes in the middle of play, and checks that every table soon plays on through `ports`.
async fn survive(tables: &mut [Witness], ports: &[u16], fault: impl Future<Output = ()>) {
    let struck = Cell::new(None);
    let strike = async {
        tokio::time::sleep(Duration::from_millis(100)).await;
        fault.await;
        struck.set(Some(Instant::now()));
    };
    let recover = join_all(tables.iter_mut().map(|table| async {
        while struck.get().is_none() {
            table.play_on(1, ports).await;
        }
        table.play_on(2, ports).await;
    }));
    tokio::join!(strike, recover);
    let struck = struck.get().unwrap();
    println!("play went on after {:.1?}", struck.elapsed());
    assert!(struck.elapsed() < RECOVERY);
    play_on(tables, ports).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn play_goes_on_when_the_owner_is_killed() {
    let postgres = Postgres::start();
    let owner = postgres.node();
    let other = postgres.node();
    let mut tables = spread(&owner, &other).await;
    survive(&mut tables, &[owner.port, other.port], async { owner.signal("KILL") }).await;
    tables.iter().for_each(|table| table.check_records(&other));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_restarted_in_place_waits_out_its_old_lease() {
    let postgres = Postgres::start();
    let node = postgres.node();
    let mut table = Witness::start(&node, 0).await;
    let port = node.port;
    drop(node);
    let node = Server::spawn(&mut postgres.command(&postgres.url("postgres"), port));
    survive(std::slice::from_mut(&mut table), &[port], async {}).await;
    table.check_records(&node);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_frozen_owner_that_wakes_changes_nothing() {
    let postgres = Postgres::start();
    let owner = postgres.node();
    let other = postgres.node();
    let mut tables = spread(&owner, &other).await;
    // The moves in flight stay in the frozen node's sockets, and it tries to save them when it wakes.
    survive(&mut tables, &[other.port], async { owner.signal("STOP") }).await;
    owner.signal("CONT");
    let ports = [owner.port, other.port];
    play_on(&mut tables, &ports).await;
    join_all(tables.iter_mut().map(|table| table.reconnect(&ports))).await;
    play_on(&mut tables, &ports).await;
    tables.iter().for_each(|table| table.check_records(&owner));
    assert!(owner.log().contains("the lease lapsed"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn play_goes_on_when_postgresql_crashes_and_restarts() {
    let postgres = Postgres::start();
    let owner = postgres.node();
    let other = postgres.node();
    let mut tables = spread(&owner, &other).await;
    // The first outage is shorter than a lease, and the second longer.
    for seconds in [1, 6] {
        let outage = async {
            postgres.control("stop");
            tokio::time::sleep(Duration::from_secs(seconds)).await;
            postgres.control("start");
        };
        survive(&mut tables, &[other.port, owner.port], outage).await;
    }
    tables.iter().for_each(|table| table.check_records(&other));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_dump_restores_and_a_newer_schema_is_refused() {
    let postgres = Postgres::start();
    let mut node = postgres.node();
    let mut table = Witness::start(&node, 2).await;
    table.play_on(20, &[node.port]).await;
    node.signal("TERM");
    assert!(node.wait().success());

    let live = postgres.url("postgres");
    let restored = postgres.url("restored");
    postgres.run("pg_dump", &["-Fc", "-f", "liars.dump", &live]);
    postgres.run(
        "psql",
        &["-c", "CREATE DATABASE restored", "-c", "INSERT INTO liars_migrations VALUES (1000)", &live],
    );
    postgres.run("pg_restore", &["-d", &restored, "liars.dump"]);
    let node = postgres.node_at(&restored);
    table.play_on(20, &[node.port]).await;
    table.check_records(&node);

    assert!(refusal(&mut postgres.command(&live, 0)).unwrap().contains("newer version"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_follows_the_server_that_takes_writes() {
    let first = Postgres::start();
    let second = first.standby();
    let said = refusal(&mut first.command(&second.url("postgres"), 0)).unwrap();
    assert!(said.contains("does not allow writes"), "{said}");

    let node = first
        .node_at(&format!("postgres://liars@127.0.0.1:{},127.0.0.1:{}/postgres", first.port, second.port));
    let mut tables = [Witness::start(&node, 0).await];
    let only_the_standby_answers = async {
        first.control("stop");
        wait_until(|| node.log().contains("does not allow writes") && node.get("/healthz").0 == 503);
        first.control("start");
        wait_until(|| node.get("/healthz").0 == 200);
    };
    survive(&mut tables, &[node.port], only_the_standby_answers).await;

    let open_connections_turn_read_only = async {
        first.sql("ALTER SYSTEM SET default_transaction_read_only = on");
        first.sql("SELECT pg_reload_conf()");
        wait_until(|| node.log().contains("read-only transaction"));
        let written = first.sql("SELECT pg_current_wal_flush_lsn()");
        wait_until(|| second.sql(&format!("SELECT pg_last_wal_replay_lsn() >= '{written}'")) == "t");
        second.control("promote");
    };
    survive(&mut tables, &[node.port], open_connections_turn_read_only).await;
    tables[0].check_records(&node);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn play_through_pgbouncer_survives_a_crash_of_postgresql() {
    for pool_mode in ["session", "transaction"] {
        let postgres = Postgres::start();
        let pooler = postgres.pooler(pool_mode);
        let owner = postgres.node_at(&pooler.url);
        let other = postgres.node_at(&pooler.url);
        let mut tables = spread(&owner, &other).await;
        assert!(!(owner.log() + &other.log()).contains("PostgreSQL"), "a statement failed");

        // Nothing connects until PostgreSQL is back, or PgBouncer would wait 15 s before it tried again.
        let nodes = [&owner, &other];
        nodes.iter().for_each(|node| node.signal("STOP"));
        postgres.control("restart");
        nodes.iter().for_each(|node| node.signal("CONT"));
        let ports = [other.port, owner.port];
        play_on(&mut tables, &ports).await;
        tables.iter().for_each(|table| table.check_records(&other));
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_database_is_taken_only_if_it_can_hold_every_name() {
    let postgres = Postgres::start();
    let create = |encoding: &str| {
        postgres.sql(&format!("CREATE DATABASE {encoding} ENCODING '{encoding}' TEMPLATE template0"));
        postgres.url(encoding)
    };
    for encoding in ["latin1", "win1252", "euc_jp"] {
        let said = refusal(&mut postgres.command(&create(encoding), 0)).unwrap();
        assert!(said.contains(&encoding.to_uppercase()) && said.contains("UTF8"), "{said}");
    }
    for encoding in ["utf8", "sql_ascii"] {
        let node = postgres.node_at(&create(encoding));
        let table = node.create(json!({ "name": "李雷", "game": "dice" }));
        let host = Client::connect(node.port, &table.code, Some(&table.token)).await.unwrap();
        assert_eq!(host.table().members[0].name, "李雷");
    }
}

//! Two nodes on a real PostgreSQL. These need its programs, so they run only when asked:
//! `LIARS_PG_BIN=/usr/lib/postgresql/15/bin cargo test --test server -- --ignored`.

use std::{
    cell::Cell,
    net::TcpListener,
    os::unix::{fs::MetadataExt, process::CommandExt},
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use tempfile::TempDir;

use crate::{harness::Server, witness::Witness};

/// PostgreSQL will not run as root, so root runs it as nobody.
const NOBODY: u32 = 65534;
const RECOVERY: Duration = Duration::from_secs(15);

struct Postgres {
    folder: TempDir,
    port: u16,
}

impl Postgres {
    fn start() -> Postgres {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let postgres = Postgres { folder: TempDir::new().unwrap(), port };
        if postgres.folder.path().metadata().unwrap().uid() == 0 {
            std::os::unix::fs::chown(&postgres.folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        postgres.run(
            "initdb",
            &["-D", "data", "-U", "liars", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"],
        );
        postgres.control("start");
        postgres
    }

    fn control(&self, action: &str) {
        let options = format!("-p {} -h 127.0.0.1 -k ''", self.port);
        self.run("pg_ctl", &[action, "-D", "data", "-l", "log", "-m", "immediate", "-o", &options]);
    }

    fn run(&self, program: &str, arguments: &[&str]) {
        let programs = std::env::var("LIARS_PG_BIN").unwrap_or_default();
        let owner = self.folder.path().metadata().unwrap();
        let mut command = Command::new(Path::new(&programs).join(program));
        let run = command
            .args(arguments)
            .current_dir(&self.folder)
            .uid(owner.uid())
            .gid(owner.gid())
            .output()
            .unwrap();
        assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    }

    fn url(&self, database: &str) -> String {
        format!("postgres://liars@127.0.0.1:{}/{database}", self.port)
    }

    fn command(&self, database: &str) -> Command {
        let mut command = Server::command(self.folder.path(), 0);
        command.args(["--database", &self.url(database)]);
        command
    }

    fn node(&self) -> Server {
        Server::spawn(&mut self.command("postgres"))
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.control("stop");
    }
}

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
    let (owner, other) = (postgres.node(), postgres.node());
    let mut tables = spread(&owner, &other).await;
    survive(&mut tables, &[owner.port, other.port], async { owner.signal("KILL") }).await;
    tables.iter().for_each(|table| table.check_records(&other));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_restarted_in_place_waits_out_its_old_lease() {
    let postgres = Postgres::start();
    let node = postgres.node();
    let (mut table, port) = (Witness::start(&node, 0).await, node.port);
    drop(node);
    let node = Server::spawn(
        Server::command(postgres.folder.path(), port).args(["--database", &postgres.url("postgres")]),
    );
    survive(std::slice::from_mut(&mut table), &[port], async {}).await;
    table.check_records(&node);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_frozen_owner_that_wakes_changes_nothing() {
    let postgres = Postgres::start();
    let (owner, other) = (postgres.node(), postgres.node());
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
    let (owner, other) = (postgres.node(), postgres.node());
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

    let (live, restored) = (postgres.url("postgres"), postgres.url("restored"));
    postgres.run("pg_dump", &["-Fc", "-f", "liars.dump", &live]);
    postgres.run(
        "psql",
        &["-c", "CREATE DATABASE restored", "-c", "INSERT INTO liars_migrations VALUES (1000)", &live],
    );
    postgres.run("pg_restore", &["-d", &restored, "liars.dump"]);
    let node = Server::spawn(&mut postgres.command("restored"));
    table.play_on(20, &[node.port]).await;
    table.check_records(&node);

    let refused = postgres.command("postgres").output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("newer version"));
}

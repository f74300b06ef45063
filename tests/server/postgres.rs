//! A real PostgreSQL on loopback, and PgBouncer in front of it. Tests that use them run only when asked:
//! `LIARS_PG_BIN=/usr/lib/postgresql/15/bin cargo test --test server -- --ignored`.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::{TcpListener, TcpStream},
    os::unix::{fs::MetadataExt, process::CommandExt},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::harness::Server;

/// PostgreSQL will not run as root, so root runs it as nobody.
const NOBODY: u32 = 65534;

/// Commits do not wait for the disk unless they ask to, so that a crash shows any that did not ask.
const CARELESS: &str = "-c synchronous_commit=off -c wal_writer_delay=10s";

pub struct Postgres {
    folder: TempDir,
    pub port: u16,
}

impl Postgres {
    pub fn start() -> Postgres {
        let postgres = Postgres::empty();
        postgres.run(
            "initdb",
            &["-D", "data", "-U", "liars", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"],
        );
        postgres.control("start");
        postgres
    }

    /// A read-only copy that follows this one until it is promoted.
    pub fn standby(&self) -> Postgres {
        let standby = Postgres::empty();
        standby.run(
            "pg_basebackup",
            &["-D", "data", "-R", "-c", "fast", "--no-sync", "-d", &self.url("postgres")],
        );
        standby.control("start");
        standby
    }

    fn empty() -> Postgres {
        let folder = TempDir::new().unwrap();
        if folder.path().metadata().unwrap().uid() == 0 {
            std::os::unix::fs::chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        Postgres { folder, port: free_port() }
    }

    /// `start`, `promote`, or `stop` and `restart`, which are crashes.
    pub fn control(&self, action: &str) {
        let options = format!("-p {} -h 127.0.0.1 -k '' {CARELESS}", self.port);
        self.run("pg_ctl", &[action, "-D", "data", "-l", "log", "-m", "immediate", "-o", &options]);
    }

    /// Runs a program as PostgreSQL's owner, in its folder, and gives its output.
    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        let run = self.program(program).args(arguments).output().unwrap();
        assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
        String::from_utf8(run.stdout).unwrap()
    }

    fn program(&self, name: &str) -> Command {
        let programs = std::env::var("LIARS_PG_BIN").unwrap_or_default();
        let search = format!("{programs}:{}:/usr/sbin", std::env::var("PATH").unwrap());
        let owner = self.folder.path().metadata().unwrap();
        let mut command = Command::new(name);
        command.env("PATH", search).current_dir(&self.folder).uid(owner.uid()).gid(owner.gid());
        command
    }

    pub fn sql(&self, statement: &str) -> String {
        self.run("psql", &["-XAtc", statement, &self.url("postgres")]).trim().into()
    }

    pub fn file(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn url(&self, database: &str) -> String {
        format!("postgres://liars@127.0.0.1:{}/{database}", self.port)
    }

    /// `liars serve` on `port`, with this folder as its home and its working folder.
    pub fn command(&self, url: &str, port: u16) -> Command {
        let mut command = Server::command(self.folder.path(), port);
        command.args(["--database", url]).current_dir(&self.folder).env("HOME", self.folder.path());
        command
    }

    pub fn node_at(&self, url: &str) -> Server {
        Server::spawn(&mut self.command(url, 0))
    }

    pub fn node(&self) -> Server {
        self.node_at(&self.url("postgres"))
    }

    /// PgBouncer with its default settings, but for `pool_mode`.
    pub fn pooler(&self, pool_mode: &str) -> Pooler {
        let port = free_port();
        let settings = format!(
            "[databases]\npostgres = host=127.0.0.1 port={}\n\
            [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
            auth_file = users.txt\npool_mode = {pool_mode}\n",
            self.port
        );
        fs::write(self.file("pgbouncer.ini"), settings).unwrap();
        fs::write(self.file("users.txt"), "\"liars\" \"secret\"\n").unwrap();
        let child = self.program("pgbouncer").args(["-q", "pgbouncer.ini"]).spawn().unwrap();
        let pooler = Pooler { child, url: format!("postgres://liars:secret@127.0.0.1:{port}/postgres") };
        wait_until(|| TcpStream::connect(("127.0.0.1", port)).is_ok());
        pooler
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        // A test that has failed may have left it stopped.
        let _ = self.program("pg_ctl").args(["stop", "-D", "data", "-m", "immediate"]).output();
    }
}

pub struct Pooler {
    child: Child,
    pub url: String,
}

impl Drop for Pooler {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

/// What a server says if it will not start, or `None` if it starts.
pub fn refusal(serve: &mut Command) -> Option<String> {
    let mut child = serve.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let started = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().is_some();
    child.kill().unwrap();
    let said = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    (!started).then_some(said)
}

#[track_caller]
pub fn wait_until(done: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !done() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(50));
    }
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

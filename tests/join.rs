//! `liars join` at a real server.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use liars_rules::Record;
use serde_json::{Value, json};
use tempfile::TempDir;

/// A running `liars`, which is killed when this is dropped.
struct Running {
    child: Child,
    lines: Receiver<String>,
    heard: String,
}

fn liars(folder: &TempDir, args: &[&str]) -> Running {
    let mut command = Command::new(env!("CARGO_BIN_EXE_liars"));
    command.args(args).env("LIARS_HOME", folder.path());
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let out = BufReader::new(child.stdout.take().unwrap()).lines();
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || out.map_while(Result::ok).try_for_each(|line| sender.send(line)));
    Running { child, lines, heard: String::new() }
}

impl Running {
    /// The next line that has `words` in it.
    #[track_caller]
    fn until(&mut self, words: &str) -> String {
        while let Ok(line) = self.lines.recv_timeout(Duration::from_secs(60)) {
            self.heard += &format!("{line}\n");
            if line.contains(words) {
                return line;
            }
        }
        panic!("{words:?} never came, after\n{}", self.heard);
    }

    fn type_in(&mut self, text: &str) {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    /// The exit status and standard error, after the input ends.
    fn end(mut self) -> (i32, String) {
        let status = self.child.wait().unwrap();
        let mut error = String::new();
        self.child.stderr.as_mut().unwrap().read_to_string(&mut error).unwrap();
        (status.code().unwrap(), error)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// A server with one table, whose host is Ann.
struct Site {
    folder: TempDir,
    server: Option<Running>,
    port: String,
    code: String,
}

impl Site {
    fn new(game: &str, rules: &str, bots: &[&str]) -> Site {
        let mut site = Site {
            folder: tempfile::tempdir().unwrap(),
            server: None,
            port: "0".into(),
            code: String::new(),
        };
        site.serve();
        let table = json!({ "name": "Ann", "game": game, "rules": rules, "bots": bots });
        let created: Value =
            serde_json::from_str(&site.http("POST /api/tables", &table.to_string())).unwrap();
        site.code = created["code"].as_str().unwrap().into();
        // As if Ann had joined from this terminal before.
        let ticket = json!({ "link": site.link(), "name": "Ann", "token": created["token"] });
        std::fs::create_dir(site.folder.path().join("seats")).unwrap();
        std::fs::write(site.folder.path().join("seats/tokens.jsonl"), format!("{ticket}\n")).unwrap();
        site
    }

    fn serve(&mut self) {
        let data = self.folder.path().to_str().unwrap();
        let mut server = liars(
            &self.folder,
            &["serve", "--port", &self.port, "--data", data, "--pace", "0.001", "--log", "error"],
        );
        self.port = server
            .until("localhost:")
            .split("localhost:")
            .nth(1)
            .unwrap()
            .chars()
            .take_while(char::is_ascii_digit)
            .collect();
        self.server = Some(server);
    }

    fn http(&self, request: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(format!("127.0.0.1:{}", self.port)).unwrap();
        let mut answer = String::new();
        let headers =
            format!("Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {}", body.len());
        write!(stream, "{request} HTTP/1.0\r\n{headers}\r\n\r\n{body}").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer.split_once("\r\n\r\n").unwrap().1.into()
    }

    fn link(&self) -> String {
        format!("http://127.0.0.1:{}/t/{}", self.port, self.code)
    }

    fn join(&self, args: &[&str]) -> Running {
        liars(&self.folder, &[&["join", &self.link()], args].concat())
    }

    fn record(&self) -> Record {
        self.http(&format!("GET /api/tables/{}/record", self.code), "").parse().unwrap()
    }
}

#[test]
fn a_person_and_a_bot_play_each_game_to_its_end() {
    for (game, rules) in [
        ("dice", "dudo, dice=2"),
        ("dice", "cantonese, lives=1"),
        ("dice", "bluff, dice=2"),
        ("poker", "salomon, rounds=2"),
        ("common-hand", "chips=1"),
        ("mia", "lives=1"),
    ] {
        let site = Site::new(game, rules, &[]);
        let mut ann = site.join(&[]);
        ann.until("You are the host");
        let bot = site.join(&["--bot", "easy", "--games", "1", "--fast"]);
        let mut watcher = site.join(&["--watch"]);
        watcher.until("Easy bot");
        ann.until("Easy bot");
        ann.type_in("bot easy\nstart\n");
        while !ann.until("").contains("The game's record is at") {
            let asked = ann.heard.lines().last().filter(|line| line.starts_with("Your turn."));
            if let Some(example) = asked.and_then(|line| line.rsplit('"').nth(1)).map(String::from) {
                ann.type_in(&format!("{example}\n"));
            }
        }
        watcher.until("The game's record is at");
        assert!(!watcher.heard.contains("Your "), "{}", watcher.heard);
        assert_eq!([ann.end(), bot.end(), watcher.end()].map(|(status, _)| status), [0; 3]);
        let record = site.record();
        assert!(record.replay().unwrap().is_over());
        let entropy = record.notes("proof").next().unwrap().rsplit(' ').next().unwrap();
        assert_eq!(entropy.find(','), Some(32), "Ann's client adds its randomness");
    }
}

#[test]
fn a_seat_survives_joining_again_and_a_server_restart() {
    let mut site = Site::new("dice", "dice=10", &[]);
    let mut ann = site.join(&[]);
    let mut bob = site.join(&["--name", "Bob"]);
    ann.until("Bob");
    ann.type_in("start\n");
    let hand = bob.until("Your dice");
    drop(bob);
    let mut bob = site.join(&[]);
    assert_eq!(bob.until("Your dice"), hand);

    // Whoever opens makes their move while the server is down.
    let opener = ann.until(" opens.");
    let (mut opener, mut other) = if opener.starts_with("Ann") { (ann, bob) } else { (bob, ann) };
    site.server = None;
    opener.until("The connection is lost");
    opener.type_in("three 4s\n");
    site.serve();
    other.until("To beat: three 4s.");
    assert!(opener.until("three 4s").contains("bids"));
}

#[test]
fn a_person_becomes_host_before_a_bot_that_came_earlier() {
    let site = Site::new("mia", "", &[]);
    let mut ann = site.join(&[]);
    ann.until("You are the host");
    let _bot = site.join(&["--bot", "easy"]);
    ann.until("Easy bot");
    let mut bob = site.join(&["--name", "Bob"]);
    ann.until("Bob");
    ann.type_in("quit\n");
    bob.until("Seated: Easy bot, Bob. You are the host");
}

#[cfg(unix)]
#[test]
#[ignore = "needs python3"]
fn an_outside_bot_hears_the_reveals_and_a_broken_one_gives_up_its_seat() {
    let site = Site::new("poker", "salomon, rounds=2", &[]);
    let heard = site.folder.path().join("heard.jsonl");
    let command =
        format!("cmd:tee '{}' | python3 '{}/examples/bot.py'", heard.display(), env!("CARGO_MANIFEST_DIR"));
    let mut ann = site.join(&[]);
    ann.until("You are the host");
    let good = site.join(&["--bot", &command, "--games", "1", "--fast"]);
    ann.until("Guest bot");
    let broken = site.join(&["--bot", "cmd:yes banana"]);
    ann.until("Guest bot 2");
    ann.type_in(&format!("start\n{}", "liar\ncount\n1x2\n".repeat(100)));
    ann.until("The game's record is at");
    assert_eq!(good.end(), (0, String::new()));
    let (status, error) = broken.end();
    assert!(status == 1 && error.contains("It answered \"banana\""), "{error}");
    assert_eq!(std::fs::read_to_string(heard).unwrap().matches("\"reveal\"").count(), 2);
}

#[test]
fn a_table_that_cannot_be_joined_says_why() {
    let site = Site::new("mia", "", &[]);
    let refused = |joining: Running, reason: &str| {
        let (status, error) = joining.end();
        assert!(status == 1 && error.contains(reason), "{error}");
    };
    refused(liars(&site.folder, &["join", "ABCD"]), "not a table's link");
    refused(liars(&site.folder, &["join", &site.link().replace(&site.code, "X")]), "no table");
    refused(liars(&tempfile::tempdir().unwrap(), &["join", &site.link(), "--name", "ann"]), "already called");
    refused(liars(&site.folder, &["join", &site.link().replace("http:", "https:")]), "cannot reach https://");
    refused(site.join(&["--bot", "sly"]), "no bot called");

    let mut ann = site.join(&[]);
    let mut bob = site.join(&["--name", "Bob"]);
    bob.until("Bob");
    ann.until("Bob");
    ann.type_in("lock\nremove bob\n");
    refused(bob, "removed");
    refused(site.join(&["--name", "Cy"]), "locked");
}

#[test]
fn nothing_that_a_server_says_can_control_the_terminal() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let link = format!("http://{}/t/ABCD", listener.local_addr().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let joining = liars(&folder, &["join", &link]);
    let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
    let denied =
        json!({ "type": "error", "code": "refused", "message": "No\u{1b}]0;x\u{7}\u{9b}2J\u{202e}\r!" });
    socket.send(denied.to_string().into()).unwrap();
    assert_eq!(joining.end(), (1, "error: No]0;x2J!\n".into()));
}

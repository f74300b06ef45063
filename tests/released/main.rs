//! The first release's saved game, records and strategy still open. `README.md` says how they were made.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;
use tempfile::tempdir;

/// Among these lines is a legal move for every turn of a game of dice.
const ANY_MOVE: &str = "liar\n1x2\n";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(name)
}

fn read(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap()
}

fn liars(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_liars"));
    command.args(arguments);
    command
}

#[track_caller]
fn output(command: &mut Command) -> String {
    let run = command.output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

/// Checks that `command` prints each field of the JSON that the release printed.
#[track_caller]
fn assert_prints(command: &mut Command, released: &str) {
    let printed: Value = serde_json::from_str(&output(command)).unwrap();
    let released: Value = serde_json::from_str(&read(released)).unwrap();
    for (field, value) in released.as_object().unwrap() {
        assert_eq!(&printed[field], value, "{field} of {command:?}");
    }
}

#[test]
fn records_replay_to_the_same_results() {
    for game in ["dice", "poker", "common-hand", "mia"] {
        let record = fixture(&format!("records/{game}.txt"));
        assert_prints(liars(&["replay", "--json"]).arg(record), &format!("records/{game}.json"));
    }
}

#[test]
fn a_strategy_plays_the_same() {
    assert_prints(liars(&["strategy", "--hand", "4", "--json"]).arg(fixture("dudo.strategy")), "dudo.json");
}

#[test]
fn an_interrupted_game_resumes_with_its_hidden_dice_and_ends() {
    for by_name in [false, true] {
        let home = tempdir().unwrap();
        let record = home.path().canonicalize().unwrap().join("games/1-dice.txt");
        let log = read("home/unfinished/game-5tf6rm.txt");
        let moved_log = log.replace("\"HOME/games/1-dice.txt\"", &serde_json::to_string(&record).unwrap());
        for (name, text) in [
            ("games/1-dice.txt", read("home/games/1-dice.txt")),
            ("unfinished/game-5tf6rm.txt", moved_log),
            ("input/moves.txt", ANY_MOVE.repeat(100)),
        ] {
            let path = home.path().join(name);
            fs::create_dir(path.parent().unwrap()).and_then(|()| fs::write(&path, text)).unwrap();
        }

        let moves = File::open(home.path().join("input/moves.txt")).unwrap();
        let mut resume = liars(&["play", "--resume"]);
        output(resume.args(by_name.then_some(&record)).env("LIARS_HOME", home.path()).stdin(moves));

        let (_header, game_so_far) = log.split_once('\n').unwrap();
        assert!(fs::read_to_string(&record).unwrap().starts_with(game_so_far));
        let replay: Value = serde_json::from_str(&output(liars(&["replay", "--json"]).arg(&record))).unwrap();
        assert_eq!(replay["winners"].as_array().unwrap().len(), 1);
    }
}

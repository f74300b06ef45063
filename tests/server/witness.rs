//! A party that plays on through faults, and remembers every move that any of its clients was shown.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use liars_rules::{Entry, Record};
use liars_table::protocol::{GameState, You};

use crate::harness::{Client, Party, Server};

pub struct Witness {
    party: Party,
    /// The move that led to each state.
    shown: BTreeMap<u32, String>,
    pub seq: u32,
}

impl Witness {
    /// Starts one of the games, by `number`, under rules that make it long.
    pub async fn start(server: &Server, number: usize) -> Witness {
        let games = [
            ("poker", "salomon, rounds=1000"),
            ("dice", "dudo, dice=10"),
            ("common-hand", "chips=20"),
            ("mia", "lives=20"),
        ];
        let (game, rules) = games[number % games.len()];
        Witness { party: Party::start(server, game, rules, 3).await, shown: BTreeMap::new(), seq: 1 }
    }

    /// Makes one move. `false` if the connection broke first.
    pub async fn step(&mut self) -> bool {
        let stepped = self.party.step().await.is_some();
        for game in self.party.clients.iter().map(Client::game) {
            self.seq = self.seq.max(game.seq);
            let last = game.history.last().map(|said| said.text.clone());
            last.into_iter().for_each(|text| drop(self.shown.insert(game.seq, text)));
        }
        stepped
    }

    /// Reconnects everyone, each to the next of `ports` that answers, and checks that nothing has gone back.
    pub async fn reconnect(&mut self, ports: &[u16]) {
        let deadline = Instant::now() + Duration::from_secs(60);
        let mut ports = ports.iter().cycle();
        for old in &mut self.party.clients {
            let new = loop {
                assert!(Instant::now() < deadline, "the table did not come back");
                if let Some(mut new) = Client::open(*ports.next().unwrap(), &self.party.code).await {
                    new.patience = Duration::from_secs(4);
                    if new.hello(Some(&old.token)).await.is_some() {
                        break new;
                    }
                }
                tokio::time::sleep(Duration::from_millis(200)).await;
            };
            assert!(new.seq() >= self.seq, "state {} was shown, but the table is at {}", self.seq, new.seq());
            if new.seq() == old.seq() {
                assert_eq!(sight(&new), sight(old));
            }
            *old = new;
        }
        // A move in flight can land between two reconnections.
        self.seq = self.party.clients.iter().map(Client::seq).max().unwrap();
        for client in &mut self.party.clients {
            client.reach(self.seq).await;
        }
    }

    /// Makes `moves` more moves, reconnecting whenever it must.
    pub async fn play_on(&mut self, moves: u32, ports: &[u16]) {
        let goal = self.seq + moves;
        while self.seq < goal {
            if !self.step().await {
                self.reconnect(ports).await;
            }
        }
    }

    /// Checks that the stored games hold each move that was shown, once and in its place, with proved dice.
    pub fn check_records(&self, server: &Server) {
        let mut stored = vec![None];
        for game in 1.. {
            let path = format!("/api/tables/{}/record?game={game}", self.party.code);
            let (200, text) = server.get(&path) else {
                break;
            };
            let record: Record = text.parse().unwrap();
            assert!(
                matches!(liars_table::verify(&record), Ok(_) | Err(liars_table::VerifyError::NoProofs)),
                "{text}"
            );
            stored.push(None);
            stored.extend(record.entries.iter().filter_map(|entry| match entry {
                Entry::Move(step) => Some(Some(step.mv.public().to_string())),
                _ => None,
            }));
        }
        assert_eq!(stored.len() as u32 - 1, self.seq);
        assert!(!self.shown.is_empty());
        for (&seq, text) in &self.shown {
            assert_eq!(stored[seq as usize].as_ref(), Some(text), "the move to state {seq}");
        }
    }
}

/// What a client sees, less what is sent only at some moments.
fn sight(client: &Client) -> (GameState, Option<You>) {
    (GameState { reveal: None, commitment: None, ..client.game().clone() }, client.you.clone())
}

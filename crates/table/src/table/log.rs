//! The log that is a table's truth, and the state that it folds into.

use std::sync::Arc;

use liars_rules::{Entry, Hand, Name, Opening, Record, Round, Rules, Seat, Step};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::room::Room;
use crate::{Match, Proof, fair::Secret, protocol::MemberId};

/// One stored fact. Its serde form is a storage format: what a release wrote, every later one must read.
/// It holds hidden dice and secrets, so it has no `Debug`.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Event {
    /// The members and the set-up, whole.
    Room(Arc<Room>),
    /// The next round's secret.
    Secret(Secret),
    /// A game begins.
    Start { rules: Text<Rules>, players: Vec<(MemberId, Text<Name>)>, first: Seat },
    /// A round begins, from the last secret and this randomness from each seat.
    Deal(Vec<String>),
    /// A seat's hand, or the whole cup.
    Roll(Seat, Text<Hand>),
    /// A move, as canonical text.
    Move(Seat, String),
}

/// A log that no table could have written. It gives only the place, since the cause could show a hidden die.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the table's log is damaged at event {0}")]
pub struct LogError(pub usize);

#[derive(Clone)]
pub(super) struct State {
    pub room: Arc<Room>,
    /// The next round's secret, and its hash.
    pub secret: Secret,
    pub commitment: Arc<str>,
    pub seq: u32,
    pub play: Option<Play>,
}

/// The game being played, or the last one.
#[derive(Clone)]
pub(super) struct Play {
    pub number: u32,
    pub lineup: Arc<[MemberId]>,
    pub game: Match,
    /// This round's proof, which is secret.
    pub dealt: Option<Arc<Proof>>,
    /// Finished rounds' proofs: the last one or, in a cup game, all of them.
    pub proofs: Arc<Vec<Proof>>,
}

impl Play {
    /// Whether a round's end shows all its rolls. A cup's earlier throws stay hidden until the game ends.
    pub fn proves_each_round(&self) -> bool {
        matches!(self.game.referee.round(), Round::Auction(_))
    }

    /// Files the round's proof if the last move ended it.
    pub fn moved(&mut self) {
        if let Some(proof) = self.dealt.take_if(|_| self.game.is_round_fresh()) {
            let earlier = if self.proves_each_round() { &[][..] } else { &self.proofs };
            self.proofs = Arc::new(earlier.iter().cloned().chain([Arc::unwrap_or_clone(proof)]).collect());
        }
    }
}

impl State {
    pub fn new(room: Arc<Room>, secret: Secret) -> State {
        State { room, secret, commitment: secret.commitment().into(), seq: 0, play: None }
    }

    /// Replays a log, telling `watch` the state after each line of a game's record.
    pub fn fold(
        code: &str,
        events: impl IntoIterator<Item = Event>,
        mut watch: impl FnMut(&Play, Entry),
    ) -> Result<State, LogError> {
        let mut events = events.into_iter();
        let (Some(Event::Room(room)), Some(Event::Secret(secret))) = (events.next(), events.next()) else {
            return Err(LogError(0));
        };
        let mut state = State::new(room, secret);
        for (at, event) in (2..).zip(events) {
            let entry = state.apply(code, &event).ok_or(LogError(at))?;
            state.play.as_ref().zip(entry).into_iter().for_each(|(play, entry)| watch(play, entry));
        }
        Ok(state)
    }

    /// Follows an event, giving its line of the game's record if it is one. `None` if it does not fit.
    pub fn apply(&mut self, code: &str, event: &Event) -> Option<Option<Entry>> {
        match event {
            Event::Room(room) => self.room = room.clone(),
            Event::Secret(secret) => (self.secret, self.commitment) = (*secret, secret.commitment().into()),
            Event::Start { rules, players, first } => {
                let (lineup, names): (Vec<_>, _) =
                    players.iter().map(|(id, name)| (*id, name.0.clone())).unzip();
                let game = Match::new(rules.0, names, Opening { rolls: Vec::new(), opener: *first }).ok()?;
                let (number, lineup) = (self.next_game(), lineup.into());
                self.play = Some(Play { number, lineup, game, dealt: None, proofs: Arc::default() });
                self.seq += 1;
            }
            Event::Deal(entropy) => {
                let play = self.play.as_mut()?;
                let referee = &play.game.referee;
                let proof = Proof::new(referee.standing().rounds_played() + 1, &self.secret, entropy.clone());
                if proof.round == 1 {
                    let opening = proof.dice(code, play.number).opening(referee.rules(), play.lineup.len());
                    play.game.opening = Some(opening.into());
                }
                play.dealt = Some(proof.into());
            }
            Event::Roll(seat, hand) => {
                let entry = Entry::Roll { seat: *seat, hand: hand.0 };
                return self.play.as_mut()?.game.apply(&entry).ok().map(|()| Some(entry));
            }
            Event::Move(seat, text) => {
                let mv = self.play.as_ref()?.game.read_move(*seat, text).ok()?;
                return self.step(Step { seat: *seat, mv }).map(Some);
            }
        }
        Some(None)
    }

    /// Makes a move; `None` if it is not legal.
    pub fn step(&mut self, Step { seat, mv }: Step) -> Option<Entry> {
        let play = self.play.as_mut()?;
        let entry = play.game.play(seat, mv).ok()?;
        play.moved();
        self.seq += 1;
        Some(entry)
    }

    pub fn next_game(&self) -> u32 {
        self.play.as_ref().map_or(1, |play| play.number + 1)
    }

    pub fn playing(&self) -> Option<&Play> {
        self.play.as_ref().filter(|play| !play.game.referee.is_over())
    }

    /// A member's seat in the current or last game.
    pub fn seat(&self, member: MemberId) -> Option<Seat> {
        self.play.as_ref()?.lineup.iter().position(|&id| id == member)
    }

    /// A member's seat, if a game is on and they are still in it.
    pub fn live_seat(&self, member: MemberId) -> Option<Seat> {
        let standing = self.playing()?.game.referee.standing();
        self.seat(member).filter(|&seat| standing.is_in(seat))
    }
}

/// The record of game `number` in a table's log, or of its latest, as anyone may see it: until that game is
/// over, a `?` stands for each die not yet shown, and only the proofs that give none away are in it.
pub fn public_record(
    code: &str,
    events: impl IntoIterator<Item = Event>,
    number: Option<u32>,
) -> Result<Option<Record>, LogError> {
    let mut found: Option<(u32, Record, bool)> = None;
    State::fold(code, events, |play, entry| {
        if number.is_some_and(|number| number != play.number) {
            return;
        }
        let referee = &play.game.referee;
        found.take_if(|(number, ..)| *number != play.number);
        let (_, record, over) = found.get_or_insert_with(|| {
            let note =
                Entry::Note { key: "table".into(), value: format!("{code} game {}", play.number).into() };
            let (rules, players, first) =
                (*referee.rules(), play.game.names.to_vec(), referee.standing().opener());
            (play.number, Record { rules, players, first, entries: vec![note] }, false)
        });
        record.entries.push(entry);
        *over = referee.is_over();
        if play.dealt.is_none() && (*over || play.proves_each_round()) {
            record.entries.extend(play.proofs.iter().map(Proof::note));
        }
    })?;
    Ok(found.map(|(_, record, over)| if over { record } else { record.as_seen_by(None) }))
}

/// A value of the rules crate, stored as the text that records use.
#[derive(Clone)]
pub struct Text<T>(pub T);

/// How a value is written in the log.
pub trait Stored: Sized {
    fn write(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}

impl Stored for Name {
    fn write(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Name> {
        text.parse().ok()
    }
}

impl Stored for Hand {
    fn write(&self) -> String {
        self.iter().map(|face| char::from(b'0' + face)).collect()
    }

    fn read(text: &str) -> Option<Hand> {
        text.parse().ok()
    }
}

impl Stored for Rules {
    fn write(&self) -> String {
        format!("{}: {self}", self.about().name)
    }

    fn read(text: &str) -> Option<Rules> {
        let (game, rules) = text.split_once(": ")?;
        Rules::parse(liars_rules::game(game).ok()?, rules).ok()
    }
}

impl<T: Stored> PartialEq for Text<T> {
    fn eq(&self, other: &Text<T>) -> bool {
        self.0.write() == other.0.write()
    }
}

impl<T: Stored> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.write().serialize(serializer)
    }
}

impl<'de, T: Stored> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Text<T>, D::Error> {
        T::read(&String::deserialize(deserializer)?)
            .map(Text)
            .ok_or_else(|| D::Error::custom("unreadable value"))
    }
}

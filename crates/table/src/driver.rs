//! Running a table: an input goes in, its events are saved, and only then is anyone told.

use crate::{
    Event, Job, Key, Outcome, Table, Time,
    job::Found,
    protocol::{Denied, Request, Update},
    table::Answer,
};

/// Runs one [`Table`], for a host that has the clock, the storage, the threads and the connections.
pub struct Driver {
    table: Table,
}

/// Something that happens to a table.
pub enum Input {
    /// The holder of this key has connected.
    Arrive(Key),
    /// One of their connections has closed.
    Depart(Key),
    /// They have sent this.
    Request(Key, Request),
    /// A [`Job`] is done.
    Finished(Outcome),
    /// The time that [`Driver::due`] gave has come.
    Tick,
}

/// An input's work, which is held back until its events are saved.
#[must_use]
pub struct Pending {
    /// To append to the table's log, all or none.
    pub events: Vec<Event>,
    /// Why the input was refused, if it was. It then changed nothing.
    pub refusal: Option<Denied>,
    effects: Effects,
}

/// What a host is to do.
#[derive(Default)]
pub struct Effects {
    /// Send everyone the table.
    pub table: bool,
    /// Then send everyone the game.
    pub game: bool,
    /// Send this.
    pub message: Option<(Audience, Update)>,
    /// Run this, and hand back its outcome.
    pub job: Option<Box<Job>>,
}

/// Whom a message is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// The connection that made the request.
    Asker,
    /// Every connection with this key.
    Holder(Key),
    /// Every connection.
    Everyone,
}

impl Driver {
    /// Takes charge of a table.
    pub fn new(table: Table) -> Driver {
        Driver { table }
    }

    /// The table, to be shown.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// When to give [`Input::Tick`], if nothing happens before.
    pub fn due(&self) -> Option<Time> {
        self.table.due()
    }

    /// Scales every delay from now on; 1 is the pace of people.
    pub fn set_pace(&mut self, pace: f32) {
        self.table.set_pace(pace);
    }

    /// Has refusals cite options as `raise=climb`, for people who set them on a command line.
    pub fn cite_syntax(&mut self) {
        self.table.cites_labels = false;
    }

    /// Takes an input. Save its events, then [`commit`](Self::commit) or [`roll_back`](Self::roll_back), before
    /// taking another.
    pub fn take(&mut self, input: Input, now: Time) -> Pending {
        let table = &mut self.table;
        let answer = match input {
            Input::Arrive(key) => table.arrive(key, now).map(|()| None),
            Input::Depart(key) => {
                table.depart(key, now);
                Ok(None)
            }
            Input::Request(key, request) => table.handle(key, request, now),
            Input::Finished(Outcome(Found::Move { seq, chosen })) => {
                table.play_bot(seq, chosen, now);
                Ok(None)
            }
            Input::Finished(Outcome(Found::Hint(key, hint))) => {
                Ok(Some(Answer::Send(Audience::Holder(key), *hint)))
            }
            Input::Tick => Ok(table.tick(now).map(Answer::Think)),
        };
        let changes = table.take_changes();
        let mut effects = Effects { table: changes.table, game: changes.game, ..Effects::default() };
        let mut refusal = None;
        match answer {
            Ok(Some(Answer::Send(audience, update))) => effects.message = Some((audience, update)),
            Ok(Some(Answer::Think(job))) => effects.job = Some(job),
            Ok(None) => {}
            Err(denied) => refusal = Some(denied),
        }
        Pending { events: changes.events, refusal, effects }
    }

    /// Notes that the events are in storage.
    pub fn commit(&mut self, pending: Pending) -> Effects {
        if !pending.events.is_empty() {
            self.table.saved();
        }
        let refusal = pending.refusal.map(|denied| (Audience::Asker, Update::Error(denied)));
        Effects { message: pending.effects.message.or(refusal), ..pending.effects }
    }

    /// Undoes an input whose events could not be stored, and tells its sender `why`. A bot tries again a little
    /// later.
    pub fn roll_back(&mut self, pending: Pending, why: Denied, now: Time) -> Effects {
        self.table.unsaved(now);
        let message = Some((Audience::Asker, Update::Error(why)));
        // Who is connected may have changed all the same.
        Effects { table: pending.effects.table, message, ..Effects::default() }
    }

    /// What to send a table's only client, with sentences that call a lone player "you". A host with many
    /// writes [`Table::game_state`] once for them all.
    pub fn updates(&self, key: Key, effects: &Effects, now: Time) -> impl Iterator<Item = Update> + use<> {
        let table = &self.table;
        let room = effects
            .table
            .then(|| Update::Table { table: table.table_state().into(), you: table.member(key) });
        let game = effects.game.then(|| table.game_state_for(key, now)).flatten();
        let game = game.map(|game| Update::Game { game: game.into(), you: table.you(key) });
        let message = effects.message.as_ref().map(|(_, update)| update.clone());
        [room, game, message].into_iter().flatten()
    }
}

//! A whole game of every preset, with all that the rules say about it. After a change that is meant, renew the
//! snapshots with `INSTA_UPDATE=always cargo test --test golden` and read their diff.

mod common;

use std::collections::BTreeSet;

use liars_rules::{Entry, GAMES, Move, Narrator, Opening, Record, Referee, Rules, Seat, View};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The seat whose view is followed beside the spectator's.
const ME: Seat = 0;

/// Typed at each of `ME`'s turns. Every sort of refusal that they meet is shown once.
#[rustfmt::skip]
const ATTEMPTS: [&str; 19] = [
    "1x1", "1x2", "0x3", "99x3", "2x9", "sum 3", "4", "liar", "exact", "count", "accept", "keep", "roll", "concede",
    "reroll 1 1 1 1", "high die", "straight", "31", "hello",
];

/// A game as it is told, line by line.
struct Playthrough {
    record: Record,
    referee: Referee,
    lines: Vec<String>,
    /// The refusals so far, without their figures.
    refusals: BTreeSet<String>,
}

impl Playthrough {
    fn of(rules: Rules) -> String {
        let mut rng = ChaCha8Rng::seed_from_u64(13);
        let opening = Opening::roll(&rules, 3, |faces| rng.random_range(0..faces));
        let players = common::NAMES[..3].iter().map(|name| name.parse().unwrap()).collect();
        let record = Record { rules, players, first: opening.opener, entries: Vec::new() };
        let referee = record.start().unwrap();
        let mut game = Playthrough { record, referee, lines: rules_text(&rules), refusals: BTreeSet::new() };
        game.tell(|narrator, _| narrator.opening(&opening));
        while !game.referee.is_over() {
            game.step(&mut rng);
        }
        game.tell(|narrator, referee| narrator.result(referee).unwrap());
        game.tell(|narrator, referee| joined(narrator.ledger(referee), " "));
        format!("{}\n\n{}", game.lines.join("\n"), game.record)
    }

    fn step(&mut self, rng: &mut ChaCha8Rng) {
        if self.referee.turn() == Some(ME) {
            self.show_choices(&self.referee.view(Some(ME)));
        }
        let previous = self.referee.last_step();
        let entry = common::random_entry(&mut self.referee, rng);
        if let Entry::Move(step) = entry {
            self.tell(|narrator, _| narrator.step(step, previous));
        }
        self.record.entries.push(entry);
        if let Some(reveal) = self.referee.reveal() {
            self.tell(|narrator, _| narrator.reveal(&reveal));
            let scores = self.referee.scores().iter().map(|&score| reveal.rules.scoring().words(score));
            self.lines.push(format!("  scores: {}", joined(scores, ", ")));
            self.lines.extend(self.referee.round().special().map(|special| special.to_string()));
        }
    }

    fn show_choices(&mut self, view: &View) {
        let mut legal: Vec<String> = view.legal().iter().map(Move::to_string).collect();
        if legal.len() > 9 {
            let middle = 6..legal.len() - 2;
            legal.splice(middle.clone(), [format!("({} more)", middle.len())]);
        }
        self.lines.push(format!("  legal with [{}]: {}", view.hand, legal.join(", ")));
        for typed in ATTEMPTS {
            let Err(refusal) = view.read_move(typed) else { continue };
            let debug = format!("{refusal:?}");
            if self.refusals.insert(debug.chars().take_while(char::is_ascii_alphabetic).collect()) {
                self.lines.push(format!("  refused {typed}: {}", view.rules.spoken(refusal.message())));
            }
        }
    }

    /// Adds a sentence as a spectator reads it and, where that differs, as `ME` does.
    fn tell<T: ToString>(&mut self, sentence: impl Fn(Narrator, &Referee) -> T) {
        let told = |you| {
            sentence(Narrator { rules: &self.record.rules, names: &self.record.players, you }, &self.referee)
                .to_string()
        };
        let mut versions = vec![told(None), told(Some(ME))];
        versions.dedup();
        self.lines.push(versions.join(" | "));
    }
}

fn joined(parts: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(joint)
}

fn rules_text(rules: &Rules) -> Vec<String> {
    let about = rules.about();
    let mut lines = vec![format!("{} ({rules}): {}", about.title(), about.preset_summary(rules.preset()))];
    lines.push(format!("brief: {}", joined(rules.brief(), ", ")));
    lines.extend(about.how_to_play().map(String::from));
    lines.extend(
        rules.values().map(|(setting, value)| format!("{}: {}", setting.label(), setting.explain(value))),
    );
    lines.push(String::new());
    lines
}

#[test]
fn every_preset_plays_as_recorded() {
    for &game in GAMES {
        for preset in game.about().presets {
            let name = format!("{}-{}", game.about().name, preset.name);
            insta::assert_snapshot!(name, Playthrough::of(Rules::of_preset(game, preset)));
        }
    }
}

use liars_words::{Message, ToValue, Value, say};

/// Something that is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Noun {
    Die,
    Digit,
    Chip,
    Life,
    Dollar,
    Drink,
    Round,
    Game,
}

impl Noun {
    /// "die"
    pub fn one(self) -> Message {
        say!("noun-one", noun = self)
    }

    /// "dice"
    pub fn many(self) -> Message {
        say!("noun-many", noun = self)
    }

    /// "1 die", "3 dice".
    pub fn count(self, count: impl ToValue) -> Message {
        say!("count", noun = self, count)
    }

    /// Its key in the catalogue and in JSON.
    pub fn key(self) -> &'static str {
        match self {
            Noun::Die => "die",
            Noun::Digit => "digit",
            Noun::Chip => "chip",
            Noun::Life => "life",
            Noun::Dollar => "dollar",
            Noun::Drink => "drink",
            Noun::Round => "round",
            Noun::Game => "game",
        }
    }
}

impl ToValue for Noun {
    fn to_value(&self) -> Value {
        Value::Text(self.key().into())
    }
}

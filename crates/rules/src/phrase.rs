//! Typed moves, broken into numbers and words for each kind of round to read.

use unicode_normalization::UnicodeNormalization;

use crate::{Hand, Move, name::is_invisible};

#[rustfmt::skip]
const UNITS: [&str; 20] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
];
const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/// Words that change nothing in a move.
const FILLER: &[&str] = &[
    "x", "of", "i", "ill", "bid", "bids", "raise", "raises", "to", "claim", "claims", "say", "says", "there",
    "are", "is", "at", "least", "and", "the", "it", "my", "you", "youre", "on", "by", "times",
];

/// The moves that are a word alone, and the ways that people say them. A phrase with words from two rows is
/// the first: "call exact".
#[rustfmt::skip]
const CALLS: &[(Move, &[&str])] = &[
    (Move::Exact, &["exact", "exactly", "calza", "calzo", "spot", "spoton"]),
    (Move::Count, &["count", "counts"]),
    (Move::Accept, &["accept", "accepts", "take", "takes", "believe", "look"]),
    (Move::Keep, &["keep", "keeps", "stand", "stick"]),
    (Move::Roll, &["roll", "rolls", "shake"]),
    (Move::Concede, &["concede", "concedes", "give", "gives", "up", "fold", "folds"]),
    (
        Move::Liar,
        &[
            "liar", "lie", "lies", "lying", "challenge", "challenges", "challenged", "call", "calls", "called",
            "dudo", "doubt", "doubts", "bluff", "bluffing", "bullshit", "bs",
        ],
    ),
];

/// Longer text is no move.
const MAX_BYTES: usize = 200;

/// How a number was written, which tells a count from a face: "two 5s" is not "2 5".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Figures,
    Spelled,
    Plural,
}

/// A typed move without its case, punctuation and filler.
#[derive(Debug, Default)]
pub(crate) struct Phrase {
    /// Its numbers in order, however they were spelled: "three 4’s" has 3 and 4.
    pub numbers: Vec<u32>,
    forms: Vec<Form>,
    /// Its other words in order.
    pub words: Vec<String>,
    /// Whether it began with "a" or "an", as "a 4" does.
    pub article: bool,
    /// Whether a number came before any word, as in "two pair".
    pub number_first: bool,
    /// How many `?` it has.
    pub unseen: usize,
}

impl Phrase {
    /// `None` for text that cannot be a move: too long, or a negative or fractional number.
    pub fn new(text: &str) -> Option<Phrase> {
        if text.len() > MAX_BYTES {
            return None;
        }
        let text: String = text.trim().nfkc().flat_map(char::to_lowercase).collect();
        let fraction = |w: &[u8]| w[0].is_ascii_digit() && w[1] == b'.' && w[2].is_ascii_digit();
        if text.starts_with(['-', '−']) || text.as_bytes().windows(3).any(fraction) {
            return None;
        }
        // In "reroll the 5?" the mark only asks.
        let asking = text.strip_suffix('?').is_some_and(|rest| rest.ends_with(char::is_alphanumeric));
        let mut phrase =
            Phrase { unseen: text.matches('?').count() - usize::from(asking), ..Phrase::default() };
        let mut after_tens = false;
        for token in tokens(&text) {
            let unit = UNITS[1..10].iter().position(|unit| *unit == token);
            match (unit, phrase.numbers.last_mut(), number(&token)) {
                (Some(unit), Some(tens), _) if after_tens => *tens += unit as u32 + 1,
                (_, _, Some((number, form))) => {
                    phrase.numbers.push(number);
                    phrase.forms.push(form);
                }
                _ if token == "s" => {
                    phrase.forms.last_mut().into_iter().for_each(|form| *form = Form::Plural)
                }
                _ if token == "a" || token == "an" => phrase.article |= phrase.numbers.is_empty(),
                _ if FILLER.contains(&token.as_str()) => {}
                _ => phrase.words.push(token.clone()),
            }
            phrase.number_first |= phrase.words.is_empty() && !phrase.numbers.is_empty();
            after_tens = TENS.contains(&token.as_str());
        }
        Some(phrase)
    }

    /// Whether any of `words` is in the phrase.
    pub fn has(&self, words: &[&str]) -> bool {
        self.words.iter().any(|word| words.contains(&word.as_str()))
    }

    /// Whether the phrase has no word outside `words`.
    pub fn only(&self, words: &[&str]) -> bool {
        self.words.iter().all(|word| words.contains(&word.as_str()))
    }

    /// The numbers' digits, so that "25" and "2 5" are the same.
    pub fn digits(&self) -> Vec<u8> {
        self.numbers.iter().copied().flat_map(digits).collect()
    }

    /// Whether the number at this place is a plural, such as "4s", and so can only be a face.
    pub fn is_plural(&self, at: usize) -> bool {
        self.forms.get(at) == Some(&Form::Plural)
    }

    /// The dice that the numbers name: "2 5", "25", "two 5s and a 3". A bare "5s" is `all(5)` of them.
    /// `None` if they make no hand.
    pub fn dice(&self, all: impl Fn(u8) -> u8) -> Option<Hand> {
        let mut numbers = self.numbers.iter().zip(&self.forms).peekable();
        let mut dice = Vec::new();
        while let Some((&number, &form)) = numbers.next() {
            let counted = numbers.next_if(|&(_, &next)| {
                matches!(
                    (form, next),
                    (Form::Figures, Form::Plural) | (Form::Spelled, Form::Plural | Form::Figures)
                )
            });
            let face = |number: u32| u8::try_from(number).ok().filter(|&face| face < 10);
            match counted {
                Some((&of, _)) => dice.extend(vec![face(of)?; face(number)?.into()]),
                None if form == Form::Plural => dice.extend(vec![face(number)?; all(face(number)?).into()]),
                None => dice.extend(digits(number)),
            }
        }
        dice.extend(vec![Hand::UNSEEN; self.unseen]);
        (dice.len() <= Hand::MAX).then(|| dice.into_iter().collect())
    }

    /// The one-word move that this is, if it is one.
    pub fn call(&self) -> Option<Move> {
        let known =
            |word: &String| word == "cup" || CALLS.iter().any(|(_, say)| say.contains(&word.as_str()));
        let mut calls = CALLS.iter().filter(|(_, say)| self.has(say)).map(|&(call, _)| call);
        let first = calls.next()?;
        let alone = calls.next().is_none() || (first == Move::Exact && self.has(&["call", "calls"]));
        (alone && self.numbers.is_empty() && self.words.iter().all(known)).then_some(first)
    }
}

/// Runs of digits and runs of letters. An apostrophe joins letters: "four's" is "fours".
fn tokens(text: &str) -> Vec<String> {
    let mut tokens = vec![String::new()];
    for c in text.chars().filter(|&c| !"'’‘`ʼ".contains(c) && (c.is_whitespace() || !is_invisible(c))) {
        let last = tokens.last().and_then(|token| token.chars().next_back());
        if last.is_some_and(|last| !c.is_alphanumeric() || last.is_ascii_digit() != c.is_ascii_digit()) {
            tokens.push(String::new());
        }
        if let Some(token) = tokens.last_mut().filter(|_| c.is_alphanumeric()) {
            token.push(c);
        }
    }
    tokens.retain(|token| !token.is_empty());
    tokens
}

fn digits(number: u32) -> impl Iterator<Item = u8> {
    number.to_string().into_bytes().into_iter().map(|c| c - b'0')
}

fn number(token: &str) -> Option<(u32, Form)> {
    if token.starts_with(|c: char| c.is_ascii_digit()) {
        return Some((token.parse().unwrap_or(u32::MAX), Form::Figures));
    }
    let spelled = |word: &str| match word {
        "ace" => Some(1),
        "deuce" => Some(2),
        "trey" => Some(3),
        _ => (UNITS.iter().position(|unit| *unit == word))
            .or_else(|| TENS.iter().position(|tens| *tens == word).map(|i| 20 + 10 * i)),
    };
    let plural =
        || [token.strip_suffix('s'), token.strip_suffix("es")].into_iter().flatten().find_map(spelled);
    let (number, form) =
        spelled(token).zip(Some(Form::Spelled)).or_else(|| plural().zip(Some(Form::Plural)))?;
    Some((number as u32, form))
}

/// "three" for 3. A quantity is spelled out so that it stands apart from the face after it.
pub(crate) fn number_word(number: usize) -> String {
    match number {
        0..20 => UNITS[number].to_owned(),
        20..100 if number.is_multiple_of(10) => TENS[number / 10 - 2].to_owned(),
        20..100 => format!("{}-{}", TENS[number / 10 - 2], UNITS[number % 10]),
        _ => number.to_string(),
    }
}

/// A user's text in quotation marks, short and safe to print in an error.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut chars = text.trim().chars().map(|c| if is_invisible(c) { ' ' } else { c });
    let shown: String = chars.by_ref().take(LONGEST).collect();
    format!("\"{shown}{}\"", if chars.next().is_some() { "…" } else { "" })
}

/// "Ann", "Ann and Bob", "Ann, Bob and Cy", with `joint` for "and".
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>, joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {joint} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `text` with its first letter in upper case.
pub fn capital(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// Lower-case letters and digits only, so that "Any Face" and "any-face" are one name.
pub(crate) fn squeeze(text: &str) -> String {
    text.nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

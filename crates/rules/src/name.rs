use std::{fmt, ops::Deref};

use unicode_normalization::UnicodeNormalization;

/// A player's name, in any script, that is safe in a record and on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(Box<str>);

/// Why some text cannot be a name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum NameError {
    #[error("A name cannot be empty.")]
    Empty,
    #[error("A name has at most {} characters.", Name::MAX_CHARS)]
    TooLong,
    #[error("A name cannot contain a comma, colon or semicolon.")]
    Separator,
    #[error("A name cannot start with # or have # as a word.")]
    Comment,
    #[error("A name cannot contain control characters.")]
    Control,
}

impl Name {
    /// The longest name, in Unicode characters.
    pub const MAX_CHARS: usize = 40;

    /// What stands between names in a list.
    pub(crate) const SEPARATORS: [char; 6] = [',', ';', '，', '；', '、', '،'];

    /// Checks `text`, trims it and closes up its spaces.
    pub fn new(text: &str) -> Result<Name, NameError> {
        if text.chars().any(|c| c.is_control() && !c.is_whitespace()) {
            return Err(NameError::Control);
        }
        let name: String = tidy(text).nfc().collect();
        let key = Name::key(&name);
        if key.is_empty() {
            Err(NameError::Empty)
        } else if name.chars().count() > Name::MAX_CHARS {
            Err(NameError::TooLong)
        } else if key.contains(':') || key.contains(Name::SEPARATORS) {
            Err(NameError::Separator)
        } else if key.starts_with('#') || key.split(' ').any(|word| word == "#") {
            Err(NameError::Comment)
        } else {
            Ok(Name(name.into()))
        }
    }

    /// Whether a reader would take the two for one name: they differ only in case, spacing or encoding.
    pub fn clashes(&self, other: &Name) -> bool {
        Name::key(self) == Name::key(other)
    }

    pub(crate) fn key(text: &str) -> String {
        let letters = text.nfkc().filter(|c| !matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0f}'));
        tidy(
            &letters
                .flat_map(char::to_lowercase)
                .map(|c| if c == '’' { '\'' } else { c })
                .collect::<String>(),
        )
    }
}

fn tidy(text: &str) -> String {
    let visible: String = text.chars().filter(|&c| c.is_whitespace() || !is_invisible(c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Control, zero-width and direction-changing characters. The joiners that scripts and emoji need are not.
pub(crate) fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{3164}' | '\u{feff}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl std::str::FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Name, NameError> {
        Name::new(text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self)
    }
}

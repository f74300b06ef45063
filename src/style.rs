//! How commands lay out their text. Print it through `anstream`, which drops styles where they are unwanted.

use std::io::{BufWriter, Write};

use anstyle::{AnsiColor, Style};
use liars_rules::Rules;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();
pub const RED: Style = AnsiColor::Red.on_default();

/// `text` after `label`, wrapped to 80 columns and hanging under its own start.
pub fn paragraph(label: &str, text: &str) -> String {
    let indent = " ".repeat(textwrap::core::display_width(label));
    let options = textwrap::Options::new(80).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.initial_indent(label).subsequent_indent(&indent))
}

/// A written hand, with the face that `rules` draw as a star drawn so.
pub fn with_stars(hand: &str, rules: &Rules) -> String {
    rules.star().map_or_else(|| hand.into(), |star| hand.replace(&star.to_string(), "★"))
}

/// Standard output for a long text. It must be flushed.
pub fn stdout() -> impl Write {
    // The inner buffer keeps each line from being a write of its own, once its styles are dropped.
    let choice = anstream::AutoStream::choice(&std::io::stdout());
    let buffered: Box<dyn Write> = Box::new(BufWriter::new(std::io::stdout().lock()));
    BufWriter::new(anstream::AutoStream::new(buffered, choice))
}

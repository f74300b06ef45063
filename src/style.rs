//! How commands lay out their text. Print it through `anstream`, which drops styles where they are unwanted.

use anstyle::{AnsiColor, Style};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();
pub const RED: Style = AnsiColor::Red.on_default();

/// `text` after `label`, wrapped to 80 columns and hanging under its own start.
pub fn paragraph(label: &str, text: &str) -> String {
    let indent = " ".repeat(width(label));
    let options = textwrap::Options::new(80).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.initial_indent(label).subsequent_indent(&indent))
}

/// The columns that `text` takes on a terminal.
pub fn width(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// `text` padded to `columns`, in any script.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

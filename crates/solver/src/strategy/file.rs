//! The strategy file: a line that names the format, a line of JSON, both trees deflated, and a checksum.

use std::io::{BufRead, BufReader, Read, Write};

use flate2::{Compression, Crc, CrcReader, bufread::DeflateDecoder, write::DeflateEncoder};
use liars_rules::Rules;

use super::Strategy;
use crate::Duel;
use crate::round::{ROOT, Round};
use crate::rows::{self, Lane, WIDTH};
use crate::tree::Node;

const MAGIC: &str = "liars strategy ";
const VERSION: u32 = 1;

/// What a file may unpack to.
const MOST_MEMORY: usize = 2_000_000_000;

/// The longest line of text in a file.
const MAX_LINE_BYTES: u64 = 4096;

/// Why a strategy file cannot be read.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    /// Reading it failed.
    #[error("It cannot be read: {0}.")]
    Unreadable(std::io::ErrorKind),
    /// It is some other kind of file.
    #[error("This is not a strategy file.")]
    Foreign,
    /// It is in another version of the format.
    #[error("This strategy file is in format {0}, and this version of Liars reads format {VERSION}.")]
    Version(u32),
    /// It was cut short or changed.
    #[error("This strategy file is damaged: it was cut short or changed after it was saved.")]
    Damaged,
    /// It unpacks to more than 2 GB.
    #[error("This strategy unpacks to more than 2 GB, which is the most that can be read.")]
    TooLarge,
}

#[derive(serde::Serialize, serde::Deserialize)]
pub struct Header {
    game: String,
    rules: String,
    sizes: [usize; 2],
    losses: [f64; 2],
    pub value: f64,
}

impl Header {
    /// Reads the two lines of text, and no further.
    pub fn read(mut file: impl BufRead) -> Result<Header, FileError> {
        let mut line = || {
            let mut line = Vec::new();
            let read = file.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line);
            read.map(|_| line).map_err(|error| FileError::Unreadable(error.kind()))
        };
        let first = line()?;
        let version = first.strip_prefix(MAGIC.as_bytes()).ok_or(FileError::Foreign)?;
        match serde_json::from_slice(version).map_err(|_| FileError::Damaged)? {
            VERSION => serde_json::from_slice(&line()?).map_err(|_| FileError::Damaged),
            other => Err(FileError::Version(other)),
        }
    }

    pub fn duel(&self) -> Option<Duel> {
        let rules = Rules::parse(liars_rules::game(&self.game).ok()?, &self.rules).ok()?;
        Duel::new(rules, Some(self.sizes)).ok()
    }
}

impl Strategy {
    /// The contents of a strategy file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rules = self.duel.rules();
        let game = rules.about().name.to_owned();
        let sizes = self.duel.sizes();
        let header = Header { game, rules: rules.to_string(), sizes, losses: self.losses, value: self.value };
        let text = format!("{MAGIC}{VERSION}\n{}\n", serde_json::json!(header));
        let mut numbers = Vec::new();
        self.trees.iter().for_each(|tree| write_node(&self.round, tree, &mut numbers));
        let mut encoder = DeflateEncoder::new(text.into_bytes(), Compression::default());
        let mut file =
            encoder.write_all(&numbers).and_then(|()| encoder.finish()).expect("a vector has room");
        file.extend(checksum(&file));
        file
    }

    /// Reads the contents of a strategy file.
    pub fn from_bytes(file: &[u8]) -> Result<Strategy, FileError> {
        Strategy::read(file)
    }

    /// Reads a strategy file as it comes, and stops at the first sign that it is not one.
    pub fn read(file: impl BufRead) -> Result<Strategy, FileError> {
        let mut file = CrcReader::new(file.take(MOST_MEMORY as u64));
        let header = Header::read(&mut file)?;
        let mut reader =
            Reader { bytes: BufReader::with_capacity(1 << 16, DeflateDecoder::new(&mut file)), memory: 0 };
        let mut read = || {
            let duel = header.duel()?;
            let round = Round::new(duel.auction());
            let trees = [reader.node(&round, 0, ROOT)?, reader.node(&round, 1, ROOT)?];
            let Header { losses, value, .. } = header;
            reader.bytes.fill_buf().ok()?.is_empty().then_some(Strategy { duel, round, trees, losses, value })
        };
        let strategy = read().ok_or(if reader.memory > MOST_MEMORY {
            FileError::TooLarge
        } else {
            FileError::Damaged
        })?;
        let sum = file.crc().sum().to_le_bytes();
        let rest = file.bytes().map_while(Result::ok);
        rest.eq(sum).then_some(strategy).ok_or(FileError::Damaged)
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

/// The number of children; their weights, at the owner's nodes; then each child's move and node.
fn write_node(round: &Round, node: &Node, out: &mut Vec<u8>) {
    write_number(node.children.len() as u32, out);
    let classes = round.movers(node.spot);
    for row in node.weights.chunks_exact(classes.width()) {
        (0..classes.len()).for_each(|class| write_number(rows::get(row, class) as u32, out));
    }
    for child in &node.children {
        write_number(
            round.spots[node.spot].next.iter().take_while(|&&to| to != child.spot).count() as u32,
            out,
        );
        write_node(round, child, out);
    }
}

/// Unsigned LEB128.
fn write_number(mut number: u32, out: &mut Vec<u8>) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

struct Reader<R> {
    bytes: BufReader<DeflateDecoder<R>>,
    /// The bytes that the nodes so far take up.
    memory: usize,
}

impl<R: BufRead> Reader<R> {
    /// Each child is a legal move, so this goes no deeper than the round does.
    fn node(&mut self, round: &Round, seat: usize, spot: usize) -> Option<Node> {
        let next = &round.spots[spot].next;
        let classes = round.movers(spot);
        let children = Some(self.number()? as usize).filter(|&children| children <= next.len())?;
        let lanes = if round.spots[spot].mover == seat { children * classes.width() } else { 0 };
        self.memory += children * size_of::<Node>() + lanes * size_of::<Lane>();
        if self.memory > MOST_MEMORY {
            return None;
        }
        let mut node = Node {
            weights: vec![Lane::ZERO; lanes],
            children: Vec::with_capacity(children),
            ..Node::leaf(spot)
        };
        for row in node.weights.chunks_exact_mut(classes.width()) {
            for (index, lane) in row.iter_mut().enumerate() {
                self.weights(&mut lane.0[..WIDTH.min(classes.len() - index * WIDTH)])?;
            }
        }
        for _ in 0..children {
            let to = *next.get(self.number()? as usize).filter(|&&to| node.position(to).is_none())?;
            node.children.push(self.node(round, seat, to)?);
        }
        Some(node)
    }

    fn weights(&mut self, out: &mut [f32]) -> Option<()> {
        // Most are a byte each, and can be taken together.
        match self.bytes.buffer().first_chunk::<WIDTH>() {
            Some(bytes) if u128::from_ne_bytes(*bytes) & u128::from_ne_bytes([0x80; WIDTH]) == 0 => {
                out.iter_mut().zip(bytes).for_each(|(weight, &byte)| *weight = byte.into());
                self.bytes.consume(out.len());
                Some(())
            }
            _ => out.iter_mut().try_for_each(|weight| self.number().map(|number| *weight = number as f32)),
        }
    }

    fn number(&mut self) -> Option<u32> {
        let mut number = 0;
        for shift in (0..32).step_by(7) {
            let byte = *self.bytes.fill_buf().ok()?.first()?;
            self.bytes.consume(1);
            number |= u32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }
}

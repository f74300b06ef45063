//! Bots that are other programs.

mod message;
mod process;

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{ChildStdin, ChildStdout},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use liars_rules::{Move, Refusal, Reveal, Seat, View};

use self::{message::Message, process::Process};

/// The longest answer that is read, in bytes.
const MAX_ANSWER: u64 = 1024;
/// The exit status by which a shell says that there is no such command.
const NOT_FOUND: i32 = if cfg!(windows) { 9009 } else { 127 };

/// A program that reads one JSON object a line, and answers each that has `legal` moves with one of them.
///
/// Dropping it ends the program and all that the program started. After a [`Fault`] it is out of step, so
/// start another.
pub struct Outside {
    /// Lines to write, and whether each awaits an answer. A thread does the I/O, so no program can block us.
    lines: Option<Sender<(String, bool)>>,
    answers: Receiver<String>,
    process: Process,
    faulted: bool,
}

/// How an outside bot failed. `Display` gives a sentence about "it".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The system or its shell could not run the command.
    #[error("It could not be started: {0}.")]
    Unstartable(String),
    /// It ended, or closed its input or output.
    #[error("It stopped without answering ({0}).")]
    Stopped(String),
    /// It took too long.
    #[error("It gave no answer in {0:?}. Does it flush its output after each move?")]
    Silent(Duration),
    /// Its answer was not a legal move.
    #[error("It answered {answer:?}. {refusal}")]
    Refused {
        /// The start of the answer.
        answer: String,
        /// What was wrong with it.
        refusal: Refusal,
    },
}

impl Outside {
    /// How long to wait for a move, unless there is a reason to choose otherwise.
    pub const TIMEOUT: Duration = Duration::from_secs(5);

    /// Runs a command line in the system's shell. Its standard error is ours.
    pub fn spawn(command: &str) -> Result<Outside, Fault> {
        let unstartable = |error: std::io::Error| Fault::Unstartable(error.to_string());
        let (process, input, output) = Process::spawn(command).map_err(unstartable)?;
        let (lines, to_write) = mpsc::channel();
        let (answered, answers) = mpsc::channel();
        thread::Builder::new()
            .spawn(move || converse(input, output, to_write, answered))
            .map_err(unstartable)?;
        Ok(Outside { lines: Some(lines), answers, process, faulted: false })
    }

    /// Asks for a move for the seat of `view`, which must be on turn, and waits for it.
    pub fn ask(&mut self, view: &View, timeout: Duration) -> Result<Move, Fault> {
        self.send(Message::turn(view), true);
        let answer = match self.answers.recv_timeout(timeout) {
            Ok(answer) => view.read_move(answer.trim()).map_err(|refusal| Fault::Refused {
                answer: answer.trim().chars().take(40).collect(),
                refusal,
            }),
            Err(RecvTimeoutError::Timeout) => Err(Fault::Silent(timeout)),
            Err(RecvTimeoutError::Disconnected) => Err(match self.process.ending() {
                Some(status) if status.code() == Some(NOT_FOUND) => {
                    Fault::Unstartable("no such command".into())
                }
                Some(status) => Fault::Stopped(status.to_string()),
                None => Fault::Stopped("it closed its input or output".into()),
            }),
        };
        self.faulted |= answer.is_err();
        answer
    }

    /// Tells the bot at `seat` how a round ended. This never waits.
    pub fn tell(&mut self, reveal: &Reveal, seat: Seat) {
        self.send(Message::reveal(reveal, seat), false);
    }

    fn send(&self, message: Message, answer: bool) {
        let line = serde_json::to_string(&message).expect("a message has only plain data") + "\n";
        // If the program has stopped, the next question finds that out.
        let _ = self.lines.as_ref().map(|lines| lines.send((line, answer)));
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        // A healthy bot sees the end of its input, and has a moment to save its work.
        self.lines = None;
        if !self.faulted {
            self.process.ending();
        }
    }
}

/// Writes lines and reads answers until either side stops.
fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    lines: Receiver<(String, bool)>,
    answers: Sender<String>,
) -> Option<()> {
    let mut output = BufReader::new(output);
    for (line, awaited) in lines {
        input.write_all(line.as_bytes()).ok()?;
        if awaited {
            let mut answer = Vec::new();
            output.by_ref().take(MAX_ANSWER).read_until(b'\n', &mut answer).ok().filter(|&read| read > 0)?;
            answers.send(String::from_utf8_lossy(&answer).into_owned()).ok()?;
        }
    }
    Some(())
}

//! Everything that is printed goes through here, for people or as JSON.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use parlour_session::text::printable;
use parlour_session::{Ink, Session};
use serde::Serialize;
use serde_json::json;

use crate::failure::Failure;

/// Where a command prints.
#[derive(Debug)]
pub struct Output {
    json: bool,
    progress: ProgressBar,
    had_bad_input: bool,
}

impl Output {
    pub(crate) fn new(json: bool) -> Self {
        Self { json, progress: ProgressBar::hidden(), had_bad_input: false }
    }

    /// Shows a bar of `length` steps, or a spinner, on standard error if that is a terminal.
    pub fn start_progress(&mut self, length: Option<u64>) -> ProgressBar {
        let (bar, template) = match length {
            Some(length) => {
                (ProgressBar::new(length), "{bar:30} {pos}/{len}, {eta} left {wide_msg}")
            }
            None => (ProgressBar::new_spinner(), "{spinner} {elapsed} {wide_msg}"),
        };
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| bar.style());
        self.progress = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        if !self.progress.is_hidden() {
            self.progress.enable_steady_tick(Duration::from_millis(200));
        }
        self.progress.clone()
    }

    /// Prints `text` with no newline. Its colours are dropped unless it goes to a terminal.
    pub(crate) fn prompt(&self, text: &str) -> Result<(), Failure> {
        let mut stdout = anstream::stdout().lock();
        (self.progress.suspend(|| stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush())))
            .map_err(Failure::Output)
    }

    /// Prints a line, whatever the format.
    pub(crate) fn say(&self, text: impl Display) -> Result<(), Failure> {
        self.prompt(&format!("{text}\n"))
    }

    /// Prints one result in the format that was asked for.
    pub fn result(
        &self,
        object: impl Serialize,
        for_people: impl FnOnce() -> String,
    ) -> Result<(), Failure> {
        if !self.json {
            return self.say(for_people());
        }
        // Past the colour filter, which would only slow it.
        let mut line =
            serde_json::to_vec(&object).map_err(|error| Failure::Output(error.into()))?;
        line.push(b'\n');
        self.progress.suspend(|| std::io::stdout().write_all(&line)).map_err(Failure::Output)
    }

    /// Reports that the `unit` (`line` or `game`) with this number is bad. The rest still run.
    pub(crate) fn bad_input(
        &mut self,
        unit: &str,
        number: usize,
        cause: impl Display,
    ) -> Result<(), Failure> {
        if self.json {
            self.had_bad_input = true;
            return self.result(json!({ unit: number, "error": cause.to_string() }), String::new);
        }
        let (place, cause) = (format!("{unit} {number}"), cause.to_string());
        let says_where =
            [',', ':', ' '].iter().any(|next| cause.contains(&format!("{place}{next}")));
        self.complain(if says_where { cause } else { format!("{place}: {cause}") });
        Ok(())
    }

    /// Reports bad input on standard error.
    pub(crate) fn complain(&mut self, cause: impl Display) {
        self.had_bad_input = true;
        self.remark(styled(AnsiColor::Red.on_default().bold(), "error:"), cause);
    }

    /// Tells of something on standard error that is no fault of the input.
    pub(crate) fn warn(&self, cause: impl Display) {
        self.remark(styled(AnsiColor::Yellow.on_default().bold(), "warning:"), cause);
    }

    fn remark(&self, heading: String, cause: impl Display) {
        let line = format!("{heading} {}\n", printable(&cause.to_string()));
        // With standard error gone too, there is no one left to tell.
        let _ = self.progress.suspend(|| anstream::stderr().write_all(line.as_bytes()));
    }

    /// Reports how the command ended, and gives its exit status.
    pub(crate) fn finish(mut self, result: Result<(), Failure>) -> ExitCode {
        self.progress.finish_and_clear();
        match result {
            Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {}
            Err(failure @ Failure::Usage(_)) => {
                self.complain(failure);
                return ExitCode::from(2);
            }
            Err(failure) => self.complain(failure),
            Ok(()) => {}
        }
        ExitCode::from(u8::from(self.had_bad_input))
    }
}

fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The position, in colour.
pub(crate) fn drawing(session: &dyn Session) -> String {
    session.draw(&|ink, text| match ink {
        _ if text.trim().is_empty() => text.to_owned(),
        Ink::Red => styled(AnsiColor::Red.on_default().bold(), text),
        Ink::Yellow => styled(AnsiColor::Yellow.on_default().bold(), text),
        Ink::Mark => styled(AnsiColor::Cyan.on_default().bold(), text),
        Ink::Faint => styled(Style::new().dimmed(), text),
        _ => text.to_owned(),
    })
}

/// `text`, with lines that would pass the edge of a usual terminal broken between words.
pub(crate) fn wrapped(text: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(80).word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}

/// What a search took.
pub(crate) fn cost(nodes: u64, elapsed: Duration) -> String {
    format!("{} nodes in {:.3} s", HumanCount(nodes), elapsed.as_secs_f64())
}

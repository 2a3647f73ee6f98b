//! Lines from standard input, cut short by Ctrl-C.

use std::sync::mpsc::{self, Receiver};

use parlour::Cancel;
use parlour::text::TextError;

use crate::failure::Failure;

#[derive(Debug)]
pub(super) struct Keyboard {
    /// `None` is the end of input, or an interrupt.
    lines: Receiver<Option<Result<String, TextError>>>,
    interrupt: Cancel,
}

impl Keyboard {
    pub(super) fn new() -> Result<Self, Failure> {
        let (sender, lines) = mpsc::sync_channel(1);
        let interrupt = Cancel::new();
        let (waker, flag) = (sender.clone(), interrupt.clone());
        ctrlc::set_handler(move || {
            flag.cancel();
            // If the channel is full, the reader is about to wake anyway.
            let _ = waker.try_send(None);
        })
        .map_err(Failure::input)?;
        // On its own thread, because a read cannot be interrupted.
        std::thread::spawn(move || {
            let lines = parlour::text::lines(std::io::stdin())
                .map(|line| Some(line.map(|line| line.into_text())));
            lines.chain([None]).try_for_each(|line| sender.send(line))
        });
        Ok(Self { lines, interrupt })
    }

    /// The handle that Ctrl-C cancels.
    pub(super) fn interrupt(&self) -> &Cancel {
        &self.interrupt
    }

    pub(super) fn next_line(&self) -> Option<Result<String, TextError>> {
        self.lines.recv().ok()?.filter(|_| !self.interrupt.is_cancelled())
    }
}

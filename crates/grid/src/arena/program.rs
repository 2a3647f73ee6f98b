use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use parlour_search::Cancel;

use super::Forfeit;

/// Another program, spoken to a line at a time.
///
/// It cannot block us by not reading or not answering. Dropping this ends it and, on Unix, whatever
/// it started.
#[derive(Debug)]
pub struct Program {
    child: Child,
    input: Sender<String>,
    /// In a lock only so that a program is `Sync`; it is never contended.
    output: Mutex<Receiver<String>>,
    cancel: Cancel,
}

impl Program {
    /// Starts `command`, with its standard error discarded.
    pub fn start(command: &mut Command) -> Result<Self, Forfeit> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().map_err(Forfeit::CannotStart)?;
        let (input, to_write) = mpsc::channel::<String>();
        let (read, output) = mpsc::sync_channel(4);
        if let (Some(mut stdin), Some(stdout)) = (child.stdin.take(), child.stdout.take()) {
            std::thread::spawn(move || {
                to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
            });
            std::thread::spawn(move || {
                let mut lines = parlour_text::lines(stdout).map_while(Result::ok);
                lines.try_for_each(|line| read.send(line.into_text()))
            });
        }
        Ok(Self { child, input, output: Mutex::new(output), cancel: Cancel::new() })
    }

    /// Stops waiting for an answer when `cancel` is cancelled.
    #[must_use]
    pub fn with_cancel(mut self, cancel: Cancel) -> Self {
        self.cancel = cancel;
        self
    }

    /// Sends `line` and a newline. If the program has gone, the next [`receive`](Self::receive) says so.
    pub fn send(&mut self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }

    /// The next line that the program prints, if it comes within `patience` of `asked`.
    ///
    /// Pass the same `asked` while skipping chatter, so that chatter cannot buy time.
    pub fn receive(&mut self, asked: Instant, patience: Duration) -> Result<String, Forfeit> {
        loop {
            let left = patience.saturating_sub(asked.elapsed());
            if left.is_zero() || self.cancel.is_cancelled() {
                return Err(Forfeit::TimedOut);
            }
            let output = self.output.get_mut().unwrap_or_else(PoisonError::into_inner);
            match output.recv_timeout(left.min(Duration::from_millis(50))) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => return Err(Forfeit::Crashed),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // The child is not yet reaped, so its id still names its own group and no other.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

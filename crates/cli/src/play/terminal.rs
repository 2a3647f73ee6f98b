//! The conversation with the player.

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use parlour::text::printable;
use parlour::{Advice, Limits, Refusal, Resources, Session, Thinking};

use super::PlayArgs;
use super::keyboard::Keyboard;
use crate::analysis::summary;
use crate::args::Common;
use crate::failure::Failure;
use crate::output::{Output, drawing};

const COMMANDS: &str = "\
moves       list the legal moves      undo, redo  take back, or play again
hint        suggest a move            restart     go back to the start
auto        let the computer move     board       draw the position again
save FILE   save the game             history     list the moves so far
load FILE   open another game         quit        leave; the game is kept";

#[derive(Debug)]
pub(super) struct Terminal<'a> {
    session: Box<dyn Session>,
    output: &'a Output,
    keyboard: Keyboard,
    hint_limits: Limits,
    resources: Resources,
    save_to: Option<PathBuf>,
    /// The file that the game last came from.
    source: Option<PathBuf>,
    has_unsaved_moves: bool,
}

impl<'a> Terminal<'a> {
    pub(super) fn new(
        session: Box<dyn Session>,
        args: &PlayArgs,
        common: &Common,
        resources: Resources,
        output: &'a Output,
    ) -> Result<Self, Failure> {
        Ok(Self {
            session,
            output,
            keyboard: Keyboard::new()?,
            hint_limits: Limits::time(common.time.unwrap_or(Duration::from_secs(1))),
            resources,
            save_to: args.save.clone(),
            source: args.load.clone(),
            has_unsaved_moves: false,
        })
    }

    pub(super) fn run(mut self) -> Result<(), Failure> {
        let played = self.converse();
        // Whatever ended it, the game is kept.
        let kept = self.keep();
        played.and(kept)
    }

    fn converse(&mut self) -> Result<(), Failure> {
        self.output
            .say(format!("{}. Type `help` for how to play.", self.session.entry().title()))?;
        self.draw()?;
        while !self.keyboard.interrupt().is_cancelled() {
            if let Some(thinking) = self.session.computer_turn() {
                self.play_advice(thinking)?.map_err(Failure::input)?;
            } else if let Some(pass) = self.forced_pass() {
                self.change(|session| session.play(&pass))?.map_err(Failure::input)?;
            } else if self.only_computers_play() || self.ask()?.is_break() {
                return Ok(());
            }
        }
        self.output.say("")
    }

    fn forced_pass(&self) -> Option<String> {
        Some(self.session.as_board()?.view().forced_pass()?.text().to_owned())
    }

    fn only_computers_play(&self) -> bool {
        self.session.as_board().is_some_and(|board| !board.has_person())
    }

    fn draw(&self) -> Result<(), Failure> {
        self.output.say(format!("\n{}", drawing(&*self.session)))
    }

    fn ask(&mut self) -> Result<ControlFlow<()>, Failure> {
        self.output.prompt("> ")?;
        let line = match self.keyboard.next_line() {
            None => return self.output.say("").map(ControlFlow::Break),
            Some(Err(error)) => return self.output.say(error).map(ControlFlow::Continue),
            Some(Ok(line)) => line,
        };
        if !std::io::stdin().is_terminal() {
            self.output.say(parlour::text::excerpt(&line))?;
        }
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let path = Path::new(rest.trim().trim_matches('"'));
        let say = |text: String| self.output.say(text).map(Ok);
        let done: Result<(), Refusal> = match (word.to_lowercase().as_str(), rest) {
            ("", _) => Ok(()),
            ("quit" | "exit" | "q", "") => return Ok(ControlFlow::Break(())),
            ("help" | "?", _) => say(format!("{}\n\n{COMMANDS}", self.session.entry().help()))?,
            ("board", "") => self.draw().map(Ok)?,
            ("moves", "") => say(self.session.legal_moves().join(" "))?,
            ("history", "") => say(self.session.history().join(" "))?,
            ("undo", "") => self.change(|session| session.undo())?,
            ("redo", "") => self.change(|session| session.redo())?,
            ("restart", "") => self.change(|session| {
                session.restart();
                Ok(())
            })?,
            ("hint", "") => match self.think(self.session.hint(&self.hint_limits)) {
                Ok(advice) => say(format!("Try {}.", summary(&advice)))?,
                Err(refusal) => Err(refusal),
            },
            ("auto", "") => self.play_advice(self.session.hint(&self.hint_limits))?,
            ("save" | "load", "") => say(format!("Name a file, as in `{word} game.json`."))?,
            ("save", _) => self.save(path).map(Ok)?,
            ("load", _) => self.load(path).map(Ok)?,
            _ => self.change(|session| session.play(line))?,
        };
        if let Err(refusal) = done {
            self.output.say(format!("No: {}.", printable(&refusal.to_string())))?;
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Makes a change and draws the result. The inner error is the game's refusal.
    fn change(
        &mut self,
        change: impl FnOnce(&mut dyn Session) -> Result<(), Refusal>,
    ) -> Result<Result<(), Refusal>, Failure> {
        let changed = change(&mut *self.session);
        if changed.is_ok() {
            self.has_unsaved_moves = true;
            self.draw()?;
        }
        Ok(changed)
    }

    fn think(&self, thinking: Thinking) -> Result<Advice, Refusal> {
        thinking.run_with_progress(self.keyboard.interrupt().clone(), &mut |_| {})
    }

    fn play_advice(&mut self, thinking: Thinking) -> Result<Result<(), Refusal>, Failure> {
        match self.think(thinking) {
            // A hurried move is not played, so that the resumed game gets a whole one.
            _ if self.keyboard.interrupt().is_cancelled() => Ok(Ok(())),
            Ok(advice) => {
                self.output.say(format!("The computer plays {}.", summary(&advice)))?;
                self.change(|session| session.play(advice.best()))
            }
            Err(refusal) => Ok(Err(refusal)),
        }
    }

    fn save(&mut self, path: &Path) -> Result<(), Failure> {
        let path =
            if path.extension().is_none() { path.with_extension("json") } else { path.to_owned() };
        match self.session.save(&path) {
            Ok(()) => {
                self.has_unsaved_moves = false;
                self.output.say(format!("Saved as {}.", printable(&path.to_string_lossy())))
            }
            Err(error) => self.output.say(format!("Not saved: {error}.")),
        }
    }

    fn load(&mut self, path: &Path) -> Result<(), Failure> {
        let path = if path.extension().is_none() && !path.exists() {
            path.with_extension("json")
        } else {
            path.to_owned()
        };
        match parlour::open(&path) {
            Ok(mut session) => {
                session.set_resources(self.resources);
                (self.session, self.source, self.has_unsaved_moves) = (session, Some(path), false);
                self.draw()
            }
            Err(error) => self.output.say(format!("Not loaded: {error}.")),
        }
    }

    /// Saves the game where `--save` said, or if it is unfinished, where it can be resumed from.
    fn keep(&self) -> Result<(), Failure> {
        let path = match &self.save_to {
            Some(path) => path.clone(),
            None if self.has_unsaved_moves && !self.session.is_over() => self.resume_path(),
            None => return Ok(()),
        };
        self.session.save(&path)?;
        let (game, path) = (self.session.entry().name(), path.to_string_lossy());
        let path = shell_words::quote(&path);
        self.output.say(format!("Saved. To go on: parlour play {game} --load {}", printable(&path)))
    }

    /// A new file in the user's state folder, or the one there that this game was resumed from.
    fn resume_path(&self) -> PathBuf {
        let folder =
            (dirs::state_dir().or_else(dirs::data_local_dir).map(|folder| folder.join("parlour")))
                .filter(|folder| std::fs::create_dir_all(folder).is_ok())
                .unwrap_or_else(std::env::temp_dir);
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        (self
            .source
            .clone()
            .filter(|source| source.parent() == Some(&folder) && folder.ends_with("parlour")))
        .unwrap_or_else(|| folder.join(format!("{}-{now}.json", self.session.entry().name())))
    }
}

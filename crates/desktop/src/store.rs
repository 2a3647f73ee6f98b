//! Where the choices, and the latest game of each kind, are kept between runs.

use std::path::PathBuf;
use std::{fs, io};

use parlour::{Entry, Error, Session};

use crate::settings::Settings;

/// The folder in which all this is kept.
pub(crate) struct Store(PathBuf);

impl Store {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self(folder)
    }

    pub(crate) fn for_user() -> Self {
        Self::new(dirs::data_local_dir().unwrap_or_default().join("parlour"))
    }

    /// The settings, unless they are missing or damaged.
    pub(crate) fn settings(&self) -> Option<Settings> {
        let text = parlour::text::read_to_string(fs::File::open(self.settings_path()).ok()?);
        Settings::from_json(&text.ok()?)
    }

    pub(crate) fn keep_settings(&self, settings: &Settings) -> Result<(), Error> {
        fs::create_dir_all(&self.0)?;
        let text = serde_json::to_vec_pretty(settings).map_err(io::Error::from)?;
        Ok(parlour::replace_file(self.settings_path(), text)?)
    }

    /// Where the latest game of this kind is kept.
    pub(crate) fn game_path(&self, game: &Entry) -> PathBuf {
        self.0.join("games").join(game.name()).with_extension("json")
    }

    pub(crate) fn keep_game(&self, session: &dyn Session) -> Result<(), Error> {
        fs::create_dir_all(self.0.join("games"))?;
        session.save(self.game_path(session.entry()))
    }

    /// Puts the latest game of this kind aside before another takes its place, so that a slip of
    /// the hand loses nothing.
    pub(crate) fn set_aside(&self, game: &Entry) -> Result<(), Error> {
        let path = self.game_path(game);
        let is_worth_keeping =
            path.is_file() && parlour::open(&path).map_or(true, |old| old.plies() > 0);
        if is_worth_keeping {
            fs::rename(&path, path.with_extension("previous.json"))?;
        }
        Ok(())
    }

    fn settings_path(&self) -> PathBuf {
        self.0.join("settings.json")
    }
}

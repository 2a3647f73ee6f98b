//! The window: which screen is up, the dialogs, and keeping what must be remembered.

use std::path::Path;

use eframe::egui::{
    Button, Context, Id, Label, Margin, Modal, Panel, RichText, ScrollArea, Sides, Ui,
};
use parlour::grid::search::Side;
use parlour::solitaire::Solver;
use parlour::{Entry, Error, Family, Session, Setup};

use crate::chooser::{self, Chooser};
use crate::game::Game;
use crate::job::{Job, News};
use crate::keys::{self, Command};
use crate::play::{Means, Note};
use crate::settings::{Settings, Store};
use crate::start::Start;
use crate::theme::{self, Skin, Theme};
use crate::widgets;
use crate::words::Language;

/// The fewest seconds between two writes of what is remembered.
const KEEP_EVERY: f64 = 1.0;

enum Dialog {
    Help,
    File(Chooser),
    /// Something failed: the key of a heading, and the cause.
    Trouble(&'static str, String),
    /// The search for a winnable deal to start with.
    Dealing(&'static Entry, Box<Setup>, Job<Option<u64>>),
}

/// What the store holds.
#[derive(Default)]
struct Kept {
    settings: Settings,
    revision: Option<u64>,
    at: f64,
    has_failed: bool,
}

pub(crate) struct App {
    pub(crate) settings: Settings,
    pub(crate) game: Option<Game>,
    store: Store,
    kept: Kept,
    means: Means,
    start: Start,
    dialog: Option<Dialog>,
    skin: Skin,
    worn: Option<(Language, Theme)>,
}

impl App {
    /// The app as it was last left.
    pub(crate) fn new(store: Store, means: Means) -> Self {
        let first_run = || Settings {
            language: Language::of_locale().unwrap_or_default(),
            ..Settings::default()
        };
        let settings = store.settings().unwrap_or_else(first_run);
        let mut app = Self {
            skin: Skin::new(settings.language, settings.theme),
            kept: Kept { settings: settings.clone(), ..Kept::default() },
            settings,
            game: None,
            store,
            means,
            start: Start::new(),
            dialog: None,
            worn: None,
        };
        if std::mem::take(&mut app.settings.is_playing) {
            app.resume();
        }
        app
    }

    /// Opens a file, or says why not and leaves everything as it was.
    pub(crate) fn open(&mut self, path: &Path) {
        if let Err(error) = self.try_open(path) {
            self.complain("cannot-open", &error);
        }
    }

    fn try_open(&mut self, path: &Path) -> Result<(), Error> {
        let mut session = parlour::open(path)?;
        if let Some(board) = session.as_board_mut() {
            let seats = Side::ALL.map(|side| board.seat(side).clone());
            board.set_seats(seats, self.means.next_resources())?;
        }
        self.enter(session);
        Ok(())
    }

    fn complain(&mut self, heading: &'static str, error: &Error) {
        self.dialog = Some(Dialog::Trouble(heading, error.to_string()));
    }

    fn enter(&mut self, session: Box<dyn Session>) -> &mut Game {
        self.settings.game = session.entry().name().to_owned();
        self.settings.is_playing = true;
        self.keep();
        self.kept.revision = None;
        self.game.insert(Game::new(session, self.means.clone()))
    }

    /// Whether a search is under way or a computer's move is due.
    #[cfg(test)]
    pub(crate) fn is_busy(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Dealing(..)))
            || self.game.as_ref().is_some_and(|game| game.play.is_thinking())
    }

    fn holds(&self, entry: &Entry) -> bool {
        self.game.as_ref().is_some_and(|game| game.play.session.entry() == entry)
    }

    fn can_resume(&self) -> bool {
        let entry = self.settings.entry();
        self.holds(entry) || self.store.game_path(entry).exists()
    }

    fn resume(&mut self) {
        if self.holds(self.settings.entry()) {
            self.settings.is_playing = true;
        } else if self.can_resume() {
            self.open(&self.store.game_path(self.settings.entry()));
        }
    }

    /// Starts a game, first looking for a winnable deal if one is wanted.
    fn begin(&mut self, ctx: &Context, entry: &'static Entry, setup: Setup, wants_winnable: bool) {
        let session = match entry.start(&setup) {
            Ok(session) => session,
            Err(error) => return self.complain("cannot-start", &error),
        };
        if wants_winnable && let Some(table) = session.as_solitaire() {
            let (table, first) = (table.snapshot(), setup.resources().seed());
            let limits = self.means.solve.clone();
            let job = Job::spawn(ctx, move |cancel, _| {
                table.winnable_deal(&Solver::new(), first, &limits.with_cancel(cancel))
            });
            self.dialog = Some(Dialog::Dealing(entry, Box::new(setup), job));
        } else if entry.family() == Family::Board {
            self.enter(session).play.run();
        } else {
            self.enter(session);
        }
    }

    fn begin_chosen(&mut self, ctx: &Context) {
        let entry = self.settings.entry();
        let mut setup = Setup::new()
            .with_options(self.settings.options_for(entry))
            .with_seats(self.settings.seats())
            .with_resources(self.means.next_resources());
        if let Some(deal) = self.start.deal().filter(|_| entry.family() == Family::Solitaire) {
            setup = setup.with_position(deal);
        }
        let wants_winnable = self.settings.winnable_only && setup.position().is_none();
        self.begin(ctx, entry, setup, wants_winnable);
    }

    /// Starts another game like the one on screen.
    fn begin_again(&mut self, ctx: &Context) {
        let Some(Game { play, .. }) = &self.game else { return };
        let resources = self.means.next_resources();
        let mut setup = Setup::new().with_options(play.session.options()).with_resources(resources);
        if let Some(board) = play.session.as_board() {
            setup = setup.with_seats(Side::ALL.map(|side| board.seat(side).clone()));
        }
        self.begin(ctx, play.session.entry(), setup, self.settings.winnable_only);
    }

    fn on_screen(&mut self) -> Option<&mut Game> {
        self.game.as_mut().filter(|_| self.settings.is_playing)
    }

    fn obey(&mut self, ctx: &Context, command: Command) {
        ctx.request_repaint();
        let settings = &mut self.settings;
        match command {
            Command::Start(index) => {
                settings.game = parlour::games().nth(index).map_or("", Entry::name).to_owned();
                self.begin_chosen(ctx);
            }
            Command::Play => self.begin_chosen(ctx),
            Command::Continue => self.resume(),
            Command::NewGame => self.begin_again(ctx),
            Command::Open | Command::Save => {
                let saving = (command == Command::Save).then(|| settings.entry());
                self.dialog = Some(Dialog::File(Chooser::new(settings.folder.as_deref(), saving)));
            }
            Command::Menu => {
                settings.is_playing = false;
                self.game.iter_mut().for_each(|game| game.play.stop());
            }
            Command::NextTheme => settings.theme = widgets::next(&Theme::ALL, settings.theme),
            Command::NextLanguage => {
                settings.language = widgets::next(&Language::ALL, settings.language)
            }
            Command::Faster => settings.speed = settings.speed.changed_by(1),
            Command::Slower => settings.speed = settings.speed.changed_by(-1),
            Command::Help => self.dialog = Some(Dialog::Help),
            _ => self.on_screen().into_iter().for_each(|game| game.obey(ctx, command)),
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        let outfit = (self.settings.language, self.settings.theme);
        if self.worn.replace(outfit) != Some(outfit) {
            self.skin = Skin::new(outfit.0, outfit.1);
            theme::apply(&ctx, outfit.1);
            ui.set_style(ctx.global_style());
        }
        let family = self.on_screen().map(|game| game.family());
        let mut commands = Vec::new();
        if self.dialog.is_none() {
            commands = keys::pressed(&ctx, family);
        }
        let frame = widgets::panel(self.skin.palette).inner_margin(Margin::symmetric(14, 8));
        commands.extend(Panel::top("bar").frame(frame).show(ui, |ui| self.bar(ui)).inner);
        commands.extend(match self.game.as_mut().filter(|_| family.is_some()) {
            Some(game) => {
                game.advance(&ctx, self.settings.speed);
                game.show(ui, &self.skin, &mut self.settings.speed)
            }
            None => {
                let can_resume = self.can_resume();
                self.start.show(ui, &self.skin, &mut self.settings, can_resume)
            }
        });
        self.show_dialog(&ctx, family);
        commands.into_iter().for_each(|command| self.obey(&ctx, command));
        if let Some(dropped) = ctx.input(|input| input.raw.dropped_files.first().cloned()) {
            self.open(dropped.path());
            ctx.request_repaint();
        }
        self.keep_when_due(&ctx);
    }

    fn bar(&mut self, ui: &mut Ui) -> Option<Command> {
        let (skin, words) = (&self.skin, &self.skin.words);
        let game = self.settings.is_playing.then(|| self.settings.entry());
        let left = |ui: &mut Ui| {
            let leaves = game.is_some() && ui.button(Command::Menu.label(skin)).clicked();
            let title = game.map_or("Parlour".to_owned(), |game| words.title(game));
            ui.add(Label::new(RichText::new(title).heading()).truncate());
            leaves.then_some(Command::Menu)
        };
        let Settings { language, theme, .. } = &mut self.settings;
        let right = |ui: &mut Ui| {
            let size = skin.palette.text_size;
            let help = widgets::wide(ui, size + 18.0, Button::new("?"));
            let asks = help.accessible_name(Command::Help.label(skin)).clicked();
            let name = |theme: Theme| words.say(theme.key());
            *theme =
                widgets::pick(ui, &words.say("theme"), size * 10.0, (*theme, &Theme::ALL), name)
                    .unwrap_or(*theme);
            let name = |language: Language| language.name().to_owned();
            *language = widgets::pick(
                ui,
                &words.say("language"),
                size * 8.0,
                (*language, &Language::ALL),
                name,
            )
            .unwrap_or(*language);
            asks.then_some(Command::Help)
        };
        let (left, right) = Sides::new().shrink_left().show(ui, left, right);
        left.or(right)
    }

    fn show_dialog(&mut self, ctx: &Context, family: Option<Family>) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let (skin, words) = (&self.skin, &self.skin.words);
        let (heading, ems) = match &dialog {
            Dialog::Help => ("keys", 44.0),
            Dialog::File(chooser) => {
                (if chooser.is_saving { "save-heading" } else { "open-heading" }, 34.0)
            }
            Dialog::Trouble(heading, _) => (*heading, 30.0),
            Dialog::Dealing(..) => ("dealing", 26.0),
        };
        let room = ctx.content_rect().size();
        let contents = |ui: &mut Ui| {
            ui.set_width((ems * skin.palette.text_size).min(room.x - 70.0));
            ui.heading(words.say(heading));
            let way_out = match &mut dialog {
                Dialog::File(chooser) => return chooser.show(ui, skin),
                Dialog::Dealing(..) => "cancel",
                Dialog::Trouble(_, cause) => {
                    ui.label(cause.as_str());
                    "close"
                }
                Dialog::Help => {
                    let height = room.y - 170.0;
                    let area =
                        ScrollArea::vertical().max_height(height).min_scrolled_height(height);
                    area.show(ui, |ui| keys::help(ui, skin, family));
                    "close"
                }
            };
            ui.add_space(6.0);
            let button = widgets::primary(skin.palette, words.say(way_out));
            if widgets::wide(ui, ui.available_width(), button).clicked() {
                ui.close();
            }
            None
        };
        let frame = widgets::panel(skin.palette).stroke((1.0, skin.palette.edge)).corner_radius(12);
        let response =
            Modal::new(Id::unique(heading)).frame(frame.inner_margin(18)).show(ctx, contents);
        if response.should_close() {
            return ctx.request_repaint();
        }
        match (dialog, response.inner) {
            (Dialog::File(chooser), Some(path)) => self.use_file(chooser, &path),
            (Dialog::Dealing(entry, setup, job), _) => match job.news() {
                None => return self.dialog = Some(Dialog::Dealing(entry, setup, job)),
                Some(News::Done(Some(deal))) => {
                    self.begin(ctx, entry, setup.with_position(deal.to_string()), false)
                }
                Some(_) => {
                    self.dialog = Some(Dialog::Trouble("cannot-start", words.say("search-failed")))
                }
            },
            (dialog, _) => return self.dialog = Some(dialog),
        }
        ctx.request_repaint();
    }

    /// Saves or opens the chosen file. If that fails, the dialog stays and says why.
    fn use_file(&mut self, mut chooser: Chooser, path: &Path) {
        let outcome = match self.game.as_mut().filter(|_| chooser.is_saving) {
            Some(Game { play, .. }) => parlour::save(&*play.session, path)
                .map(|()| play.note = Some(Note::Saved(chooser::file_name(path)))),
            None => self.try_open(path),
        };
        match outcome {
            Ok(()) => {
                self.settings.folder = path.parent().and_then(Path::to_str).map(str::to_owned)
            }
            Err(error) => {
                chooser.trouble = Some(error.to_string());
                self.dialog = Some(Dialog::File(chooser));
            }
        }
    }

    fn unkept_game(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| Some(game.play.revision()) != self.kept.revision)
    }

    fn keep_when_due(&mut self, ctx: &Context) {
        if self.worn != Some((self.settings.language, self.settings.theme)) {
            ctx.request_repaint();
        }
        if self.unkept_game().is_none() && self.settings == self.kept.settings {
            return;
        }
        match self.kept.at + KEEP_EVERY - ctx.time() {
            ..=0.0 => {
                self.kept.at = ctx.time();
                self.keep();
                ctx.request_repaint();
            }
            wait => ctx.request_repaint_after_secs(wait as f32),
        }
    }

    /// Writes whatever has changed. The first failure is reported.
    pub(crate) fn keep(&mut self) {
        let mut outcome =
            self.unkept_game().map_or(Ok(()), |game| self.store.keep_game(&*game.play.session));
        self.kept.revision = self.game.as_ref().map(|game| game.play.revision());
        if self.settings != self.kept.settings {
            outcome = outcome.and(self.store.keep_settings(&self.settings));
            self.kept.settings = self.settings.clone();
        }
        if let Err(error) = outcome
            && !std::mem::replace(&mut self.kept.has_failed, true)
        {
            self.complain("cannot-keep", &error);
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.game.iter_mut().for_each(|game| game.play.stop());
        self.keep();
    }
}

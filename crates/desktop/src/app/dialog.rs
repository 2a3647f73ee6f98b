//! What comes up over a screen.

use std::path::Path;

use eframe::egui::{Context, Id, Modal, RichText, ScrollArea, Ui, vec2};
use parlour::{Entry, Family, Setup};

use super::App;
use crate::chooser::{self, Chooser};
use crate::command::commands;
use crate::game::Game;
use crate::job::{Job, News};
use crate::play::Note;
use crate::theme::{Skin, bold};
use crate::widgets;

pub(super) enum Dialog {
    Help,
    File(Chooser),
    /// Something failed: the key of a heading, and the cause.
    Trouble(&'static str, String),
    /// The search for a winnable deal to start with.
    Dealing(&'static Entry, Box<Setup>, Job<Option<u64>>),
}

impl App {
    pub(super) fn show_dialog(&mut self, ctx: &Context, family: Option<Family>) {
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
                Dialog::File(chooser) => {
                    return chooser.show(
                        ui,
                        skin,
                        self.game.as_ref().map(|game| &*game.play.session),
                    );
                }
                Dialog::Dealing(..) => "cancel",
                Dialog::Trouble(_, cause) => {
                    ui.label(cause.as_str());
                    "close"
                }
                Dialog::Help => {
                    let height = room.y - 170.0;
                    let area =
                        ScrollArea::vertical().max_height(height).min_scrolled_height(height);
                    area.show(ui, |ui| help(ui, skin, family));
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
            Some(Game { play, .. }) => play
                .session
                .save(path)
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
}

/// The list of the keys in force, in two columns.
fn help(ui: &mut Ui, skin: &Skin, family: Option<Family>) {
    ui.label(skin.words.say(match family {
        None => "steer-start",
        Some(Family::Board) => "steer-board",
        Some(Family::Solitaire) => "steer-solitaire",
        Some(_) => "steer-blackjack",
    }));
    let groups = commands(family);
    let (left, right) = groups.split_at(groups.len() / 2);
    ui.spacing_mut().item_spacing = vec2(24.0, 3.0);
    ui.spacing_mut().interact_size.y = 0.0;
    ui.columns(2, |columns| {
        for (ui, groups) in columns.iter_mut().zip([left, right]) {
            for (heading, commands) in groups {
                ui.add_space(10.0);
                widgets::caption(ui, skin.words.say(heading));
                for command in commands {
                    let keys = RichText::new(command.shortcut())
                        .font(bold(skin.palette.text_size))
                        .color(skin.palette.accent);
                    widgets::spread(ui, command.label(skin), |ui| ui.label(keys));
                }
            }
        }
    });
}

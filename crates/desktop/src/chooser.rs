//! A file dialog drawn by the app, so that it needs nothing installed and speaks our languages.

use std::path::{Path, PathBuf};

use eframe::egui::{Align, Button, Event, Frame, Key, Layout, RichText, ScrollArea, TextEdit, Ui};
use parlour::text::printable;
use parlour::{Entry, Session};

use crate::theme::{Skin, bold};
use crate::widgets;

pub(crate) struct Chooser {
    pub(crate) is_saving: bool,
    extensions: Vec<&'static str>,
    pub(crate) folder: PathBuf,
    /// Folders first, then files.
    listing: Vec<(Kind, PathBuf)>,
    name: String,
    /// Why the last attempt failed.
    pub(crate) trouble: Option<String>,
    /// Files that the user has been warned are already there.
    doomed: Option<Vec<PathBuf>>,
    wants_focus: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Folder,
    File,
}

impl Chooser {
    /// A dialog that saves a game of this kind, or else opens any.
    pub(crate) fn new(folder: Option<&str>, saving: Option<&Entry>) -> Self {
        let mut chooser = Self {
            is_saving: saving.is_some(),
            extensions: saving.map_or_else(parlour::extensions, Entry::extensions),
            folder: PathBuf::new(),
            listing: Vec::new(),
            name: saving.map(|game| format!("{}.json", game.name())).unwrap_or_default(),
            trouble: None,
            doomed: None,
            wants_focus: true,
        };
        let remembered = folder.map(PathBuf::from).filter(|folder| folder.is_dir());
        chooser.enter(&remembered.or_else(dirs::home_dir).unwrap_or_else(|| ".".into()));
        chooser
    }

    fn enter(&mut self, folder: &Path) {
        let read = folder.canonicalize().and_then(|folder| Ok((folder.read_dir()?, folder)));
        let (entries, folder) = match read {
            Ok(read) => read,
            Err(error) => return self.trouble = Some(error.to_string()),
        };
        self.listing = (entries.flatten())
            .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
            .map(|entry| entry.path())
            .map(|path| (if path.is_dir() { Kind::Folder } else { Kind::File }, path))
            .filter(|(kind, path)| *kind == Kind::Folder || self.is_ours(path))
            .collect();
        self.listing.sort_by_cached_key(|(kind, path)| (*kind, file_name(path).to_lowercase()));
        (self.folder, self.trouble) = (folder, None);
    }

    fn is_ours(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.extensions.iter().any(|ours| extension.eq_ignore_ascii_case(ours))
    }

    /// Draws the dialog, and returns the file once one is chosen.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        skin: &Skin,
        session: Option<&dyn Session>,
    ) -> Option<PathBuf> {
        let words = &skin.words;
        ui.horizontal(|ui| {
            let parent = self.folder.parent().map(Path::to_owned);
            if ui.add_enabled(parent.is_some(), Button::new(words.say("folder-up"))).clicked() {
                self.enter(&parent.unwrap_or_default());
            }
            let folder = printable(&self.folder.to_string_lossy()).into_owned();
            ui.add(eframe::egui::Label::new(folder).truncate());
        });
        let mut chosen = self.list(ui, skin);

        let label = words.say("file-name");
        let field = widgets::row(ui, &label, |ui| {
            widgets::field(ui, &label, ui.available_width(), TextEdit::singleline(&mut self.name))
        });
        let is_entered =
            field.lost_focus() && ui.input(|input| input.events.iter().any(is_fresh_enter));
        if is_entered || (!ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus)) {
            field.request_focus();
        }
        if field.changed() {
            (self.doomed, self.trouble) = (None, None);
        }
        let warning = self.doomed.as_ref().map(|files| {
            let names: Vec<_> = files.iter().map(|path| file_name(path)).collect();
            words.fill("file-exists", &[("file", names.join(" + ").into())])
        });
        match self.trouble.clone().or(warning) {
            Some(text) => _ = ui.colored_label(skin.palette.warning, text),
            None => widgets::caption(ui, format!(".{}", self.extensions.join("  ."))),
        }

        let verb = match self.doomed {
            Some(_) => "file-replace",
            None if self.is_saving => "file-save",
            None => "file-open",
        };
        ui.horizontal(|ui| {
            let width = widgets::share(ui, 2);
            if widgets::wide(ui, width, Button::new(words.say("cancel"))).clicked() {
                ui.close();
            }
            let button = widgets::primary(skin.palette, words.say(verb));
            let response = widgets::wide(ui, width, button);
            // The second click of a pair is no answer to a warning that the first brought up.
            if (response.clicked() && !response.double_clicked()) || is_entered {
                chosen = self.confirm(session.filter(|_| self.is_saving));
            }
        });
        chosen
    }

    fn list(&mut self, ui: &mut Ui, skin: &Skin) -> Option<PathBuf> {
        let mut clicked = None;
        let rows = |ui: &mut Ui, range: std::ops::Range<usize>| {
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                for (kind, path) in &self.listing[range] {
                    let text = match kind {
                        Kind::Folder => {
                            RichText::new(file_name(path) + "/").font(bold(skin.palette.text_size))
                        }
                        Kind::File => RichText::new(file_name(path)),
                    };
                    if ui.add(Button::selectable(false, text).truncate()).clicked() {
                        clicked = Some((*kind, path.clone()));
                    }
                }
            });
        };
        let height = (ui.ctx().content_rect().height() - 380.0).clamp(120.0, 340.0);
        Frame::group(ui.style()).fill(skin.palette.backdrop).show(ui, |ui| {
            ui.set_height(height);
            ui.spacing_mut().item_spacing.y = 0.0;
            let area = ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false);
            area.show_rows(ui, ui.spacing().interact_size.y, self.listing.len(), rows);
        });
        match clicked? {
            (Kind::File, path) if !self.is_saving => return Some(path),
            (Kind::File, path) => self.name = file_name(&path),
            (Kind::Folder, path) => self.enter(&path),
        }
        self.doomed = None;
        None
    }

    fn confirm(&mut self, saving: Option<&dyn Session>) -> Option<PathBuf> {
        let mut path = self.folder.join(self.name.trim());
        if path.is_dir() {
            self.enter(&path);
            self.name.clear();
            return None;
        }
        let Some(session) = saving else { return Some(path) };
        if !self.is_ours(&path) {
            path.add_extension(self.extensions[0]);
        }
        let mut existing = session.files_saved(&path);
        existing.retain(|file| file.exists());
        if !existing.is_empty() && self.doomed.take().as_ref() != Some(&existing) {
            self.doomed = Some(existing);
            return None;
        }
        Some(path)
    }
}

fn is_fresh_enter(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. })
}

pub(crate) fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy()).into_owned()
}

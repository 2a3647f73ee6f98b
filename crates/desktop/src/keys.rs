//! What a person can ask for, and the keys that ask for it.

use eframe::egui::{Context, Event, FocusDirection, Id, Key, Modifiers, RichText, Ui, vec2};
use parlour::Family;
use parlour::blackjack::Action;

use crate::theme::{Skin, bold};
use crate::widgets;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Starts the game at this place in the catalogue.
    Start(usize),
    Play,
    Continue,
    Open,
    Save,
    Menu,
    NewGame,
    NextTheme,
    NextLanguage,
    Help,
    Undo,
    Redo,
    Restart,
    Hint,
    /// Sends home every card that can safely go.
    Collect,
    Watch,
    Step,
    Faster,
    Slower,
    MoveForMe,
    SwapSides,
    JumpToWin,
    Reveal,
    Act(Action),
}

const GAME_KEYS: [Key; 16] = {
    use Key::*;
    [Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Num0, A, B, D, E, F, G]
};

impl Command {
    /// The keys that give it, each with whether Ctrl (or Cmd) is held.
    fn keys(self) -> Vec<(Key, bool)> {
        let plain = |keys: &[Key]| keys.iter().map(|&key| (key, false)).collect();
        let numbered = |index: Option<usize>| {
            plain(index.and_then(|index| GAME_KEYS.get(index..=index)).unwrap_or_default())
        };
        match self {
            Self::Start(index) => numbered(Some(index)),
            Self::Act(action) => numbered(Action::ALL.iter().position(|&known| known == action)),
            Self::Play => plain(&[Key::P]),
            Self::Continue | Self::MoveForMe => plain(&[Key::C]),
            Self::Open => vec![(Key::O, false), (Key::O, true)],
            Self::Save => vec![(Key::S, false), (Key::S, true)],
            Self::Menu => plain(&[Key::M]),
            Self::NewGame => plain(&[Key::N]),
            Self::NextTheme => plain(&[Key::T]),
            Self::NextLanguage => plain(&[Key::L]),
            Self::Help => plain(&[Key::Questionmark, Key::F1]),
            Self::Undo => vec![(Key::U, false), (Key::Z, true)],
            Self::Redo => vec![(Key::Y, false), (Key::Y, true)],
            Self::Restart => plain(&[Key::R]),
            Self::Hint => plain(&[Key::H]),
            Self::Collect => plain(&[Key::A]),
            Self::Watch => plain(&[Key::P]),
            Self::Step => plain(&[Key::Period]),
            Self::Faster => plain(&[Key::Plus, Key::Equals]),
            Self::Slower => plain(&[Key::Minus]),
            Self::SwapSides => plain(&[Key::X]),
            Self::JumpToWin => plain(&[Key::J]),
            Self::Reveal => plain(&[Key::V]),
        }
    }

    /// Its keys as they are written.
    pub(crate) fn shortcut(self) -> String {
        let control = if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" };
        let write = |(key, held): (Key, bool)| {
            format!("{}{}", if held { control } else { "" }, key.symbol_or_name())
        };
        self.keys().into_iter().map(write).collect::<Vec<_>>().join("   ")
    }

    pub(crate) fn label(self, skin: &Skin) -> String {
        skin.words.say(match self {
            Self::Start(index) => {
                let game = parlour::games().nth(index);
                return game.map(|game| skin.words.title(game)).unwrap_or_default();
            }
            Self::Act(action) => return skin.words.term("action", &action.to_string()),
            Self::Play => "play",
            Self::Continue => "continue",
            Self::Open => "open",
            Self::Save => "save",
            Self::Menu => "menu",
            Self::NewGame => "new-game",
            Self::NextTheme => "next-theme",
            Self::NextLanguage => "next-language",
            Self::Help => "keys",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Restart => "restart",
            Self::Hint => "hint",
            Self::Collect => "collect",
            Self::Watch => "run-or-pause",
            Self::Step => "step",
            Self::Faster => "faster",
            Self::Slower => "slower",
            Self::MoveForMe => "move-for-me",
            Self::SwapSides => "swap-sides",
            Self::JumpToWin => "jump-to-win",
            Self::Reveal => "reveal",
        })
    }
}

/// The commands in force, under their headings: in a game of `family`, or on the start screen.
pub(crate) fn commands(family: Option<Family>) -> Vec<(&'static str, Vec<Command>)> {
    use Command::*;
    let window = ("keys-window", vec![Open, NextTheme, NextLanguage, Help]);
    let Some(family) = family else {
        let games = (0..parlour::games().len()).map(Start).collect();
        return vec![("keys-start", games), ("keys-chosen", vec![Play, Continue]), window];
    };
    let watching = ("keys-watching", vec![Watch, Step, Faster, Slower]);
    let (own, cheats) = match family {
        Family::Board => (watching, vec![MoveForMe, SwapSides, JumpToWin]),
        Family::Solitaire => (watching, vec![MoveForMe, Reveal, JumpToWin]),
        _ => {
            (("keys-hand", Action::ALL.iter().copied().map(Act).collect()), vec![MoveForMe, Reveal])
        }
    };
    let mut game = vec![Undo, Redo, Hint, Restart, NewGame, Save, Menu];
    game.extend((family == Family::Solitaire).then_some(Collect));
    vec![("keys-game", game), window, own, ("keys-cheats", cheats)]
}

/// The commands whose keys were pressed since the last frame.
pub(crate) fn pressed(ctx: &Context, family: Option<Family>) -> Vec<Command> {
    let is_typing = ctx.text_edit_focused();
    let events = ctx.input(|input| input.events.clone());
    let keys = events.into_iter().filter_map(|event| match event {
        Event::Key { key, pressed: true, modifiers, .. } if !is_typing && !modifiers.alt => {
            Some((key, modifiers.command))
        }
        _ => None,
    });
    let command = |key| {
        let mut all = commands(family).into_iter().flat_map(|(_, commands)| commands);
        all.find(|command| command.keys().contains(&key))
    };
    keys.filter_map(command).collect()
}

/// A key that moves or uses the cursor of a playing area.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Steer {
    /// Steps right and down.
    By(i8, i8),
    Choose,
    Cancel,
}

/// Takes the steering keys, unless the focus is on some widget other than `cursor`.
pub(crate) fn steering(ui: &Ui, cursor: Option<Id>) -> Vec<Steer> {
    let is_ours = ui.memory(|memory| {
        memory.top_modal_layer().is_none() && memory.focused().is_none_or(|id| Some(id) == cursor)
    });
    if !is_ours || ui.ctx().any_popup_open() {
        return Vec::new();
    }
    let steer = |event: &Event| {
        let Event::Key { key, pressed: true, modifiers: Modifiers::NONE, .. } = event else {
            return None;
        };
        Some(match key {
            Key::ArrowLeft => Steer::By(-1, 0),
            Key::ArrowRight => Steer::By(1, 0),
            Key::ArrowUp => Steer::By(0, -1),
            Key::ArrowDown => Steer::By(0, 1),
            Key::Enter | Key::Space => Steer::Choose,
            Key::Escape => Steer::Cancel,
            _ => return None,
        })
    };
    let mut taken = Vec::new();
    ui.input_mut(|input| {
        input.events.retain(|event| steer(event).map(|key| taken.push(key)).is_none())
    });
    if !taken.is_empty() {
        // Otherwise egui would also move the focus to the next widget that way.
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    taken
}

/// The list of the keys in force, in two columns.
pub(crate) fn help(ui: &mut Ui, skin: &Skin, family: Option<Family>) {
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

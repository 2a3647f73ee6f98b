use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use eframe::egui::FontId;
use parlour::blackjack::Action;
use parlour::search::Side;
use parlour::solitaire::{self, HistoryError, Notice};
use parlour::{Algorithm, Entry, Options, Session, Setup};

use super::Window;
use crate::theme::bold;
use crate::words::{Language, Words};

/// Each message's key, with the names of its blanks.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let blanks =
        |text: &'static str| text.split(' ').filter(|word| word.starts_with('$')).collect();
    let pairs = language.source().lines().filter_map(|line| line.split_once(" = "));
    pairs.map(|(key, text)| (key, blanks(text))).collect()
}

fn lacking<'a>(language: Language, keys: impl IntoIterator<Item = &'a String>) -> Vec<&'a String> {
    let known = messages(language);
    keys.into_iter().filter(|key| !known.contains_key(key.as_str())).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_blanks() {
    let (english, spanish) = (messages(Language::English), messages(Language::Spanish));
    for language in Language::ALL {
        let (words, own) = (Words::new(language), messages(language));
        for (key, blanks) in &own {
            let values: Vec<_> = blanks.iter().map(|blank| (&blank[1..], 1.into())).collect();
            assert!(words.find(key, &values).is_some_and(|text| !text.is_empty()), "{key}");
        }
        assert!(english.iter().all(|(key, blanks)| own.get(key) == Some(blanks)), "{language:?}");
        assert!(language == Language::English || own == spanish, "{language:?}");
    }
}

#[test]
fn the_fonts_have_every_glyph() {
    let window = Window::new("", |_| {});
    let texts = Language::ALL.into_iter().flat_map(|language| [language.source(), language.name()]);
    let letters: BTreeSet<char> =
        texts.flat_map(str::chars).filter(|&letter| letter != '\n').collect();
    for font in [FontId::proportional(15.0), bold(15.0)] {
        let lacks =
            |letter: &char| !window.harness.ctx.fonts_mut(|fonts| fonts.has_glyph(&font, *letter));
        assert_eq!(letters.iter().copied().filter(lacks).collect::<String>(), "");
        assert!(lacks(&'\u{13000}'));
    }
}

fn source_of(folder: &Path) -> String {
    let read = |entry: std::fs::DirEntry| match entry.path() {
        path if path.ends_with("tests") => String::new(),
        path if path.is_dir() => source_of(&path),
        path => std::fs::read_to_string(path).unwrap(),
    };
    folder.read_dir().unwrap().flatten().map(read).collect()
}

/// A key that is misspelt in the code leaves the real one unused, however rarely it is shown.
#[test]
fn the_code_and_the_english_file_name_the_same_messages() {
    let source = source_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let named = [".say(\"", ".fill(\"", "Said(\""].map(|call| source.split(call).skip(1));
    let named: Vec<_> = named
        .into_iter()
        .flatten()
        .map(|rest| rest.split('"').next().unwrap().to_owned())
        .collect();
    assert_eq!(lacking(Language::English, &named), [""; 0]);

    let is_used = |key: &str| {
        let kind = key.split('-').next().unwrap();
        let uses = [format!("\"{key}\""), format!("term(\"{kind}\""), format!("or(\"{kind}\"")];
        uses.iter().any(|text| source.contains(text))
    };
    assert_eq!(messages(Language::English).into_keys().find(|key| !is_used(key)), None);
}

/// The games that have been translated at all. Any other is shown in English.
fn translated() -> impl Iterator<Item = &'static Entry> {
    let known = messages(Language::Spanish);
    parlour::games()
        .filter(move |game| known.contains_key(format!("game-{}", game.name()).as_str()))
}

/// Every refusal that a person could provoke here, and every name on show.
fn keys_at(session: &dyn Session, keys: &mut BTreeSet<String>) {
    let mut refusals: Vec<_> =
        [session.check_undo().err(), session.check_redo().err()].into_iter().flatten().collect();
    if let Some(board) = session.as_board() {
        let view = board.view();
        let begun = view
            .legal_moves()
            .iter()
            .flat_map(|mv| (1..mv.path().len()).map(|clicks| &mv.path()[..clicks]));
        for start in begun.chain([&[][..]]) {
            let paths = view.size().points().map(|point| [start, &[point]].concat());
            let refused = paths.filter(|path| view.moves_from(path).next().is_none());
            refusals.extend(refused.map(|path| board.refusal(&path)));
        }
        keys.extend(
            Side::ALL.map(|side| {
                format!("side-{}", view.look().pieces().side_name(side).to_lowercase())
            }),
        );
    } else if let Some(view) = session.as_solitaire().map(|table| table.view()) {
        keys.extend(view.piles().iter().map(|pile| format!("pile-{}", pile.kind().id())));
        keys.extend(
            view.counters().iter().map(|placed| format!("counter-{}", placed.counter().id())),
        );
    } else if let Some(table) = session.as_blackjack() {
        let errors = Action::ALL.iter().map(|&action| table.check(action));
        let bets = [1, u32::MAX].map(|bet| table.check(parlour::blackjack::Move::Bet(bet)));
        refusals.extend(errors.chain(bets).filter_map(|check| Some(check.err()?.into())));
    }
    keys.extend(refusals.iter().map(|refusal| format!("refusal-{}", refusal.id())));
}

#[test]
fn whatever_our_games_name_or_refuse_is_translated() {
    assert!(translated().count() >= 10);
    let mut keys = BTreeSet::new();
    keys.extend(solitaire::Refusal::ALL.iter().map(|refusal| format!("refusal-{}", refusal.id())));
    keys.extend(HistoryError::ALL.iter().map(|error| format!("refusal-{}", error.id())));
    keys.extend(Notice::ALL.iter().map(|notice| format!("notice-{}", notice.id())));
    keys.extend(Action::ALL.iter().map(|action| format!("action-{action}")));
    keys.extend(Algorithm::ALL.iter().map(|algorithm| format!("algorithm-{}", algorithm.name())));
    for game in translated() {
        keys.insert(format!("about-{}", game.name()));
        let mut variants = vec![Options::new()];
        for option in game.options() {
            keys.insert(format!("option-{}", option.name()));
            let is_word = |choice: &&&str| {
                choice.starts_with(char::is_alphabetic) && !matches!(**choice, "yes" | "no")
            };
            for choice in option.choices().iter().filter(is_word) {
                keys.insert(format!("choice-{choice}"));
                variants.push(Options::new().with(option.name(), choice));
            }
        }
        for options in variants {
            let mut session = game.start(&Setup::new().with_options(options)).unwrap();
            for ply in 0..90 {
                if ply % 3 == 0 || session.is_over() {
                    keys_at(&*session, &mut keys);
                }
                let moves = session.legal_moves();
                let Some(text) = moves.get((ply * ply * 31 + ply / 2) % moves.len().max(1)) else {
                    break;
                };
                session.play(text).unwrap();
                keys.extend(
                    session
                        .play("safe")
                        .err()
                        .filter(|_| session.as_solitaire().is_some())
                        .map(|refusal| format!("refusal-{}", refusal.id())),
                );
            }
        }
    }
    for rare in ["must-capture", "double-three", "column-full", "must-flip", "not-a-pair"] {
        assert!(keys.contains(&format!("refusal-{rare}")), "{rare} was never provoked");
    }
    for language in &Language::ALL[1..] {
        assert_eq!(lacking(*language, &keys), [""; 0], "{language:?}");
    }
}

#[test]
fn what_is_not_translated_is_shown_in_english() {
    let words = Words::new(Language::Russian);
    assert_eq!(words.or("game", "nim", "Nim"), "Nim");
    assert_eq!(words.term("option", "heap-size"), "Heap size");
}

use parlour_grid::Record;
use parlour_grid::search::Side;

use super::replay::{Entry, replay};
use super::tags::{ENGLISH_CHECKERS, RESULTS, Reserved, identifier};
use super::{Fault, MAX_NESTING};
use crate::position::Position;
use crate::{Checkers, Move};

/// A [`Record`] with its comments and variations. As text it is PDN 3.0.
///
/// The tags `Black`, `White`, `Result` and `FEN` are the record's names, result and start. The
/// others, but for `GameType` and `Setup`, are its [tags](Record::tags).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) record: Record<Checkers>,
    pub(super) items: Vec<Item>,
}

/// One thing in a game's text, or in a variation's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item {
    /// The next move of this line.
    Move(Move),
    /// A remark.
    Comment(String),
    /// A numbered annotation: 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`, and 7 is an only move.
    Glyph(u8),
    /// A line to be played in place of the move before it, or from here if there is none.
    Variation(Vec<Item>),
}

/// How glyphs are written after a move, from 1.
pub(super) const GLYPH_MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

impl Game {
    /// The start, the main line, the names, the result and the tags.
    pub fn record(&self) -> &Record<Checkers> {
        &self.record
    }

    /// Every tag as it would be written, with the names, result, game type and start among them.
    pub fn tags(&self) -> impl Iterator<Item = (String, String)> {
        let (record, start) = (&self.record, self.record.start().position);
        let names =
            Side::ALL.map(|side| (Reserved::Name(side), record.name(side).map(str::to_owned)));
        let result = RESULTS.iter().find(|(_, outcome)| *outcome == record.result());
        let others = [
            (Reserved::Result, result.map(|&(text, _)| text.to_owned())),
            (Reserved::GameType, Some(ENGLISH_CHECKERS.to_owned())),
            (Reserved::Fen, (start != Position::START).then(|| start.to_string())),
        ];
        let reserved = names
            .into_iter()
            .chain(others)
            .filter_map(|(tag, value)| Some((tag.name().to_owned(), value?)));
        record.tags().map(|(name, value)| (identifier(name), value.to_owned())).chain(reserved)
    }

    /// The last value among the [`tags`](Self::tags) of this name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<String> {
        self.tags().filter(|(own, _)| own.eq_ignore_ascii_case(name)).last().map(|(_, value)| value)
    }

    /// The main line's moves, with what is written between them.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// Replaces the moves and annotations, or changes nothing if any move is illegal.
    ///
    /// A declared result stays only if the main line does.
    ///
    /// ```
    /// use parlour_checkers::pdn::{self, Item};
    ///
    /// let mut game = pdn::read(&b"11-15 24-20"[..]).next().unwrap()?;
    /// let items = [game.items(), &[Item::Comment("Ayrshire Lassie".into())]].concat();
    /// game.set_items(&items)?;
    /// assert!(game.to_string().ends_with("1. 11-15 24-20 {Ayrshire Lassie} *\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_items(&mut self, items: &[Item]) -> Result<(), Fault> {
        let items = replay(self.record.start(), entries(items, 0)?).map_err(|(_, fault)| fault)?;
        if !moves(&items).eq(self.record.moves().iter().copied()) {
            let mut record = main_line(self.record.start().clone(), &items);
            self.record.tags().for_each(|(name, value)| record.add_tag(name, value));
            for side in Side::ALL {
                if let Some(name) = self.record.name(side) {
                    record.set_name(side, name);
                }
            }
            self.record = record;
        }
        self.items = items;
        Ok(())
    }
}

fn entries(items: &[Item], nesting: usize) -> Result<Vec<Entry>, Fault> {
    let entry = |item: &Item| match item {
        Item::Move(mv) => Ok(Entry::Move { written: (*mv).into(), line: 0 }),
        Item::Variation(_) if nesting == MAX_NESTING => Err(Fault::TooDeep),
        Item::Variation(items) => entries(items, nesting + 1).map(Entry::Variation),
        note => Ok(Entry::Note(note.clone())),
    };
    items.iter().map(entry).collect()
}

fn moves(items: &[Item]) -> impl Iterator<Item = Move> {
    items.iter().filter_map(|item| if let Item::Move(mv) = item { Some(*mv) } else { None })
}

/// A record of the main line of `items`, which have been replayed from `start`.
pub(super) fn main_line(start: Checkers, items: &[Item]) -> Record<Checkers> {
    let mut record = Record::new(start);
    for mv in moves(items) {
        record.push(mv).expect("the replay found every move legal");
    }
    record
}

impl From<Record<Checkers>> for Game {
    fn from(record: Record<Checkers>) -> Self {
        Self { items: record.moves().iter().copied().map(Item::Move).collect(), record }
    }
}

impl From<Game> for Record<Checkers> {
    fn from(game: Game) -> Self {
        game.record
    }
}

use std::collections::BTreeMap;
use std::fmt;

use parlour_cards::Rank;

use crate::analysis::Solver;
use crate::counts::Kind;
use crate::holding::Holding;
use crate::{Action, Expectations, Rules};

/// The familiar table of what to do with the first two cards, worked out for the rules.
///
/// A total's cell holds the action that is best on average over the cards that make it.
/// [`BasicStrategy`](crate::BasicStrategy) also looks at which cards they are.
///
/// ```
/// use parlour_blackjack::{Action, Casino, Chart, Row};
/// use parlour_cards::Rank;
///
/// let cell = Chart::new(Casino::new()).get(Row::Soft(18), Rank::Six).unwrap();
/// assert_eq!((cell.action(), cell.otherwise()), (Action::Double, Action::Stand));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    rows: BTreeMap<Row, [Cell; Kind::COUNT]>,
}

/// A row of a [`Chart`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Row {
    /// A hard total that cannot be split.
    Hard(u32),
    /// A soft total that cannot be split.
    Soft(u32),
    /// A pair that can be split. Tens stand for pictures too.
    Pair(Rank),
}

impl Row {
    fn of(hand: Holding, rules: Rules) -> Self {
        match rules.casino().and(hand.pair()) {
            Some(pair) => Self::Pair(pair.rank()),
            None if hand.tally.is_soft() => Self::Soft(hand.tally.total()),
            None => Self::Hard(hand.tally.total()),
        }
    }
}

/// As charts label it: `16`, `A,7` or `8,8`.
impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Hard(total) => total.to_string(),
            Self::Soft(..=12) => "A,A".to_owned(),
            Self::Soft(total) => format!("A,{}", total - 11),
            Self::Pair(rank) => format!("{rank},{rank}"),
        })
    }
}

/// A cell of a [`Chart`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    action: Action,
    otherwise: Action,
}

impl Cell {
    fn of(expectations: &Expectations) -> Self {
        let mut ranked = expectations.iter().map(|(action, _)| action);
        let is_fallback =
            |action: &_| matches!(action, Action::Hit | Action::Stand | Action::Split);
        Self {
            action: expectations.best(),
            otherwise: ranked.find(is_fallback).unwrap_or(Action::Stand),
        }
    }

    /// The best action.
    pub fn action(self) -> Action {
        self.action
    }

    /// The best action that is neither a double nor a surrender, for when those are not allowed.
    pub fn otherwise(self) -> Action {
        self.otherwise
    }
}

/// As charts abbreviate it: `H`, `S`, `P` for split, and `D` or `R` (surrender) followed by what to
/// do otherwise, as in `Dh`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut code = self.action.letter().to_uppercase();
        if self.otherwise != self.action {
            code += self.otherwise.letter();
        }
        f.pad(&code)
    }
}

impl Chart {
    /// The upcards, in the order of a row's cells.
    pub const UPCARDS: [Rank; 10] = {
        use Rank::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Ace]
    };

    /// The chart for a full shoe under these rules.
    pub fn new(rules: impl Into<Rules>) -> Self {
        let rules = rules.into();
        let mut solver = Solver::of_full_shoe(rules);
        let mut sums = BTreeMap::<Row, [BTreeMap<Action, f64>; Kind::COUNT]>::new();
        for (hand, chance) in solver.first_hands() {
            if hand.tally.total() >= 21 {
                continue;
            }
            let row = sums.entry(Row::of(hand, rules)).or_default();
            let upcards = solver.upcard_chances(hand).into_iter().zip(solver.actions(hand));
            for (cell, (shown, open)) in row.iter_mut().zip(upcards) {
                for (action, expectation) in open.iter().flat_map(Expectations::iter) {
                    *cell.entry(action).or_default() += chance * shown * expectation;
                }
            }
        }
        let cell = |sums| Cell::of(&Expectations::new(Vec::from_iter(sums)));
        Self { rows: sums.into_iter().map(|(row, sums)| (row, sums.map(cell))).collect() }
    }

    /// Hard totals, soft totals and then pairs, each from low to high with a cell for each of
    /// the [`UPCARDS`](Self::UPCARDS).
    pub fn rows(&self) -> impl Iterator<Item = (Row, [Cell; 10])> {
        let in_order = |cells: &[Cell; 10]| Self::UPCARDS.map(|up| cells[Kind::of(up).index()]);
        self.rows.iter().map(move |(&row, cells)| (row, in_order(cells)))
    }

    /// The cell for `row` against `upcard`, if two cards can make that row.
    pub fn get(&self, row: Row, upcard: impl Into<Rank>) -> Option<Cell> {
        let row = if let Row::Pair(rank) = row { Row::Pair(Kind::of(rank).rank()) } else { row };
        self.rows.get(&row).map(|cells| cells[Kind::of(upcard).index()])
    }
}

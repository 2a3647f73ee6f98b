//! What one more stone makes along one line, worked out from the rules and kept in a table.

use std::collections::HashMap;

use parlour_grid::search::Side;

use crate::Rules;

/// What a stone on a point would make along one line, from worst to best.
///
/// A four is one stone from winning, and is open if no reply stops it. A three is one stone from a
/// four of its own kind, a two from a three, and a one from a two. A wide shape has more ways on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    Dead,
    /// Six or more, by a side that may not make them.
    Overline,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    OpenTwo,
    WideTwo,
    WidestTwo,
    ClosedThree,
    WideClosedThree,
    OpenThree,
    WideThree,
    ClosedFour,
    OpenFour,
    /// Two fours on one line, by a side that may not make them.
    DoubleFour,
    Five,
}

impl Shape {
    #[inline(always)]
    pub(crate) fn from_nibble(bits: u16) -> Self {
        use Shape::*;
        match bits & 15 {
            0 => Dead,
            1 => Overline,
            2 => ClosedOne,
            3 => OpenOne,
            4 => ClosedTwo,
            5 => OpenTwo,
            6 => WideTwo,
            7 => WidestTwo,
            8 => ClosedThree,
            9 => WideClosedThree,
            10 => OpenThree,
            11 => WideThree,
            12 => ClosedFour,
            13 => OpenFour,
            14 => DoubleFour,
            _ => Five,
        }
    }

    #[inline(always)]
    pub(crate) fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }
}

/// How far a window stretches on each side of its centre.
pub(crate) const REACH: i32 = 5;

/// Eleven points of a line, two bits each: the low bit is set if the point is Black's or empty, and
/// the high bit if it is White's or empty. Off the board both are clear. Higher bits are ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Window(pub(crate) u32);

pub(crate) const EMPTY: u32 = 3;

/// The two bits of a point with `side`'s stone on it.
#[inline(always)]
pub(crate) fn stone(side: Side) -> u32 {
    1 << side.index()
}

impl Window {
    #[inline(always)]
    fn at(self, offset: i32) -> u32 {
        self.0 >> (2 * (REACH + offset)) & 3
    }

    /// This window with `side`'s stone on the empty point `offset` from its centre.
    #[inline(always)]
    pub(crate) fn with(self, offset: i32, side: Side) -> Self {
        Self(self.0 ^ stone(!side) << (2 * (REACH + offset)))
    }

    /// The offset of the first point in the direction of `step` that is not `side`'s stone.
    #[inline(always)]
    pub(crate) fn end_of_run(self, side: Side, step: i32) -> i32 {
        let is_end = |&offset: &i32| self.at(offset) != stone(side);
        (1..=REACH).map(|distance| distance * step).find(is_end).unwrap_or((REACH + 1) * step)
    }

    #[inline(always)]
    pub(crate) fn holds(self, offset: i32, bits: u32) -> bool {
        offset.abs() <= REACH && self.at(offset) == bits
    }

    fn gaps(self) -> impl Iterator<Item = i32> {
        (-REACH..=REACH).filter(move |&offset| offset != 0 && self.at(offset) == EMPTY)
    }

    /// Without what lies past a point that `side` cannot use.
    fn as_seen_by(self, side: Side) -> Self {
        let mut seen = 0;
        for step in [-1, 1] {
            for offset in (1..=REACH).map(|distance| distance * step) {
                seen |= self.at(offset) << (2 * (REACH + offset));
                if self.at(offset) & stone(side) == 0 {
                    break;
                }
            }
        }
        Self(seen)
    }
}

/// Works out the shapes that one side makes on the centres of windows.
struct Judge {
    rules: Rules,
    side: Side,
    known: HashMap<Window, Shape>,
}

impl Judge {
    fn shape(&mut self, window: Window) -> Shape {
        let window = window.as_seen_by(self.side);
        if let Some(&shape) = self.known.get(&window) {
            return shape;
        }
        let shape = self.finished(window).unwrap_or_else(|| self.unfinished(window));
        self.known.insert(window, shape);
        shape
    }

    fn finished(&self, window: Window) -> Option<Shape> {
        let ends = [-1, 1].map(|step| window.end_of_run(self.side, step));
        let length = (ends[1] - ends[0] - 1) as usize;
        let is_closed = ends.iter().all(|&end| window.holds(end, stone(!self.side)));
        match length {
            _ if self.rules.wins(self.side, length, is_closed) => Some(Shape::Five),
            6.. if self.rules.restricts(self.side) => Some(Shape::Overline),
            5.. => Some(Shape::Dead),
            _ => None,
        }
    }

    fn winning_gaps(&self, window: Window) -> impl Iterator<Item = i32> {
        let wins =
            move |&gap: &i32| self.finished(window.with(gap, self.side)) == Some(Shape::Five);
        window.gaps().filter(wins)
    }

    fn unfinished(&mut self, window: Window) -> Shape {
        use Shape::*;
        let side = self.side;
        let wins: Vec<_> = self.winning_gaps(window).collect();
        if let [first, .., last] | [first @ last] = wins[..] {
            let stops = |gap| self.winning_gaps(window.with(gap, !side)).next().is_none();
            return match window.gaps().any(stops) {
                true => ClosedFour,
                false if self.rules.restricts(side) && last - first != 5 => DoubleFour,
                false => OpenFour,
            };
        }
        let next: Vec<_> = window.gaps().map(|gap| self.shape(window.with(gap, side))).collect();
        let ways = |kind: &[Shape]| next.iter().filter(|shape| kind.contains(shape)).count();
        match (ways(&[OpenFour]), ways(&[ClosedFour]), ways(&[OpenThree, WideThree])) {
            (2.., _, _) => WideThree,
            (1, _, _) => OpenThree,
            (_, 3.., _) => WideClosedThree,
            (_, 1.., _) => ClosedThree,
            (_, _, 4..) => WidestTwo,
            (_, _, 3) => WideTwo,
            (_, _, 1..) => OpenTwo,
            _ if ways(&[ClosedThree, WideClosedThree]) > 0 => ClosedTwo,
            _ if ways(&[OpenTwo, WideTwo, WidestTwo]) > 0 => OpenOne,
            _ if ways(&[ClosedTwo]) > 0 => ClosedOne,
            _ => Dead,
        }
    }
}

const HALF_BITS: u32 = 2 * REACH as u32;
const HALVES: usize = 1 << HALF_BITS;

/// Both sides' shapes for every window, under one rule set.
///
/// Few of a half window's bit patterns can occur or matter, so each half is first reduced to a
/// number among those that do, which keeps the table in the cache.
pub(crate) struct Shapes {
    lower: [u32; HALVES],
    upper: [u32; HALVES],
    pairs: Vec<u8>,
    reach: i32,
}

impl Shapes {
    pub(crate) fn new(rules: Rules) -> Self {
        let reach = if rules == Rules::Freestyle { REACH - 1 } else { REACH };
        // The points of a half from the centre outwards, as far as they matter.
        let outwards = |window: Window, step: i32| -> Vec<u32> {
            (1..=reach).map(|far| window.at(far * step)).take_while(|&bits| bits != 0).collect()
        };
        let halves = |step: i32| {
            let shift = if step < 0 { 0 } else { HALF_BITS + 2 };
            (0..HALVES as u32).map(move |half| outwards(Window(half << shift), step))
        };
        let mut distinct: Vec<_> = halves(1).collect();
        distinct.sort();
        distinct.dedup();
        let numbers = |step: i32, scale: usize| {
            let mut numbers = [0; HALVES];
            for (number, half) in numbers.iter_mut().zip(halves(step)) {
                *number = (distinct.partition_point(|other| *other < half) * scale) as u32;
            }
            numbers
        };
        let bits = |step: i32| -> Vec<u32> {
            let place = |(&bits, far): (&u32, i32)| bits << (2 * (REACH + far * step));
            distinct.iter().map(|half| half.iter().zip(1..).map(place).sum()).collect()
        };
        let (lowers, uppers) = (bits(-1), bits(1));
        let mut pairs = vec![0; distinct.len().pow(2)];
        for side in Side::ALL {
            let mut judge = Judge { rules, side, known: HashMap::new() };
            let windows = lowers.iter().flat_map(|low| uppers.iter().map(move |up| low | up));
            for (pair, window) in pairs.iter_mut().zip(windows) {
                *pair |= (judge.shape(Window(window)) as u8) << (4 * side.index());
            }
        }
        Self { lower: numbers(-1, distinct.len()), upper: numbers(1, 1), pairs, reach }
    }

    /// How far along a line a stone can change a shape.
    #[inline(always)]
    pub(crate) fn reach(&self) -> i32 {
        self.reach
    }

    /// The shape that `side` would make on the centre of `window`.
    #[inline(always)]
    pub(crate) fn of(&self, window: Window, side: Side) -> Shape {
        let lower = self.lower[window.0 as usize % HALVES];
        let upper = self.upper[(window.0 >> (HALF_BITS + 2)) as usize % HALVES];
        Shape::from_nibble(u16::from(self.pairs[(lower + upper) as usize]) >> (4 * side.index()))
    }
}

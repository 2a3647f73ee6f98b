//! Listing and counting legal moves, a direction at a time for all pieces at once.

use std::hint::select_unpredictable;

use parlour_grid::search::{MoveList, Side};

use crate::Move;
use crate::position::Position;
use crate::square::{Direction, squares};

/// Room for the moves of any position: the test below bounds the captures, and each step uses up
/// one of the 49 links between squares.
const MAX_MOVES: usize = 68;

pub(crate) type Moves = MoveList<Move, MAX_MOVES>;

/// Something for each direction, in the order of [`Direction::all_for`].
type ByDirection = [u64; 4];

#[inline(always)]
fn union([a, b, c, d]: ByDirection) -> u64 {
    a | b | c | d
}

#[inline(always)]
fn count([a, b, c, d]: ByDirection) -> usize {
    (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
}

impl Position {
    #[inline(always)]
    fn by_direction(&self, set: impl Fn(usize, Direction) -> u64) -> ByDirection {
        let [a, b, c, d] = Direction::all_for(self.turn);
        [set(0, a), set(1, b), set(2, c), set(3, d)]
    }

    /// Those of `origins` on which stands an own piece that may go that way.
    #[inline(always)]
    fn able(&self, [a, b, c, d]: ByDirection) -> ByDirection {
        let kings = self.own & self.kings;
        [a & self.own, b & self.own, c & kings, d & kings]
    }

    #[inline(always)]
    fn steppers(&self) -> ByDirection {
        self.able(self.by_direction(|_, way| way.behind(self.empty())))
    }

    /// The squares that have an enemy next to them and an empty square beyond it.
    #[inline(always)]
    fn jump_origins(&self) -> ByDirection {
        self.by_direction(|_, way| way.behind(way.behind(self.empty()) & self.enemy))
    }

    #[inline(always)]
    pub(crate) fn must_capture(&self) -> bool {
        union(self.able(self.jump_origins())) != 0
    }

    #[inline(always)]
    pub(crate) fn has_move(&self) -> bool {
        union(self.steppers()) != 0 || self.must_capture()
    }

    /// False only if every capture is a single jump.
    #[inline(always)]
    fn may_jump_twice(&self, origins: ByDirection, jumpers: ByDirection) -> bool {
        let landings = union(self.by_direction(|i, way| way.advance(way.advance(jumpers[i]))));
        let backward = if union(jumpers) & self.kings != 0 { origins[2] | origins[3] } else { 0 };
        landings & (origins[0] | origins[1] | backward) != 0
    }

    #[inline(always)]
    pub(crate) fn count_moves(&self) -> usize {
        // A copy for each side, in which every shift is a constant.
        match self.turn {
            Side::First => self.with_turn(Side::First).count_own_moves(),
            Side::Second => self.with_turn(Side::Second).count_own_moves(),
        }
    }

    #[inline(always)]
    fn with_turn(&self, turn: Side) -> Self {
        Self { turn, ..*self }
    }

    #[inline(always)]
    fn count_own_moves(&self) -> usize {
        let origins = self.jump_origins();
        let jumpers = self.able(origins);
        // A man's capture is one move however long it is, unless it lands where it has a choice.
        let forks = origins[0] & origins[1] & self.empty();
        if (forks | union(jumpers) & self.kings != 0) & self.may_jump_twice(origins, jumpers) {
            return self.count_captures(union(jumpers));
        }
        select_unpredictable(union(jumpers) == 0, count(self.steppers()), count(jumpers))
    }

    #[inline(never)]
    fn count_captures(self, jumpers: u64) -> usize {
        let mut total = 0;
        self.visit_captures(jumpers, &mut |_| total += 1);
        total
    }

    /// The number of replies to all the moves, if those are steps and no reply is a king's.
    #[inline(always)]
    pub(crate) fn count_replies(&self) -> Option<u64> {
        match self.turn {
            _ if self.enemy & self.kings != 0 => None,
            Side::First => self.with_turn(Side::First).count_replies_to_steps(),
            Side::Second => self.with_turn(Side::Second).count_replies_to_steps(),
        }
    }

    #[inline(always)]
    fn count_replies_to_steps(&self) -> Option<u64> {
        if self.must_capture() {
            return None;
        }
        // One loop takes two directions, since the end of a loop is hard to predict.
        let ([a, b, c, d], mut total) = (self.steppers(), 0);
        let [left, right, back_left, back_right] = Direction::all_for(self.turn);
        for ([mut first, mut second], ways) in
            [([a, b], [left, right]), ([c, d], [back_left, back_right])]
        {
            while first | second != 0 {
                let is_first = first != 0;
                let steppers = select_unpredictable(is_first, first, second);
                let from = steppers & steppers.wrapping_neg();
                let to =
                    select_unpredictable(is_first, ways[0].advance(from), ways[1].advance(from));
                second ^= select_unpredictable(is_first, 0, from);
                first &= first.wrapping_sub(1);
                // Whether a piece is crowned makes no difference to the replies of men.
                let (own, enemy) = (self.enemy, self.own ^ from ^ to);
                total += Self { own, enemy, kings: 0, turn: !self.turn }.count_own_moves() as u64;
            }
        }
        Some(total)
    }

    #[inline(always)]
    pub(crate) fn list_moves(&self, moves: &mut Moves) {
        let origins = self.jump_origins();
        let jumpers = self.able(origins);
        let ways = Direction::all_for(self.turn);
        if union(jumpers) == 0 {
            for (way, steppers) in ways.into_iter().zip(self.steppers()) {
                for from in squares(steppers) {
                    moves.push(Move::step(from, from.toward(way, 1)));
                }
            }
        } else if self.may_jump_twice(origins, jumpers) {
            self.visit_captures(union(jumpers), &mut |mv| moves.push(mv));
        } else {
            for from in squares(union(jumpers)) {
                for (way, jumpers) in ways.into_iter().zip(jumpers) {
                    if jumpers & from.bit() != 0 {
                        moves.push(Move::standing(from).then_jump(0, way));
                    }
                }
            }
        }
    }

    pub(crate) fn moves(&self) -> Moves {
        let mut moves = Moves::new();
        self.list_moves(&mut moves);
        moves
    }

    #[inline(always)]
    fn visit_captures(&self, jumpers: u64, visit: &mut impl FnMut(Move)) {
        let ways = Direction::all_for(self.turn);
        for from in squares(jumpers) {
            // A man stays one until the move ends, so it stops on the far row for want of a jump.
            let ways = if self.is_king(from) { &ways[..] } else { &ways[..2] };
            let run = Run { ways, enemy: self.enemy, empty: self.empty() | from.bit() };
            run.extend(Move::standing(from), 0, visit);
        }
    }
}

/// The board as one jumping piece sees it.
struct Run<'a> {
    ways: &'a [Direction],
    enemy: u64,
    empty: u64,
}

impl Run<'_> {
    /// Visits every complete capture that begins with the `jumps` jumps of `mv`.
    fn extend(&self, mv: Move, jumps: u32, visit: &mut impl FnMut(Move)) {
        let victims = self.enemy ^ mv.captured();
        let mut is_complete = true;
        for &way in self.ways {
            if way.advance(way.advance(mv.to().bit()) & victims) & self.empty != 0 {
                is_complete = false;
                self.extend(mv.then_jump(jumps, way), jumps + 1, visit);
            }
        }
        if is_complete {
            visit(mv);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::square::BOARD;

    fn subsets(set: u64) -> impl Iterator<Item = u64> {
        std::iter::successors(Some(set), move |&subset| (subset != 0).then(|| (subset - 1) & set))
    }

    /// A jumping piece keeps to one of four classes of eight squares, and takes from nine others.
    /// A king has at least as many captures as a man, and blocks as well as any other piece. So the
    /// worst cases of the four classes, tried exhaustively with kings, add up to a bound.
    #[test]
    fn no_position_overflows_the_move_list() {
        let set = |belongs: &dyn Fn(u8, u8) -> bool| -> u64 {
            let wanted = squares(BOARD).filter(|s| belongs(s.point().column(), s.point().row()));
            wanted.map(|square| square.bit()).sum()
        };
        let most_captures = |(parity, class): (u8, u8)| {
            let landings = set(&|x, y| y % 2 == parity && (x / 2 + y / 2) % 2 == class);
            let victims = set(&|x, y| y % 2 != parity && x % 7 != 0 && y % 7 != 0);
            assert_eq!((landings.count_ones(), victims.count_ones()), (8, 9));
            let positions = subsets(landings).flat_map(|own| {
                subsets(victims).map(move |enemy| Position {
                    own,
                    enemy,
                    kings: own,
                    turn: Side::First,
                })
            });
            positions.filter(Position::must_capture).map(|p| p.count_moves()).max().unwrap()
        };
        let bound: usize = [(0, 0), (0, 1), (1, 0), (1, 1)].map(most_captures).iter().sum();
        assert!(bound <= MAX_MOVES, "{bound}");
    }
}

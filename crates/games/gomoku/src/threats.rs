//! The threats that stand on the board, and every move that answers them.

use parlour_grid::Point;
use parlour_grid::search::Side;

use crate::Gomoku;
use crate::lines::along;
use crate::pattern::Threat;
use crate::point_set::PointSet;
use crate::shape::Shape;

impl Gomoku {
    /// Whether `side` has a point on which to make this threat.
    #[inline(always)]
    pub(crate) fn has(&self, side: Side, threat: Threat) -> bool {
        self.survey.tally(side).has(threat)
    }

    /// Whether `side` has a point on which to make a four, even a forbidden one, or a five.
    #[inline(always)]
    pub(crate) fn has_fours(&self, side: Side) -> bool {
        *self.survey.fours(side) != PointSet::default()
    }

    /// The points on which `side` would make `threat`, which must hold a four or a five.
    #[inline(always)]
    pub(crate) fn points_for(&self, side: Side, threat: Threat) -> impl Iterator<Item = Point> {
        self.survey.fours(side).iter().filter(move |&point| self.makes(point, side, threat))
    }

    /// The legal moves that do not lose to the enemy's five or open three, if it has either.
    ///
    /// It is certain that any other move loses, unless the side to move has a five of its own.
    #[inline(always)]
    pub(crate) fn defences(&self) -> Option<PointSet> {
        let defences = if self.has(!self.turn, Threat::Five) {
            self.spoilers(Threat::Five)
        } else if self.has(!self.turn, Threat::Unstoppable) {
            self.spoilers(Threat::Unstoppable) | *self.survey.fours(self.turn)
        } else {
            return None;
        };
        Some(self.allowed(defences))
    }

    /// The points that take from the enemy every point on which it could now make `threat`.
    pub(crate) fn spoilers(&self, threat: Threat) -> PointSet {
        let (enemy, shapes, lines) = (!self.turn, &self.tables.shapes, &self.survey.lines);
        let mut common = self.survey.empty;
        for point in self.points_for(enemy, threat) {
            let mut spoilers = PointSet::default();
            spoilers.set(point, true);
            let pattern = self.survey.pattern(point, enemy);
            let is_spoilable = threat != Threat::Five || self.rules().lets_fives_be_closed();
            let matters = |&way: &usize| is_spoilable && pattern.shape(way) >= Shape::ClosedFour;
            for direction in (0..4).filter(matters) {
                let window = lines.window(point, direction);
                for (offset, _) in lines.gaps(point, direction, shapes.reach()) {
                    let left = shapes.of(window.with(offset, self.turn), enemy);
                    let spoils =
                        !self.tables.tally(pattern.with(direction, left), enemy).has(threat);
                    spoilers.set(along(point, direction, offset), spoils);
                }
            }
            common = common & spoilers;
        }
        common
    }

    /// The points on which the side to move would threaten an open four or two fours, if a win that
    /// starts so could end within `plies`.
    pub(crate) fn threes(&self, plies: u16) -> PointSet {
        if plies < 5 {
            return PointSet::default();
        }
        let (side, lines) = (self.turn, &self.survey.lines);
        let joins_a_four = |point, direction| {
            let window = lines.window(point, direction);
            lines.gaps(point, direction, 4).any(|(offset, _)| {
                self.survey.pattern(along(point, direction, offset), side).has_four()
                    && self.tables.shapes.of(window.with(offset, side), side) == Shape::ClosedFour
            })
        };
        let mut threes = PointSet::default();
        for point in self.survey.threes().iter() {
            let pattern = self.survey.pattern(point, side);
            let is_threat = |direction| match pattern.shape(direction) {
                Shape::ClosedThree | Shape::WideClosedThree => joins_a_four(point, direction),
                shape => shape.is_open_three(),
            };
            threes.set(point, (0..4).any(is_threat));
        }
        threes
    }
}

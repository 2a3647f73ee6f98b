//! A point's four shapes together, and the threats that they amount to.

use crate::shape::Shape;

/// The bits of a [`Pattern`] of which a shape has one if it is so good.
pub(crate) const TWO_OR_BETTER: u16 = 0xcccc;
pub(crate) const THREE_OR_BETTER: u16 = 0x8888;

/// The shapes that one side would make on a point, four bits for each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct Pattern(pub(crate) u16);

impl Pattern {
    #[inline(always)]
    pub(crate) fn shape(self, direction: usize) -> Shape {
        Shape::from_nibble(self.0 >> (4 * direction))
    }

    #[inline(always)]
    pub(crate) fn shapes(self) -> [Shape; 4] {
        [0, 1, 2, 3].map(|direction| self.shape(direction))
    }

    #[inline(always)]
    pub(crate) fn with(self, direction: usize, shape: Shape) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | (shape as u16) << (4 * direction))
    }

    /// Whether some shape is a four or a five.
    #[inline(always)]
    pub(crate) fn has_four(self) -> bool {
        self.0 & self.0 << 1 & THREE_OR_BETTER != 0
    }

    /// Whether some shape is a three of any kind, or better.
    #[inline(always)]
    pub(crate) fn has_three(self) -> bool {
        self.0 & THREE_OR_BETTER != 0
    }

    pub(crate) fn fours(self) -> usize {
        let fours = |shape| match shape {
            Shape::ClosedFour | Shape::OpenFour => 1,
            Shape::DoubleFour => 2,
            _ => 0,
        };
        self.shapes().into_iter().map(fours).sum()
    }

    pub(crate) fn open_threes(self) -> usize {
        self.shapes().into_iter().filter(|shape| shape.is_open_three()).count()
    }

    /// What this amounts to for a side that is `restricted` by renju's rules, or is not.
    pub(crate) fn threat(self, restricted: bool) -> Option<Threat> {
        let (shapes, fours, threes) = (self.shapes(), self.fours(), self.open_threes());
        if shapes.contains(&Shape::Five) {
            Some(Threat::Five)
        } else if restricted && (fours > 1 || threes > 1 || shapes.contains(&Shape::Overline)) {
            Some(Threat::Suspect)
        } else if fours > 1 || shapes.contains(&Shape::OpenFour) {
            Some(Threat::Unstoppable)
        } else if fours == 1 {
            Some(if threes > 0 { Threat::FourThree } else { Threat::Four })
        } else {
            (threes > 1).then_some(Threat::DoubleThree)
        }
    }
}

/// The most that a stone on a point would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Threat {
    Five,
    /// An open four, or two fours.
    Unstoppable,
    FourThree,
    Four,
    DoubleThree,
    /// It is forbidden, unless it rests on a three that is not real.
    Suspect,
}

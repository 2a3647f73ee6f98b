//! What the searches know about the game.

use parlour_grid::Point;
use parlour_grid::search::cpu::Cpu;
use parlour_grid::search::{Evaluate, Game, Score, Selectivity, Tactics, Unit, with_cpu};

use crate::Gomoku;
use crate::game::Moves;
use crate::pattern::Threat;
use crate::point_set::PointSet;
use crate::weights::{PRECISION, Site};

impl Gomoku {
    /// Which kinds of threat each side has at hand, as bits.
    #[inline(always)]
    pub(crate) fn situation(&self) -> usize {
        let bit = |bits, (side, threat)| bits << 1 | usize::from(self.has(side, threat));
        let (mover, enemy) = (self.turn, !self.turn);
        [
            (mover, Threat::Four),
            (mover, Threat::FourThree),
            (mover, Threat::DoubleThree),
            (enemy, Threat::Four),
            (enemy, Threat::FourThree),
            (enemy, Threat::DoubleThree),
            (enemy, Threat::Unstoppable),
        ]
        .into_iter()
        .fold(0, bit)
    }

    /// What the trained weights see of the empty `point`.
    #[inline(always)]
    pub(crate) fn site(&self, cpu: impl Cpu, point: Point) -> Site {
        let crossings = self.survey.crossings(cpu, point);
        let class = |side| self.tables.class(self.survey.pattern(point, side)) as u16;
        let (mover, enemy) = (self.turn, !self.turn);
        Site {
            classes: [class(mover), class(enemy)],
            crossings: [crossings[mover.index()], crossings[enemy.index()]],
        }
    }

    /// The legal moves near a stone, or the centre of an empty board.
    pub(crate) fn neighbourhood(&self) -> PointSet {
        if self.vacancies == self.size.area() {
            return [Point::new(self.size.width() / 2, self.size.height() / 2)]
                .into_iter()
                .collect();
        }
        self.allowed((self.whole_board - self.survey.empty).surroundings() & self.survey.empty)
    }

    /// The best of the moves that are all lost: a block looks more like play than a random stone.
    #[cold]
    fn last_resort(&self, moves: &mut Moves) {
        let urgency = |&point: &Point| {
            let blocks = |threat| self.makes(point, !self.turn, threat);
            (blocks(Threat::Five), blocks(Threat::Unstoppable))
        };
        moves.extend(self.allowed(*self.survey.fours(!self.turn)).iter().max_by_key(urgency));
        if moves.is_empty() {
            moves.extend(self.allowed(self.survey.empty).iter().next());
        }
    }
}

impl Evaluate for Gomoku {
    const UNIT: Unit = Unit::LogOdds { scale: 200 };
    const DECISIVE: i32 = 600;

    /// An estimate of 200 means odds of about e to 1.
    #[inline(always)]
    fn evaluate(&self) -> i32 {
        const CERTAIN: i32 = 10_000;
        let (mover, enemy) = (self.survey.tally(self.turn), self.survey.tally(!self.turn));
        match enemy.count(Threat::Five) {
            _ if mover.has(Threat::Five) => CERTAIN,
            0 if mover.has(Threat::Unstoppable) => CERTAIN - 1_000,
            2.. => -CERTAIN,
            _ => {
                let situation = self.tables.situation(self.situation());
                let worth = (mover.worth(true) + enemy.worth(false) + situation) / PRECISION;
                (worth + self.tables.network().estimate(self)).clamp(-CERTAIN / 2, CERTAIN / 2)
            }
        }
    }
}

impl Tactics for Gomoku {
    const SELECTIVITY: Selectivity =
        Selectivity::new().with_extensions().with_reductions().with_futility(150).with_breadth(4);

    #[inline(always)]
    fn priority(&self, point: Point, _depth: u32) -> i32 {
        let site = with_cpu!(self.tables.avx2, |cpu| self.site(cpu, point));
        self.tables.priority(site, self.has(!self.turn, Threat::Unstoppable))
    }

    #[inline(always)]
    fn sufficient_moves(&self, depth: u32, moves: &mut Moves) {
        if self.has(self.turn, Threat::Five) {
            moves.extend(self.points_for(self.turn, Threat::Five).next());
        } else if depth >= 2 && self.has(!self.turn, Threat::Five) {
            moves.extend(self.allowed(self.spoilers(Threat::Five)).iter());
        }
        if moves.is_empty() {
            self.list_moves(moves);
        }
    }

    #[inline(always)]
    fn plausible_moves(&self, _depth: u32, moves: &mut Moves) {
        let is_free = !self.has(!self.turn, Threat::Five);
        if self.has(self.turn, Threat::Five) {
            moves.extend(self.points_for(self.turn, Threat::Five).next());
        } else if is_free && self.has(self.turn, Threat::Unstoppable) {
            moves.extend(self.points_for(self.turn, Threat::Unstoppable));
        } else {
            moves.extend(self.defences().unwrap_or_else(|| self.neighbourhood()).iter());
            if moves.is_empty() {
                self.last_resort(moves);
            }
        }
    }

    #[inline(always)]
    fn is_forcing(&self) -> bool {
        self.has(!self.turn, Threat::Five)
    }

    #[inline(always)]
    fn known_score(&mut self, _depth: u32) -> Option<Score> {
        let (mover, enemy) = (self.turn, !self.turn);
        if self.has(mover, Threat::Five) {
            Some(Score::WinIn(1))
        } else if self.has(enemy, Threat::Five) {
            let is_lost = self.survey.tally(enemy).count(Threat::Five) > 1
                && !self.rules().lets_fives_be_closed();
            is_lost.then_some(Score::LossIn(2))
        } else if self.has(mover, Threat::Unstoppable) {
            Some(Score::WinIn(3))
        } else if self.has(mover, Threat::DoubleThree) && !self.has_fours(enemy) {
            Some(Score::WinIn(5))
        } else {
            self.win_by_fours().map(Score::WinIn)
        }
    }
}

//! A position on the screen: its pieces, in motion after a move, and the marks over them.

use eframe::egui::{Color32, Painter, Pos2};
use parlour::grid::{Piece, Pieces, Point, Surface};

use super::Board;
use super::draw::{self, Plan};
use crate::paint;
use crate::play::Play;
use crate::theme::{GOLD, INK, IVORY, Palette, RED, SKY};

/// With more choices than this, marking each would only hide the board.
const MOST_MARKS: usize = 64;

/// What the person at the board is doing.
pub(super) struct Overlay {
    /// The points that could be clicked next.
    pub(super) open: Vec<Point>,
    /// The one of them that is pointed at.
    pub(super) pointed: Option<Point>,
    /// Where the chosen piece has been dragged to.
    pub(super) carried: Option<Pos2>,
    pub(super) has_cursor: bool,
}

impl Overlay {
    pub(super) fn paint(
        &self,
        painter: &Painter,
        board: &Board,
        plan: &Plan,
        play: &Play,
        palette: &Palette,
    ) {
        let (view, width) = (&board.view, (plan.cell * 0.055).clamp(2.0, 5.0));
        draw::surface(painter, view, plan, palette);
        let (last, pieces) = (view.last_move(), view.look().pieces());
        let is_tinted = last.len() > 1 || pieces == Pieces::CrossesNoughts;
        for &point in last.iter().filter(|_| is_tinted).chain(&board.path) {
            painter.rect_filled(plan.rect(point).shrink(1.0), 0, GOLD.gamma_multiply(0.45));
        }
        draw::labels(painter, view, plan, palette);
        let is_still = self.pieces(painter, board, plan, palette);

        for &point in board.placed.iter().filter(|_| is_still && !is_tinted) {
            let centre = plan.centre(point);
            match pieces {
                Pieces::BlackWhite => {
                    _ = painter.circle(centre, (plan.cell * 0.1).max(4.0), RED, (1.5, IVORY))
                }
                _ => paint::ring(painter, centre, plan.radius() - width / 2.0, width, IVORY),
            }
        }
        for &point in view.forbidden() {
            paint::cross(painter, plan.centre(point), plan.cell * 0.2, width, RED);
        }
        self.choices(painter, board, plan, palette, width);
        if is_still && let [first, .., end] = *view.winning_line() {
            let ends = [first, end].map(|point| plan.centre(point));
            paint::bar(painter, ends, width * 1.6 + 3.0, INK);
            paint::bar(painter, ends, width * 1.6, SKY);
        }
        let best = play.hint.as_ref().map(|advice| advice.best());
        match view.legal_moves().iter().find(|mv| Some(mv.text()) == best).map(|mv| mv.path()) {
            Some(&[point]) => {
                paint::ring(painter, plan.centre(point), plan.radius() * 0.85, width * 1.3, SKY)
            }
            path => {
                for hop in path.unwrap_or_default().windows(2) {
                    paint::arrow(
                        painter,
                        plan.centre(hop[0]),
                        plan.centre(hop[1]),
                        width * 1.4,
                        SKY,
                    );
                }
            }
        }
        if self.has_cursor {
            paint::outline(painter, plan.rect(board.cursor).shrink(1.0), 3.0, width, IVORY);
        }
    }

    /// Draws the pieces, and says whether they have come to rest.
    fn pieces(&self, painter: &Painter, board: &Board, plan: &Plan, palette: &Palette) -> bool {
        let (view, last) = (&board.view, board.view.last_move());
        let seconds = 0.18 + 0.1 * last.len() as f32;
        let done = if board.changes.is_empty() {
            1.0
        } else {
            paint::progress(painter.ctx(), board.changed_at, seconds)
        };
        let draw = |at, scale: f32, piece| {
            draw::piece(painter, at, plan.radius() * scale, (view.look().pieces(), piece), palette)
        };
        let mut on_top = None;
        for (point, &now) in view.cells().iter() {
            let centre = plan.centre(point);
            let before =
                board.changes.iter().find(|change| change.0 == point).map(|change| change.1);
            match (before.filter(|_| done < 1.0), now) {
                (_, Some(piece)) if board.path.first() == Some(&point) => {
                    on_top = self
                        .carried
                        .or(board.path.last().map(|&end| plan.centre(end)))
                        .zip(Some(piece));
                }
                (None, Some(piece)) => draw(centre, 1.0, piece),
                (Some(None), Some(piece)) if last.len() > 1 && !board.was_carried => {
                    let along = done * (last.len() - 1) as f32;
                    let [from, to] = [0, 1].map(|end| plan.centre(last[along as usize + end]));
                    on_top = Some((paint::glide(from, to, along.fract()), piece));
                }
                (Some(None), Some(piece)) if board.has_gravity() => {
                    let top = plan.centre(Point::new(point.column(), 0));
                    on_top = Some((top.lerp(centre, done * done), piece));
                }
                (Some(None), Some(piece)) => draw(centre, (0.85 + done).min(1.0), piece),
                (Some(Some(_)), None) if last.first() == Some(&point) => {}
                (Some(Some(taken)), None) => draw(centre, 1.0 - done * done, taken),
                (Some(Some(old)), Some(new)) => draw(
                    centre,
                    (2.0 * done - 1.0).abs().max(0.1),
                    if done < 0.5 { old } else { new },
                ),
                (_, None) => {}
            }
        }
        on_top.into_iter().for_each(|(at, piece)| draw(at, 1.0, piece));
        done >= 1.0
    }

    /// Marks where the next click may go.
    fn choices(
        &self,
        painter: &Painter,
        board: &Board,
        plan: &Plan,
        palette: &Palette,
        width: f32,
    ) {
        let (view, pieces) = (&board.view, board.view.look().pieces());
        let Some(side) = view.status().turn() else { return };
        for &point in &self.open {
            let centre = plan.centre(point);
            if view.cells()[point].is_some() && board.path.is_empty() {
                let colour = if self.pointed == Some(point) { IVORY } else { GOLD };
                let boldness = if palette.is_plain { 1.6 } else { 0.8 };
                paint::ring(painter, centre, plan.radius() - 1.0, width * boldness, colour);
            } else if self.pointed == Some(point) {
                let mut faded = painter.clone();
                faded.multiply_opacity(0.55);
                draw::piece(&faded, centre, plan.radius(), (pieces, Piece::man(side)), palette);
            } else if self.open.len() <= MOST_MARKS {
                let radius = (plan.cell * 0.1).min(9.0);
                let fill = match view.look().surface() {
                    _ if palette.is_plain || !board.path.is_empty() => GOLD,
                    Surface::Frame => palette.faint.gamma_multiply(0.6),
                    _ => draw::colour(pieces, side).gamma_multiply(0.45),
                };
                let edge = if fill.is_opaque() { INK } else { Color32::TRANSPARENT };
                painter.circle(centre, radius, fill, (1.0, edge));
            }
        }
    }
}

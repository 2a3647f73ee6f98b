//! How any board and its pieces look.

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, StrokeKind, Vec2, vec2};
use parlour::grid::{BoardView, Coordinates, Piece, Pieces, Point, Size, Surface};
use parlour::search::Side;

use crate::paint;
use crate::theme::{GOLD, INK, IVORY, Palette, RED, rgb};

/// A piece's radius, in cells.
const PIECE: f32 = 0.42;

/// Where a board lies on the screen.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    size: Size,
    cells: Rect,
    margin: f32,
    is_turned: bool,
    pub(crate) cell: f32,
}

impl Plan {
    /// The largest board that fits `room`, with a rim `margin` wide.
    pub(crate) fn new(room: Rect, size: Size, margin: f32, is_turned: bool) -> Self {
        let count = vec2(size.width().into(), size.height().into());
        let cell = (room.shrink(margin).size() / count).min_elem().floor().clamp(1.0, 170.0);
        let cells = Rect::from_min_size((room.center() - count * cell / 2.0).round(), count * cell);
        Self { size, cells, margin, is_turned, cell }
    }

    pub(crate) fn centre(&self, point: Point) -> Pos2 {
        let offset =
            (vec2(point.column().into(), point.row().into()) + Vec2::splat(0.5)) * self.cell;
        if self.is_turned { self.cells.max - offset } else { self.cells.min + offset }
    }

    pub(crate) fn rect(&self, point: Point) -> Rect {
        Rect::from_center_size(self.centre(point), Vec2::splat(self.cell))
    }

    pub(crate) fn point_at(&self, position: Pos2) -> Option<Point> {
        self.size.points().find(|&point| self.rect(point).contains(position))
    }

    pub(crate) fn radius(&self) -> f32 {
        self.cell * PIECE
    }
}

/// Draws the empty board.
pub(crate) fn surface(painter: &Painter, view: &BoardView, plan: &Plan, palette: &Palette) {
    let (whole, radius) = (plan.cells.expand(plan.margin), plan.margin.min(12.0));
    let ground = match view.look().surface() {
        Surface::Frame => palette.frame,
        Surface::Lines => palette.wood,
        _ => palette.rim,
    };
    paint::shadow(painter, whole, radius, plan.margin * 0.7);
    let edge = if palette.is_plain { palette.edge } else { Color32::from_white_alpha(24) };
    painter.rect(whole, radius, ground, (1.0, edge), StrokeKind::Inside);
    match view.look().surface() {
        Surface::Frame => {
            let lip = if palette.is_plain { palette.edge } else { ground.lerp_to_gamma(INK, 0.35) };
            for point in plan.size.points() {
                painter.circle(
                    plan.centre(point),
                    plan.radius(),
                    palette.backdrop,
                    (plan.cell * 0.03, lip),
                );
            }
        }
        Surface::Chequered => {
            painter.rect_filled(plan.cells, 0, palette.wood);
            for point in plan.size.points().filter(|point| (point.column() + point.row()) % 2 == 1)
            {
                painter.rect_filled(plan.rect(point), 0, palette.dark_wood);
            }
        }
        Surface::Lines => {
            // Lines that lie close are fainter, or they would blacken the board.
            let darkness = (plan.cell / 25.0).min(if palette.is_plain { 1.0 } else { 0.6 });
            let colour = palette.wood.lerp_to_gamma(INK, darkness);
            rule(painter, plan.cells.shrink(plan.cell / 2.0), plan.cell, (1.0, colour));
            let is_star =
                |at: u8, of: u8| of >= 11 && (at == 3 || at + 4 == of || 2 * at + 1 == of);
            for point in plan.size.points() {
                if is_star(point.column(), plan.size.width())
                    && is_star(point.row(), plan.size.height())
                {
                    painter.circle_filled(plan.centre(point), plan.cell * 0.09, colour);
                }
            }
        }
        _ => {
            let is_paper = view.look().pieces() == Pieces::CrossesNoughts;
            let fill = if is_paper { rgb(0xf7efdc) } else { palette.baize };
            painter.rect_filled(plan.cells, 0, fill);
            let width = (plan.cell / 45.0).round().max(1.0);
            rule(painter, plan.cells, plan.cell, (width, fill.lerp_to_gamma(INK, 0.6)));
        }
    }
}

fn rule(painter: &Painter, area: Rect, gap: f32, stroke: (f32, Color32)) {
    let offsets =
        |length: f32| (0..=(length / gap).round() as u16).map(|line| f32::from(line) * gap);
    for x in offsets(area.width()) {
        painter.vline(area.left() + x, area.y_range(), stroke);
    }
    for y in offsets(area.height()) {
        painter.hline(area.x_range(), area.top() + y, stroke);
    }
}

/// Writes the names of the rows and columns, or of the squares.
pub(crate) fn labels(painter: &Painter, view: &BoardView, plan: &Plan, palette: &Palette) {
    let coordinates = view.look().coordinates();
    let colour = if view.look().surface() == Surface::Lines { INK } else { IVORY };
    let font = |share: f32| {
        FontId::proportional((plan.cell * share).min(palette.text_size - 1.0).round().max(1.0))
    };
    let write = |at, text| painter.text(at, Align2::CENTER_CENTER, text, font(0.6), colour);
    let rim = plan.cells.expand(plan.margin / 2.0);
    for point in plan.size.points() {
        let centre = plan.centre(point);
        if point.row() == 0 {
            let y = if coordinates == Coordinates::FromTop { rim.top() } else { rim.bottom() };
            write(Pos2::new(centre.x, y), coordinates.column_label(point.column()));
        }
        if point.column() == 0 {
            write(Pos2::new(rim.left(), centre.y), coordinates.row_label(plan.size, point.row()));
        }
        if coordinates == Coordinates::DarkSquares {
            let corner = plan.rect(point).min + vec2(2.0, 0.0);
            painter.text(corner, Align2::LEFT_TOP, view.label(point), font(0.17), colour);
        }
    }
}

pub(crate) fn colour(pieces: Pieces, side: Side) -> Color32 {
    let colours = match pieces {
        Pieces::RedYellow => [RED, GOLD],
        Pieces::CrossesNoughts => [RED, rgb(0x1f4f9e)],
        _ => [INK, rgb(0xe9e6dd)],
    };
    colours[side.index()]
}

/// Draws one piece. The sides differ in lightness or in shape, never in hue alone.
pub(crate) fn piece(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    (pieces, piece): (Pieces, Piece),
    palette: &Palette,
) {
    let (fill, is_first) = (colour(pieces, piece.side()), piece.side() == Side::First);
    if pieces == Pieces::CrossesNoughts {
        match is_first {
            true => paint::cross(painter, centre, radius * 0.56, radius * 0.26, fill),
            false => _ = painter.circle_stroke(centre, radius * 0.52, (radius * 0.25, fill)),
        }
        return;
    }
    let shade = fill.lerp_to_gamma(INK, 0.3);
    if radius < 5.0 {
        painter.circle_filled(centre, radius, fill);
    } else if palette.is_plain {
        let edge = (radius / 12.0).clamp(1.0, 2.0);
        painter.circle(centre, radius - edge, fill, (edge, if is_first { IVORY } else { INK }));
    } else {
        painter.circle_filled(
            centre + vec2(0.03, 0.08) * radius,
            radius,
            Color32::from_black_alpha(70),
        );
        painter.circle(centre, radius - 0.5, fill, (0.7, shade));
        let shine = Color32::from_white_alpha(if is_first { 62 } else { 150 });
        paint::glow(painter, centre, Vec2::splat(radius), centre - vec2(0.3, 0.38) * radius, shine);
    }
    match pieces {
        _ if piece.is_king() => {
            let metal = if is_first { GOLD } else { rgb(0x9a6a00) };
            paint::crown(painter, centre, radius * 1.05, metal);
        }
        Pieces::RedYellow if is_first => {
            _ = painter.circle_stroke(centre, radius * 0.55, (radius * 0.11, shade))
        }
        Pieces::RedYellow => _ = painter.circle_filled(centre, radius * 0.2, shade),
        _ => {}
    }
}

/// Draws a small picture of a position, with no labels or marks.
pub(crate) fn thumbnail(painter: &Painter, room: Rect, view: &BoardView, palette: &Palette) {
    let plan = Plan::new(room, view.size(), 4.0, false);
    surface(painter, view, &plan, palette);
    for (point, &cell) in view.cells().iter() {
        if let Some(cell) = cell {
            piece(
                painter,
                plan.centre(point),
                plan.radius(),
                (view.look().pieces(), cell),
                palette,
            );
        }
    }
}

//! Shapes that boards and tables share.

use std::f32::consts::TAU;

use eframe::egui::emath::easing;
use eframe::egui::{
    Color32, Context, Mesh, Painter, Pos2, Rect, Shadow, Shape, Stroke, StrokeKind, Vec2, vec2,
};

use crate::theme::{INK, Palette};

/// How far a motion of `seconds` that began at `since` has got, from 0 to 1. It keeps the window
/// drawing until it ends.
pub(crate) fn progress(ctx: &Context, since: f64, seconds: f32) -> f32 {
    let fraction = (ctx.time() - since) as f32 / seconds;
    if fraction < 1.0 {
        ctx.request_repaint();
    }
    fraction.clamp(0.0, 1.0)
}

/// The point that a gliding thing has reached.
pub(crate) fn glide(from: Pos2, to: Pos2, fraction: f32) -> Pos2 {
    from.lerp(to, easing::cubic_out(fraction))
}

/// A convex shape whose corners are given in units of `size` from `centre`.
pub(crate) fn polygon(
    painter: &Painter,
    centre: Pos2,
    size: Vec2,
    corners: &[[f32; 2]],
    fill: Color32,
) {
    let points = corners.iter().map(|&corner| centre + Vec2::from(corner) * size).collect();
    painter.add(Shape::convex_polygon(points, fill, Stroke::NONE));
}

/// Light that is brightest at `peak` and gone at the edge of an ellipse.
pub(crate) fn glow(painter: &Painter, centre: Pos2, radii: Vec2, peak: Pos2, colour: Color32) {
    const SIDES: u32 = 32;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(peak, colour);
    for side in 0..SIDES {
        let direction = Vec2::angled(side as f32 / SIDES as f32 * TAU);
        mesh.colored_vertex(centre + direction * radii, Color32::TRANSPARENT);
        mesh.add_triangle(0, side + 1, (side + 1) % SIDES + 1);
    }
    painter.add(mesh);
}

pub(crate) fn shadow(painter: &Painter, rect: Rect, radius: f32, height: f32) {
    let shadow = Shadow {
        offset: [0, (height / 3.0) as i8],
        blur: height as u8,
        spread: 0,
        color: Color32::from_black_alpha(90),
    };
    painter.add(shadow.as_shape(rect, radius));
}

/// The cloth of a card table.
pub(crate) fn felt(painter: &Painter, rect: Rect, palette: &Palette) {
    painter.rect_filled(rect, 0, palette.felt);
    if !palette.is_plain {
        let (centre, light) = (rect.center(), Color32::from_rgba_unmultiplied(90, 220, 150, 44));
        glow(&painter.with_clip_rect(rect), centre, rect.size() * 0.72, centre, light);
    }
}

/// A ring edged with black, so that it shows on any ground.
pub(crate) fn ring(painter: &Painter, centre: Pos2, radius: f32, width: f32, colour: Color32) {
    painter.circle_stroke(centre, radius - 1.0, (width + 2.0, INK));
    painter.circle_stroke(centre, radius, (width, colour));
}

/// The same round a rectangle.
pub(crate) fn outline(painter: &Painter, rect: Rect, radius: f32, width: f32, colour: Color32) {
    painter.rect_stroke(rect, radius, (width + 2.0, INK), StrokeKind::Middle);
    painter.rect_stroke(rect, radius, (width, colour), StrokeKind::Middle);
}

/// A line with round ends.
pub(crate) fn bar(painter: &Painter, ends: [Pos2; 2], width: f32, colour: Color32) {
    painter.line_segment(ends, (width, colour));
    for end in ends {
        painter.circle_filled(end, width / 2.0, colour);
    }
}

pub(crate) fn cross(painter: &Painter, centre: Pos2, reach: f32, width: f32, colour: Color32) {
    for arm in [vec2(reach, reach), vec2(reach, -reach)] {
        bar(painter, [centre - arm, centre + arm], width, colour);
    }
}

/// An arrow edged with black.
pub(crate) fn arrow(painter: &Painter, from: Pos2, to: Pos2, width: f32, colour: Color32) {
    let back = (from - to).normalized() * width * 2.6;
    for (width, colour) in [(width + 2.0, INK), (width, colour)] {
        for start in [from, to + back + back.rot90() * 0.7, to + back - back.rot90() * 0.7] {
            bar(painter, [start, to], width, colour);
        }
    }
}

/// A crown of three points, `width` across.
pub(crate) fn crown(painter: &Painter, centre: Pos2, width: f32, colour: Color32) {
    let size = Vec2::splat(width);
    for [x, y] in [[-0.48, -0.22], [0.0, -0.36], [0.48, -0.22]] {
        let foot = x * 0.3;
        polygon(painter, centre, size, &[[x, y], [foot + 0.22, 0.3], [foot - 0.22, 0.3]], colour);
        painter.circle_filled(centre + vec2(x, y) * width, 0.07 * width, colour);
    }
    polygon(
        painter,
        centre,
        size,
        &[[-0.4, 0.12], [0.4, 0.12], [0.36, 0.34], [-0.36, 0.34]],
        colour,
    );
}

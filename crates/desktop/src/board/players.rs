//! The two players: their names, their scores and what the computer is thinking.

use eframe::egui::{Frame, Label, Painter, Rect, RichText, Sense, Sides, Ui, Vec2};
use parlour::board::BoardSession;
use parlour::grid::{BoardView, Piece, Pieces};
use parlour::search::{Score, Side};
use parlour::text::printable;
use parlour::{Advice, Algorithm, PlayerSpec};

use super::draw;
use crate::play::Play;
use crate::theme::{Palette, Skin, bold};
use crate::words::Words;

pub(crate) fn side_name(pieces: Pieces, side: Side, words: &Words) -> String {
    words.term("side", &pieces.side_name(side).to_lowercase())
}

/// A player's own name, or else that of their side.
pub(crate) fn player_name(
    board: &dyn BoardSession,
    pieces: Pieces,
    side: Side,
    words: &Words,
) -> String {
    match board.seat(side).name() {
        "" => side_name(pieces, side, words),
        name => printable(&name.chars().take(60).collect::<String>()).into_owned(),
    }
}

/// A side's piece, on a ground of its own so that it shows in any theme.
pub(crate) fn token(painter: &Painter, rect: Rect, pieces: Pieces, side: Side, palette: &Palette) {
    painter.rect_filled(rect, 6, palette.wood);
    draw::piece(painter, rect.center(), rect.width() * 0.38, (pieces, Piece::man(side)), palette);
}

pub(super) fn card(ui: &mut Ui, view: &BoardView, play: &Play, side: Side, skin: &Skin) {
    let Some(board) = play.session.as_board() else { return };
    let (words, palette, pieces) = (&skin.words, skin.palette, view.look().pieces());
    let (player, status) = (board.seat(side).player(), view.status());
    let is_lit =
        status.turn().or(status.outcome().and_then(|outcome| outcome.winner())) == Some(side);

    let mut lines = vec![describe(player, words)];
    let report = play.reports[side.index()]
        .as_ref()
        .filter(|report| report.depth() > 0)
        .map(|report| account(report, words));
    if !player.is_human() {
        lines.push(report.unwrap_or_default());
    } else if is_lit && (play.is_thinking() || play.hint.is_some()) {
        lines = report.map_or(lines, |report| vec![report]);
    }

    let name =
        RichText::new(player_name(board, pieces, side, words)).font(bold(palette.text_size + 1.0));
    let left = |ui: &mut Ui| {
        let (rect, _) =
            ui.allocate_exact_size(Vec2::splat(palette.text_size * 2.2), Sense::hover());
        token(ui.painter(), rect, pieces, side, palette);
        ui.add(Label::new(name).truncate());
    };
    let right = |ui: &mut Ui| {
        let count = |tally: [u32; 2]| {
            RichText::new(tally[side.index()].to_string()).font(bold(palette.text_size + 9.0))
        };
        view.tally().map(|tally| ui.label(count(tally)))
    };
    let frame = Frame::new().fill(palette.raised).corner_radius(9);
    let frame = match is_lit {
        true => frame.stroke((3.0, palette.accent)).inner_margin(6),
        false => frame.stroke((1.0, palette.edge)).inner_margin(8),
    };
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        Sides::new().height(palette.text_size * 2.2).shrink_left().show(ui, left, right);
        for line in lines {
            ui.add(Label::new(RichText::new(line).small().weak()).truncate());
        }
    });
}

fn describe(player: &PlayerSpec, words: &Words) -> String {
    let Some(algorithm) = player.algorithm() else { return words.say("person") };
    let name = words.term("algorithm", algorithm.name());
    match algorithm {
        Algorithm::Random => name,
        _ => words.fill(
            "computer-level",
            &[("algorithm", name.into()), ("level", player.level().get().into())],
        ),
    }
}

/// How deep a search has gone, and what it makes of the position.
fn account(report: &Advice, words: &Words) -> String {
    let score = match report.score() {
        Some(Score::WinIn(plies)) => words.fill("score-win", &[("plies", plies.into())]),
        Some(Score::LossIn(plies)) => words.fill("score-loss", &[("plies", plies.into())]),
        Some(Score::Solved(0)) => words.say("score-draw"),
        Some(Score::Solved(margin)) => {
            words.fill("score-exact", &[("value", format!("{margin:+}").into())])
        }
        score => {
            let value = score.map(|score| score.to_string()).unwrap_or_default();
            words.fill("score-estimate", &[("value", value.into())])
        }
    };
    words.fill("search-report", &[("depth", report.depth().into()), ("score", score.into())])
}

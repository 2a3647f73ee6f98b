//! How the blackjack table looks.

use std::collections::HashMap;
use std::f32::consts::TAU;

use eframe::egui::{
    Align2, Color32, Id, Painter, Pos2, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};
use parlour::blackjack::{Outcome, PlayerHand, Rules, Table, Value};
use parlour::cards::{Card, Rank, Suit};

use crate::theme::{GOLD, INK, IVORY, Palette, RED, Skin, bold};
use crate::words::Words;
use crate::{cards, paint};

/// Seconds between one card leaving the shoe and the next.
const STAGGER: f64 = 0.12;

/// When each card set off from the shoe, by its hand (0 for the dealer's) and its place there.
#[derive(Default)]
pub(super) struct Dealing(HashMap<(usize, usize), f64>);

/// A hand as it is shown.
struct Spread {
    number: usize,
    /// Each card if it is known, and whether it is face up.
    cards: Vec<(Option<Card>, bool)>,
    caption: String,
    is_lit: bool,
}

impl Dealing {
    pub(super) fn table(&mut self, ui: &Ui, table: &Table, reveal: bool, skin: &Skin) {
        let (painter, room, words) = (ui.painter(), ui.max_rect(), &skin.words);
        paint::felt(painter, room, skin.palette);
        let hands = table.view().map(|view| view.hands()).unwrap_or_default();
        let column = room.width() / hands.len().max(2) as f32;
        let card = cards::size((room.height() * 0.175).min(column * 0.55));
        let at = |x, y| room.lerp_inside(vec2(x, y));

        let shoe =
            Rect::from_center_size(pos2(room.right() - card.x * 0.7, at(0.0, 0.2).y), card * 0.8);
        for layer in [2.0, 1.0, 0.0] {
            cards::draw(
                painter,
                shoe.translate(Vec2::splat(layer * 3.0)),
                None,
                false,
                skin.palette,
            );
        }
        let motto = match table.rules() {
            Rules::Casino(casino) => {
                words.fill("motto-casino", &[("odds", casino.payout().to_string().into())])
            }
            _ => words.say("motto-simple"),
        };

        let size = (room.width() / 30.0).min(room.height() / 26.0);
        let printed = painter.text(at(0.5, 0.465), Align2::CENTER_CENTER, motto, bold(size), GOLD);
        for y in [printed.top() - 4.0, printed.bottom() + 4.0] {
            painter.hline(printed.x_range().expand(size), y, (1.0, GOLD));
        }

        let Some((view, round)) = table.view().zip(table.round()) else {
            for y in [0.2, 0.68] {
                let rect = Rect::from_center_size(at(0.5, y), card);
                painter.rect_stroke(
                    rect,
                    cards::corner_radius(rect),
                    (1.5, GOLD),
                    StrokeKind::Inside,
                );
            }
            return;
        };
        let face_up =
            |cards: &[Card]| cards.iter().map(|&card| (Some(card), true)).collect::<Vec<_>>();
        let mut cards = face_up(view.dealer());
        if cards.len() == 1 {
            cards.push((reveal.then(|| round.hole_card()), false));
        }
        let caption = words.fill("dealer", &[("total", total(view.dealer_value(), words).into())]);
        let dealer = Spread { number: 0, cards, caption, is_lit: false };
        let mut spreads = vec![(
            dealer,
            Rect::from_center_size(at(0.5, 0.2), vec2(room.width() - card.x * 3.0, card.y)),
        )];
        for (index, hand) in hands.iter().enumerate() {
            let centre =
                at(0.5, 0.68) + vec2((index as f32 + 0.5 - hands.len() as f32 / 2.0) * column, 0.0);
            let is_lit =
                view.active() == Some(index) || hand.net().is_some_and(|net| net.tenths() > 0);
            let spread = Spread {
                number: index + 1,
                cards: face_up(hand.cards()),
                caption: verdict(hand, words),
                is_lit,
            };
            let width = if hands.len() == 1 { room.width() * 0.8 } else { column * 0.92 };
            spreads.push((spread, Rect::from_center_size(centre, vec2(width, card.y))));
            let radius = room.height() * 0.042;
            chip(
                painter,
                pos2(centre.x, room.bottom() - radius * 1.35),
                radius,
                &hand.stake().to_string(),
            );
        }
        self.0.retain(|&(hand, place), _| {
            spreads.get(hand).is_some_and(|(spread, _)| place < spread.cards.len())
        });
        // The player's cards are dealt before the dealer's.
        for (spread, area) in spreads.iter().rev() {
            self.spread(ui, spread, *area, shoe.center(), skin);
        }
    }

    fn spread(&mut self, ui: &Ui, spread: &Spread, area: Rect, shoe: Pos2, skin: &Skin) {
        let (painter, size) = (ui.painter(), cards::size(area.height() / cards::ASPECT));
        let gaps = spread.cards.len().saturating_sub(1) as f32;
        let step = ((area.width() - size.x) / gaps.max(1.0)).min(size.x * 1.06);
        for (place, &(card, is_face_up)) in spread.cards.iter().enumerate() {
            let next =
                self.0.values().fold(ui.ctx().time(), |next, &since| next.max(since + STAGGER));
            let done = paint::progress(
                ui.ctx(),
                *self.0.entry((spread.number, place)).or_insert(next),
                0.25,
            );
            let centre = paint::glide(
                shoe,
                area.center() + vec2((place as f32 - gaps / 2.0) * step, 0.0),
                done,
            );
            if done > 0.0 {
                cards::draw(
                    painter,
                    Rect::from_center_size(centre, size),
                    card,
                    is_face_up,
                    skin.palette,
                );
            }
        }

        let (fill, ink) =
            if spread.is_lit { (GOLD, INK) } else { (Color32::from_black_alpha(130), IVORY) };
        let layout = |size| painter.layout_no_wrap(spread.caption.clone(), bold(size), ink);
        let wanted = (size.x * 0.17).max(skin.palette.text_size);
        let text = layout(wanted * ((area.width() - 16.0) / layout(wanted).size().x).min(1.0));
        let rect =
            Align2::CENTER_TOP.anchor_size(area.center_bottom() + vec2(0.0, 9.0), text.size());
        painter.rect_filled(rect.expand2(vec2(10.0, 2.0)), 20, fill);
        painter.galley(rect.min, text, ink);

        ui.interact(area, Id::unique(("hand", spread.number)), Sense::hover()).widget_info(|| {
            let names: Vec<_> =
                spread.cards.iter().map(|&(card, _)| cards::name(card, &skin.words)).collect();
            WidgetInfo::labeled(
                Role::Image,
                true,
                format!("{} ({})", spread.caption, names.join(", ")),
            )
        });
    }
}

fn total(value: Value, words: &Words) -> String {
    match value.total() {
        total @ ..21 if value.is_soft() => words.fill("soft", &[("total", total.into())]),
        total => total.to_string(),
    }
}

fn verdict(hand: &PlayerHand, words: &Words) -> String {
    let total = total(hand.value(), words);
    match hand.value().is_bust().then_some(Outcome::Bust).or(hand.outcome()) {
        Some(outcome) => format!("{total} · {}", words.term("outcome", outcome.id())),
        None => total,
    }
}

fn chip(painter: &Painter, centre: Pos2, radius: f32, text: &str) {
    painter.circle_filled(centre + vec2(0.0, radius * 0.12), radius, Color32::from_black_alpha(90));
    painter.circle_filled(centre, radius, RED);
    for notch in 0..8_u8 {
        let reach = Vec2::angled(f32::from(notch) / 8.0 * TAU) * radius;
        painter
            .line_segment([centre + reach * 0.78, centre + reach * 0.98], (radius * 0.28, IVORY));
    }
    painter.circle_filled(centre, radius * 0.68, IVORY);
    let size = radius * (2.1 / text.len() as f32).min(0.8);
    painter.text(centre, Align2::CENTER_CENTER, text, bold(size), INK);
}

pub(crate) fn thumbnail(painter: &Painter, room: Rect, palette: &Palette) {
    let size = cards::size((room.height() * 0.52).min(room.width() * 0.38));
    let hand =
        [(Card::new(Rank::Ace, Suit::Spades), -0.55), (Card::new(Rank::King, Suit::Hearts), 0.55)];
    for (card, x) in hand {
        let rect = Rect::from_center_size(room.center() + vec2(x * size.x, -0.06 * size.y), size);
        cards::draw(painter, rect, Some(card), true, palette);
    }
    chip(painter, room.center() + vec2(0.0, size.y * 0.42), size.x * 0.28, "25");
}

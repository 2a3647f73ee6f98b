use eframe::egui::Key;
use egui_kittest::kittest::Queryable;
use parlour::Options;
use parlour::blackjack::{Chips, Move, Table};

use super::Window;
use crate::words::{Language, Words};

fn table(window: &Window) -> &Table {
    window.session().as_blackjack().unwrap()
}

#[test]
fn both_tables_are_played_by_clicks_on_advice_saved_and_reopened() {
    for rule in ["casino", "simple"] {
        let mut window = Window::new("blackjack", |settings| {
            settings.options.insert("blackjack".into(), Options::new().with("rule", rule));
        });
        assert_eq!(window.harness.query_by_label("Split aces again").is_some(), rule == "casino");
        window.click("Play");
        window.click("Bet 25");
        window.click("Deal");
        assert_eq!(table(&window).bankroll(), Chips::new(75));
        assert_eq!(window.harness.query_by_label("Double").is_some(), rule == "casino");
        while let Some(action) = table(&window).advice() {
            let label = Words::new(Language::English).term("action", &action.to_string());
            window.click("Hint");
            window.expect(&format!("Basic strategy says: {label}."));
            window.click(&label);
        }
        let net = table(&window).view().unwrap().net().unwrap();
        window.expect(&(Chips::new(100) + net).to_string());
        window.save_and_reopen();
    }
}

#[test]
fn it_is_played_by_keyboard_and_the_hole_card_is_a_secret() {
    let mut window = Window::playing("blackjack", |_| {});
    window.press(&[Key::ArrowUp, Key::ArrowLeft, Key::Enter]);
    assert_eq!(table(&window).history(), [Move::Bet(14)]);
    window.expect("face down");
    window.press(&[Key::V]);
    assert!(window.harness.query_by_label_contains("face down").is_none());
    window.press(&[Key::Num2]);
    assert_eq!(window.session().history(), ["bet 14", "stand"]);
}

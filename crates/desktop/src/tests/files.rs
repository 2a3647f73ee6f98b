use std::fs;

use eframe::egui::Key;

use super::Window;
use crate::settings::Settings;
use crate::theme::Theme;

fn othello_after_a_move() -> Window {
    let mut window = Window::playing("othello", |_| {});
    window.click_move("d3");
    window
}

#[test]
fn a_bad_file_shows_its_cause_and_leaves_the_game_alone() {
    let mut window = othello_after_a_move();
    fs::write(window.path("bad.json"), r#"{"version": 1, "game": "chess"}"#).unwrap();
    window.choose_file(Key::O, "bad.json");
    window.expect("`chess` is not a game here");
    window.click("Cancel");

    let missing = window.path("missing.sim");
    window.harness.state_mut().open(&missing);
    window.settle();
    window.expect("The file could not be opened");
    window.press(&[Key::U, Key::Escape]);
    assert_eq!(window.session().history(), ["d3"]);
}

#[test]
fn checkers_goes_out_and_in_by_each_of_its_formats() {
    let mut window = Window::playing("checkers", |_| {});
    window.click_move("11-15");
    let position = window.session().position();
    for extension in &window.session().entry().extensions()[1..] {
        let name = format!("game.{extension}");
        window.choose_file(Key::S, &name);
        window.press(&[Key::N]);
        window.choose_file(Key::O, &name);
        assert_eq!(window.session().position(), position, "{name}");
    }
}

#[test]
fn saving_asks_before_it_replaces_a_file() {
    let mut window = othello_after_a_move();
    fs::write(window.path("mine.json"), "precious").unwrap();
    window.choose_file(Key::S, "mine");
    assert_eq!(fs::read_to_string(window.path("mine.json")).unwrap(), "precious");
    window.click("Replace");
    assert_eq!(parlour::open(window.path("mine.json")).unwrap().history(), ["d3"]);
}

#[test]
fn closing_loses_neither_the_games_nor_the_choices() {
    let mut window = othello_after_a_move();
    window.press(&[Key::M, Key::Num1, Key::Enter, Key::Enter, Key::T]);
    let history = window.session().history();
    assert_eq!(history.len(), 1);

    let mut window = window.relaunch();
    assert_eq!(window.session().history(), history);
    assert_eq!(window.harness.state().settings.theme, Theme::Contrast);
    window.click("All games");
    window.click("Othello");
    window.click("Continue");
    assert_eq!(window.session().history(), ["d3"]);
}

#[test]
fn a_damaged_or_unwritable_store_does_not_stop_play() {
    let window = othello_after_a_move().relaunch();
    fs::write(window.path("kept/games/othello.json"), "{").unwrap();
    let mut window = Window::in_folder(window.folder);
    window.expect("The file could not be opened");
    window.click("Close");

    fs::remove_dir_all(window.path("kept")).unwrap();
    fs::write(window.path("kept"), "not a folder").unwrap();
    window.click("Play");
    window.harness.run_steps(5);
    window.expect("cannot be kept for next time");
    window.click("Close");
    window.click_move("d3");
    window.expect("White to move");
}

#[test]
fn saving_a_sim_warns_of_its_csv_too() {
    let mut window = othello_after_a_move();
    fs::write(window.path("results.csv"), "precious").unwrap();
    window.choose_file(Key::S, "results.sim");
    window.expect("results.csv is already there");
    assert_eq!(fs::read_to_string(window.path("results.csv")).unwrap(), "precious");
}

#[test]
fn a_new_game_sets_the_last_one_aside() {
    let mut window = othello_after_a_move();
    window.press(&[Key::N]);
    window.press(&[Key::N]);
    let previous = parlour::open(window.path("kept/games/othello.previous.json")).unwrap();
    assert_eq!(previous.history(), ["d3"]);
}

#[test]
fn one_unknown_choice_does_not_reset_the_others() {
    let settings = Settings::from_json(r#"{"language": "welsh", "game": "gomoku", "later": 1}"#);
    assert_eq!(settings, Some(Settings { game: "gomoku".into(), ..Settings::default() }));
}

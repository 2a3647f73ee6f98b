//! A desktop app that plays every Parlour game. It holds no rules: all of them come from the
//! catalogue.

#![forbid(unsafe_code)]

mod app;
mod blackjack;
mod board;
mod cards;
mod chooser;
mod command;
mod game;
mod job;
mod keys;
mod means;
mod paint;
mod play;
mod settings;
mod solitaire;
mod start;
mod store;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod words;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use eframe::egui::ViewportBuilder;

use crate::app::App;
use crate::means::Means;
use crate::store::Store;

const USAGE: &str = "usage: parlour-desktop [FILE]";
const SMALLEST_WINDOW: [f32; 2] = [800.0, 560.0];

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let words: Vec<_> = arguments.iter().map(|word| word.to_str().unwrap_or_default()).collect();
    match words[..] {
        ["-h" | "--help"] => print(&format!(
            "{USAGE}\n\nPlays every Parlour game in a window. FILE is a saved game: .{}",
            parlour::extensions().join(", .")
        )),
        ["-V" | "--version"] => print(concat!("parlour-desktop ", env!("CARGO_PKG_VERSION"))),
        [] => run(None),
        [file] if !file.starts_with('-') => run(arguments.first()),
        _ => {
            eprintln!("{USAGE}");
            ExitCode::from(2)
        }
    }
}

fn print(text: &str) -> ExitCode {
    writeln!(std::io::stdout(), "{text}").map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(file: Option<&PathBuf>) -> ExitCode {
    let viewport = ViewportBuilder::default()
        .with_app_id("parlour-desktop")
        .with_icon(theme::icon())
        .with_inner_size([1120.0, 740.0])
        .with_min_inner_size(SMALLEST_WINDOW);
    let outcome = eframe::run_native(
        "Parlour",
        eframe::NativeOptions { viewport, ..Default::default() },
        Box::new(|creation| {
            theme::install_fonts(&creation.egui_ctx);
            let mut app = App::new(Store::for_user(), Means::of_this_machine());
            if let Some(file) = file {
                app.open(file);
            }
            Ok(Box::new(app))
        }),
    );
    let cause = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(eframe::Error::WinitEventLoop(_)) => "there is no display".to_owned(),
        Err(error) => parlour::text::printable(&error.to_string()).into_owned(),
    };
    eprintln!("cannot open a window: {cause}; use `parlour play` to play in the terminal");
    ExitCode::FAILURE
}

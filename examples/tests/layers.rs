//! Crates depend only downward, and cards never meet boards below the catalogue.

use std::process::Command;

use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Family {
    Cards,
    Boards,
    Both,
}

/// A crate's row, counted from the bottom. One that is not named here is a game.
fn row(package: &str) -> u8 {
    match package.trim_start_matches("parlour-") {
        "limits" | "text" => 0,
        "cards" | "search" => 1,
        "solitaire" | "grid" => 2,
        "connect" => 3,
        "parlour" => 5,
        "cli" | "desktop" | "examples" | "benches" | "training" => 6,
        _ => 4,
    }
}

fn family(package: &str) -> Family {
    match package.trim_start_matches("parlour-") {
        "cards" | "solitaire" => Family::Cards,
        "search" | "grid" | "connect" => Family::Boards,
        _ => Family::Both,
    }
}

fn faults(package: &str, dependencies: &[&str]) -> Vec<String> {
    let mut faults: Vec<String> = dependencies
        .iter()
        .filter(|dependency| row(dependency) >= row(package))
        .map(|dependency| format!("{package} depends upward or sideways on {dependency}"))
        .collect();
    let touches = |side| dependencies.iter().chain([&package]).any(|name| family(name) == side);
    if row(package) < row("parlour") && touches(Family::Cards) && touches(Family::Boards) {
        faults.push(format!("{package} joins cards and boards"));
    }
    faults
}

#[test]
fn the_workspace_keeps_its_layers() {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--offline", "--format-version", "1"])
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    assert!(!packages.is_empty());
    for package in packages {
        let ours: Vec<&str> = (package["dependencies"].as_array().unwrap().iter())
            .filter(|dependency| dependency["path"].is_string())
            .map(|dependency| dependency["name"].as_str().unwrap())
            .collect();
        assert_eq!(faults(package["name"].as_str().unwrap(), &ours), [""; 0]);
    }
}

#[test]
fn each_kind_of_wrong_dependency_is_caught() {
    assert_eq!(faults("parlour-search", &["parlour-grid"]).len(), 1);
    assert_eq!(faults("parlour-gomoku", &["parlour-othello"]).len(), 1);
    assert_eq!(faults("parlour-grid", &["parlour-cards"]).len(), 1);
    assert_eq!(faults("parlour-othello", &["parlour-grid", "parlour-cards"]).len(), 1);
}

//! Blackjack played, analysed and simulated: `cargo run --release --example blackjack`.

use std::error::Error;

use parlour_blackjack::{Action, Analysis, BasicStrategy, Casino, Simulator, Table, View};
use parlour_cards::Rank::{Six, Ten};

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Casino::new().with_decks(2)?.with_surrender(true);
    println!("Five rounds, following the table's advice:");
    let mut table = Table::new(rules, 100, 1);
    for _ in 0..5 {
        table.deal(5)?;
        while let Some(action) = table.advice() {
            table.play(action)?;
        }
        let view = table.view().ok_or("a round was just played")?;
        for hand in view.hands() {
            println!("  {:?} ({}) against {:?}", hand.cards(), hand.value(), view.dealer());
        }
        println!("    bankroll {}", table.bankroll());
    }

    println!("\nTen and six against a ten, exactly:");
    let analysis = Analysis::new(rules);
    for (action, expectation) in analysis.actions([Ten, Six], Ten)?.iter() {
        println!("  {action:10}{expectation:+.4}");
    }

    println!("\nThe whole game, with a fresh shoe each round:");
    println!("  {:18}{:+.3}% exactly", "basic strategy", 100.0 * analysis.expectation()?);
    let simulator = Simulator::new(rules.with_cut_card(0)?).with_threads(2);
    let basic = simulator.run(&BasicStrategy::new(rules), 5_000_000)?;
    let mimic = simulator.run(&copy_the_dealer, 5_000_000)?;
    for (name, result) in [("basic strategy", basic), ("copy the dealer", mimic)] {
        let (low, high) = result.interval().into_inner();
        println!("  {name:18}{:+.3}% to {:+.3}% simulated", 100.0 * low, 100.0 * high);
    }
    Ok(())
}

/// Any function from a view to an action is a strategy.
fn copy_the_dealer(view: View<'_>) -> Action {
    match view.hand().value().total() {
        _ if view.check(Action::Decline).is_ok() => Action::Decline,
        ..17 => Action::Hit,
        _ => Action::Stand,
    }
}

//! `blackjack edge`, `chart` and `simulate`.

use std::time::Instant;

use anstyle::{AnsiColor, Style};
use clap::{Args, ValueEnum, value_parser};
use parlour::blackjack::{
    Action, Analysis, BasicStrategy, Casino, Cell, Chart, Payout, Row, Rules, RulesError, Simulator,
};
use parlour::cards::{Card, ParseCardError, Rank};
use serde_json::{Map, Value, json};

use crate::args::Common;
use crate::failure::Failure;
use crate::output::{Output, styled};

#[derive(Debug, Args)]
pub(crate) struct BlackjackArgs {
    job: Job,
    /// Rounds to simulate
    #[arg(long, value_name = "N", default_value_t = 10_000_000, value_parser = value_parser!(u64).range(1..))]
    rounds: u64,
    /// Simulate a shoe dealt to a cut card after this many cards; 0 is a fresh shoe each round
    #[arg(long, value_name = "N", default_value_t = 0)]
    cut_card: usize,
    /// Give the edge of each action for this hand, such as T,6
    #[arg(long, value_name = "CARDS", value_delimiter = ',', value_parser = rank, requires = "upcard")]
    hand: Vec<Rank>,
    /// The dealer's card against that hand
    #[arg(long, value_name = "CARD", value_parser = rank, requires = "hand")]
    upcard: Option<Rank>,
    /// Give the edge once these other cards have left the shoe
    #[arg(long, value_name = "CARDS", value_delimiter = ',', value_parser = rank)]
    seen: Vec<Rank>,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Job {
    /// The player's exact expectation
    Edge,
    /// The basic strategy chart
    Chart,
    /// Play many rounds by basic strategy
    Simulate,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Rules")]
struct RuleArgs {
    /// Decks in the shoe, 1 to 8
    #[arg(long, value_name = "N", default_value_t = Casino::new().decks())]
    decks: usize,
    /// The dealer hits soft 17
    #[arg(long)]
    hit_soft_17: bool,
    /// No doubling after a split
    #[arg(long)]
    no_das: bool,
    /// Hands that splitting may lead to, 2 to 4
    #[arg(long, value_name = "N", default_value_t = Casino::new().max_hands())]
    hands: usize,
    /// Split aces may be split again
    #[arg(long)]
    resplit_aces: bool,
    /// Late surrender is allowed
    #[arg(long)]
    surrender: bool,
    /// What a natural pays
    #[arg(long, value_name = "3:2|6:5", default_value_t)]
    pays: Payout,
}

impl RuleArgs {
    fn casino(&self) -> Result<Casino, RulesError> {
        Ok((Casino::new().with_decks(self.decks)?.with_max_hands(self.hands)?)
            .with_hit_soft_17(self.hit_soft_17)
            .with_double_after_split(!self.no_das)
            .with_resplit_aces(self.resplit_aces)
            .with_surrender(self.surrender)
            .with_payout(self.pays))
    }
}

/// Suits do not matter, so a card may be given with one or without.
fn rank(text: &str) -> Result<Rank, ParseCardError> {
    text.parse().or_else(|_| text.parse().map(Card::rank))
}

pub(crate) fn run(
    args: &BlackjackArgs,
    common: &Common,
    output: &mut Output,
) -> Result<(), Failure> {
    let casino = args.rules.casino().and_then(|casino| casino.with_cut_card(args.cut_card));
    let rules = Rules::from(casino.map_err(|cause| Failure::Usage(cause.to_string()))?);
    let only_for = |job, misuse: &str, given: bool| match given && args.job != job {
        true => Err(Failure::Usage(misuse.to_owned())),
        false => Ok(()),
    };
    let names_cards = args.upcard.is_some() || !args.seen.is_empty();
    only_for(Job::Edge, "--hand, --upcard and --seen go with `edge`", names_cards)?;
    only_for(Job::Simulate, "--cut-card goes with `simulate`", args.cut_card > 0)?;
    match args.job {
        Job::Edge => edge(args, rules, output),
        Job::Chart => chart(rules, output),
        Job::Simulate => simulate(args, rules, common, output),
    }
}

fn percent(expectation: f64) -> f64 {
    100.0 * expectation
}

fn edge(args: &BlackjackArgs, rules: Rules, output: &Output) -> Result<(), Failure> {
    let analysis =
        Analysis::new(rules).without(args.seen.iter().copied()).map_err(Failure::input)?;
    let Some(upcard) = args.upcard else {
        let expectation = percent(analysis.expectation().map_err(Failure::input)?);
        return output.result(json!({ "expectation": expectation }), || {
            format!("{rules}\nThe player's expectation is {expectation:+.6}% of the bet.")
        });
    };
    let ranked = analysis.actions(args.hand.iter().copied(), upcard).map_err(Failure::input)?;
    let ranked: Vec<_> = ranked.iter().map(|(action, value)| (action, percent(value))).collect();
    let (best, expectation) = ranked[0];
    let actions: Map<_, _> =
        ranked.iter().map(|&(action, value)| (action.to_string(), value.into())).collect();
    output.result(
        json!({ "expectation": expectation, "best": best.to_string(), "actions": actions }),
        || {
            let lines = ranked.iter().map(|(action, value)| format!("\n{action:10}{value:+11.6}%"));
            rules.to_string() + &lines.collect::<String>()
        },
    )
}

fn chart(rules: Rules, output: &Output) -> Result<(), Failure> {
    let chart = Chart::new(rules);
    let expectation = percent(Analysis::new(rules).expectation().map_err(Failure::input)?);
    let rows: Vec<Value> = (chart.rows())
        .map(|(row, cells)| json!({ "hand": row.to_string(), "plays": cells.map(|cell| cell.to_string()) }))
        .collect();
    let upcards = Chart::UPCARDS.map(|upcard| upcard.to_string());
    output.result(json!({ "expectation": expectation, "upcards": upcards, "rows": rows }), || {
        format!(
            "{rules}\n{}\n\n{KEY}\nThe player's expectation is {expectation:+.4}% of the bet.",
            drawing(&chart)
        )
    })
}

const KEY: &str = "\
H hit, S stand, P split, D double, R surrender.
A small letter is the play where that is not allowed.";

fn drawing(chart: &Chart) -> String {
    let upcards: String = Chart::UPCARDS.iter().map(|upcard| format!(" {upcard:3}")).collect();
    let (mut lines, mut last_section) = (Vec::new(), "");
    for (row, cells) in chart.rows() {
        let section = match row {
            Row::Hard(_) => "Hard",
            Row::Soft(_) => "Soft",
            _ => "Pair",
        };
        if std::mem::replace(&mut last_section, section) != section {
            let heading = format!("{section} {}", upcards.trim_end());
            lines.extend([String::new(), styled(Style::new().bold(), heading)]);
        }
        lines.push(format!("{row:>4} {}", cells.map(coloured).concat()));
    }
    lines.join("\n")
}

fn coloured(cell: Cell) -> String {
    let ground = match cell.action() {
        Action::Hit => AnsiColor::Green,
        Action::Stand => AnsiColor::Yellow,
        Action::Double => AnsiColor::Cyan,
        Action::Split => AnsiColor::BrightMagenta,
        _ => AnsiColor::White,
    };
    styled(AnsiColor::Black.on(ground), format!(" {cell:3}"))
}

fn simulate(
    args: &BlackjackArgs,
    rules: Rules,
    common: &Common,
    output: &mut Output,
) -> Result<(), Failure> {
    let resources = common.resources();
    let simulator = Simulator::new(rules)
        .with_seed(resources.seed())
        .with_threads(resources.threads())
        .with_limits(common.limits());
    let strategy = BasicStrategy::new(rules);
    let bar = output.start_progress(Some(args.rounds));
    let started = Instant::now();
    let result = simulator
        .run_with_progress(&strategy, args.rounds, &mut |so_far| bar.set_position(so_far.rounds()));
    let (result, seconds) = (result.map_err(Failure::input)?, started.elapsed().as_secs_f64());
    bar.finish_and_clear();

    let (rounds, expectation) = (result.rounds(), percent(result.expectation()));
    let [low, high] = [result.interval().start(), result.interval().end()].map(|&end| percent(end));
    let object = json!({
        "expectation": expectation,
        "interval": [low, high],
        "standard_deviation": percent(result.standard_deviation()),
        "rounds": rounds,
        "seconds": seconds,
    });
    output.result(object, || {
        let shoe = match args.cut_card {
            0 => "a fresh shoe each round".to_owned(),
            after => format!("a cut card after {after} cards"),
        };
        format!(
            "{rules}\nRounds: {rounds} in {seconds:.2} s, with {shoe}.\n\
             The player's expectation is {expectation:+.4}% of the bet (95% interval {low:+.4}% to {high:+.4}%)."
        )
    })
}

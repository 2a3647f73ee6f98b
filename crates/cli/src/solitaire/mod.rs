//! `deal`, `stats`, and `solve` for the solitaires.

mod parallel;

use std::collections::BTreeMap;

use clap::Args;
use indicatif::HumanCount;
use parlour_session::solitaire::{Notice, Solver, Tally, Verdict};
use parlour_session::{Cancel, Entry, Family, Limits, Session, SolitaireSession};
use serde::Serialize;
use serde_json::json;

use crate::common::Common;
use crate::failure::Failure;
use crate::game_args::GameArgs;
use crate::interrupt;
use crate::output::{Output, cost, drawing};
use crate::problems::{Problems, deals};

#[derive(Debug, Args)]
pub(crate) struct DealArgs {
    #[command(flatten)]
    game: GameArgs,
    /// The deal's number
    #[arg(value_name = "N")]
    number: u64,
    /// Print the board text that `solve --board`, Freecell Solver and PySolFC use
    #[arg(long)]
    board: bool,
}

#[derive(Debug, Args)]
pub(crate) struct StatsArgs {
    #[command(flatten)]
    solve: Problems,
    /// Use the game's automatic player, who makes no choices, in place of the solver
    #[arg(long)]
    automatic: bool,
    /// Follow the hints, which see no face-down card, in place of the solver; --time is for each
    #[arg(long, conflicts_with = "automatic")]
    hints: bool,
}

/// One line of `solve --json`.
#[derive(Serialize)]
struct Solved<'a> {
    /// The number of the deal, or of the line that it came from.
    #[serde(flatten)]
    source: BTreeMap<&'static str, u64>,
    moves: &'a [String],
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    result: &'static str,
    seconds: f64,
}

fn not_a_solitaire(game: &Entry) -> Failure {
    Failure::Usage(format!("this command is for solitaires, not {}", game.name()))
}

fn solitaire(session: &dyn Session) -> Result<&dyn SolitaireSession, Failure> {
    session.as_solitaire().ok_or_else(|| not_a_solitaire(session.entry()))
}

/// A solver for one thread, with its share of any memory that was named.
fn solver(common: &Common) -> Solver {
    let share = |memory: u32| (memory as usize / common.resources().threads()).max(1);
    common.memory.map(share).into_iter().fold(Solver::new(), Solver::with_memory)
}

pub(crate) fn deal(args: &DealArgs, common: &Common, output: &mut Output) -> Result<(), Failure> {
    if args.game.game.family() != Family::Solitaire {
        return Err(not_a_solitaire(&args.game.game));
    }
    let session =
        args.game.game.start(&args.game.setup(common).with_position(args.number.to_string()))?;
    let cards: Vec<String> =
        solitaire(&*session)?.deck().into_iter().flatten().map(|card| card.to_string()).collect();
    let mut object = json!({ "deal": args.number, "cards": cards });
    if !args.board {
        return output.result(object, || format!("{}\n{}", drawing(&*session), cards.join(" ")));
    }
    let board = solitaire(&*session)?.board().unwrap_or_else(|| cards.join(" "));
    object["board"] = board.clone().into();
    output.result(object, || board)
}

pub(crate) fn solve(args: &Problems, common: &Common, output: &mut Output) -> Result<(), Failure> {
    let solver = solver(common);
    let is_single = args.positions.is_single() && args.deals.is_single();
    let work = |session: &dyn SolitaireSession, limits: &Limits| {
        Ok((session.solve(&solver, limits), is_single.then(|| drawing(session))))
    };
    for_each(
        args,
        common,
        &Cancel::new(),
        output,
        work,
        |(unit, number), (solution, drawn), output| {
            let moves = solution.moves().unwrap_or_default();
            let object = Solved {
                source: BTreeMap::from([(unit, number)]),
                moves,
                nodes: solution.nodes(),
                reason: match solution.verdict() {
                    Verdict::Unknown(stopped) => Some(stopped.to_string()),
                    _ => None,
                },
                result: solution.verdict().id(),
                seconds: solution.elapsed().as_secs_f64(),
            };
            output.result(object, || {
                let cost = cost(solution.nodes(), solution.elapsed());
                let heading =
                    drawn.map_or_else(|| format!("{unit} {number}: "), |drawn| drawn + "\n");
                let line =
                    if moves.is_empty() { String::new() } else { format!(": {}", moves.join(" ")) };
                format!("{heading}{} ({cost}){line}", solution.verdict())
            })
        },
    )
}

pub(crate) fn stats(args: &StatsArgs, common: &Common, output: &mut Output) -> Result<(), Failure> {
    let game = &args.solve.positions.game.game;
    if game.family() != Family::Solitaire {
        return Err(not_a_solitaire(game));
    }
    if !args.solve.deals.is_given()
        && args.solve.positions.is_single()
        && args.solve.positions.position.is_none()
    {
        return Err(Failure::Usage("say which deals, as in --deals 1..1000".into()));
    }
    let solver = solver(common).with_trimming(false);
    let work = |session: &dyn SolitaireSession, limits: &Limits| match args.automatic {
        true if session.wins_automatically()? => Ok(Verdict::Win(Vec::new())),
        true => Ok(Verdict::Loss),
        false if args.hints => Ok(follow_hints(session, limits)),
        false => Ok(session.solve(&solver, limits).verdict().clone()),
    };
    let mut tally = Tally::new();
    let cancel = interrupt::on_ctrl_c()?;
    for_each(&args.solve, common, &cancel, output, work, |_, verdict, _| {
        tally.add(&verdict);
        Ok(())
    })?;
    if cancel.is_cancelled() {
        output.warn("stopped; these figures are for the deals so far");
    }
    let (low, high) = tally.interval().into_inner();
    let [rate, low, high] = [tally.win_rate(), low, high].map(|share| 100.0 * share);
    let object = json!({
        "wins": tally.wins(),
        "losses": tally.losses(),
        "unknown": tally.unknown(),
        "percent": rate,
        "interval": [low, high],
    });
    output.result(object, || {
        let [wins, losses, unknown] = [tally.wins(), tally.losses(), tally.unknown()].map(HumanCount);
        format!("{wins} won, {losses} lost, {unknown} unknown: {rate:.2}% won (95% interval {low:.2}% to {high:.2}%)")
    })
}

fn follow_hints(session: &dyn SolitaireSession, limits: &Limits) -> Verdict<String> {
    let mut game = session.snapshot();
    while let Ok(advice) = game.hint(limits).run() {
        if limits.is_cancelled() || game.play(advice.best()).is_err() {
            break;
        }
    }
    if game.notice() == Some(Notice::Won) { Verdict::Win(game.history()) } else { Verdict::Loss }
}

/// Does `work` on each deal across the threads, and reports the results in order until `interrupt`.
fn for_each<T: Send>(
    args: &Problems,
    common: &Common,
    interrupt: &Cancel,
    output: &mut Output,
    work: impl Fn(&dyn SolitaireSession, &Limits) -> Result<T, Failure> + Sync,
    mut report: impl FnMut(deals::Source, T, &Output) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (game, setup) = (&args.positions.game.game, args.positions.game.setup(common));
    // Wrong options are the command's fault, and are found before any deal is blamed.
    game.start(&setup)?;
    let (deals, count) = args.deals.read(&args.positions, common)?;
    let bar = output.start_progress(count.filter(|&count| count > 1));
    let cancel = Cancel::new();
    let limits = args.limits(common).with_cancel(cancel.clone()).with_cancel(interrupt.clone());
    let deals = deals.take_while(|_| !interrupt.is_cancelled());
    let run = |(source, text): deals::Wanted| {
        let start = |text: String| Ok(game.start(&setup.clone().with_position(text))?);
        (source, text.and_then(start).and_then(|session| work(solitaire(&*session)?, &limits)))
    };
    parallel::map_in_order(deals, common.resources().threads(), run, |(source, result)| {
        if interrupt.is_cancelled() {
            return Ok(());
        }
        bar.inc(1);
        let reported = match result {
            Ok(result) => report(source, result, output),
            Err(Failure::Input(cause)) => deals::complain(source, cause, output),
            Err(failure) => Err(failure),
        };
        reported.inspect_err(|_| cancel.cancel())
    })
}

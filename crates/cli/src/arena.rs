//! `arena`.

use std::path::PathBuf;

use clap::{Args, value_parser};
use parlour::board::Series;
use parlour::text::printable;
use parlour::{Cancel, PlayerSpec};
use serde_json::json;

use crate::analysis::board;
use crate::args::{Common, GameArgs};
use crate::failure::Failure;
use crate::output::Output;
use crate::positions::lines;

#[derive(Debug, Args)]
pub(crate) struct ArenaArgs {
    #[command(flatten)]
    game: GameArgs,
    /// The player whose results are given, such as engine:time=0.2 or gtp:COMMAND
    challenger: PlayerSpec,
    /// The other player
    opponent: PlayerSpec,
    /// Games to play; each opening is played twice, with the sides swapped
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Opening positions, one a line [default: a few random moves]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Save the games in one record file, or each as JSON in a folder
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
}

pub(crate) fn run(args: &ArenaArgs, common: &Common, output: &mut Output) -> Result<(), Failure> {
    let session = args.game.game.start(&args.game.setup(common))?;
    let [challenger, opponent] =
        [&args.challenger, &args.opponent].map(|player| player.clone().or_limits(&common.limits()));
    let cancel = Cancel::new();
    let mut series = Series::new(challenger, opponent, args.games)
        .with_resources(common.resources())
        .with_cancel(cancel.clone());
    if let Some(path) = &args.openings {
        let wanted = lines(path)?.take(args.games.div_ceil(2) as usize);
        let openings: Vec<_> = wanted.map(|(_, text)| text).collect::<Result<_, _>>()?;
        if openings.is_empty() {
            return Err(Failure::Input(format!("{}: there is no opening in it", path.display())));
        }
        series = series.with_openings(openings);
    }
    if let Some(path) = &args.save {
        series = series.with_saving(path);
    }
    // Ctrl-C ends the series in good order: other programs are stopped, and the results kept.
    ctrlc::set_handler(move || cancel.cancel()).map_err(Failure::input)?;
    let bar = output.start_progress(Some(args.games.into()));
    let mut forfeits = Vec::new();
    let standing = board(&*session)?.play_series(&series, &mut |game| {
        bar.inc(1);
        if let Some(why) = game.forfeit() {
            let challenger_won = game.outcome().winner() == Some(game.challenger());
            let loser = if challenger_won { &args.opponent } else { &args.challenger };
            forfeits.push((game.number(), format!("{} {why}", printable(&loser.to_string()))));
        }
    })?;
    forfeits.sort();
    let forfeits: Vec<_> =
        forfeits.iter().map(|(number, why)| format!("game {number}: {why}")).collect();
    let (score, elo) = (standing.interval(), standing.elo_interval());
    let object = json!({
        "wins": standing.wins(),
        "draws": standing.draws(),
        "losses": standing.losses(),
        "score": standing.score(),
        "score_interval": [score.start(), score.end()],
        "elo": standing.elo(),
        "elo_interval": [elo.start(), elo.end()],
        "forfeits": forfeits,
    });
    output.result(object, || {
        let players = format!("{} against {}", args.challenger, args.opponent);
        let result = format!("{}, with 95% intervals\n{standing}", printable(&players));
        forfeits.iter().chain([&result]).cloned().collect::<Vec<_>>().join("\n")
    })
}

//! `play`: any game, in the terminal or through a pipe.

mod keyboard;
mod terminal;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use clap::Args;
use parlour::search::Side;
use parlour::{Algorithm, Entry, Family, PlayerSpec, Resources, SeatSpec, Session};

use self::terminal::Terminal;
use crate::args::{Common, GameName, OptionArgs};
use crate::failure::Failure;
use crate::output::Output;

#[derive(Debug, Args)]
pub(crate) struct PlayArgs {
    /// Which game
    #[arg(value_parser = GameName, required_unless_present = "load")]
    game: Option<&'static Entry>,
    /// Who moves first: human, random, minimax, mcts or engine, with limits such as engine:level=3
    /// [default: human]
    #[arg(long, value_name = "P")]
    first: Option<PlayerSpec>,
    /// Who moves second [default: engine]
    #[arg(long, value_name = "P")]
    second: Option<PlayerSpec>,
    /// The first player's name
    #[arg(long, value_name = "NAME")]
    first_name: Option<String>,
    /// The second player's name
    #[arg(long, value_name = "NAME")]
    second_name: Option<String>,
    /// Go on from a save or a record
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "OptionArgs"])]
    load: Option<PathBuf>,
    /// Start from this position or deal
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,
    /// Save the game here on leaving
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    options: OptionArgs,
}

pub(crate) fn run(args: &PlayArgs, common: &Common, output: &mut Output) -> Result<(), Failure> {
    // With no seed given, each game is a new one.
    let seed = common.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000 + 1);
    let resources = common.resources().with_seed(seed);
    let session = begin(args, common, resources)?;
    Terminal::new(session, args, common, resources, output)?.run()
}

fn begin(
    args: &PlayArgs,
    common: &Common,
    resources: Resources,
) -> Result<Box<dyn Session>, Failure> {
    let mut session = match (&args.load, args.game) {
        (Some(path), _) => parlour::open(path)?,
        (None, Some(game)) => {
            let seats = [PlayerSpec::human(), PlayerSpec::computer(Algorithm::Engine)];
            let setup = (args.options.setup(common).with_resources(resources))
                .with_seats(seats.map(|player| SeatSpec::new("", player)));
            game.start(&args.position.iter().fold(setup, |setup, text| setup.with_position(text)))?
        }
        (None, None) => return Err(Failure::Usage("name a game, or a file to --load".into())),
    };
    let game = session.entry();
    if let Some(asked) = args.game.filter(|&asked| asked != game) {
        return Err(Failure::Input(format!(
            "that file holds {}, not {}",
            game.name(),
            asked.name()
        )));
    }
    let is_computer =
        |player: &Option<PlayerSpec>| player.as_ref().is_some_and(|player| !player.is_human());
    if game.family() != Family::Board && (is_computer(&args.first) || is_computer(&args.second)) {
        return Err(Failure::Usage(format!(
            "{} has no seats; type `auto` to let the computer move",
            game.name()
        )));
    }
    if let Some(board) = session.as_board_mut() {
        let asked = [(&args.first, &args.first_name), (&args.second, &args.second_name)];
        let seats = Side::ALL.map(|side| {
            let (seat, (player, name)) = (board.seat(side), asked[side.index()]);
            let player =
                player.as_ref().unwrap_or(seat.player()).clone().or_limits(&common.limits());
            SeatSpec::new(name.as_deref().unwrap_or(seat.name()), player)
        });
        board.set_seats(seats)?;
    }
    session.set_resources(resources);
    Ok(session)
}

//! The flags that say who searches, and for how long.

use clap::{Args, value_parser};
use parlour_session::{Limits, PlayerSpec};

use crate::common::Common;

#[derive(Debug, Args)]
pub(crate) struct SearcherArgs {
    /// Plies to look ahead
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Positions to visit
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Who searches: engine, minimax, mcts, random, or a player of the game's own
    #[arg(long, value_name = "P")]
    player: Option<PlayerSpec>,
}

impl SearcherArgs {
    /// The player, or else the one called `usual`, held to the flags' limits as well as to any of its
    /// own. If there are none at all, it has `fallback`.
    pub(crate) fn player(&self, common: &Common, usual: &str, fallback: &Limits) -> PlayerSpec {
        let player = self.player.clone().unwrap_or_else(|| PlayerSpec::computer(usual));
        if player.name().is_none() {
            return player;
        }
        let limits = self.depth.into_iter().fold(common.limits(), Limits::with_depth);
        let limits = self.nodes.into_iter().fold(limits, Limits::with_nodes);
        player.within(&limits, fallback)
    }
}

//! A save is the rules, the deal and the move log.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Deal, Game, Rules};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save<R, D, M> {
    rules: R,
    deal: D,
    moves: M,
}

impl<R: Rules<Move: Serialize> + Serialize> Serialize for Game<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rules = self.position().rules();
        Save { rules, deal: self.deal(), moves: self.history() }.serialize(serializer)
    }
}

impl<'de, R: Rules<Move: Deserialize<'de>> + Deserialize<'de>> Deserialize<'de> for Game<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let save = Save::<R, Deal, Vec<R::Move>>::deserialize(deserializer)?;
        let mut game = Self::new(save.rules, save.deal).map_err(D::Error::custom)?;
        for (mv, number) in save.moves.into_iter().zip(1_usize..) {
            game.play(mv).map_err(|why| D::Error::custom(format_args!("move {number}: {why}")))?;
        }
        Ok(game)
    }
}

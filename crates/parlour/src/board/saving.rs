//! A board game in our own `.json` save.

use parlour_grid::PositionError;
use parlour_grid::search::{Outcome, Side};
use serde::{Deserialize, Serialize};

use super::BoardSession;
use super::listed::Listed;
use super::session::Table;
use crate::entry::Started;
use crate::saved::{Savable, Saved};
use crate::{Entry, Error};

/// What a record holds beyond its moves and names.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Details {
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<Outcome>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tags: Vec<(String, String)>,
}

impl<G: Listed> Savable for Table<G> {
    fn saved(&self) -> Saved {
        let record = self.record();
        let details = Details {
            result: record.declared_result(),
            tags: record.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
        };
        let mut saved = Saved::new(self, Some(record.start().position_text()))
            .with_seats(&Side::ALL.map(|side| self.seat(side).clone()));
        saved.details = (details != Details::default()).then(|| serde_json::json!(details));
        saved
    }
}

/// The `resume` of every board game. Moves go through a record, which may play on past a draw.
pub(crate) fn resume(game: &'static Entry, saved: Saved) -> Started {
    let mut session = game.start(&saved.setup()?)?;
    session.as_board_mut().ok_or(game.cannot("is not a board game"))?.restore(saved)?;
    Ok(session)
}

pub(super) fn restore<G: Listed>(table: &mut Table<G>, saved: Saved) -> Result<(), Error> {
    let details: Details = saved
        .details
        .map(serde_json::from_value)
        .transpose()
        .map_err(Error::malformed)?
        .unwrap_or_default();
    let mut record =
        table.record().clone().with_moves(&saved.moves).map_err(|error| match error {
            PositionError::Move { ply, text, cause, .. } => {
                Error::BadMove { ply, text, cause: cause.into() }
            }
            other => Error::invalid(other),
        })?;
    details.tags.into_iter().for_each(|(name, value)| record.add_tag(name, value));
    details.result.into_iter().for_each(|result| record.set_result(result));
    table.replace_record(record);
    Ok(())
}

//! A Lasca position as plain data, and as a picture in text.

use std::collections::BTreeMap;

use ludoteca_core::{Diagram, Square, msg};
use serde::{Deserialize, Serialize};

use crate::Position;
use crate::column::Column;
use crate::geometry::{self, SQUARES};
use crate::rules::QUIET_PLY_LIMIT;

/// What a board shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scene {
    /// Each column from the top: `w` and `b` for soldiers, `W` and `B` for officers.
    pub columns: BTreeMap<Square, String>,
    /// The plies since the last capture or soldier move. The hundredth is a draw.
    pub quiet_plies: usize,
    /// How often this position has occurred. The third time is a draw.
    pub occurrences: u8,
}

impl Scene {
    pub(crate) fn new(position: &Position) -> Scene {
        let columns = (0..SQUARES as u8).map(|index| (index, position.board.column(index)));
        let columns = columns.filter(|&(_, column)| column != Column::NONE);
        Scene {
            columns: columns
                .map(|(at, column)| (geometry::square(at), column.to_string()))
                .collect(),
            quiet_plies: position.quiet_plies(),
            occurrences: position.occurrences,
        }
    }
}

pub fn diagram(position: &Position) -> Diagram {
    let columns = Scene::new(position).columns;
    // Playing squares alternate along a rank, so a column may spread over the squares beside it.
    let tallest = columns.values().map(String::len).max().unwrap_or(0);
    let pitch = (tallest / 2 + 1).max(3);
    let rank = |row: u8, cell: &dyn Fn(Square) -> String| {
        let files = (row % 2..7).step_by(2).map(|column| cell(Square::new(column, row)));
        let cells: String = files.map(|text| format!("{text:^0$}", 2 * pitch)).collect();
        format!("{0:1$}{cells}{0:1$}", "", usize::from(row % 2) * pitch)
    };
    let letters: String =
        (0..7).map(|file| format!("{:pitch$}", Square::column_name(file))).collect();
    let heading = format!("{:1$}{2}\n", "", pitch + 1, letters.trim_end());
    let cell = |square| columns.get(&square).map_or(".", String::as_str).to_owned();
    let ranks = (0..7).rev().map(|row| format!("{0} {1}{0}\n", row + 1, rank(row, &cell)));

    let mut notes = vec![msg!("lasca-legend")];
    if position.occurrences > 1 {
        notes.push(msg!("lasca-repeated", times = position.occurrences));
    }
    if position.quiet_plies() >= QUIET_PLY_LIMIT * 3 / 4 {
        notes.push(msg!("lasca-quiet", plies = position.quiet_plies(), limit = QUIET_PLY_LIMIT));
    }
    Diagram { picture: format!("{heading}{}{heading}", ranks.collect::<String>()), notes }
}

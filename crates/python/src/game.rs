//! A game with its record.

use std::path::PathBuf;
use std::sync::Arc;

use ludoteca_coach::Review;
use ludoteca_core::{Budget, Limits, Seat, Seed, SolveOptions, Stop};
use ludoteca_protocol::Solution;
use ludoteca_table::{Error, GameFile, Language, ReadOptions, Record};
use pyo3::prelude::*;

use crate::typed_view::{SightReader, reader};
use crate::view::Sight;
use crate::world::winners;
use crate::{interruptible, refused, to_json};

#[pyclass(module = "ludoteca._core")]
pub struct Table {
    pub table: ludoteca_table::Table,
    reader: Arc<dyn SightReader>,
}

impl From<ludoteca_table::Table> for Table {
    fn from(table: ludoteca_table::Table) -> Table {
        Table { reader: reader(table.settings()), table }
    }
}

/// A file's games, and its warnings.
type Games = (Vec<Table>, Vec<String>);

fn games(mut file: GameFile) -> Result<Games, Error> {
    let tables = file.games().map(|game| game.map(Table::from)).collect::<Result<_, _>>()?;
    Ok((tables, file.warnings().iter().map(|it| Language::ENGLISH.say(it)).collect()))
}

/// The games in a file of any format that `import` reads.
#[pyfunction]
pub fn read(
    py: Python,
    path: PathBuf,
    game: Option<&str>,
    encoding: Option<&str>,
) -> PyResult<Games> {
    py.detach(|| games(GameFile::open(&path, &ReadOptions::new(game, encoding)?)?)).map_err(refused)
}

#[pyfunction]
pub fn read_text(text: &str) -> PyResult<Games> {
    // It is text already, whatever charset it declares.
    let options = ReadOptions::new(None, Some("utf-8")).map_err(refused)?;
    games(GameFile::new(text.as_bytes(), &options)).map_err(refused)
}

#[pyfunction]
pub fn split_moves(text: &str) -> Vec<&str> {
    ludoteca_core::split_moves(text)
}

#[pymethods]
impl Table {
    #[new]
    fn new(spec: &str, seed: u64, position: Option<String>) -> PyResult<Table> {
        let record = Record { position, ..Record::seeded(spec, Seed(seed)) };
        ludoteca_table::Table::open(record).map(Table::from).map_err(refused)
    }

    /// A copy as it stood after so many moves.
    fn at(&self, moves: usize) -> Table {
        Table { table: self.table.at(moves), reader: self.reader.clone() }
    }

    fn record(&self) -> String {
        self.table.record().to_string()
    }

    fn seats(&self) -> usize {
        self.table.seats()
    }

    fn people(&self) -> Vec<usize> {
        self.table.people().into_iter().map(Seat::index).collect()
    }

    fn names(&self) -> Vec<String> {
        self.table.players().iter().map(|it| it.name().to_owned()).collect()
    }

    fn to_move(&self) -> Option<usize> {
        self.table.turn().seat().map(Seat::index)
    }

    fn winners(&self) -> Option<Vec<usize>> {
        winners(self.table.turn())
    }

    /// `seat` must be one of the game's.
    fn sight(&self, seat: Option<u8>) -> Sight {
        let seat = seat.map(Seat);
        let may_move = seat.is_some() && seat == self.table.turn().seat();
        Sight::new(self.table.sight(seat), self.reader.clone(), may_move)
    }

    fn play(&mut self, text: &str) -> PyResult<()> {
        self.table.play(text).map(drop).map_err(refused)
    }

    fn solve(&self, py: Python, ms: u64, all_moves: bool, value: bool) -> PyResult<String> {
        let wanted = SolveOptions { all_moves, value, ..SolveOptions::default() };
        let budget = Budget::from(Limits::ms(ms.min(Limits::MAX_MS)));
        let solution = interruptible(py, &budget.stop, || self.table.solve(wanted, &budget))?;
        Ok(to_json(&Solution::new(solution.map_err(refused)?, Language::ENGLISH)))
    }

    fn hint(&mut self, py: Python) -> PyResult<String> {
        let advisor = ludoteca_coach::ask_hint(&mut self.table).map_err(refused)?;
        Ok(to_json(&py.detach(|| advisor.hint(&Stop::default())).to_protocol(Language::ENGLISH)))
    }

    fn review(&self, py: Python) -> PyResult<String> {
        let (mut review, stop) =
            (Review::new(&self.table, 0, true).map_err(refused)?, Stop::default());
        let moves: Vec<_> =
            interruptible(py, &stop, || std::iter::from_fn(|| review.next(&stop)).collect())?;
        Ok(to_json(&ludoteca_coach::report(&self.table, &moves, Language::ENGLISH)))
    }
}

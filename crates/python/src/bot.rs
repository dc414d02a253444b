//! The built-in bots.

use std::sync::{Arc, Mutex};

use ludoteca_arena::engines::Protocol;
use ludoteca_core::{
    Budget, LEVELS, Progress, STRONGEST, Score, Seat, Seed, Spec, Verdict, Watcher,
};
use ludoteca_table::{ChosenMove, Player, Seating};
use pyo3::prelude::*;
use serde::Serialize;

use crate::view::Sight;
use crate::{interruptible, new_table, refused, to_json};

pub fn refuse_engine(spec: &str) -> PyResult<()> {
    let why =
        "only a built-in bot will do here; an outside engine can play in match and tournament";
    Protocol::of(spec).map_or(Ok(()), |_| Err(refused(why)))
}

#[derive(Serialize)]
struct Analysis {
    value: Option<f32>,
    proven: Option<Verdict>,
    moves: Vec<RankedMove>,
    nodes: u64,
    depth: u32,
}

#[derive(Serialize)]
struct RankedMove {
    value: Option<f32>,
    line: Vec<String>,
}

#[pyclass(frozen, module = "ludoteca._core")]
pub struct Bot {
    game: String,
    is_strongest: bool,
    seating: Seating,
    player: Mutex<Box<dyn Player>>,
}

impl Bot {
    /// It starts afresh for each move, so that it has no state for a copy to lose.
    fn ask(&self, py: Python, view: &Sight, seed: u64, budget: &Budget) -> PyResult<ChosenMove> {
        if view.sight.game != self.game {
            return Err(refused(format!("this bot plays {}, not {}", self.game, view.sight.game)));
        }
        view.require_turn()?;
        let choose = || {
            let mut player = self.player.lock().expect("no bot panics");
            player.begin(&Seating { seed: Seed(seed), ..self.seating })?;
            player.choose(&view.sight, budget)
        };
        interruptible(py, &budget.stop, choose)?.map_err(refused)
    }
}

#[pymethods]
impl Bot {
    #[new]
    fn new(game: &str, spec: &str) -> PyResult<Bot> {
        refuse_engine(spec)?;
        let table = new_table(game)?;
        Ok(Bot {
            player: Mutex::new(table.local_bot(spec).map_err(refused)?),
            game: table.record().game.clone(),
            is_strongest: Spec::parse(spec)
                .is_ok_and(|it| [STRONGEST, LEVELS[4].name].contains(&&*it.name)),
            seating: table.seating(Seat::FIRST),
        })
    }

    fn choose(&self, py: Python, view: &Sight, seed: u64) -> PyResult<String> {
        Ok(self.ask(py, view, seed, &Budget::default())?.best)
    }

    fn analyze(&self, py: Python, view: &Sight, seed: u64, lines: usize) -> PyResult<String> {
        let (mut budget, reported) = (Budget::default(), Arc::new(Mutex::new(Vec::new())));
        let latest = reported.clone();
        budget.analysing = true;
        budget.watcher = Some(Watcher::new(lines, move |progress: &Progress| {
            latest.lock().expect("no holder panics").clone_from(&progress.lines);
        }));
        let ChosenMove { best, analysis, .. } = self.ask(py, view, seed, &budget)?;

        let chance = |score: Option<Score>| view.reader.chance(&view.sight, score?);
        let coach = || view.reader.coach_chance(&view.sight, &budget.stop);
        let own = chance(analysis.proven.map(Score::Proven).or(analysis.score))
            .or_else(|| self.is_strongest.then(|| py.detach(coach))?);
        let reported = std::mem::take(&mut *reported.lock().expect("no holder panics"));
        let reported = reported.into_iter().map(|(score, line)| (Some(score), line));
        let others = analysis.others.into_iter().map(|(mv, score)| (score, vec![mv]));
        let others = reported.chain(others).filter(|(_, line)| line[0] != best);

        let line =
            if analysis.line.first() == Some(&best) { analysis.line } else { vec![best.clone()] };
        let ranked =
            [(own, line)].into_iter().chain(others.map(|(score, line)| (chance(score), line)));
        let with_value = |(chance, line): (Option<f32>, _)| RankedMove {
            value: chance.map(|it| 2.0 * it - 1.0),
            line,
        };
        let moves: Vec<_> = ranked.take(lines).map(with_value).collect();
        let (proven, nodes, depth) = (analysis.proven, analysis.nodes, analysis.depth);
        Ok(to_json(&Analysis { value: moves[0].value, proven, moves, nodes, depth }))
    }
}

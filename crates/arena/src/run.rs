//! Running a plan: what it writes as it goes, and how it picks up again.

use std::ops::ControlFlow;
use std::sync::Arc;

use ludoteca_core::{Listed, Notation, Settings};
use ludoteca_table::catalog::{self, GameVisitor};
use ludoteca_table::{BotFiles, Player};

use crate::records::{RecordFile, Saved};
use crate::referee::RunContext;
use crate::{
    Contestant, Entrant, Error, Journal, OutputFile, Plan, Results, Shard, engines, workers,
};

/// Makes a player that lives in the caller's process, once for each seat that it fills on each thread.
pub type PlayerFactory = Arc<dyn Fn() -> Box<dyn Player> + Send + Sync>;

/// How to run a plan. None of it changes the result of a game that is played fairly.
pub struct Run<'a> {
    /// The games to play at once.
    pub threads: usize,
    /// The players that the caller supplies, by their index in the plan.
    pub factories: Vec<Option<PlayerFactory>>,
    /// The part to play.
    pub shard: Shard,
    /// The command line, for reports.
    pub command: String,
    /// Where to note each result, and where an earlier run's are.
    pub journal: Option<&'a mut Journal>,
    /// Where to save the games. What it holds is replaced, unless the journal is resumed.
    pub records: Option<OutputFile>,
    /// How outside engines are treated. Raising its stop flag ends the run early.
    pub engines: engines::Options,
    /// Called with the results so far, at the start and as they come.
    pub progress: Option<&'a mut dyn FnMut(&Results)>,
}

impl Default for Run<'_> {
    fn default() -> Self {
        Run {
            threads: std::thread::available_parallelism().map_or(1, usize::from),
            factories: Vec::new(),
            shard: Shard::WHOLE,
            command: String::new(),
            journal: None,
            records: None,
            engines: engines::Options::default(),
            progress: None,
        }
    }
}

impl Run<'_> {
    /// The most threads.
    pub const MAX_THREADS: usize = 1024;

    /// Plays a plan whose game and bots are named by their specs.
    pub fn play(self, mut plan: Plan) -> Result<Results, Error> {
        struct ByName<'a>(Run<'a>, Plan, Settings);

        impl GameVisitor for ByName<'_> {
            type Output = Result<Results, Error>;

            fn visit<G: Listed>(self) -> Self::Output {
                let ByName(run, plan, settings) = self;
                let game = G::configure(&settings)?;
                let entrant = |(place, spec): (usize, &String)| {
                    if let Some(make) = run.factories.get(place).cloned().flatten() {
                        return Ok(Entrant::new(move || Contestant::Outside(make())));
                    }
                    if engines::Protocol::of(spec).is_some() {
                        return Entrant::outside(spec, &plan.game, &run.engines);
                    }
                    let (game, spec, files) = (game.clone(), spec.clone(), BotFiles::default());
                    Ok(Entrant::built_in(move || files.bot(&game, &spec))?)
                };
                let entrants =
                    plan.players.iter().enumerate().map(entrant).collect::<Result<Vec<_>, _>>()?;
                run.play_typed(plan, &game, &entrants)
            }
        }

        let (_, settings) = catalog::resolve(&plan.game)?;
        plan.game = settings.to_string();
        catalog::visit(&settings.clone(), ByName(self, plan, settings))
    }

    /// Plays a plan with this game, and an entrant for each of its players.
    pub fn play_typed<G: Notation>(
        mut self,
        mut plan: Plan,
        game: &G,
        entrants: &[Entrant<G>],
    ) -> Result<Results, Error> {
        plan.fit(game)?;
        plan.openings.check(game).map_err(Error::Opening)?;
        let mut results = Results::new(plan, self.shard, self.command);
        let mut resumed = None;
        if let Some(journal) = &mut self.journal {
            resumed = journal.begin(&mut results, self.records.is_some())?;
        }
        let records = self.records.map(|file| match resumed {
            Some(saved) => RecordFile::resume(file, saved),
            None => RecordFile::start(file),
        });
        let mut records = records.transpose()?;
        let mut progress =
            |results: &Results| self.progress.iter_mut().for_each(|show| show(results));
        progress(&results);

        let plan = results.plan.clone();
        let context = RunContext {
            game,
            entrants,
            plan: &plan,
            pairings: plan.pairings(),
            margin: self.engines.margin,
            keeps_records: records.is_some(),
            stop: self.engines.stop.clone(),
        };
        let ordinals =
            results.done..if results.is_finished() { results.done } else { results.total };
        workers::play(&context, self.shard, ordinals, self.threads, |mut units| {
            let decisive = units.iter().position(|unit| {
                results.add(unit);
                results.is_finished()
            });
            units.truncate(decisive.map_or(units.len(), |last| last + 1));
            let mut saved = Saved::default();
            if let Some(records) = &mut records {
                let texts = units.iter().filter_map(|unit| unit.details.as_ref());
                saved =
                    records.append(&texts.map(|details| &*details.records).collect::<String>())?;
            }
            if let Some(journal) = &mut self.journal {
                journal.append(units, saved)?;
            }
            progress(&results);
            Ok(if results.is_finished() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        })?;
        Ok(results)
    }
}

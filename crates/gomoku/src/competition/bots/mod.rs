//! Gomoku's bots under an opening rule. The engine makes their openings, and then each plays as it always does.

mod book;
mod opening;
mod searches;

use ludoteca_core::{
    Analysis, Bot, BotListing, Budget, Coach, Limits, Progress, Rng, Score, Seed, Verdict,
};
use ludoteca_search::{Mcts, SearchOptions, Timer};

use self::opening::RatedChoice;
use self::searches::Searches;
use super::{CompetitionGomoku, Move, Stage, State};
use crate::Gomoku;
use crate::bots::master::{self, Master};
use crate::bots::spectrum;

/// The nodes for a move of the opening, unless the bot has limits of its own.
const LEVEL_NODES: u64 = 4_000;
/// How far each of the first four levels may misjudge a chance in the opening.
const LEVEL_ERRORS: [f32; 4] = [0.3, 0.2, 0.12, 0.06];
/// A bot answers a pass with a pass, and so draws, if it has less of a chance than this.
const DRAWING_CHANCE: f32 = 0.45;

pub static LISTINGS: [BotListing<CompetitionGomoku>; 4] = [
    BotListing::RANDOM,
    BotListing {
        declaration: spectrum::LISTING.declaration,
        build: |game, settings| {
            let player = (spectrum::LISTING.build)(&game.gomoku, settings)?;
            Ok(Competitor::on_tables(player, Limits::nodes(LEVEL_NODES), LEVEL_ERRORS[1]))
        },
    },
    BotListing {
        declaration: Mcts::<Gomoku>::LISTING.declaration,
        build: |_, settings| {
            let options = SearchOptions::from(settings);
            Ok(Competitor::on_tables(Box::new(Mcts::new(options)), options.limits, 0.0))
        },
    },
    BotListing {
        declaration: master::LISTING.declaration,
        build: |_, settings| Ok(Box::new(Competitor::new(None, Master::new(settings)?, 0.0))),
    },
];

pub fn level(game: &CompetitionGomoku, level: usize) -> Box<dyn Bot<CompetitionGomoku>> {
    Competitor::on_tables(game.gomoku.level(level), Limits::nodes(LEVEL_NODES), LEVEL_ERRORS[level])
}

struct Competitor {
    /// Who plays after the opening, if not the `engine` itself.
    player: Option<Box<dyn Bot<Gomoku>>>,
    engine: Master,
    error: f32,
    rng: Rng,
    /// The analysis of its last move, unless the player made that.
    analysis: Option<Analysis<Move>>,
}

impl Competitor {
    fn new(player: Option<Box<dyn Bot<Gomoku>>>, engine: Master, error: f32) -> Competitor {
        Competitor { player, engine, error, rng: Seed(0).rng(), analysis: None }
    }

    fn on_tables(
        player: Box<dyn Bot<Gomoku>>,
        limits: Limits,
        error: f32,
    ) -> Box<dyn Bot<CompetitionGomoku>> {
        Box::new(Competitor::new(Some(player), Master::on_tables(limits), error))
    }

    fn player(&mut self) -> &mut dyn Bot<Gomoku> {
        match &mut self.player {
            Some(player) => &mut **player,
            None => &mut self.engine,
        }
    }

    fn timer(&self, budget: &Budget) -> Timer {
        Timer::start(self.engine.limits(), budget).or_nodes(master::DEFAULT_NODES)
    }

    fn open(&mut self, game: &CompetitionGomoku, state: &State, budget: &Budget) -> Analysis<Move> {
        let is_prepared = self.player.is_none() && !budget.analysing;
        if let Some(square) = book::next_stone(game, state, &mut self.rng).filter(|_| is_prepared) {
            let mut analysis = Analysis::default();
            (analysis.line, analysis.score) = (vec![Move::Point(square)], Some(Score::Chance(0.5)));
            return analysis;
        }
        let timer = self.timer(budget);
        let mut searches = Searches::new(self.engine.engine(&game.gomoku, &timer, budget), timer);
        let choices = opening::choices(game, state, &mut searches, &mut self.rng);
        let (mut analysis, rng) = (Analysis::default(), &mut self.rng);
        (analysis.nodes, analysis.depth) = (searches.nodes, searches.depth);
        if let Some(watcher) = &budget.watcher {
            let line = |it: &RatedChoice| (Score::Chance(it.chance), vec![it.mv.to_string()]);
            let lines = choices.iter().take(watcher.lines()).map(line).collect();
            watcher.tell(&Progress::new(analysis.depth, analysis.nodes, lines));
        }
        let error =
            if budget.analysing { 0.0 } else { self.error.max(opening::variety(game, state)) };
        let judged = choices.iter().map(|it| (it, it.chance + error * rng.fraction() as f32));
        let (best, _) = judged
            .reduce(|best, it| if it.1 > best.1 { it } else { best })
            .expect("there is a move");
        (analysis.line, analysis.score) = (vec![best.mv], Some(Score::Chance(best.chance)));
        analysis
    }

    /// The analysis of a pass, if that draws a game which stands badly.
    fn draw(
        &mut self,
        game: &CompetitionGomoku,
        state: &State,
        budget: &Budget,
    ) -> Option<Analysis<Move>> {
        (state.passes > 0 && game.stones(state) > 0).then_some(())?;
        // The player needs nearly all the time, if it goes on.
        let timer = self.timer(budget).portion(0.05);
        let mut searches = Searches::new(self.engine.engine(&game.gomoku, &timer, budget), timer);
        let black = searches.black_chance(&state.position, 1.0);
        let own = if state.position.to_move == super::BLACK { black } else { 1.0 - black };
        let mut analysis = Analysis::default();
        (analysis.line, analysis.proven) = (vec![Move::Pass], Some(Verdict::Draw));
        (own < DRAWING_CHANCE).then_some(analysis)
    }
}

impl Bot<CompetitionGomoku> for Competitor {
    fn reset(&mut self, seed: Seed) {
        self.rng = seed.derive("opening", 0).rng();
        self.engine.reset(seed);
        self.player.iter_mut().for_each(|player| player.reset(seed));
    }

    fn choose(&mut self, game: &CompetitionGomoku, state: &State, budget: &Budget) -> Move {
        self.analysis = match state.stage {
            Stage::Play => self.draw(game, state, budget),
            _ => Some(self.open(game, state, budget)),
        };
        match &self.analysis {
            Some(analysis) => analysis.line[0],
            None => Move::Point(self.player().choose(&game.gomoku, &state.position, budget)),
        }
    }

    fn analysis(&self) -> Analysis<Move> {
        let player = self.player.as_deref().unwrap_or(&self.engine);
        self.analysis.clone().unwrap_or_else(|| player.analysis().map(Move::Point))
    }
}

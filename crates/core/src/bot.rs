//! What a bot is, and the simplest one.

use serde::{Deserialize, Serialize};

use crate::{Budget, Game, Message, Rng, Seed, Verdict};

/// A program that plays. It is shown its seat's view, and never the state.
pub trait Bot<G: Game>: Send {
    /// Forgets the last game. Every random choice in the next should follow from `seed`.
    fn reset(&mut self, _seed: Seed) {}

    /// Picks one of the legal moves. It is called only on the seat's turn.
    fn choose(&mut self, game: &G, view: &G::View, budget: &Budget) -> G::Move;

    /// What the bot found while it chose its last move.
    fn analysis(&self) -> Analysis<G::Move> {
        Analysis::default()
    }
}

/// What a bot found while it chose a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis<M> {
    /// Positions searched, or simulations run.
    pub nodes: u64,
    /// Plies searched.
    pub depth: u32,
    /// The estimate for the seat to move.
    pub score: Option<Score>,
    /// The result for the seat to move, if the search proved it.
    pub proven: Option<Verdict>,
    /// The play that the bot expects, from its own move on.
    pub line: Vec<M>,
    /// Why it chose the move.
    pub reasons: Vec<Message>,
    /// Its other moves, the best first, from a bot that was asked for several and has no depths to report.
    #[doc(hidden)]
    pub others: Vec<(M, Option<Score>)>,
}

impl<M> Default for Analysis<M> {
    fn default() -> Self {
        let (line, reasons, others) = Default::default();
        Analysis { nodes: 0, depth: 0, score: None, proven: None, line, reasons, others }
    }
}

impl<M> Analysis<M> {
    /// The analysis of a bot that follows a rule and does not search.
    pub fn because(reason: impl Into<Message>) -> Self {
        Analysis { reasons: vec![reason.into()], ..Analysis::default() }
    }

    /// The same analysis with its moves in another form, such as text.
    pub fn map<N>(self, mut convert: impl FnMut(M) -> N) -> Analysis<N> {
        let Analysis { nodes, depth, score, proven, line, reasons, others } = self;
        let line = line.into_iter().map(&mut convert).collect();
        let others = others.into_iter().map(|(mv, score)| (convert(mv), score)).collect();
        Analysis { nodes, depth, score, proven, line, reasons, others }
    }
}

/// A bot's estimate of a position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Score {
    /// The expected result, from 0 (a loss) to 1 (a win).
    Chance(f32),
    /// A lead in hundredths of the game's own unit, such as a column in Lasca.
    Lead(i32),
    /// A win in so many plies or, if negative, a loss. A search that prunes may be wrong about it.
    Plies(i32),
    /// A result that a solver has proven, without its length.
    Proven(Verdict),
}

/// Plays any legal move, each as likely as the next.
pub struct Random<G: Game> {
    rng: Rng,
    moves: Vec<G::Move>,
}

impl<G: Game> Default for Random<G> {
    fn default() -> Self {
        Random { rng: Seed(0).rng(), moves: Vec::new() }
    }
}

impl<G: Game> Bot<G> for Random<G> {
    fn reset(&mut self, seed: Seed) {
        self.rng = seed.rng();
    }

    fn choose(&mut self, game: &G, view: &G::View, _: &Budget) -> G::Move {
        game.random_move(view, &mut self.rng, &mut self.moves)
    }
}

/// A bot that keeps nothing from move to move but its generator.
pub fn seeded_bot<G: Game>(
    choose: impl Fn(&G, &G::View, &Budget, &mut Rng) -> G::Move + Send + 'static,
) -> Box<dyn Bot<G>> {
    struct Seeded<F>(F, Rng);

    impl<G: Game, F: Fn(&G, &G::View, &Budget, &mut Rng) -> G::Move + Send> Bot<G> for Seeded<F> {
        fn reset(&mut self, seed: Seed) {
            self.1 = seed.rng();
        }

        fn choose(&mut self, game: &G, view: &G::View, budget: &Budget) -> G::Move {
            self.0(game, view, budget, &mut self.1)
        }
    }

    Box::new(Seeded(choose, Seed(0).rng()))
}

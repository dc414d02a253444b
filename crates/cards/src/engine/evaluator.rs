//! The network's prediction for a view: how good each card is, and how the deal will end.

use arrayvec::ArrayVec;
use ludoteca_core::{Game, Message, Seat};
use ludoteca_search::{Activations, Network, Weights};

use super::features::{Features, inputs};
use crate::{Brisca, Card, View};

/// The number of outputs that score cards. They come first.
pub const CARD_OUTPUTS: usize = 40;
/// The number of all outputs: those of the cards, and then one for each part of an
/// `ExpectedOutcome`.
pub const OUTPUTS: usize = CARD_OUTPUTS + ExpectedOutcome::PARTS;

/// How a deal is expected to end for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExpectedOutcome(pub [f32; ExpectedOutcome::PARTS]);

impl ExpectedOutcome {
    /// The parts are, in order: the side's chance of winning, in which a tie between two sides
    /// counts as half; its share of all the points; its chance of reaching each of
    /// [`ExpectedOutcome::LARGE`]; and the same two chances for its best opponent.
    pub const PARTS: usize = 6;
    /// The point totals from which a win counts as two deals, under the usual rules.
    pub const LARGE: [u8; 2] = [91, 100];
    /// The value of taking all the points, where a win is worth 1. Counting points reduces the
    /// variance of an estimate, and keeps play sensible once the deal is decided.
    const POINTS_WEIGHT: f32 = 0.24;

    /// The outcome for the side of `seat` in a deal that ended with these points for each seat.
    pub fn at_end(game: &Brisca, points: [u8; 4], seat: Seat) -> ExpectedOutcome {
        let (mut sides, side) = (game.by_side(points), seat.index() % game.sides());
        let own = std::mem::take(&mut sides[side]);
        let opponent = sides[0].max(sides[1]).max(sides[2]);
        let win =
            if own == opponent { 1.0 / game.sides() as f32 } else { f32::from(own > opponent) };
        let [[a, b], [c, d]] =
            [own, opponent].map(|it| Self::LARGE.map(|from| f32::from(it >= from)));
        ExpectedOutcome([win, f32::from(own) / f32::from(game.total), a, b, c, d])
    }

    /// The side's chance of winning the deal.
    pub fn chance(&self) -> f32 {
        self.0[0]
    }

    /// The chances that the side, and that its best opponent, reach a total that is one of
    /// [`ExpectedOutcome::LARGE`].
    pub fn reaching(&self, points: u8) -> Option<[f32; 2]> {
        let at = Self::LARGE.iter().position(|&it| it == points)?;
        Some([self.0[2 + at], self.0[4 + at]])
    }

    /// The side's share of all the points.
    pub fn share(&self) -> f32 {
        self.0[1]
    }

    /// The value that the side's points add to a result.
    pub fn points_bonus(&self) -> f32 {
        Self::POINTS_WEIGHT * self.0[1]
    }

    /// The value of a difference of 1 between the outputs of two cards. It shrinks as the deal
    /// becomes decided, so the outputs can keep the same scale.
    pub fn output_scale(&self) -> f32 {
        0.02 + 0.4 * self.chance() * (1.0 - self.chance())
    }
}

/// The network's outputs for a view.
pub struct Prediction {
    /// Each legal card with its output. Only the differences between outputs are meaningful.
    pub cards: ArrayVec<(Card, f32), 10>,
    /// The logits of the parts of an [`ExpectedOutcome`].
    outcome: [f32; ExpectedOutcome::PARTS],
}

/// The fraction of all points that the side of `view` has taken, and the fraction that is left.
pub fn point_shares(game: &Brisca, view: &View) -> [f32; 2] {
    let points = game.by_side(view.points);
    [points[view.seat.index() % game.sides()], game.total - points.iter().sum::<u8>()]
        .map(|points| f32::from(points) / f32::from(game.total))
}

impl Prediction {
    /// The best card, with its output.
    #[inline]
    pub fn best(&self) -> (Card, f32) {
        let best = self.cards.iter().max_by(|a, b| a.1.total_cmp(&b.1));
        *best.expect("the seat to move has a card")
    }

    /// The expected outcome for the side of `view`. The network predicts its share of the points
    /// that are left, and this adds the points already taken.
    pub fn expected_outcome(&self, game: &Brisca, view: &View) -> ExpectedOutcome {
        let mut parts = self.outcome.map(|logit| 1.0 / (1.0 + libm::expf(-logit)));
        let [own, left] = point_shares(game, view);
        parts[1] = own + left * parts[1];
        ExpectedOutcome(parts)
    }
}

/// A network for one number of players, size of hand and size of pack.
#[derive(Debug)]
pub struct Evaluator {
    network: Network,
    sees_history: bool,
}

impl Evaluator {
    /// The name of its matrices in a weights file.
    pub const NAME: &str = "cards";

    /// The kind that a weights file for `game` must have.
    pub fn kind(game: &Brisca) -> String {
        let Brisca { seats, dealt, cards, .. } = game;
        let ranking = if game.ranking.is_usual() { "" } else { ", three low" };
        format!("cards-1 ({seats} players, hands of {dealt}, {cards} cards{ranking})")
    }

    /// The network in `weights`.
    pub fn new(weights: &Weights) -> Result<Evaluator, Message> {
        let first = weights.matrices.get(&format!("{}.0", Evaluator::NAME));
        let sees_history =
            first.is_some_and(|it| it.values.len() == (inputs(true) + 1) * it.columns);
        let network = Network::new(weights, Evaluator::NAME, [inputs(sees_history), OUTPUTS])?;
        Ok(Evaluator { network, sees_history })
    }

    /// The network in a file, which must have been trained for `game`.
    pub fn read(game: &Brisca, bytes: &[u8]) -> Result<Evaluator, Message> {
        Evaluator::new(&Weights::read(bytes, &Evaluator::kind(game))?)
    }

    /// The prediction for `view`, whose seat must be to move.
    #[inline]
    pub fn predict(&self, game: &Brisca, view: &View, activations: &mut Activations) -> Prediction {
        self.predict_from(&self.features(game, view), game, view, activations)
    }

    #[inline]
    pub(super) fn features(&self, game: &Brisca, view: &View) -> Features {
        Features::new(game, view, self.sees_history)
    }

    pub(super) fn predict_from(
        &self,
        features: &Features,
        game: &Brisca,
        view: &View,
        activations: &mut Activations,
    ) -> Prediction {
        let outputs = self.network.run_sparse(features.inputs.iter().copied(), activations);
        let cards = game.playable(view).map(|card| (card, outputs[features.slot(game, card)]));
        Prediction {
            cards: cards.collect(),
            outcome: *outputs.last_chunk().expect("enough outputs"),
        }
    }
}

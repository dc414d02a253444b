//! A network's opinion of a view: how good each card is, and how the deal will end.

use arrayvec::ArrayVec;
use ludoteca_core::{Game, Message, Seat};
use ludoteca_search::{Activations, Network, Weights};

use super::features::{Features, INPUTS};
use crate::{Brisca, Card, View};

/// The outputs: one for each card, and then one for each part of an `Outlook`.
pub const CARD_OUTPUTS: usize = 40;
/// The number of outputs.
pub const OUTPUTS: usize = CARD_OUTPUTS + Outlook::PARTS;

/// How a deal is expected to end for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook(pub [f32; Outlook::PARTS]);

impl Outlook {
    /// Its chance of winning, of which a tie between two sides is half; its share of all the points;
    /// its chance of each of [`Outlook::LARGE`]; and a rival's chance of each.
    pub const PARTS: usize = 6;
    /// The points from which a win usually counts as two.
    pub const LARGE: [u8; 2] = [91, 100];
    /// What all the points are worth beside winning. They steady an estimate, and keep play sensible
    /// when the deal is decided.
    const POINTS: f32 = 0.24;

    /// That of a deal which has ended with these points for each seat.
    pub fn at_end(game: &Brisca, points: [u8; 4], seat: Seat) -> Outlook {
        let (mut sides, side) = (game.by_side(points), seat.index() % game.sides());
        let own = std::mem::take(&mut sides[side]);
        let rival = sides[0].max(sides[1]).max(sides[2]);
        let win = if own == rival { 1.0 / game.sides() as f32 } else { f32::from(own > rival) };
        let [[a, b], [c, d]] = [own, rival].map(|it| Self::LARGE.map(|from| f32::from(it >= from)));
        Outlook([win, f32::from(own) / f32::from(game.total), a, b, c, d])
    }

    /// The side's chance of winning the deal.
    pub fn chance(&self) -> f32 {
        self.0[0]
    }

    /// What its points add to the worth of a result.
    pub fn bonus(&self) -> f32 {
        Self::POINTS * self.0[1]
    }

    /// The worth of a difference of 1 between two cards' outputs. It shrinks as the deal is decided,
    /// so that the outputs need not.
    pub fn unit(&self) -> f32 {
        0.02 + 0.4 * self.chance() * (1.0 - self.chance())
    }
}

/// What a network says of a view.
pub struct Advice {
    /// Each card that may be played, with its output. Only their differences mean anything.
    pub cards: ArrayVec<(Card, f32), 10>,
    /// The logits of the outlook.
    ends: [f32; Outlook::PARTS],
}

/// The share of all points that the side of `view` has, and the share that is left to take.
pub fn shares(game: &Brisca, view: &View) -> [f32; 2] {
    let points = game.by_side(view.points);
    [points[view.seat.index() % game.sides()], game.total - points.iter().sum::<u8>()]
        .map(|points| f32::from(points) / f32::from(game.total))
}

impl Advice {
    /// The best card, with its output.
    #[inline]
    pub fn best(&self) -> (Card, f32) {
        let best = self.cards.iter().max_by(|a, b| a.1.total_cmp(&b.1));
        *best.expect("the seat to move has a card")
    }

    /// The outlook of the side of `view`. The network gives its share of the points that are left.
    pub fn outlook(&self, game: &Brisca, view: &View) -> Outlook {
        let mut parts = self.ends.map(|logit| 1.0 / (1.0 + libm::expf(-logit)));
        let [own, left] = shares(game, view);
        parts[1] = own + left * parts[1];
        Outlook(parts)
    }
}

/// A network for one shape of the game.
#[derive(Debug)]
pub struct Judge(Network);

impl Judge {
    /// The name of its matrices in a weights file.
    pub const NAME: &str = "cards";

    /// What the weights for `game` say that they are for.
    pub fn kind(game: &Brisca) -> String {
        let Brisca { seats, dealt, cards, .. } = game;
        let ranking = if game.ranking.is_usual() { "" } else { ", three low" };
        format!("cards-1 ({seats} players, hands of {dealt}, {cards} cards{ranking})")
    }

    /// The network in `weights`.
    pub fn new(weights: &Weights) -> Result<Judge, Message> {
        Ok(Judge(Network::new(weights, Judge::NAME, [INPUTS, OUTPUTS])?))
    }

    /// The network in a file, which must have been trained for `game`.
    pub fn read(game: &Brisca, bytes: &[u8]) -> Result<Judge, Message> {
        Judge::new(&Weights::read(bytes, &Judge::kind(game))?)
    }

    /// Its opinion of `view`, on the seat's turn.
    #[inline]
    pub fn advise(&self, game: &Brisca, view: &View, memory: &mut Activations) -> Advice {
        self.advise_on(&Features::new(game, view), game, view, memory)
    }

    pub(super) fn advise_on(
        &self,
        features: &Features,
        game: &Brisca,
        view: &View,
        memory: &mut Activations,
    ) -> Advice {
        let outputs = self.0.run_from(features.inputs.iter().copied(), memory);
        let cards = game.playable(view).map(|card| (card, outputs[features.slot(game, card)]));
        Advice { cards: cards.collect(), ends: *outputs.last_chunk().expect("enough outputs") }
    }
}

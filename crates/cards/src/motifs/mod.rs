//! The motifs of the card games: what a card does to the trick, and what it risks or keeps.

#[cfg(test)]
mod tests;

use ludoteca_core::{Habit, Message, Motif, msg};

use crate::{Brisca, Card, CardSet, View};

/// A trick, or a card, with so many points is rich.
const RICH: u8 = 10;

/// The merits that `bench/motifs.rs` finds in mistakes as often as in best moves.
pub const INCIDENTAL: &str =
    "free-discard least-cost master-card safe-lead spent-suit top-of-suit trump-lead";

/// What a review may tell a player to work on.
pub const HABITS: &[Habit] = &[
    Habit {
        advice: "brisca-habit-count",
        motifs: "loses-deal wins-deal saves-double gives-face-up draws-face-up",
    },
    Habit {
        advice: "brisca-habit-trumps",
        motifs: "wastes-trump wastes-high-trump draws-trumps trump-lead too-high overtakes-partner",
    },
    Habit {
        advice: "brisca-habit-points",
        motifs: "into-void into-trump loads-opponents under-higher rich-suit spent-suit top-of-suit safe-lead free-discard least-cost",
    },
    Habit {
        advice: "brisca-habit-tricks",
        motifs: "lets-rich-trick-go lets-trick-go lets-others-load rich-trick banks-points wins-in-suit trumps-trick loads-partner master-card",
    },
    Habit {
        advice: "brisca-habit-suits",
        motifs: "underleads discards-winner drives-out partner-ruffs makes-void",
    },
];

/// A card as its player sees it, at the moment of playing it.
pub struct Play<'a> {
    game: &'a Brisca,
    view: &'a View,
    card: Card,
    worth: u8,
    /// The points of the trick with this card.
    points: u8,
    is_trump: bool,
    is_lead: bool,
    is_last: bool,
    /// Whether the card is winning the trick so far, and whether the partner's is.
    wins: bool,
    partner_wins: bool,
    /// Whether no card that may yet be played can change that.
    is_sure: bool,
    /// The cards that other seats may hold, and how many of them are trumps.
    out: CardSet,
    trumps_out: usize,
}

impl<'a> Play<'a> {
    pub fn new(game: &'a Brisca, view: &'a View, card: Card) -> Play<'a> {
        let (trick, trumps) = ([view.trick(), &[card]].concat(), view.trumps());
        let face_up = (view.stock() > 0).then_some(view.trump);
        let gone: CardSet =
            view.plays().iter().copied().chain(view.hand.iter()).chain(face_up).collect();
        let (out, winning) = (game.all - gone, game.winning(&trick, trumps));
        let is_last = trick.len() == usize::from(game.seats);
        Play {
            game,
            view,
            card,
            worth: game.worth(card),
            points: trick.iter().map(|&it| game.worth(it)).sum(),
            is_trump: card.suit() == trumps,
            is_lead: trick.len() == 1,
            is_last,
            wins: winning + 1 == trick.len(),
            partner_wins: game.seats == 4 && winning + 3 == trick.len(),
            is_sure: is_last || !out.iter().any(|it| game.beats(it, trick[winning], trumps)),
            out,
            trumps_out: (out & CardSet::suit(trumps)).len(),
        }
    }

    /// The cards of the same suit that beat `card`, and that another seat may hold.
    fn higher(&self, card: Card) -> impl Iterator<Item = Card> {
        let same_suit = (self.out & CardSet::suit(card.suit())).iter();
        same_suit.filter(move |&it| self.game.strength(it) > self.game.strength(card))
    }

    /// The points of those cards.
    fn points_above(&self) -> impl Iterator<Item = u8> {
        self.higher(self.card).map(|it| self.game.worth(it))
    }

    fn is_top(&self, card: Card) -> bool {
        self.higher(card).next().is_none()
    }

    /// The rest of the hand.
    fn kept(&self) -> impl Iterator<Item = Card> {
        self.view.hand.iter().filter(|&it| it != self.card)
    }

    /// A rich card of the same suit that stays in the hand, and that is the highest left or is not.
    fn kept_rich(&self, is_top: bool) -> Option<Message> {
        let mut same_suit = self.kept().filter(|it| it.suit() == self.card.suit());
        let card =
            same_suit.find(|&it| self.game.worth(it) >= RICH && self.is_top(it) == is_top)?;
        Some(self.game.variant.pack.name(card))
    }

    fn must_follow(&self) -> bool {
        self.game.follows && self.view.stock() == 0
    }

    fn is_ours(&self) -> bool {
        self.wins || self.partner_wins
    }

    /// The points of the mover's side and of the other, in a game of two sides.
    fn score(&self) -> Option<[u8; 2]> {
        let (sides, own) = (self.game.by_side(self.view.points), self.view.seat.index() % 2);
        (self.game.seats != 3).then(|| [sides[own], sides[1 - own]])
    }

    /// The total of a side (0 is the mover's) with this trick, if the trick is sure to take it past `line`.
    fn passes(&self, side: usize, line: u8) -> Option<u8> {
        let before = self.score()?[side];
        let gets_it = if side == 0 {
            self.is_ours() && self.is_sure
        } else {
            !self.is_ours() && self.is_last
        };
        (gets_it && before <= line && before + self.points > line).then_some(before + self.points)
    }

    /// The face-up card, if it is a rich one and the loser of this trick draws it.
    fn prize(&self) -> Option<Message> {
        let is_last_draw = self.game.seats == 2
            && self.view.stock() == 2
            && self.game.worth(self.view.trump) >= RICH;
        is_last_draw.then(|| self.game.variant.pack.name(self.view.trump))
    }

    /// Whether the seat that plays so many places later is known to lack this suit, and may have a trump.
    fn may_ruff(&self, places: u8) -> bool {
        let lacks = self.game.voids(self.view)[self.view.after(self.view.seat, places).index()];
        let trumps = self.out & CardSet::suit(self.view.trumps());
        !self.is_trump && lacks.contains(self.card) && !(trumps - lacks).is_empty()
    }

    fn opponent_may_ruff(&self) -> bool {
        (1..self.game.seats).any(|it| (self.game.seats != 4 || it != 2) && self.may_ruff(it))
    }

    /// Whether it is the hand's last card of a plain suit, chosen freely, and a trump is kept for that suit.
    fn makes_void(&self) -> bool {
        let suit = self.card.suit();
        self.view.trick().first().is_none_or(|it| it.suit() != suit)
            && self.kept().all(|it| it.suit() != suit)
            && self.kept().any(|it| it.suit() == self.view.trumps())
            && !(self.out & CardSet::suit(suit)).is_empty()
    }

    /// Whether every other card that may be played has more points, or is a trump where this is none.
    fn is_cheapest(&self) -> bool {
        let cost = |it: Card| {
            (self.game.worth(it) >= RICH, it.suit() == self.view.trumps(), self.game.worth(it))
        };
        self.game.playable(self.view).all(|it| cost(it) >= cost(self.card))
    }

    pub fn merits(&self) -> Vec<Motif> {
        let Play {
            game,
            worth,
            points,
            is_trump,
            is_lead,
            is_last,
            wins,
            partner_wins,
            is_sure,
            ..
        } = *self;
        let takes = wins && !is_lead;
        let double = game.double_from().and_then(|from| self.passes(0, game.total - from));
        let (must_follow, is_top) = (self.must_follow(), self.is_top(self.card));
        let is_low_lead = is_lead && must_follow && worth < RICH;
        let keeps_rich_plain =
            self.kept().any(|it| it.suit() != self.view.trumps() && game.worth(it) >= RICH);
        let motif =
            |message, degree: u8, idea| Motif::new(message).of_degree(degree).with_idea(idea);
        let (counting, taking, cheap) = (
            || msg!("brisca-idea-count"),
            || msg!("brisca-idea-take"),
            || msg!("brisca-idea-cheap"),
        );
        let suits = || msg!("brisca-idea-suits");
        let all = [
            self.passes(0, game.total / 2)
                .map(|total| motif(msg!("brisca-motif-wins-deal", total = total), 0, counting())),
            double.map(|total| {
                motif(
                    msg!("brisca-motif-saves-double", total = total),
                    0,
                    msg!("brisca-idea-double"),
                )
            }),
            self.prize().filter(|_| is_last && !wins).map(|card| {
                motif(
                    msg!("brisca-motif-draws-face-up", card = card),
                    0,
                    msg!("brisca-coach-see-swap"),
                )
            }),
            (takes && points - worth >= RICH)
                .then(|| motif(msg!("brisca-motif-rich-trick", points = points), 0, taking())),
            (partner_wins && worth > 0 && !is_trump && (is_sure || must_follow)).then(|| {
                motif(
                    msg!("brisca-motif-loads-partner", points = worth),
                    worth,
                    msg!("brisca-idea-partner"),
                )
            }),
            (takes && is_sure && !is_trump && worth > 0)
                .then(|| motif(msg!("brisca-motif-banks-points", points = worth), worth, taking())),
            (takes && !is_trump).then(|| motif(msg!("brisca-motif-wins-in-suit"), 0, taking())),
            (takes && is_trump && points > 0)
                .then(|| motif(msg!("brisca-motif-trumps-trick", points = points), 0, taking())),
            (is_lead && is_sure).then(|| {
                motif(msg!("brisca-motif-master-card"), worth, msg!("brisca-idea-master"))
            }),
            (is_low_lead && is_trump && self.trumps_out > 0 && keeps_rich_plain)
                .then(|| motif(msg!("brisca-motif-draws-trumps"), 0, msg!("brisca-idea-trumps"))),
            (is_lead && game.seats == 4 && self.may_ruff(2) && !self.opponent_may_ruff())
                .then(|| motif(msg!("brisca-motif-partner-ruffs"), 0, msg!("brisca-idea-voids"))),
            self.kept_rich(false)
                .filter(|_| is_low_lead)
                .map(|card| motif(msg!("brisca-motif-drives-out", card = card), 0, suits())),
            (must_follow && self.makes_void())
                .then(|| motif(msg!("brisca-motif-makes-void"), 0, msg!("brisca-idea-voids"))),
            (is_lead && !is_trump && !is_sure && is_top)
                .then(|| motif(msg!("brisca-motif-top-of-suit"), 0, suits())),
            (is_lead && !is_trump && !is_top && self.points_above().all(|it| it < RICH))
                .then(|| motif(msg!("brisca-motif-spent-suit"), 0, suits())),
            (is_lead && is_trump && !is_sure && !must_follow && worth < RICH)
                .then(|| motif(msg!("brisca-motif-trump-lead"), 0, msg!("brisca-idea-trump-lead"))),
            (is_lead && !is_trump && worth == 0)
                .then(|| motif(msg!("brisca-motif-safe-lead"), 0, cheap())),
            (!is_lead && !wins && !is_trump && worth == 0)
                .then(|| motif(msg!("brisca-motif-free-discard"), 0, cheap())),
            (!takes && (is_trump || worth > 0) && self.is_cheapest())
                .then(|| motif(msg!("brisca-motif-least-cost"), 0, cheap())),
        ];
        all.into_iter().flatten().collect()
    }

    /// What is wrong with the card, where `other` could have been played.
    pub fn faults(&self, other: &Play) -> Vec<Motif> {
        let Play { game, card, worth, points, is_trump, is_lead, is_last, wins, is_sure, .. } =
            *self;
        let (on_table, is_lost) = (points - worth, !self.is_ours());
        let (must_follow, is_top) = (self.must_follow(), self.is_top(card));
        // Where suit must be followed, the first round of a suit is seldom trumped.
        let is_later_round = is_lead && self.view.plays().iter().any(|it| it.suit() == card.suit());
        let can_be_trumped = wins
            && !is_sure
            && !is_trump
            && self.trumps_out > 0
            && (!must_follow || is_later_round);
        let is_discard = is_lost && !is_trump && self.view.trick()[0].suit() != card.suit();
        let is_other_free = other.worth == 0 && !other.is_trump;
        let is_high_trump = is_trump && (worth >= RICH || is_top && self.trumps_out > 0);
        // As the stock runs out, it is often right to cash a high trump.
        let may_catch_more = self.out.iter().any(|it| game.worth(it) >= RICH)
            && (game.follows || self.view.stock() >= game.cards / 3);
        let rich_above: u8 = self.points_above().filter(|&it| it >= RICH).sum();
        let is_higher =
            card.suit() == other.card.suit() && game.strength(card) > game.strength(other.card);
        let motif = |message, degree: u8| Motif::new(message).of_degree(degree);
        let all = [
            self.passes(1, game.total / 2)
                .map(|total| motif(msg!("brisca-motif-loses-deal", total = total), 0)),
            self.prize()
                .filter(|_| is_last && wins)
                .map(|card| motif(msg!("brisca-motif-gives-face-up", card = card), 0)),
            (is_lost && other.wins && on_table >= RICH)
                .then(|| motif(msg!("brisca-motif-lets-rich-trick-go", points = on_table), 0)),
            (is_lead && self.opponent_may_ruff())
                .then(|| motif(msg!("brisca-motif-into-void", points = worth), worth)),
            (is_lost && worth > 0)
                .then(|| motif(msg!("brisca-motif-loads-opponents", points = worth), worth)),
            (is_lead && worth >= RICH && !is_top)
                .then(|| motif(msg!("brisca-motif-under-higher", points = worth), worth)),
            (can_be_trumped && worth >= RICH).then(|| {
                motif(
                    msg!("brisca-motif-into-trump", points = worth, count = self.trumps_out),
                    worth,
                )
            }),
            (wins && other.partner_wins && other.is_sure)
                .then(|| motif(msg!("brisca-motif-overtakes-partner"), 0)),
            (is_high_trump && on_table < RICH && may_catch_more)
                .then(|| motif(msg!("brisca-motif-wastes-high-trump", points = on_table), 0)),
            (is_trump && !is_lead && !must_follow && on_table < RICH / 2 && is_other_free)
                .then(|| motif(msg!("brisca-motif-wastes-trump", points = on_table), 0)),
            (is_higher && wins == other.wins && (is_trump || worth <= other.worth + 4))
                .then(|| motif(msg!("brisca-motif-too-high"), 0)),
            (is_lost && other.wins && other.points > 0)
                .then(|| motif(msg!("brisca-motif-lets-trick-go", points = other.points), 0)),
            (is_lost && game.seats == 4 && !is_last && other.wins && other.points == 0)
                .then(|| motif(msg!("brisca-motif-lets-others-load"), 0)),
            self.kept_rich(true)
                .filter(|_| is_lead && must_follow && !is_top)
                .map(|card| motif(msg!("brisca-motif-underleads", card = card), 0)),
            (is_discard && must_follow && is_top)
                .then(|| motif(msg!("brisca-motif-discards-winner"), 0)),
            (is_lead && !is_trump && !must_follow && rich_above > 0)
                .then(|| motif(msg!("brisca-motif-rich-suit", points = rich_above), rich_above)),
        ];
        all.into_iter().flatten().collect()
    }
}

//! The motifs of the card games: what a card does to the trick, and what it risks or keeps.

use ludoteca_core::{Habit, Message, Motif, msg};

use crate::{Brisca, Card, CardSet, View};

/// A trick, or a card, with so many points is rich.
const RICH: u8 = 10;

/// The merits that `bench/motifs.rs` finds in mistakes as often as in best moves.
pub const INCIDENTAL: &str =
    "draws-trumps free-discard master-card safe-lead top-of-suit trump-lead";

/// What a review may tell a player to work on.
pub const HABITS: &[Habit] = &[
    Habit {
        advice: "brisca-habit-count",
        motifs: "loses-deal wins-deal saves-double gives-face-up draws-face-up",
    },
    Habit {
        advice: "brisca-habit-trumps",
        motifs: "wastes-trump draws-trumps trump-lead too-high takes-lead overtakes-partner",
    },
    Habit {
        advice: "brisca-habit-points",
        motifs: "into-void into-trump loads-opponents can-be-beaten spent-suit top-of-suit safe-lead free-discard least-cost",
    },
    Habit {
        advice: "brisca-habit-tricks",
        motifs: "lets-rich-trick-go lets-trick-go lets-others-load trusts-partner keeps-winner rich-trick banks-points wins-in-suit trumps-trick loads-partner master-card",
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
    /// The trumps that other seats may hold.
    trumps_out: usize,
    /// The most points of a card of its suit that beats it and that another seat may hold.
    topped_by: Option<u8>,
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
            trumps_out: (out & CardSet::suit(trumps)).len(),
            topped_by: (out & CardSet::suit(card.suit()))
                .iter()
                .filter(|&it| game.strength(it) > game.strength(card))
                .map(|it| game.worth(it))
                .max(),
        }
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

    /// Whether an opponent has shown that it has no card of this suit.
    fn meets_void(&self) -> bool {
        let opponents = (1..self.game.seats).filter(|&it| self.game.seats != 4 || it != 2);
        let voids = self.game.voids(self.view);
        opponents
            .map(|it| self.view.after(self.view.seat, it))
            .any(|it| voids[it.index()].contains(self.card))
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
        let must_follow = game.follows && self.view.stock() == 0;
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
                motif(msg!("brisca-motif-saves-double", total = total), 0, counting())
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
            (takes && is_sure && worth > 0)
                .then(|| motif(msg!("brisca-motif-banks-points", points = worth), worth, taking())),
            (takes && !is_trump).then(|| motif(msg!("brisca-motif-wins-in-suit"), 0, taking())),
            (takes && is_trump && points > 0)
                .then(|| motif(msg!("brisca-motif-trumps-trick", points = points), 0, taking())),
            (is_lead && is_sure).then(|| {
                motif(msg!("brisca-motif-master-card"), worth, msg!("brisca-idea-master"))
            }),
            (is_lead && is_trump && must_follow && self.trumps_out > 0)
                .then(|| motif(msg!("brisca-motif-draws-trumps"), 0, msg!("brisca-idea-trumps"))),
            (is_lead && !is_trump && !is_sure && self.topped_by.is_none())
                .then(|| motif(msg!("brisca-motif-top-of-suit"), 0, suits())),
            (is_lead && !is_trump && self.topped_by.is_some_and(|it| it < RICH))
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
        let can_be_trumped = wins && !is_sure && !is_trump && worth > 0 && self.trumps_out > 0;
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
            (can_be_trumped && is_lead && self.meets_void())
                .then(|| motif(msg!("brisca-motif-into-void", points = worth), worth)),
            (is_lost && worth > 0)
                .then(|| motif(msg!("brisca-motif-loads-opponents", points = worth), worth)),
            (can_be_trumped && worth >= RICH && !game.follows).then(|| {
                motif(
                    msg!("brisca-motif-into-trump", points = worth, count = self.trumps_out),
                    worth,
                )
            }),
            (wins && other.partner_wins && other.is_sure)
                .then(|| motif(msg!("brisca-motif-overtakes-partner"), 0)),
            (is_trump && !is_lead && on_table < RICH)
                .then(|| motif(msg!("brisca-motif-wastes-trump", points = on_table), 0)),
            (is_higher && wins == other.wins && (is_trump || worth <= other.worth + 4))
                .then(|| motif(msg!("brisca-motif-too-high"), 0)),
            (wins && is_last && points < RICH / 2 && self.view.stock() > 0)
                .then(|| motif(msg!("brisca-motif-takes-lead", points = points), 0)),
            (is_lost && other.wins && other.points > 0)
                .then(|| motif(msg!("brisca-motif-lets-trick-go", points = other.points), 0)),
            (wins && !is_sure && !is_lead && other.wins && other.is_sure)
                .then(|| motif(msg!("brisca-motif-can-be-beaten"), 0)),
            (self.partner_wins && !is_sure && other.wins)
                .then(|| motif(msg!("brisca-motif-trusts-partner"), 0)),
            (is_lost && game.seats == 4 && !is_last && other.wins && other.points == 0)
                .then(|| motif(msg!("brisca-motif-lets-others-load"), 0)),
            (is_lead && game.follows && self.topped_by.is_some() && other.topped_by.is_none())
                .then(|| motif(msg!("brisca-motif-keeps-winner"), 0)),
        ];
        all.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use ludoteca_core::{Game, Listed, Notation, Seed, Settings, Spec};

    use super::*;
    use crate::Move;

    fn game(spec: &str) -> Brisca {
        Brisca::configure(
            &Settings::resolve(Brisca::DECLARATION, &Spec::parse(spec).unwrap()).unwrap(),
        )
        .unwrap()
    }

    #[test]
    fn what_is_said_to_be_sure_comes_true_however_the_trick_goes_on() {
        let mut seen = BTreeSet::new();
        for (spec, seed) in ["brisca:match=off", "brisca:match=off,players=4"]
            .into_iter()
            .flat_map(|it| (0..60).map(move |seed| (it, Seed(seed))))
        {
            let (game, rng) = (game(spec), &mut seed.rng());
            let (mut state, mut views) = (game.start(seed), Vec::new());
            while let Some(seat) = game.turn(&state).seat() {
                let view = game.view(&state, Some(seat)).into_owned();
                let mv = game.random_move(&view, rng, &mut Vec::new());
                game.play(&mut state, mv);
                let Move::Play(card) = mv else { panic!("these rules have no exchange") };
                views.push((view, card, state.clone()));
            }
            for trick in views.chunks(game.seats.into()) {
                let end = &trick[trick.len() - 1].2;
                for (view, card, _) in trick {
                    let (own, other) = (view.seat.index() % 2, game.playable(view).next().unwrap());
                    let [before, after] = [view.points, end.view.points].map(|it| game.by_side(it));
                    let (won, lost) = (after[own] - before[own], after[1 - own] - before[1 - own]);
                    let holds_face_up =
                        end.hands()[view.seat.index()].iter().any(|it| it == view.trump);
                    let (play, is_trump) =
                        (Play::new(&game, view, *card), card.suit() == view.trumps());
                    let (worth, leads) = (game.worth(*card), view.trick().is_empty());
                    let beats_table = view.trick().iter().all(|&it| {
                        !game.beats(it, *card, view.trumps())
                            || it.suit() != view.trick()[0].suit() && it.suit() != view.trumps()
                    });
                    let is_unseen = |it: &Card| {
                        !view.plays().contains(it) && view.hand.iter().all(|own| own != *it)
                    };
                    let higher: Vec<Card> = game.all.iter().filter(is_unseen).collect();
                    let higher = higher.into_iter().filter(|&it| {
                        it.suit() == card.suit() && game.strength(it) > game.strength(*card)
                    });
                    for motif in
                        play.merits().into_iter().chain(play.faults(&Play::new(&game, view, other)))
                    {
                        let holds = match motif.name.as_str() {
                            "wins-deal" => before[own] <= 60 && after[own] > 60,
                            "loses-deal" => before[1 - own] <= 60 && after[1 - own] > 60,
                            "draws-face-up" => holds_face_up,
                            "gives-face-up" => !holds_face_up && view.stock() == 2,
                            "banks-points" | "master-card" => lost == 0 && won >= worth,
                            "rich-trick" | "lets-rich-trick-go" => won + lost >= RICH,
                            "loads-partner" | "loads-opponents" => worth > 0 && !leads,
                            "wins-in-suit" => !is_trump && beats_table,
                            "trumps-trick" => is_trump && beats_table,
                            "safe-lead" | "free-discard" => worth == 0 && !is_trump,
                            "into-trump" => {
                                worth > 0 && !is_trump && view.trick().len() + 1 < game.seats.into()
                            }
                            "trump-lead" => is_trump && leads,
                            "top-of-suit" => leads && higher.clone().count() == 0,
                            "spent-suit" => leads && higher.clone().all(|it| game.worth(it) < RICH),
                            "wastes-trump" => is_trump && !leads,
                            "takes-lead" => end.view.turn.seat() == Some(view.seat) && won < RICH,
                            "too-high" => game.strength(*card) > game.strength(other),
                            "overtakes-partner" | "can-be-beaten" => game.seats == 4 && beats_table,
                            "lets-trick-go" | "lets-others-load" => !leads && other != *card,
                            "trusts-partner" => {
                                game.seats == 4
                                    && view.trick().len() == 2
                                    && !game.beats(*card, view.trick()[0], view.trumps())
                            }
                            "keeps-winner" => leads && higher.clone().count() > 0,
                            "least-cost" => game
                                .playable(view)
                                .all(|it| game.worth(it) > 0 || it.suit() == view.trumps()),
                            name => panic!("{name} needs other rules"),
                        };
                        assert!(holds, "{motif:?} of {card:?} in {view:?}");
                        seen.insert(motif.name);
                    }
                }
            }
        }
        assert!(seen.len() >= 23, "{seen:?}");
    }

    #[test]
    fn an_ace_is_led_into_a_trump_only_while_a_trump_is_out() {
        let game = game("brisca:match=off");
        let faults = |played: &str| {
            let text = format!("hand 1o 2c 4e; trump 5b; played {played}");
            let view = game
                .view(&game.parse_position(&text, Seed(0)).unwrap(), Some(ludoteca_core::Seat(0)))
                .into_owned();
            let [ace, low] = ["1o", "2c"]
                .map(|it| Play::new(&game, &view, game.variant.pack.parse(it).unwrap()));
            ace.faults(&low).into_iter().map(|it| it.name).collect::<Vec<_>>()
        };
        assert_eq!(faults("6c 7c"), ["into-trump"]);
        assert!(faults("1b 2b 3b 4b 6b 7b 10b 11b 12b 6c").is_empty());
    }
}

//! Each motif, checked against the deal.

use std::collections::BTreeSet;

use ludoteca_core::{Game, Listed, Notation, Seed, Settings, Spec};

use super::*;
use crate::Move;
use crate::family::FAMILY;

fn game(spec: &str) -> Brisca {
    let spec = Spec::parse(spec).unwrap();
    let mut declarations = FAMILY.iter().map(|it| it.listing.declaration);
    let declaration = declarations.find(|it| it.name == spec.name).unwrap();
    Brisca::configure(&Settings::resolve(declaration, &spec).unwrap()).unwrap()
}

#[test]
fn what_is_said_to_be_sure_comes_true_however_the_trick_goes_on() {
    let mut seen = BTreeSet::new();
    for (spec, seed) in ["brisca:match=off", "brisca:match=off,players=4", "sueca:match=off"]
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
            for (view, card, played) in trick {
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
                let of_suit = |places| {
                    let seat = view.after(view.seat, places);
                    played.hands()[seat.index()]
                        .iter()
                        .filter(|it| it.suit() == card.suit())
                        .collect::<Vec<_>>()
                };
                let keeps_rich = of_suit(0).iter().any(|&it| game.worth(it) >= RICH);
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
                        "wastes-high-trump" => {
                            is_trump && (worth >= RICH || higher.clone().all(|it| it == view.trump))
                        }
                        "saves-double" => before[own] < 30 && after[own] >= 30,
                        "draws-trumps" => leads && is_trump && worth < RICH && game.follows,
                        "partner-ruffs" => leads && of_suit(2).is_empty(),
                        "into-void" => leads && (of_suit(1).is_empty() || of_suit(3).is_empty()),
                        "makes-void" => !is_trump && of_suit(0).is_empty(),
                        "drives-out" | "underleads" => {
                            leads && keeps_rich && higher.clone().count() > 0
                        }
                        "discards-winner" => {
                            !leads
                                && higher.clone().count() == 0
                                && card.suit() != view.trick()[0].suit()
                        }
                        "under-higher" => leads && worth >= RICH && higher.clone().count() > 0,
                        "rich-suit" => leads && higher.clone().any(|it| game.worth(it) >= RICH),
                        "too-high" => game.strength(*card) > game.strength(other),
                        "overtakes-partner" => game.seats == 4 && beats_table,
                        "lets-trick-go" | "lets-others-load" => !leads && other != *card,
                        "least-cost" => game
                            .playable(view)
                            .all(|it| game.worth(it) > 0 || it.suit() == view.trumps()),
                        name => panic!("{name} is not checked"),
                    };
                    assert!(holds, "{motif:?} of {card:?} in {view:?}");
                    seen.insert(motif.name);
                }
            }
        }
    }
    assert!(seen.len() >= 31, "{seen:?}");
}

#[test]
fn an_ace_is_led_into_a_trump_only_while_a_trump_is_out() {
    let game = game("brisca:match=off");
    let faults = |played: &str| {
        let text = format!("hand 1o 2c 4e; trump 5b; played {played}");
        let view = game
            .view(&game.parse_position(&text, Seed(0)).unwrap(), Some(ludoteca_core::Seat(0)))
            .into_owned();
        let [ace, low] =
            ["1o", "2c"].map(|it| Play::new(&game, &view, game.variant.pack.parse(it).unwrap()));
        ace.faults(&low).into_iter().map(|it| it.name).collect::<Vec<_>>()
    };
    assert_eq!(faults("6c 7c"), ["into-trump"]);
    assert!(faults("1b 2b 3b 4b 6b 7b 10b 11b 12b 6c").is_empty());
}

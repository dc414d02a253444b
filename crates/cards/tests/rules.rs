//! Tests the rules of the card games against a plain version that uses lists of strings.

use ludoteca_cards::{Brisca, Move, State};
use ludoteca_core::{Budget, Game, Limits, Listed, Notation, Seat, Seed, Settings, Spec, Turn};

fn game(spec: &str) -> Brisca {
    let spec = Spec::parse(spec).unwrap();
    let relative = Brisca::relatives().into_iter().find(|it| it.declaration.name == spec.name);
    let declared = relative.map_or(Brisca::DECLARATION, |it| it.declaration);
    Brisca::configure(&Settings::resolve(declared, &spec).unwrap()).unwrap()
}

/// A game's spec, its ranks from the strongest down, its suits, the cards left out, and its hand.
const VARIANTS: [(&str, &str, &str, &str, usize); 9] = [
    ("brisca:exchange=true", "1 3 12 11 10 7 6 5 4 2", "oceb", "", 3),
    ("brisca:players=3,exchange=true", "1 3 12 11 10 7 6 5 4 2", "oceb", "2o 2c 2e 2b", 3),
    ("brisca:players=4,exchange=true", "1 3 12 11 10 7 6 5 4 2", "oceb", "", 3),
    ("briscola:players=3", "1 3 R C F 7 6 5 4 2", "dcsb", "2c", 3),
    ("bisca", "A 7 K J Q 6 5 4 3 2", "dhsc", "", 3),
    ("bisca:hand=9", "A 7 K J Q 6 5 4 3 2", "dhsc", "", 9),
    ("bisca:hand=9,players=3", "A 7 K J Q 6 5 4 3 2", "dhsc", "2d 2h 2s 2c", 9),
    ("bisca:hand=9,players=4", "A 7 K J Q 6 5 4 3 2", "dhsc", "", 9),
    ("sueca", "A 7 K J Q 6 5 4 3 2", "dhsc", "", 10),
];

fn suit(card: &str) -> char {
    card.chars().last().unwrap()
}

fn legal(game: &Brisca, state: &State) -> Vec<String> {
    let mut moves = Vec::new();
    game.moves(state, &mut moves);
    moves.into_iter().map(|mv| game.move_text(mv)).collect()
}

fn play(game: &Brisca, state: &mut State, text: &str) {
    let mv = game.parse_move(&game.view(state, game.turn(state).seat()), text).unwrap();
    game.play(state, mv);
}

#[test]
fn a_deal_goes_as_the_rule_book_says() {
    let (mut rng, mut swaps) = (Seed(1).rng(), 0);
    for (spec, ranks, suits, dropped, dealt) in VARIANTS.repeat(60) {
        let (game, ranks) = (game(spec), Vec::from_iter(ranks.split(' ')));
        let place =
            |card: &str| ranks.iter().position(|&rank| rank == &card[..card.len() - 1]).unwrap();
        let cards =
            suits.chars().flat_map(|suit| ranks.iter().map(move |rank| format!("{rank}{suit}")));
        let mut stock: Vec<String> =
            cards.filter(|card| !dropped.split(' ').any(|it| it == card)).collect();
        rng.shuffle(&mut stock);
        let (seats, trumps) = (game.seats(), suit(stock.last().unwrap()));
        let mut state = game.parse_position(&stock.join(" "), Seed(0)).unwrap();
        let mut hands: Vec<Vec<String>> =
            (0..seats).map(|_| stock.drain(..dealt).collect()).collect();
        let (mut leader, mut points, mut has_won) = (0, vec![0; seats], vec![false; seats]);
        while !hands[leader].is_empty() {
            let mut trick: Vec<String> = Vec::new();
            while trick.len() < seats {
                let seat = (leader + trick.len()) % seats;
                let mut moves = hands[seat].clone();
                let follows =
                    |card: &String| trick.first().is_some_and(|led| suit(led) == suit(card));
                if dealt >= 9 && stock.is_empty() && moves.iter().any(follows) {
                    moves.retain(follows);
                }
                let price = stock
                    .last()
                    .filter(|card| place(card) < 9 && has_won[seat] && spec.contains("exchange"));
                let price =
                    price.map(|card| format!("{}{trumps}", if place(card) < 5 { 7 } else { 2 }));
                moves.extend(
                    price
                        .as_ref()
                        .filter(|price| hands[seat].contains(price))
                        .map(|_| "swap".into()),
                );
                assert_eq!(
                    (game.turn(&state), legal(&game, &state)),
                    (Turn::Seat(Seat(seat as u8)), moves.clone())
                );
                let text = moves.swap_remove(rng.below(moves.len()));
                play(&game, &mut state, &text);
                if text == "swap" {
                    hands[seat].retain(|card| Some(card) != price.as_ref());
                    hands[seat].push(std::mem::replace(stock.last_mut().unwrap(), price.unwrap()));
                    swaps += 1;
                } else {
                    hands[seat].retain(|card| *card != text);
                    trick.push(text);
                }
            }
            let rank =
                |card: &String| (suit(card) != trumps, suit(card) != suit(&trick[0]), place(card));
            leader = (leader + (0..seats).min_by_key(|&at| rank(&trick[at])).unwrap()) % seats;
            points[leader] += trick
                .iter()
                .map(|card| [11, 10, 4, 3, 2].get(place(card)).unwrap_or(&0))
                .sum::<u8>();
            has_won[leader] = true;
            for (at, card) in stock.drain(..seats.min(stock.len())).enumerate() {
                hands[(leader + at) % seats].push(card);
            }
        }
        let (scene, sides) = (game.scene(&game.view(&state, None)), game.sides());
        let total = |seat: usize| points.iter().skip(seat % sides).step_by(sides).sum::<u8>();
        let deals = |seat: usize| match total(seat) {
            own if (0..sides).any(|side| side != seat % sides && total(side) >= own) => 0,
            120 if suits == "dhsc" => 4,
            91.. if suits == "dhsc" => 2,
            _ => 1,
        };
        assert_eq!(
            (scene.last_deal, scene.deals),
            (Some(points.clone()), (0..seats).map(deals).collect()),
            "{spec}"
        );
    }
    assert!(swaps > 20, "{swaps}");
}

#[test]
fn a_sampled_world_gives_nobody_a_suit_that_they_lack_nor_takes_a_card_that_they_showed() {
    let mut rng = Seed(2).rng();
    for (spec, ..) in VARIANTS.repeat(20) {
        let game = game(spec).one_round();
        let (mut state, mut lacks) = (game.start(rng.seed()), Vec::new());
        while let Turn::Seat(mover) = game.turn(&state) {
            let view = game.view(&state, Some(mover)).into_owned();
            let world = game.sample(&view, &mut rng).unwrap();
            for seat in Seat::all(game.seats()) {
                let [real, sampled] =
                    [&state, &world].map(|state| game.view(state, Some(seat)).hand());
                assert!(sampled.iter().all(|card| !lacks.contains(&(seat, card.suit()))));
                let is_held =
                    |card| [real, sampled].iter().all(|hand| hand.iter().any(|own| own == card));
                assert!(view.shown(seat).iter().all(is_held));
            }
            let mv = game.random_move(&view, &mut rng, &mut Vec::new());
            if let (Move::Play(card), Some(led), true) =
                (mv, view.led(), spec.contains('9') || spec == "sueca")
            {
                lacks.extend(
                    (card.suit() != led.suit() && view.stock() == 0).then_some((mover, led.suit())),
                );
            }
            game.play(&mut state, mv);
        }
    }
}

#[test]
fn changing_the_cards_that_a_bot_cannot_see_never_changes_its_move() {
    let (mut rng, budget) = (Seed(3).rng(), Budget::from(Limits::nodes(20)));
    for (spec, ..) in VARIANTS {
        let game = game(spec).one_round();
        for mut bot in Brisca::BOTS.iter().filter_map(|it| game.bot(it.declaration.name).ok()) {
            let mut state = game.start(rng.seed());
            while let Turn::Seat(seat) = game.turn(&state) {
                let other = game.sample(&game.view(&state, Some(seat)), &mut rng).unwrap();
                let [mv, same] = [&state, &other].map(|state| {
                    bot.reset(Seed(5));
                    bot.choose(&game, &game.view(state, Some(seat)), &budget)
                });
                assert_eq!(mv, same);
                play(&game, &mut state, &game.move_text(mv));
            }
        }
    }
}

#[test]
fn in_every_game_the_built_in_network_takes_more_points_than_memory() {
    for (spec, ..) in VARIANTS {
        let (game, mut lead) = (game(spec).one_round(), 0);
        let mut bots = ["memory", "network"].map(|name| game.bot(name).unwrap());
        for (seed, side) in
            (0..400).flat_map(|seed| (0..game.sides()).map(move |side| (seed, side)))
        {
            let mut state = game.start(Seed(seed));
            while let Turn::Seat(seat) = game.turn(&state) {
                let bot = &mut bots[usize::from(seat.index() % game.sides() == side)];
                let mv = bot.choose(&game, &game.view(&state, Some(seat)), &Budget::default());
                game.play(&mut state, mv);
            }
            let own = Seat::all(game.seats()).skip(side).step_by(game.sides());
            let points: u8 = own.map(|seat| game.view(&state, None).points(seat)).sum();
            lead += i32::from(points) - 120 / game.sides() as i32;
        }
        assert!(lead > 0, "{spec}: {lead}");
    }
}

/// The points that `seat` ends with if both play their best.
fn minimax(game: &Brisca, state: &State, seat: Seat) -> u8 {
    let after = |text: String| {
        let mut next = state.clone();
        play(game, &mut next, &text);
        minimax(game, &next, seat)
    };
    let ends = legal(game, state).into_iter().map(after);
    let best = if game.turn(state) == Turn::Seat(seat) { ends.max() } else { ends.min() };
    best.unwrap_or(game.view(state, None).points(seat))
}

#[test]
fn without_a_stock_memory_and_master_take_every_point_that_can_be_forced() {
    let mut rng = Seed(4).rng();
    for (spec, left) in
        [("brisca", 6), ("brisca:three=low", 5), ("bisca:hand=9", 10), ("bisca:hand=9", 9)]
            .repeat(25)
    {
        let game = game(spec).one_round();
        let mut state = game.start(rng.seed());
        for _ in left..40 {
            let mv = game.random_move(
                &game.view(&state, game.turn(&state).seat()),
                &mut rng,
                &mut Vec::new(),
            );
            game.play(&mut state, mv);
        }
        let seat = game.turn(&state).seat().unwrap();
        for bot in ["memory", "master"] {
            let mut next = state.clone();
            game.play(
                &mut next,
                game.bot(bot).unwrap().choose(
                    &game,
                    &game.view(&state, Some(seat)),
                    &Budget::default(),
                ),
            );
            assert_eq!(minimax(&game, &next, seat), minimax(&game, &state, seat));
        }
    }
}

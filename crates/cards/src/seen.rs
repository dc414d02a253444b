//! A position as the seat to move sees it: `hand 1o 3c 7e; trump 5b; played 2c 4c 1e`.

use ludoteca_core::{Arg, Game, Listed, Message, Seat, Seed, find_named, msg};

use crate::{Brisca, Card, CardSet, State, View};

const PARTS: [&str; 5] = ["hand", "trump", "played", "seat", "swap"];

/// What the text says, before it is checked.
#[derive(Default)]
struct Parts {
    hand: Vec<Card>,
    trump: Option<Card>,
    played: Vec<Card>,
    seat: u8,
    /// Who took which face-up card in exchange.
    swaps: Vec<(Seat, Card)>,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;:/".contains(c)).filter(|word| !word.is_empty())
}

/// Whether `text` has this form, and is not a whole pack.
pub fn is_seen_position(text: &str) -> bool {
    words(text).any(|word| PARTS.iter().any(|part| part.eq_ignore_ascii_case(word)))
}

pub fn write(game: &Brisca, view: &View) -> String {
    let texts = |cards: &[Card]| game.variant.pack.texts(cards.iter().copied()).join(" ");
    let hand: Vec<Card> = view.hand.iter().collect();
    let mut parts =
        vec![format!("hand {}", texts(&hand)), format!("trump {}", texts(&[view.trump]))];
    parts.extend((view.played > 0).then(|| format!("played {}", texts(view.plays()))));
    parts.extend((view.seat != Seat::FIRST).then(|| format!("seat {}", view.seat.0)));
    parts.extend(view.swaps().map(|(seat, card)| format!("swap {} {}", seat.0, texts(&[card]))));
    parts.join("; ")
}

/// A deal that fits the text. `seed` picks one.
pub fn parse(game: &Brisca, text: &str, seed: Seed) -> Result<State, Message> {
    let view = Parts::read(game, text)?.view(game)?;
    let hidden = game.hidden_cards(&view).ok_or_else(|| msg!("brisca-position-no-deal"))?;
    Ok(hidden.deal(&view, &mut seed.rng()))
}

impl Parts {
    fn read(game: &Brisca, text: &str) -> Result<Parts, Message> {
        let card = |word: &str| match game.variant.pack.parse(word)? {
            card if game.all.contains(card) => Ok(card),
            card => Err(msg!(
                "brisca-position-stranger",
                card = game.card_text(card),
                cards = game.cards
            )),
        };
        let seat = |word: &str| {
            let refusal = || msg!("no-such-seat", seat = Arg::typed(word), last = game.seats() - 1);
            word.parse().ok().filter(|&number| number < game.seats).ok_or_else(refusal)
        };
        let (mut parts, mut words, mut part) = (Parts::default(), words(text), None);
        while let Some(word) = words.next() {
            if word.len() > 3 && word.chars().all(char::is_alphabetic) {
                part = Some(
                    PARTS[find_named(&word.to_lowercase(), &PARTS, msg!("brisca-position-part"))?],
                );
                continue;
            }
            match part {
                Some("hand") => parts.hand.push(card(word)?),
                Some("played") => parts.played.push(card(word)?),
                Some("trump") if parts.trump.is_none() => parts.trump = Some(card(word)?),
                Some("seat") => parts.seat = seat(word)?,
                Some("swap") => {
                    parts.swaps.push((Seat(seat(word)?), card(words.next().unwrap_or_default())?))
                }
                _ => return Err(msg!("brisca-position-shape")),
            }
        }
        Ok(parts)
    }

    fn view(&self, game: &Brisca) -> Result<View, Message> {
        let name = |card: Card| game.variant.pack.name(card);
        let trump = self.trump.ok_or_else(|| msg!("brisca-position-no-trump"))?;
        let mut named = CardSet::default();
        for &card in self.played.iter().chain(&self.hand) {
            if named.contains(card) {
                return Err(msg!("brisca-position-twice", card = name(card)));
            }
            named = named.with(card);
        }
        if self.played.len() == game.pack().len() {
            return Err(msg!("game-over"));
        }
        let mut pack = game.pack;
        pack[game.pack().len() - 1] = trump;
        let after_plays = |opener| {
            let mut view = game.deal(pack, opener, Seed(0).rng()).view;
            self.played.iter().for_each(|&card| game.play_to_trick(&mut view, card));
            view
        };
        // The cards decide who takes each trick, so only one first leader leaves this seat to move.
        let mut views = Seat::all(game.seats()).map(after_plays);
        let mut view =
            views.find(|view| view.seat.0 == self.seat).expect("each seat has its leader");
        if self.hand.len() != view.full_hand() {
            return Err(msg!(
                "brisca-position-hand",
                found = self.hand.len(),
                count = view.full_hand()
            ));
        }
        view.hand = self.hand.iter().copied().collect();

        let mut given = trump;
        for (index, &(seat, taken)) in self.swaps.iter().enumerate().rev() {
            let is_allowed = game.exchange && game.exchange_card_for(taken) == Some(given);
            let swap = view.swaps.get_mut(index).filter(|_| is_allowed);
            *swap.ok_or_else(|| msg!("brisca-position-swap", card = name(taken)))? = (seat, taken);
            given = taken;
        }
        if view.stock() > 0 && named.contains(trump) {
            return Err(msg!("brisca-position-face-up", card = name(trump)));
        }
        check_shown_cards(game, &view)?;
        match view.hand.iter().find(|&card| game.voids(&view)[view.seat.index()].contains(card)) {
            Some(card) => Err(msg!("brisca-position-revoke", card = name(card))),
            None => Ok(view),
        }
    }
}

/// Refuses a view in which a card that everyone saw a seat take turns up with another.
fn check_shown_cards(game: &Brisca, view: &View) -> Result<(), Message> {
    let seats = usize::from(view.seats);
    let last_card = view.drew_trump().map(|seat| (seat, view.trump));
    for (seat, card) in view.swaps().chain(last_card) {
        let played = view.plays().iter().position(|&it| it == card);
        let holder = match played {
            Some(at) => Some(view.after(view.leader((at / seats) as u8), (at % seats) as u8)),
            None => view.hand.iter().any(|it| it == card).then_some(view.seat),
        };
        let is_early = card == view.trump
            && played.is_some_and(|at| at / seats < view.first_without_stock().into());
        if is_early {
            return Err(msg!("brisca-position-face-up", card = game.variant.pack.name(card)));
        }
        if holder.map_or(seat == view.seat, |holder| holder != seat) {
            return Err(msg!(
                "brisca-position-holder",
                card = game.variant.pack.name(card),
                seat = game.seat_name(seat)
            ));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Notation, Settings, Spec};

    use super::*;

    fn game(spec: &str) -> Brisca {
        let spec = Spec::parse(spec).unwrap();
        let mut declarations = Brisca::relatives().into_iter().map(|it| it.declaration);
        let declaration =
            declarations.find(|it| it.name == spec.name).unwrap_or(Brisca::DECLARATION);
        Brisca::configure(&Settings::resolve(declaration, &spec).unwrap()).unwrap()
    }

    #[test]
    fn every_view_of_a_deal_reads_back_and_plays_to_its_end() {
        for spec in [
            "brisca:match=off,exchange=true",
            "briscola:players=3",
            "brisca:players=4",
            "bisca",
            "sueca",
        ] {
            let game = game(spec).one_round();
            for seed in (0..12).map(Seed) {
                let (mut state, mut rng, mut moves) = (game.start(seed), seed.rng(), Vec::new());
                while game.turn(&state).seat().is_some() {
                    let text = write(&game, &state.view);
                    let mut read = game
                        .parse_position(&text, seed)
                        .unwrap_or_else(|why| panic!("{text}: {why:?}"));
                    assert_eq!(read.view, state.view, "{text}");
                    game.playout(&mut read, &mut rng, &mut moves);
                    let mv = game.random_move(&state.view, &mut rng, &mut moves);
                    game.play(&mut state, mv);
                }
            }
        }
    }

    #[test]
    fn each_impossible_position_has_its_own_reason() {
        let nine = "2d 3d 4d 5d 6d 7d Qd Jd";
        for (spec, text, reason) in [
            ("brisca", "hand 1o 3c 7e".to_owned(), "no-trump"),
            ("brisca", "1o hand 3c".to_owned(), "shape"),
            ("brisca", "hand 1o 3c 7e; trumps 5b".to_owned(), "part"),
            ("brisca", "hand 1o 3c; trump 5b".to_owned(), "hand"),
            ("brisca", "hand 1o 3c 7e; trump 5b; played 1o".to_owned(), "twice"),
            ("brisca", "hand 1o 3c 5b; trump 5b".to_owned(), "face-up"),
            ("brisca", "hand 1o 3c 7e; trump 5b; swap 1 1b".to_owned(), "swap"),
            ("sueca", format!("hand {nine} Kd Ah; trump Ah"), "holder"),
            ("sueca", format!("hand {nine} Ah; trump 2s; played 2h 3h 4h 2s"), "revoke"),
        ] {
            let refusal = game(spec).parse_position(&text, Seed(0)).err().unwrap();
            assert_eq!(refusal.id().trim_start_matches("brisca-position-"), reason, "{text}");
        }
    }

    #[test]
    fn a_seed_gives_the_same_unseen_cards_in_every_release() {
        let game = game("brisca");
        let state =
            game.parse_position("Hand: 1o, 3c, 7e / trump 5b / played 2c", Seed(7)).unwrap();
        assert_eq!(game.variant.pack.texts(state.hands()[1].iter()), ["5c", "3e"]);
        assert_eq!(
            game.variant.pack.texts(state.pack[6..10].iter().copied()),
            ["12c", "7c", "5o", "11b"]
        );
    }
}

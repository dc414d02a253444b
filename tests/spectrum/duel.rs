//! A game between the tape and a bot, with our rules as the referee.

use ludoteca::{Budget, BuiltIn, Game, Notation, Outcome, Seat, Seed, Square, Turn};

use super::machine::{BLACK, SCREEN, Spectrum, WHITE, rules};

/// The border at the end of a game.
pub const COMPUTER_WON: u8 = 2;
pub const PLAYER_WON: u8 = 5;
pub const DRAWN: u8 = 7;

/// Plays from a seed's opening, and checks each move and the result. Gives the tape's score, and the
/// T-states of its slowest move. It knows no last turn of its own, so as White it loses to any five.
pub fn duel(bot: &str, seat: Seat, seed: Seed) -> (f64, u64) {
    let (game, mut spectrum) = (rules(), Spectrum::start());
    let (mut position, mut bot) = (game.start(seed), game.named_bot(bot).expect("it is built in"));
    let mut opening = game.opening(&mut seed.rng()).into_iter();
    bot.reset(seed);
    loop {
        let mover = game.turn(&position).seat().expect("the tape sees each end");
        let square =
            opening.next().unwrap_or_else(|| bot.choose(&game, &position, &Budget::default()));
        let before = position.clone();
        game.play(&mut position, square);
        if mover == seat || opening.len() > 0 {
            continue;
        }
        spectrum.set(&before, seat);
        let Some(border) = spectrum.place(square) else {
            let answer = spectrum.cursor();
            assert_eq!((position.owner(answer), game.turn(&position)), (None, Turn::Seat(seat)));
            let fives = |owner| completing(&position, owner);
            let due = [seat, seat.other()].map(fives).into_iter().find(|it| !it.is_empty());
            assert!(due.is_none_or(|it| it.contains(&answer)), "{answer} in {position:?}");
            game.play(&mut position, answer);
            let ink =
                |it| position.owner(it).map(|owner| if owner == seat { BLACK } else { WHITE });
            assert!(SCREEN.squares().all(|it| spectrum.stone(it) == ink(it)));
            if seat == Seat::SECOND && game.turn(&position).seat().is_none() {
                return (1.0, spectrum.slowest);
            }
            continue;
        };
        let expected = match game.turn(&position) {
            Turn::Over(Outcome::NO_WINNER) => (DRAWN, 0.5),
            Turn::Over(outcome) if outcome.is_won_by(seat) => (COMPUTER_WON, 1.0),
            Turn::Over(_) => (PLAYER_WON, 0.0),
            Turn::Seat(_) => {
                assert!(!game.scene(&position).fives.is_empty(), "it ended a game that goes on");
                (PLAYER_WON, 0.0)
            }
        };
        assert_eq!(border, expected.0);
        return (expected.1, spectrum.slowest);
    }
}

/// The empty points on which `seat` would have five.
pub fn completing(position: &ludoteca::gomoku::Position, seat: Seat) -> Vec<Square> {
    let run = |from, (right, up): (i32, i32)| {
        let is_own =
            |&n: &i32| position.owner(SCREEN.step_around(from, (n * right, n * up))) == Some(seat);
        (1..5).take_while(is_own).count()
    };
    let makes_five = |at| {
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .iter()
            .any(|&(x, y)| run(at, (x, y)) + run(at, (-x, -y)) >= 4)
    };
    SCREEN.squares().filter(|&at| position.owner(at).is_none() && makes_five(at)).collect()
}

//! The opponent of DW0RKiN's 244-byte Gomoku for the ZX Spectrum, faults included.
//!
//! It does not search, and does not tell its own stones from the enemy's. One to four adjoining
//! stones with open ends score 1, 4, 16 and 64, halved for each blocked end.

use ludoteca_core::{Analysis, Bot, BotListing, Budget, Declaration, Seat, Size, Square, msg};

use crate::explain::Reason;
use crate::{Gomoku, Position};

/// The number of points in a window. On a shorter side, a window would wrap onto itself.
const WINDOW: u8 = 9;
/// Towards the lower right, the lower left, down and left. The direction matters, because a
/// window's score is not symmetric.
const SCAN_DIRECTIONS: [(i32, i32); 4] = [(1, -1), (-1, -1), (0, -1), (-1, 0)];
/// The Spectrum's screen, on which the program opens at p12.
const SCREEN: Size = Size::new(32, 24);
const FIRST_MOVE: Square = Square::new(15, 11);

pub const LISTING: BotListing<Gomoku> = BotListing {
    declaration: &Declaration {
        name: "spectrum",
        help: "gomoku-bot-spectrum",
        options: &[],
        presets: &[],
    },
    build: |game, _| {
        if !can_play(game) {
            return Err(msg!("gomoku-spectrum-board", side = WINDOW));
        }
        Ok(Box::new(Spectrum { reason: None }))
    },
};

fn can_play(game: &Gomoku) -> bool {
    game.wrap && game.size.width.min(game.size.height) >= WINDOW
}

struct Spectrum {
    reason: Option<Reason>,
}

impl Bot<Gomoku> for Spectrum {
    fn choose(&mut self, game: &Gomoku, position: &Position, _: &Budget) -> Square {
        let size = game.size;
        let vacant = || size.squares().filter(|&square| position.owner(square).is_none());
        self.reason = None;
        if size == SCREEN && vacant().count() == size.area() {
            return FIRST_MOVE;
        }
        let scored = vacant().map(|square| (square, score(size, position, square)));
        // Of equal scores, `max_by_key` keeps the last, as the original does.
        let (square, score) = scored.max_by_key(|&(_, score)| score).expect("a point is vacant");
        self.reason = Some(Reason::BestLines { square, score });
        square
    }

    fn analysis(&self) -> Analysis<Square> {
        self.reason.clone().map(Analysis::because).unwrap_or_default()
    }
}

/// The sum over the four windows centred on `centre`. It wraps around, because the original keeps
/// it in one byte.
fn score(size: Size, position: &Position, centre: Square) -> u8 {
    let window = |(right, up): (i32, i32)| {
        let point =
            |n: usize| size.step_around(centre, ((n as i32 - 4) * right, (n as i32 - 4) * up));
        score_window(std::array::from_fn(|n| position.owner(point(n))))
    };
    SCAN_DIRECTIONS.map(window).iter().sum::<u16>() as u8
}

/// Scores each stretch of a window that holds one colour and has room for five.
fn score_window(points: [Option<Seat>; WINDOW as usize]) -> u16 {
    let (mut score, mut bank, mut weight) = (0, 0, 16u16);
    let (mut length, mut gap, mut colour) = (0, 0, None);
    for (index, point) in points.into_iter().enumerate() {
        length += 1;
        if point.is_none() {
            weight <<= 1;
            gap += 1;
            if index != points.len() / 2 {
                bank += weight / 256;
                weight = 16;
            }
            continue;
        }
        if colour.is_some() && colour != point {
            if length >= 6 {
                score += bank + weight / 256;
            }
            (bank, weight, length) = (0, if gap > 0 { 16 } else { 8 }, 1 + gap);
        }
        (weight, gap, colour) = (weight << 2, 0, point);
    }
    if length >= 6 { score + bank + (weight << 1) / 256 } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn window(text: &str) -> u16 {
        let point = |n: usize| "xo".find(&text[n..=n]).map(|seat| Seat(seat as u8));
        score_window(std::array::from_fn(point))
    }

    #[test]
    fn each_adjoining_stone_makes_four_times_the_score() {
        let open = ["...x.....", "..xx.....", ".xxx.....", "..xx.xx.."];
        assert_eq!(open.map(window), [1, 4, 16, 64]);
        assert_eq!(window("oxxx....."), 8);
    }
}

//! What is still to be played for in a deal: to win it, or else the double.

use ludoteca_core::{Message, msg, percent};

use crate::engine::ExpectedOutcome;
use crate::{Brisca, Card};

/// A chance that is within this of 0 or 1 counts as settled.
const SETTLED: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Win,
    /// The deal is lost, and the other side must be kept below so many points.
    SaveDouble(u8),
    /// The deal is won, and so many points make it count double.
    Double(u8),
    /// The result is settled, whatever is played.
    Points {
        is_won: bool,
    },
}

impl Aim {
    pub fn of(game: &Brisca, cards: &[(Card, ExpectedOutcome)]) -> Aim {
        let all = |holds: &dyn Fn(&ExpectedOutcome) -> bool| cards.iter().all(|it| holds(&it.1));
        let is_sure = |aim: Aim| all(&|it| aim.chance(it).is_none_or(|it| it > 1.0 - SETTLED));
        let is_hopeless = |aim: Aim| all(&|it| aim.chance(it).is_none_or(|it| it < SETTLED));
        let is_open = |aim: &Aim| !is_sure(*aim) && !is_hopeless(*aim);
        let is_won = is_sure(Aim::Win);
        let double = game.double_from().map(if is_won { Aim::Double } else { Aim::SaveDouble });
        [Aim::Win].into_iter().chain(double).find(is_open).unwrap_or(Aim::Points { is_won })
    }

    /// The chance of reaching it, if it has one that the search can tell.
    pub fn chance(self, expected: &ExpectedOutcome) -> Option<f32> {
        match self {
            Aim::Win => Some(expected.chance()),
            Aim::SaveDouble(points) => Some(1.0 - expected.reaching(points)?[1]),
            Aim::Double(points) => Some(expected.reaching(points)?[0]),
            Aim::Points { .. } => None,
        }
    }

    /// What to play for, if that is no longer the deal.
    pub fn advice(self, game: &Brisca) -> Option<Message> {
        Some(match self {
            Aim::Win => return None,
            Aim::SaveDouble(points) => msg!("brisca-aim-save", points = game.total + 1 - points),
            Aim::Double(points) => msg!("brisca-aim-double", points = points),
            Aim::Points { is_won: true } => msg!("brisca-aim-won"),
            Aim::Points { is_won: false } => msg!("brisca-aim-lost"),
        })
    }

    /// How often a card reaches it.
    pub fn result(self, expected: &ExpectedOutcome) -> Option<Message> {
        let percent = percent(self.chance(expected)?.into());
        Some(match self {
            Aim::SaveDouble(_) => msg!("brisca-coach-saves", percent = percent),
            Aim::Double(_) => msg!("brisca-coach-doubles", percent = percent),
            _ => msg!("brisca-coach-chance", percent = percent),
        })
    }
}

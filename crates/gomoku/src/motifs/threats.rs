//! The threats that a side has in hand.

use ludoteca_core::{Message, Seat, Square, msg};

use crate::engine::{Board, Evaluator, ForcedPlay, Geometry, Threat};
use crate::{Gomoku, Position};

/// The threats that the motifs tell apart, the strongest first.
const THREATS: [Threat; 9] = {
    use Threat::*;
    [Five, OpenFour, FourThree, Four, DoubleThree, OpenThree, DoubleTwo, Three, OpenTwo]
};

/// What one side could do in a position, if it were to move.
pub struct Threats {
    /// Each point that it may play, with the strongest threat that it would make there.
    pub points: Vec<(Square, Threat)>,
    /// The first move of a win by fours, unless a five must first be made or blocked.
    pub vcf: Option<Square>,
}

impl Threats {
    pub fn new(geometry: &Geometry, game: &Gomoku, position: &Position, seat: Seat) -> Threats {
        let mut turned = position.clone();
        turned.to_move = seat;
        let mut board = Board::new(geometry, Evaluator::built_in(false), &turned);
        let vacant = game.size.squares().filter(|&it| position.owner(it).is_none());
        let threat = |square| {
            let point = geometry.point(square);
            let threat = THREATS.into_iter().find(|&it| board.makes(seat, point, it))?;
            (!board.is_forbidden(point)).then_some((square, threat))
        };
        let points = vacant.filter_map(threat).collect();
        let vcf = (board.forced_play() == ForcedPlay::Unforced).then(|| board.find_vcf(&mut 0));
        Threats { points, vcf: vcf.flatten().map(|win| geometry.square(win.first)) }
    }

    pub fn at(&self, square: Square) -> Threat {
        self.points.iter().find(|it| it.0 == square).map_or(Threat::None, |it| it.1)
    }

    /// A point that makes just this threat.
    pub fn point(&self, threat: Threat) -> Option<Square> {
        self.points.iter().find(|it| it.1 == threat).map(|it| it.0)
    }

    pub fn strongest(&self) -> Threat {
        self.points.iter().map(|it| it.1).max().unwrap_or(Threat::None)
    }

    /// A win that is one move away, though no three stands yet: its first point, and its name.
    pub fn hidden_win(&self) -> Option<(Square, Message)> {
        match self.vcf {
            _ if self.strongest() >= Threat::OpenFour => None,
            Some(first) if self.at(first) == Threat::FourThree => {
                Some((first, msg!("gomoku-shape-four-three")))
            }
            Some(first) => Some((first, msg!("gomoku-shape-fours"))),
            None => Some((self.point(Threat::DoubleThree)?, msg!("gomoku-shape-double-three"))),
        }
    }

    /// How many of its moves would have to be answered.
    pub fn forcing_moves(&self) -> usize {
        self.points.iter().filter(|it| it.1 >= Threat::OpenThree).count()
    }
}

//! The 26 openings of renju: the shapes that three stones can make within the central 3x3 and 5x5.

use ludoteca_core::Square;

use super::symmetry::{Vector, images, vector};
use super::{BLACK, CompetitionGomoku, WHITE};
use crate::Position;
use crate::rules::Rule;

/// The stones that make an opening.
pub const STONES: usize = 3;

/// White's stone, and each name with Black's second stone, as offsets from the centre. The direct
/// openings come first, and then the indirect ones, each in the order of their usual numbers.
#[rustfmt::skip]
const OPENINGS: [(Vector, [(&str, Vector); 13]); 2] = [
    ((0, 1), [
        ("Kansei", (0, 2)), ("Keigetsu", (1, 2)), ("Sosei", (2, 2)), ("Kagetsu", (1, 1)),
        ("Zangetsu", (2, 1)), ("Ugetsu", (1, 0)), ("Kinsei", (2, 0)), ("Shogetsu", (0, -1)),
        ("Kyugetsu", (1, -1)), ("Shingetsu", (2, -1)), ("Zuisei", (0, -2)), ("Sangetsu", (1, -2)),
        ("Yusei", (2, -2)),
    ]),
    ((1, 1), [
        ("Chosei", (2, 2)), ("Kyogetsu", (2, 1)), ("Kosei", (2, 0)), ("Suigetsu", (2, -1)),
        ("Ryusei", (2, -2)), ("Ungetsu", (1, 0)), ("Hogetsu", (1, -1)), ("Rangetsu", (1, -2)),
        ("Gingetsu", (0, -1)), ("Myojo", (0, -2)), ("Shagetsu", (-1, -1)), ("Meigetsu", (-1, -2)),
        ("Suisei", (-2, -2)),
    ]),
];

/// One of the 26.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedOpening {
    is_indirect: bool,
    index: u8,
}

impl NamedOpening {
    /// Its name and its number, as in `Kagetsu (D4)`.
    pub fn title(self) -> String {
        let kind = usize::from(self.is_indirect);
        let (name, _) = OPENINGS[kind].1[usize::from(self.index)];
        format!("{name} ({}{})", ["D", "I"][kind], self.index + 1)
    }
}

impl CompetitionGomoku {
    /// The opening that a position of three stones is, under the rules that know them by name.
    pub(super) fn opening_name(&self, position: &Position) -> Option<NamedOpening> {
        let size = self.gomoku.size;
        let has_names = self.gomoku.rule == Rule::Renju || self.opening.is_central();
        let is_odd = size.width % 2 == 1 && size.height % 2 == 1;
        if !has_names || !is_odd || size.area() - position.vacant() != STONES {
            return None;
        }
        let centre = size.centre();
        let offset =
            |it: Square| (vector(it).0 - vector(centre).0, vector(it).1 - vector(centre).1);
        let [black, white] = [BLACK, WHITE].map(|colour| {
            size.squares()
                .find(|&it| it != centre && position.owner(it) == Some(colour))
                .map(offset)
        });
        position.owner(centre).filter(|&it| it == BLACK)?;
        images(white?).into_iter().zip(images(black?)).find_map(|(white, black)| {
            let kind = OPENINGS.iter().position(|it| it.0 == white)?;
            let index = OPENINGS[kind].1.iter().position(|it| it.1 == black)?;
            Some(NamedOpening { is_indirect: kind == 1, index: index as u8 })
        })
    }
}

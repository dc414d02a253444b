//! Which of Gomoku's weights are alike.

use ludoteca_core::Rng;
use ludoteca_gomoku::practice::{
    CHANNELS, CODE_WEIGHTS, HALVES, KEYS, SIGNS, Shape, Threat, all_codes, is_blank, shapes_of,
};

use super::model::{END, HIDDEN_AT, LINES_AT, SITUATIONS_AT, TASTES_AT, VALUE_AT};
use crate::tied::Ties;

/// A trait of a row of weights.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Trait {
    Code(usize),
    Shape(u8),
    Pair(u8, u8),
    Threat(u8),
    Signs(usize),
    Line(usize),
    Half(usize),
    Shapes(u8),
    Single(usize),
}

/// A parameter belongs to a trait and a column.
type Name = (Trait, usize);

pub fn ties(has_network: bool, rng: &mut Rng) -> Ties<Name> {
    let mut ties = Ties::new();
    all_codes().enumerate().for_each(|(code, shapes)| tie_code(&mut ties, code, shapes));
    for situation in 0..1 << SIGNS {
        let pairs = (0..SIGNS).flat_map(|first| (0..=first).map(move |it| 1 << first | 1 << it));
        for signs in pairs.filter(|signs| situation & signs == *signs).chain([0]) {
            ties.tie(SITUATIONS_AT + situation, (Trait::Signs(signs), 0), 0.2, 0.0);
        }
    }
    if has_network {
        tie_network(&mut ties, rng);
    }
    ties
}

fn tie_code(ties: &mut Ties<Name>, code: usize, shapes: [u8; 4]) {
    // Each trait, with its factor in a worth, which is summed over the board, and in an appeal.
    let mut traits =
        vec![(Trait::Code(code), 0.05, 0.3), (Trait::Threat(Threat::of(shapes) as u8), 0.05, 0.3)];
    for (place, &first) in shapes.iter().enumerate() {
        traits.push((Trait::Shape(first), 0.01, 0.3));
        traits.extend(shapes[..place].iter().map(|&other| (Trait::Pair(other, first), 0.01, 0.15)));
    }
    let row = code * CODE_WEIGHTS;
    for (it, worth, appeal) in traits {
        ties.tie(row, (it, 0), worth, 0.0);
        ties.tie(row + 1, (it, 0), -worth, 0.0);
        // Far from all stones the two sides' worths must cancel, or the size of the board would count.
        if shapes[0] > Shape::OpenOne as u8 {
            (0..2).for_each(|turn| ties.tie(row + turn, (it, 1), worth, 0.0));
        }
        for column in 2..CODE_WEIGHTS {
            ties.tie(row + column, (it, column), appeal * 0.7, 0.0);
            ties.tie(row + column, (it, CODE_WEIGHTS + column % 2), appeal * 0.7, 0.0);
        }
    }
}

fn tie_network(ties: &mut Ties<Name>, rng: &mut Rng) {
    let mut random = |reach: f64| ((2.0 * rng.fraction() - 1.0) * reach) as f32;
    for key in (0..KEYS).filter(|&key| !is_blank(key)) {
        let (ahead, back) = (key % HALVES, key / HALVES);
        let line = Trait::Line(key.min(back + HALVES * ahead));
        for channel in 0..CHANNELS {
            let weight = LINES_AT + key * CHANNELS + channel;
            ties.tie(weight, (line, channel), 0.15, 0.0);
            ties.tie(weight, (Trait::Shapes(shapes_of(key)), channel), 0.3, random(0.6));
            for half in [ahead, back] {
                ties.tie(weight, (Trait::Half(half), channel), 0.2, random(0.3));
            }
        }
    }
    for (weights, factor, reach) in [
        (HIDDEN_AT..VALUE_AT, 0.2, 0.7),
        (VALUE_AT..TASTES_AT, 0.2, 0.2),
        (TASTES_AT..END, 0.2, 0.2),
    ] {
        weights.for_each(|it| ties.tie(it, (Trait::Single(it), 0), factor, random(reach)));
    }
}

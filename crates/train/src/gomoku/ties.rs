//! Which of Gomoku's weights share parameters.

use ludoteca_core::Rng;
use ludoteca_gomoku::self_play::{
    CHANNELS, CODE_WEIGHTS, HALF_KEYS, KEYS, Shape, THREAT_FLAGS, Threat, all_codes, has_no_stones,
    shapes_of,
};

use super::model::{END, HIDDEN_AT, LINES_AT, POLICY_AT, THREAT_BIASES_AT, VALUE_AT};
use crate::tied::WeightTying;

/// A property of a row of weights. Rows with the same attribute share a parameter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Attribute {
    /// One pattern code.
    Code(usize),
    /// A shape that the code contains.
    Shape(u8),
    /// Two shapes that the code contains.
    Pair(u8, u8),
    /// The threat that the code makes.
    Threat(u8),
    /// Up to two threat flags that are set.
    ThreatFlags(usize),
    /// A line key, or the key of the same line reversed.
    Line(usize),
    /// A half key that the line contains.
    Half(usize),
    /// The shapes that the line makes for both sides.
    Shapes(u8),
    /// One weight alone, which shares this parameter with no other.
    Single(usize),
}

/// A parameter is named by an attribute and a column.
type Name = (Attribute, usize);

pub fn ties(has_network: bool, rng: &mut Rng) -> WeightTying<Name> {
    let mut ties = WeightTying::new();
    all_codes().enumerate().for_each(|(code, shapes)| tie_code(&mut ties, code, shapes));
    for threat_flags in 0..1 << THREAT_FLAGS {
        let pairs =
            (0..THREAT_FLAGS).flat_map(|first| (0..=first).map(move |it| 1 << first | 1 << it));
        for flags in pairs.filter(|flags| threat_flags & flags == *flags).chain([0]) {
            ties.tie(THREAT_BIASES_AT + threat_flags, (Attribute::ThreatFlags(flags), 0), 0.2, 0.0);
        }
    }
    if has_network {
        tie_network(&mut ties, rng);
    }
    ties
}

fn tie_code(ties: &mut WeightTying<Name>, code: usize, shapes: [u8; 4]) {
    // Each attribute has a factor for the value, which is summed over the board, and one for the
    // policy.
    let mut attributes = vec![
        (Attribute::Code(code), 0.05, 0.3),
        (Attribute::Threat(Threat::of(shapes) as u8), 0.05, 0.3),
    ];
    for (index, &first) in shapes.iter().enumerate() {
        attributes.push((Attribute::Shape(first), 0.01, 0.3));
        attributes.extend(
            shapes[..index].iter().map(|&other| (Attribute::Pair(other, first), 0.01, 0.15)),
        );
    }
    let row = code * CODE_WEIGHTS;
    for (it, value, policy) in attributes {
        ties.tie(row, (it, 0), value, 0.0);
        ties.tie(row + 1, (it, 0), -value, 0.0);
        // Far from all stones the two sides' values must cancel, or the size of the board would
        // affect the score.
        if shapes[0] > Shape::OpenOne as u8 {
            (0..2).for_each(|turn| ties.tie(row + turn, (it, 1), value, 0.0));
        }
        for column in 2..CODE_WEIGHTS {
            ties.tie(row + column, (it, column), policy * 0.7, 0.0);
            ties.tie(row + column, (it, CODE_WEIGHTS + column % 2), policy * 0.7, 0.0);
        }
    }
}

fn tie_network(ties: &mut WeightTying<Name>, rng: &mut Rng) {
    let mut random = |amplitude: f64| ((2.0 * rng.fraction() - 1.0) * amplitude) as f32;
    for key in (0..KEYS).filter(|&key| !has_no_stones(key)) {
        let (ahead, back) = (key % HALF_KEYS, key / HALF_KEYS);
        let line = Attribute::Line(key.min(back + HALF_KEYS * ahead));
        for channel in 0..CHANNELS {
            let weight = LINES_AT + key * CHANNELS + channel;
            ties.tie(weight, (line, channel), 0.15, 0.0);
            ties.tie(weight, (Attribute::Shapes(shapes_of(key)), channel), 0.3, random(0.6));
            for half in [ahead, back] {
                ties.tie(weight, (Attribute::Half(half), channel), 0.2, random(0.3));
            }
        }
    }
    for (weights, factor, amplitude) in [
        (HIDDEN_AT..VALUE_AT, 0.2, 0.7),
        (VALUE_AT..POLICY_AT, 0.2, 0.2),
        (POLICY_AT..END, 0.2, 0.2),
    ] {
        weights.for_each(|it| ties.tie(it, (Attribute::Single(it), 0), factor, random(amplitude)));
    }
}

//! Which of Gomoku's weights share parameters, and where they start.

use std::ops::Range;

use ludoteca_core::Rng;
use ludoteca_gomoku::self_play::layout::{
    CODE_WEIGHTS, FOLLOW_UP_ROWS, ROLES, SHAPE_PAIRS, THREAT_FLAGS, Widths, shape_pair,
};
use ludoteca_gomoku::self_play::{
    HALF_KEYS, KEYS, Shape, Threat, all_codes, digits, has_no_stones, shapes_of,
};

use super::model::Model;
use crate::tied::WeightTying;

/// Each line's embedding starts at this, so that only a point with some promise is active.
const LINE_BIAS: f32 = -0.075;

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
    /// The two sides of a line, or some part of each, in either order.
    Sides([usize; 2]),
    /// A half key that the line contains.
    Half(usize),
    /// The shapes that the line makes for both sides.
    Shapes([u8; 2]),
    /// All the rows of a group.
    All,
    /// Weights that share their parameters with no others, by the index of the first.
    Single(usize),
}

/// A parameter is named by the use that is made of an attribute, that attribute, and a number that
/// tells apart its several parameters.
type Name = (&'static str, Attribute, usize);

/// Whether the codes with this `shape_pair` have an embedding in the network. Those that occur on an
/// empty board have none, or its size would affect the result.
#[inline(always)]
pub fn has_embedding(pair: usize) -> bool {
    pair == 0 || pair >= shape_pair([Shape::Two as u8, 0, 0, 0])
}

/// The weights to which a new model's parameters are added.
pub fn first_weights(model: &Model) -> Vec<f32> {
    let mut weights = vec![0.0; model.size()];
    weights[model.range("lines")].fill(LINE_BIAS);
    weights
}

struct Ties<'a> {
    tying: WeightTying<Name>,
    model: &'a Model,
    rng: &'a mut Rng,
}

/// The parameters that are added to `start`. They begin at zero, unless the layer has yet to learn
/// anything: then it needs random ones.
pub fn ties(model: &Model, start: &[f32], rng: &mut Rng) -> WeightTying<Name> {
    let mut ties = Ties { tying: WeightTying::new(), model, rng };
    all_codes().enumerate().for_each(|(code, shapes)| ties.tie_code(code, shapes));
    for threat_flags in 0..1 << THREAT_FLAGS {
        let pairs =
            (0..THREAT_FLAGS).flat_map(|first| (0..=first).map(move |it| 1 << first | 1 << it));
        for flags in pairs.filter(|flags| threat_flags & flags == *flags).chain([0]) {
            let name = ("bias", Attribute::ThreatFlags(flags), 0);
            ties.tie(model.row("threat_biases", threat_flags), name, 0.2, 0.0);
        }
    }
    if let Some(widths) = model.widths {
        let noise = |name| f32::from(start[model.range(name)].iter().all(|&weight| weight == 0.0));
        ties.tie_lines(noise("hidden"));
        ties.tie_points(noise("hidden"));
        ties.tie_layers(widths, noise);
    }
    ties.tying
}

impl Ties<'_> {
    /// Ties a row of weights to parameters that start at random, up to `noise` from zero.
    fn tie(&mut self, weights: Range<usize>, name: Name, factor: f32, noise: f32) {
        let random = || (2.0 * self.rng.fraction() as f32 - 1.0) * noise;
        self.tying.tie_row(weights, name, factor, random);
    }

    fn tie_code(&mut self, code: usize, shapes: [u8; 4]) {
        // Each attribute has a factor for the value, which is summed over the board, and one for the
        // policy.
        let mut attributes = vec![
            (Attribute::Code(code), 0.05, 0.2),
            (Attribute::Threat(Threat::of(shapes) as u8), 0.05, 0.2),
        ];
        for (index, &first) in shapes.iter().enumerate() {
            attributes.push((Attribute::Shape(first), 0.01, 0.2));
            attributes.extend(
                shapes[..index].iter().map(|&other| (Attribute::Pair(other, first), 0.01, 0.1)),
            );
        }
        let row = code * CODE_WEIGHTS;
        for (it, value, policy) in attributes {
            for (weight, sign) in [(row, 1.0), (row + 1, -1.0)] {
                self.tying.tie(weight, ("value", it, 0), sign * value, 0.0);
                // Far from all stones the two sides' values must cancel, or the size of the board
                // would affect the score.
                if shapes[0] > Shape::OpenOne as u8 {
                    self.tying.tie(weight, ("value", it, 1), value, 0.0);
                }
            }
            self.tie(row + 2..row + CODE_WEIGHTS, ("policy", it, 0), policy, 0.0);
            for level in (row + 2..row + CODE_WEIGHTS).step_by(2) {
                self.tie(level..level + 2, ("policy", it, 1), policy, 0.0);
            }
        }
    }

    fn tie_lines(&mut self, noise: f32) {
        /// Numbers some points of a half key.
        fn number(points: impl Iterator<Item = usize>) -> usize {
            points.fold(1, |number, digit| 3 * number + digit)
        }
        let sides =
            |[ahead, back]: [usize; 2]| Attribute::Sides([ahead.min(back), ahead.max(back)]);
        for key in (0..KEYS).filter(|&key| !has_no_stones(key)) {
            let (halves, shapes) = ([key % HALF_KEYS, key / HALF_KEYS], shapes_of(key));
            let row = self.model.row("lines", key);
            let mut tie =
                |name, factor, amount| self.tie(row.clone(), name, factor, amount * noise);
            tie(("line", sides(halves), 0), 0.15, 0.0);
            tie(("line", Attribute::Shapes(shapes), 0), 0.3, 0.6);
            for half in halves {
                tie(("line", Attribute::Half(half), 0), 0.2, 0.3);
            }
            for reach in [[2, 2], [3, 1], [1, 3], [3, 3]] {
                let near = [0, 1].map(|it| number(digits(halves[it]).take(reach[it])));
                tie(("near points", sides(near), 0), 0.1, 0.0);
            }
            for (side, shape) in shapes.into_iter().enumerate() {
                let open = halves.map(|half| number(digits(half).take_while(|&it| it != 2 - side)));
                tie(("open points", sides(open), side), 0.15, 0.0);
                tie(("line", Attribute::Shape(shape), side), 0.2, 0.3);
            }
        }
    }

    fn tie_points(&mut self, noise: f32) {
        for (code, shapes) in all_codes().enumerate().skip(1) {
            if has_embedding(shape_pair(shapes)) {
                let (row, threat) = (self.model.row("points", code), Threat::of(shapes) as u8);
                self.tie(row.clone(), ("point", Attribute::Code(code), 0), 0.1, 0.0);
                self.tie(
                    row.clone(),
                    ("point", Attribute::Pair(shapes[0], shapes[1]), 0),
                    0.15,
                    0.0,
                );
                self.tie(row, ("point", Attribute::Threat(threat), 0), 0.2, 0.2 * noise);
            }
        }
        // Freestyle's rows stay zero, and the other roles learn how they differ from it.
        for index in (SHAPE_PAIRS..ROLES * SHAPE_PAIRS).filter(|it| has_embedding(it % SHAPE_PAIRS))
        {
            let row = self.model.row("role_points", index);
            self.tie(row.clone(), ("", Attribute::Single(row.start), 0), 0.1, 0.0);
        }
    }

    fn tie_layers(&mut self, widths: Widths, noise: impl Fn(&'static str) -> f32) {
        let model = self.model;
        // A layer that is new to a trained network starts with no effect on the others.
        let is_new = noise("hidden");
        let biases = widths.pooled() + THREAT_FLAGS;
        for (weights, factor, noise) in [
            (model.rows("follow_ups", 0..1), 0.2, 3.0 * noise("follow_ups")),
            (model.rows("follow_ups", 1..FOLLOW_UP_ROWS), 0.1, 1.5 * noise("follow_ups")),
            (model.range("forcing_biases"), 0.2, 0.0),
            (model.rows("hidden", 0..biases), 0.2, 8.0 / (widths.pooled() as f32).sqrt() * is_new),
            (model.rows("hidden", biases..biases + ROLES), 0.1, 0.0),
            (model.range("second"), 0.2, 4.0 / (widths.hidden as f32).sqrt() * noise("second")),
            (model.range("policy"), 0.1, 0.4 * is_new),
            (model.range("value"), 0.2, 0.2 * is_new),
        ] {
            self.tie(weights.clone(), ("", Attribute::Single(weights.start), 0), factor, noise);
        }
        for role in 0..ROLES {
            self.tie(
                model.row("hidden", biases + role),
                ("hidden", Attribute::All, 0),
                0.2,
                is_new,
            );
        }
    }
}

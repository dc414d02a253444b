//! The sums over all vacant points that evaluation needs.
//!
//! Many positions are never evaluated, such as those of a VCF. So a move does not update the sums.
//! When they are needed, they are derived from those of the last position that has them, by reading
//! the board's undo log.

use ludoteca_search::{Simd, with_simd};

use super::board::{Board, PointInfo};
use super::geometry::{Point, PointSet};
use super::network::{Features, MAX_CHANGES, MAX_VECTORS, Network, Vector, with_width};
use super::threats::Threat;

/// The sums for one position.
#[derive(Clone, Default)]
pub struct Accumulator {
    ply: usize,
    /// The points that are near a stone.
    near: PointSet,
    /// For each side: the value of its codes if it is to move, and if it is not.
    pub values: [[i32; 2]; 2],
    /// For each side, the points where it would make an open three or better.
    pub forcing: [PointSet; 2],
    /// The network's activations, summed.
    pub pool: [[i32; 32]; MAX_VECTORS],
    /// What the network's later layers made of the position, once they have run.
    pub features: Features,
}

/// The accumulators of those positions on the way to the current one that needed them.
#[derive(Clone, Default)]
pub struct Accumulators {
    /// The first `len` are in use. The others are kept for their memory.
    stack: Vec<Accumulator>,
    len: usize,
    /// The network's activations for each [version](PointInfo::version) of a point.
    activations: Vec<Vector>,
}

impl Accumulators {
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Drops the accumulator of a move that was undone.
    #[inline(always)]
    pub fn return_to(&mut self, ply: usize) {
        self.len -= usize::from(self.last_ply().is_some_and(|last| last > ply));
    }

    #[inline(always)]
    fn last_ply(&self) -> Option<usize> {
        Some(self.stack.get(self.len.wrapping_sub(1))?.ply)
    }

    /// The last accumulator, and the activations by version.
    #[inline(always)]
    pub fn current(&mut self) -> (&mut Accumulator, &mut [Vector]) {
        (&mut self.stack[self.len - 1], &mut self.activations)
    }

    /// Adds a copy of the last accumulator, or an empty one.
    #[inline(always)]
    fn push(&mut self, ply: usize) {
        if self.len == self.stack.len() {
            self.stack.push(Accumulator::default());
        }
        match &mut self.stack[..=self.len] {
            [.., old, new] => {
                (new.near, new.values) = (old.near, old.values);
                (new.forcing, new.pool) = (old.forcing, old.pool);
                new.features.clear();
            }
            first => first[0] = Accumulator::default(),
        }
        self.stack[self.len].ply = ply;
        self.len += 1;
    }
}

/// Changes to an accumulator, for a network with `V` vectors for each point. `V` is 0 without a
/// network.
struct Update<'a, const V: usize> {
    accumulator: &'a mut Accumulator,
    activations: &'a mut [Vector],
    values: &'a [[i16; 2]; 4096],
    embeddings: super::network::Embeddings<'a>,
    /// The change to the pool, which has room for [`MAX_CHANGES`] points.
    delta: [Vector; V],
}

impl<const V: usize> Update<'_, V> {
    #[inline(always)]
    fn add_values(&mut self, info: &PointInfo, sign: i32) {
        for side in 0..2 {
            let values = self.values[info.codes[side].number()];
            for (sum, value) in self.accumulator.values[side].iter_mut().zip(values) {
                *sum += sign * i32::from(value);
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, info: &PointInfo) {
        self.add_values(info, 1);
        for side in 0..2 {
            let is_forcing = info.codes[side].makes(Threat::OpenThree);
            self.accumulator.forcing[side].set(info.point, is_forcing);
        }
        let activations = self.embeddings.activations::<V>(info);
        self.activations[info.version as usize * V..][..V].copy_from_slice(&activations);
        for (delta, activations) in self.delta.iter_mut().zip(&activations) {
            *delta = delta.zip_with(activations, i16::wrapping_add);
        }
    }

    #[inline(always)]
    fn remove(&mut self, info: &PointInfo) {
        self.add_values(info, -1);
        let activations = &self.activations[info.version as usize * V..][..V];
        for (delta, activations) in self.delta.iter_mut().zip(activations) {
            *delta = delta.zip_with(activations, i16::wrapping_sub);
        }
    }

    /// Moves `delta` into the pool.
    #[inline(always)]
    fn flush(&mut self) {
        for (pool, delta) in self.accumulator.pool.iter_mut().zip(&mut self.delta) {
            pool.iter_mut().zip(delta.0).for_each(|(sum, change)| *sum += i32::from(change));
            *delta = Vector::ZERO;
        }
    }
}

impl Board<'_> {
    /// The vacant points that are near a stone.
    #[inline(always)]
    pub fn near_points(&mut self) -> PointSet {
        self.update_accumulator();
        self.accumulators.current().0.near.and(&self.vacant)
    }

    /// Makes the last accumulator that of the current position.
    #[inline(always)]
    pub(super) fn update_accumulator(&mut self) {
        if self.accumulators.last_ply() != Some(self.ply()) {
            self.push_accumulator();
        }
    }

    #[inline(never)]
    fn push_accumulator(&mut self) {
        with_simd(
            #[inline(always)]
            |_: Simd| match &self.evaluator.network {
                Some(network) => with_width!(network, V => self.accumulate::<V>(Some(network))),
                None => self.accumulate::<0>(None),
            },
        );
    }

    #[inline(always)]
    fn accumulate<const V: usize>(&mut self, network: Option<&Network>) {
        let (geometry, last_ply) = (self.geometry, self.accumulators.last_ply());
        let Board { accumulators, undo_log, history, point_infos, vacant, .. } = self;
        accumulators.push(history.len());
        let versions = geometry.area() + undo_log.len();
        if accumulators.activations.len() < versions * V {
            accumulators.activations.resize(versions * V, Vector::ZERO);
        }
        let (accumulator, activations) = accumulators.current();
        let mut update = Update::<V> {
            accumulator,
            activations,
            values: &self.evaluator.values,
            embeddings: network.map(|it| it.embeddings(geometry.game.rule)).unwrap_or_default(),
            delta: [Vector::ZERO; V],
        };

        let Some(last_ply) = last_ply else {
            for (around, point) in geometry.neighbourhoods.iter().zip((0..).map(Point)) {
                match vacant.contains(point) {
                    true => update.add(&point_infos[point.index()]),
                    false => update.accumulator.near = update.accumulator.near.or(&around.near),
                }
                update.flush();
            }
            return;
        };
        // A point may have changed several times. Only its first version and its last one count.
        let start = history[last_ply].log_length;
        let first_new = (geometry.area() + start) as u32;
        let mut version = first_new;
        for changes in undo_log[start..].chunks(MAX_CHANGES) {
            for old in changes {
                if old.version < first_new {
                    update.remove(old);
                }
                let new = &point_infos[old.point.index()];
                if new.version == version && vacant.contains(old.point) {
                    update.add(new);
                }
                version += 1;
            }
            update.flush();
        }
        for stone in &history[last_ply..] {
            let info = &point_infos[stone.point.index()];
            if info.version < first_new {
                update.remove(info);
                update.flush();
            }
            let Accumulator { near, forcing, .. } = update.accumulator;
            *near = near.or(&geometry.neighbourhoods[stone.point.index()].near);
            forcing.iter_mut().for_each(|points| points.set(stone.point, false));
        }
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Game, Seed};

    use super::super::{Evaluator, Geometry, MovePicker};
    use super::*;
    use crate::testing::every_kind_of_game;

    fn outputs(board: &mut Board) -> (i32, Vec<(Point, f32)>) {
        let points = board.near_points();
        (board.evaluate(), MovePicker::of(board, &points).collect())
    }

    #[test]
    fn the_outputs_are_those_from_scratch_however_many_moves_were_made_and_undone_between() {
        let mut rng = Seed(1).rng();
        for (game, has_network) in every_kind_of_game().zip([true, true, false].into_iter().cycle())
        {
            let (geometry, evaluator) = (Geometry::new(&game), Evaluator::built_in(has_network));
            let mut positions = vec![game.start(Seed(0))];
            let mut board = Board::new(&geometry, evaluator, &positions[0]);
            for _ in 0..150 {
                let mut position = positions[board.ply()].clone();
                if rng.below(4) == 0 {
                    let mut fresh = Board::new(&geometry, evaluator, &position);
                    for _ in 0..2 {
                        assert_eq!(outputs(&mut board), outputs(&mut fresh.clone()), "{game:?}");
                        board.pass();
                        fresh.pass();
                    }
                }
                if board.ply() > 0 && (rng.below(3) == 0 || game.turn(&position).seat().is_none()) {
                    positions.pop();
                    board.undo();
                } else {
                    let square = game.random_move(&position, &mut rng, &mut Vec::new());
                    game.play(&mut position, square);
                    positions.push(position);
                    board.play(geometry.point(square));
                }
            }
        }
    }
}

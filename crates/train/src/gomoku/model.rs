//! Gomoku's tables and network as one flat list of floats.

use std::ops::Range;

use ludoteca_gomoku::self_play::layout::{self, KIND, MatrixShape, Widths};
use ludoteca_search::Weights;

use crate::matrix;

/// Where each matrix of a weights file lies in the list.
pub struct Model {
    /// The widths of the network, if there is one.
    pub widths: Option<Widths>,
    matrices: Vec<(MatrixShape, Range<usize>)>,
}

impl Model {
    pub fn new(widths: Option<Widths>) -> Model {
        let mut end = 0;
        let place = |shape: MatrixShape| {
            let start = end;
            end += shape.rows * shape.columns;
            (shape, start..end)
        };
        Model { widths, matrices: layout::matrices(widths).into_iter().map(place).collect() }
    }

    /// The number of weights.
    pub fn size(&self) -> usize {
        self.matrices.iter().map(|(_, range)| range.len()).sum()
    }

    /// The part of the list that holds a matrix. It is empty if the model has none of that name.
    pub fn range(&self, name: &str) -> Range<usize> {
        self.rows(name, 0..usize::MAX)
    }

    /// The part that holds some rows of a matrix.
    pub fn rows(&self, name: &str, rows: Range<usize>) -> Range<usize> {
        let found = self.matrices.iter().find(|(shape, _)| shape.name == name);
        found.map_or(0..0, |(shape, range)| {
            let at = |row: usize| range.start + row.min(shape.rows) * shape.columns;
            at(rows.start)..at(rows.end)
        })
    }

    pub fn row(&self, name: &str, row: usize) -> Range<usize> {
        self.rows(name, row..row + 1)
    }

    /// The list for `weights`, which must have these widths.
    pub fn flatten(&self, weights: &Weights) -> Vec<f32> {
        let matrices = self.matrices.iter().map(|(shape, _)| &weights.matrices[shape.name]);
        matrices.flat_map(|matrix| &matrix.values).copied().collect()
    }

    /// Splits a list into the matrices of a weights file.
    pub fn to_weights(&self, list: &[f32]) -> Weights {
        let part = |(shape, range): &(MatrixShape, Range<usize>)| {
            (shape.name, range.clone(), shape.columns)
        };
        matrix::to_weights(KIND, list, &self.matrices.iter().map(part).collect::<Vec<_>>())
    }
}

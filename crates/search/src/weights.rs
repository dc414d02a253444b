//! A file of learned weights: named matrices of 16-bit floats, in the safetensors format. Its only
//! metadata item has the kind on its first line, a checksum on the second, and then the recipe.

use std::collections::{BTreeMap, HashMap};
use std::hash::{Hash, Hasher};

use half::f16;
use ludoteca_core::{Message, msg};
use safetensors::tensor::{Dtype, SafeTensors, TensorView};
use siphasher::sip::SipHasher13;

const METADATA_KEY: &str = "ludoteca";

/// A matrix in row-major order.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    /// The length of a row.
    pub columns: usize,
    /// The values, row after row.
    pub values: Vec<f32>,
}

/// The contents of a weights file.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// Names the network that the weights fit. It changes whenever the inputs change their meaning.
    pub kind: String,
    /// The commands that produced the weights, one on each line.
    pub recipe: String,
    /// The matrices, by name.
    pub matrices: BTreeMap<String, Matrix>,
}

impl Matrix {
    /// The values of one row.
    #[inline]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.values[row * self.columns..][..self.columns]
    }

    fn bytes(&self) -> Vec<u8> {
        self.values.iter().flat_map(|&value| f16::from_f32(value).to_le_bytes()).collect()
    }
}

impl Weights {
    /// A hash of the matrices, as hexadecimal digits.
    pub fn checksum(&self) -> String {
        let mut hasher = SipHasher13::new();
        for (name, matrix) in &self.matrices {
            name.hash(&mut hasher);
            hasher.write(&(matrix.columns as u64).to_le_bytes());
            hasher.write(&matrix.bytes());
        }
        format!("{:016x}", hasher.finish())
    }

    /// The rows of the matrix `name`, which must have this shape.
    pub fn rows<const COLUMNS: usize>(
        &self,
        name: &str,
        rows: usize,
    ) -> Result<&[[f32; COLUMNS]], Message> {
        Ok(self.matrix(name, rows, COLUMNS)?.values.as_chunks().0)
    }

    /// The matrix `name`, which must have this shape.
    pub fn matrix(&self, name: &str, rows: usize, columns: usize) -> Result<&Matrix, Message> {
        let fits = |it: &&Matrix| it.columns == columns && it.values.len() == rows * columns;
        self.matrices.get(name).filter(fits).ok_or_else(|| {
            msg!("weights-other-shape", name = name, inputs = rows, outputs = columns)
        })
    }

    /// Reads a file that must be of `kind`.
    pub fn read(bytes: &[u8], kind: &str) -> Result<Weights, Message> {
        Weights::read_any(bytes, kind, &[])
    }

    /// Reads a file that must be of `kind`, or of one of the `earlier_kinds` that it replaced.
    pub fn read_any(bytes: &[u8], kind: &str, earlier_kinds: &[&str]) -> Result<Weights, Message> {
        let damaged = || msg!("weights-damaged");
        let (_, header) = SafeTensors::read_metadata(bytes).map_err(|_| damaged())?;
        let description = header.metadata().as_ref().and_then(|items| items.get(METADATA_KEY));
        let lines: Vec<&str> =
            description.iter().flat_map(|description| description.splitn(3, '\n')).collect();
        let [found, checksum, recipe] = lines[..] else { return Err(msg!("weights-foreign")) };
        if found != kind && !earlier_kinds.contains(&found) {
            let found: String = found.chars().take(2 * kind.len().max(40)).collect();
            return Err(msg!("weights-other-kind", found = found, kind = kind));
        }
        let mut matrices = BTreeMap::new();
        for (name, view) in SafeTensors::deserialize(bytes).map_err(|_| damaged())?.iter() {
            let (Dtype::F16, &[_, columns @ (1..)]) = (view.dtype(), view.shape()) else {
                return Err(damaged());
            };
            let values =
                view.data().as_chunks().0.iter().map(|&pair| f16::from_le_bytes(pair).to_f32());
            matrices.insert(name.to_owned(), Matrix { columns, values: values.collect() });
        }
        let weights = Weights { kind: found.to_owned(), recipe: recipe.to_owned(), matrices };
        let is_finite =
            weights.matrices.values().flat_map(|it| &it.values).all(|it| it.is_finite());
        if is_finite && weights.checksum() == checksum { Ok(weights) } else { Err(damaged()) }
    }

    /// The bytes of the file.
    pub fn write(&self) -> Vec<u8> {
        let bytes: Vec<Vec<u8>> = self.matrices.values().map(Matrix::bytes).collect();
        let views = self.matrices.iter().zip(&bytes).map(|((name, matrix), bytes)| {
            let shape = vec![matrix.values.len() / matrix.columns, matrix.columns];
            (name, TensorView::new(Dtype::F16, shape, bytes).expect("a matrix has whole rows"))
        });
        let description = format!("{}\n{}\n{}", self.kind, self.checksum(), self.recipe);
        let metadata = HashMap::from([(METADATA_KEY.to_owned(), description)]);
        safetensors::serialize(views, Some(metadata)).expect("the header is small")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_reads_back_and_no_damage_to_its_numbers_goes_unnoticed() {
        let matrix = Matrix { columns: 2, values: vec![0.5, -1.0, 2.0, 0.0] };
        let matrices = BTreeMap::from([("net.0".to_owned(), matrix)]);
        let weights = Weights { kind: "test-1".into(), recipe: "a\nb".into(), matrices };
        let bytes = weights.write();
        assert_eq!(Weights::read(&bytes, "test-1"), Ok(weights));
        let refusal = |bytes: &[u8], kind| Weights::read(bytes, kind).unwrap_err().id().to_owned();
        assert_eq!(refusal(&bytes, "test-2"), "weights-other-kind");
        for end in 0..bytes.len() {
            assert_eq!(refusal(&bytes[..end], "test-1"), "weights-damaged");
        }
        for at in bytes.len() - 8..bytes.len() {
            let mut changed = bytes.clone();
            changed[at] ^= 1;
            assert_eq!(refusal(&changed, "test-1"), "weights-damaged");
        }
    }
}

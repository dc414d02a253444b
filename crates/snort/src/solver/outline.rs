//! What can be said of a field without moving in it: the values of its small regions, and a key.

use arrayvec::ArrayVec;

use crate::board::Board;
use crate::field::{Field, mixed};
use crate::values::{ONE, Value, Values};

/// A region of up to so many squares is given its value.
const SMALL: u32 = 8;
const MEMORY: usize = 48 << 20;
/// The regions that are remembered just as they lie.
const RECENT: usize = 1 << 16;

/// A small region.
#[derive(Clone, Copy)]
struct Note {
    key: u64,
    value: Value,
    /// The form of its opposite.
    opposite: u32,
    temperature: i32,
    /// The first side's stop, and the second's.
    stops: [i32; 2],
}

pub struct Outline {
    /// The field without its whole numbers and its regions that cancel.
    pub field: Field,
    /// What those were worth to the first side, in moves.
    pub spare: i32,
    /// The key of `field`, less `level` moves. Fields with equal regions share it.
    pub key: u64,
    pub level: i32,
    /// If all regions are small: the least and the most that the first side, to move, stops at.
    pub stop: Option<[i32; 2]>,
}

pub struct Outliner {
    values: Values,
    recent: Vec<Option<Note>>,
}

impl Outliner {
    pub fn new() -> Outliner {
        Outliner { values: Values::new(MEMORY), recent: vec![None; RECENT] }
    }

    #[inline(always)]
    fn note(&mut self, board: &Board, region: Field) -> Option<Note> {
        let key = region.key();
        self.recent[key as usize % RECENT]
            .filter(|note| note.key == key)
            .or_else(|| self.look_up(board, region))
    }

    #[inline(never)]
    fn look_up(&mut self, board: &Board, region: Field) -> Option<Note> {
        let (key, value) = (region.key(), self.values.of_region(board, region, None)?);
        let forms = &mut self.values.forms;
        let (opposite, temperature) =
            (forms.opposite(value).form(), forms.temperature(value).max(0));
        Some(*self.recent[key as usize % RECENT].insert(Note {
            key,
            value,
            opposite,
            temperature,
            stops: forms.stops(value),
        }))
    }

    /// The outline of a field without saved squares. With `is_early`, large regions share a key with
    /// their mirror images too, which is slower.
    #[inline(always)]
    pub fn outline(&mut self, board: &Board, field: Field, is_early: bool) -> Outline {
        let (mut rest, mut large, mut kept, mut spare) = (field, 0, 0, 0);
        let mut small = ArrayVec::<(Note, u128), 64>::new();
        while rest.live() != 0 {
            let region = rest.first_region(board);
            let squares = region.live();
            rest = rest.within(!squares);
            let Some(note) =
                (squares.count_ones() <= SMALL).then(|| self.note(board, region)).flatten()
            else {
                large |= squares;
                continue;
            };
            let cancels = |other: &(Note, _)| {
                other.0.value.form() == note.opposite
                    && (other.0.value.mean + note.value.mean) % ONE == 0
            };
            if note.value.is_number() && note.value.mean % ONE == 0 {
                spare += note.value.mean / ONE;
            } else if let Some(at) = small.iter().position(cancels) {
                spare += (small.swap_remove(at).0.value.mean + note.value.mean) / ONE;
            } else {
                small.push((note, squares));
            }
        }

        let mut key = if is_early && large != 0 {
            field.within(large).shapes(board)[0]
        } else {
            field.within(large).key()
        };
        let (mut mean, mut hottest, mut stops, mut first) = (0, 0, [0; 2], 0);
        for &(Note { value, temperature, stops: [own, other], .. }, squares) in &small {
            key = key.wrapping_add(mixed(value.form().into()));
            (kept, mean, hottest) = (kept | squares, mean + value.mean, hottest.max(temperature));
            (stops, first) = ([stops[0] + other, stops[1] + own], first.max(own - other));
        }
        // The first side gets at least the mean, or the stop of one region and the reply in each other.
        let stop =
            (large == 0).then(|| [mean.max(stops[0] + first), (mean + hottest).min(stops[1])]);
        let key = mixed(key ^ mean.rem_euclid(ONE) as u64);
        Outline { field: field.within(large | kept), spare, key, level: mean.div_euclid(ONE), stop }
    }
}

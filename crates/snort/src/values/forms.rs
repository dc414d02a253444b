//! Canonical forms of combinatorial games: building, comparing and adding them.
//!
//! A value is a number plus a form whose mean is zero, so games that differ by a number share one
//! form. Moves in a number are never considered. By the number avoidance theorem, that is correct
//! whenever some part of the sum is not a number.

use ludoteca_search::Timer;

use super::thermograph::{Wall, thermograph};
use crate::territory::{KeyMap, mix};

/// The number 1 in fixed point. Values are exact multiples of `1 / ONE`.
pub const ONE: i32 = 1 << 20;
/// The memory counted for one entry of a map, including the map's spare capacity.
pub const MAP_ENTRY_BYTES: usize = 56;
/// The taxes, in quarters of a move, at which two thermographs are compared. That quick test often
/// avoids comparing the options.
const TAXES: [i32; 8] = [0, 1, 2, 4, 6, 8, 10, 14];
/// The id of the form that every number has.
const ZERO: u32 = 0;
/// The id of the form that is being simplified.
const SCRATCH: u32 = 1;

/// The value of a game: its mean, in units of `1 / ONE`, plus a canonical form whose mean is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value {
    pub mean: i32,
    form: u32,
}

impl Value {
    pub const fn number(mean: i32) -> Value {
        Value { mean, form: ZERO }
    }

    pub fn is_number(self) -> bool {
        self.form == ZERO
    }

    pub fn plus(self, number: i32) -> Value {
        Value { mean: self.mean + number, ..self }
    }

    /// The id of its canonical form.
    pub fn form(self) -> u32 {
        self.form
    }
}

#[derive(Clone, Default)]
struct Form {
    /// Left's stop at each of the [`TAXES`], and then Right's.
    stops: [i32; 16],
    /// A hash of its options.
    key: u64,
    /// A hash that does not depend on the ids, and so is the same in every thread.
    fingerprint: u64,
    options: [Box<[Value]>; 2],
    walls: [Wall; 2],
    /// The id of its negative, or [`ZERO`] if that has not been computed.
    negative: u32,
}

/// Stores each canonical form once, and caches sums and comparisons.
pub struct Forms {
    forms: Vec<Form>,
    by_key: KeyMap<u32>,
    sums: KeyMap<Value>,
    /// The hashes of recent comparisons, each with its result in the lowest bit.
    comparison_cache: Vec<u64>,
    memory: usize,
}

fn key_of(options: &[Vec<Value>; 2]) -> u64 {
    let word = |it: &Value| u64::from(it.form) << 32 | u64::from(it.mean as u32);
    let side =
        |seed, options: &Vec<Value>| options.iter().fold(mix(seed), |key, it| mix(key ^ word(it)));
    side(side(1, &options[0]), &options[1])
}

/// The simplest number from `low` to `high`, if there is one.
fn simplest(low: i32, high: i32) -> Option<i32> {
    let nearest = |step: i32| if low > 0 { (low + step - 1) & -step } else { high.min(0) & -step };
    (0..=ONE.ilog2()).map(|halvings| nearest(ONE >> halvings)).find(|it| (low..=high).contains(it))
}

impl Forms {
    pub fn new(memory: usize) -> Forms {
        let comparison_cache = vec![0; (memory / 128).next_power_of_two().min(1 << 21)];
        let memory = memory - 8 * comparison_cache.len();
        Forms {
            forms: vec![Form::default(); 2],
            by_key: KeyMap::default(),
            sums: KeyMap::default(),
            comparison_cache,
            memory,
        }
    }

    /// Counts `bytes` against the memory limit.
    pub fn spend(&mut self, bytes: usize) {
        self.memory = self.memory.saturating_sub(bytes);
    }

    pub fn is_full(&self) -> bool {
        self.memory == 0
    }

    #[inline]
    fn form(&self, value: Value) -> &Form {
        &self.forms[value.form as usize]
    }

    /// A hash of a value's canonical form, which every `Forms` agrees on.
    pub fn fingerprint(&self, value: Value) -> u64 {
        self.form(value).fingerprint
    }

    /// The options of Left (side 0) or Right (side 1). A number is treated as having none.
    pub fn options(&self, value: Value, side: usize) -> impl Iterator<Item = Value> {
        self.form(value).options[side].iter().map(move |option| option.plus(value.mean))
    }

    /// The temperature: how much it is worth to move first. For a number it is negative.
    pub fn temperature(&self, value: Value) -> i32 {
        match value.is_number() {
            true => -(1 << (value.mean | ONE).trailing_zeros()),
            false => self.form(value).walls[0].temperature(),
        }
    }

    /// Left's stop and Right's.
    pub fn stops(&self, value: Value) -> [i32; 2] {
        [0, TAXES.len()].map(|at| value.mean + self.form(value).stops[at])
    }

    #[inline]
    pub fn is_at_most(&mut self, low: Value, high: Value) -> bool {
        let (lead, forms) = (high.mean - low.mean, [self.form(low), self.form(high)]);
        if lead < 0
            || low.form == high.form
            || forms[0].stops[0] < forms[1].stops[TAXES.len()] + lead
        {
            return lead >= 0;
        }
        let is_under = forms[0]
            .stops
            .iter()
            .zip(&forms[1].stops)
            .fold(true, |all, (a, b)| all & (*a <= b + lead));
        is_under && self.compare_options(low, high)
    }

    fn compare_options(&mut self, low: Value, high: Value) -> bool {
        let key = mix(self.form(low).key.rotate_left(1)
            ^ self.form(high).key
            ^ (high.mean - low.mean) as u64);
        let index = (key >> 8) as usize & (self.comparison_cache.len() - 1);
        if self.comparison_cache[index] ^ key <= 1 {
            return self.comparison_cache[index] & 1 == 1;
        }
        let refutes = |forms: &mut Forms, side: usize, value: Value| {
            (0..forms.form(value).options[side].len()).any(|at| {
                let option = forms.form(value).options[side][at].plus(value.mean);
                if side == 0 {
                    forms.is_at_most(high, option)
                } else {
                    forms.is_at_most(option, low)
                }
            })
        };
        let answer = !refutes(self, 0, low) && !refutes(self, 1, high);
        self.comparison_cache[index] = key & !1 | u64::from(answer);
        answer
    }

    /// Whether `first` is no better than `second` for `side`.
    fn is_no_better(&mut self, side: usize, first: Value, second: Value) -> bool {
        if side == 0 { self.is_at_most(first, second) } else { self.is_at_most(second, first) }
    }

    /// Removes the dominated options, and sorts the rest.
    fn remove_dominated(&mut self, side: usize, mut options: Vec<Value>) -> Vec<Value> {
        options.sort_unstable_by_key(|it| (if side == 0 { -it.mean } else { it.mean }, it.form));
        options.dedup();
        let mut kept: Vec<Value> = Vec::new();
        for option in options {
            if !kept.iter().any(|&other| self.is_no_better(side, option, other)) {
                kept.retain(|&other| !self.is_no_better(side, other, option));
                kept.push(option);
            }
        }
        kept
    }

    /// The game's value as a number, if some number fits between its options (the simplicity
    /// theorem).
    fn as_number(&mut self, options: &[Vec<Value>; 2]) -> Option<i32> {
        let mut bounds = [i32::MIN / 2, i32::MAX / 2];
        for (side, sign) in [(0, 1), (1, -1)] {
            for &option in &options[side] {
                let stop = self.stops(option)[1 - side];
                let is_strict = self.is_no_better(side, Value::number(stop), option);
                bounds[side] = sign * (sign * bounds[side]).max(sign * stop + i32::from(is_strict));
            }
        }
        simplest(bounds[0], bounds[1])
    }

    /// The value of the game with these options for Left and for Right, unless time or memory has run out.
    pub fn game(&mut self, [left, right]: [Vec<Value>; 2], timer: Option<&Timer>) -> Option<Value> {
        if self.is_full() || timer.is_some_and(Timer::is_up) {
            return None;
        }
        let mut options = [self.remove_dominated(0, left), self.remove_dominated(1, right)];
        if let Some(number) = self.as_number(&options) {
            return Some(Value::number(number));
        }
        let walls = |side: usize| {
            let wall = |&it: &Value| {
                (if side == 0 { it.mean } else { -it.mean }, &self.form(it).walls[1 - side])
            };
            options[side].iter().map(wall).collect()
        };
        let (mean, walls) = thermograph([walls(0), walls(1)]);
        options.iter_mut().flatten().for_each(|option| option.mean -= mean);
        let key = key_of(&options);
        if let Some(&form) = self.by_key.get(&key) {
            return Some(Value { mean, form });
        }
        let stops =
            std::array::from_fn(|at| [1, -1][at / 8] * walls[at / 8].at(TAXES[at % 8] * ONE / 4).0);
        self.forms[SCRATCH as usize] = Form {
            stops,
            key,
            fingerprint: 0,
            options: options.map(Vec::into),
            walls,
            negative: ZERO,
        };
        let options = [0, 1].map(|side| self.bypass_reversible(side));
        let form = self.intern(self.forms[SCRATCH as usize].clone(), options);
        Some(Value { mean, form })
    }

    /// The options of `side` in the scratch form, after bypassing every reversible one.
    fn bypass_reversible(&mut self, side: usize) -> Vec<Value> {
        let scratch = Value { mean: 0, form: SCRATCH };
        let (mut open, mut kept): (Vec<_>, _) = (self.options(scratch, side).collect(), Vec::new());
        while let Some(option) = open.pop() {
            let replies: Vec<Value> = self.options(option, 1 - side).collect();
            match replies.into_iter().find(|&reply| self.is_no_better(side, reply, scratch)) {
                Some(reply) => open.extend(self.options(reply, side)),
                None => kept.push(option),
            }
        }
        self.remove_dominated(side, kept)
    }

    /// The id of the form with these canonical options. A new form takes its other fields from
    /// `template`.
    fn intern(&mut self, template: Form, options: [Vec<Value>; 2]) -> u32 {
        let key = key_of(&options);
        if let Some(&form) = self.by_key.get(&key) {
            return form;
        }
        self.spend(
            2 * size_of::<Form>()
                + 128
                + MAP_ENTRY_BYTES
                + 8 * (options[0].len() + options[1].len()),
        );
        let fingerprint = options.iter().fold(1, |hash, side| {
            let option = |it: &Value| mix(self.fingerprint(*it) ^ mix(it.mean as u64 ^ 1 << 40));
            mix(side.iter().map(option).fold(mix(hash), u64::wrapping_add))
        });
        self.forms.push(Form { key, fingerprint, options: options.map(Vec::into), ..template });
        *self.by_key.entry(key).or_insert(self.forms.len() as u32 - 1)
    }

    pub fn negative(&mut self, value: Value) -> Value {
        if !value.is_number() && self.form(value).negative == ZERO {
            let Form { stops, options, walls: [left, right], .. } = self.form(value).clone();
            let options = [0, 1].map(|side| {
                let mut options: Vec<_> =
                    options[1 - side].iter().map(|&it| self.negative(it)).collect();
                options.sort_unstable_by_key(|it| {
                    (if side == 0 { -it.mean } else { it.mean }, it.form)
                });
                options
            });
            let stops = std::array::from_fn(|at| -stops[at ^ TAXES.len()]);
            let form =
                self.intern(Form { stops, walls: [right, left], ..Form::default() }, options);
            (self.forms[value.form as usize].negative, self.forms[form as usize].negative) =
                (form, value.form);
        }
        Value { mean: -value.mean, form: self.form(value).negative }
    }

    pub fn add(&mut self, first: Value, second: Value, timer: Option<&Timer>) -> Option<Value> {
        let (mean, forms) =
            (first.mean + second.mean, [first.form.min(second.form), first.form.max(second.form)]);
        if forms[0] == ZERO {
            return Some(Value { mean, form: forms[1] });
        }
        let key = mix(u64::from(forms[0]) << 32 | u64::from(forms[1]));
        if let Some(sum) = self.sums.get(&key) {
            return Some(sum.plus(mean));
        }
        let ([first, second], mut options) =
            (forms.map(|form| Value { mean: 0, form }), [Vec::new(), Vec::new()]);
        for (side, options) in options.iter_mut().enumerate() {
            for [moved, other] in [[first, second], [second, first]] {
                for at in 0..self.form(moved).options[side].len() {
                    options.push(self.add(self.form(moved).options[side][at], other, timer)?);
                }
            }
        }
        let sum = self.game(options, timer)?;
        self.spend(MAP_ENTRY_BYTES);
        Some(self.sums.entry(key).or_insert(sum).plus(mean))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_small_games_of_the_textbooks_have_their_names() {
        let (mut forms, whole) = (Forms::new(1 << 20), |it| Value::number(it * ONE));
        let mut game = |left: &[Value], right: &[Value]| {
            forms.game([left.to_vec(), right.to_vec()], None).unwrap()
        };
        let zero = game(&[], &[]);
        let (star, half, switch) =
            (game(&[zero], &[zero]), game(&[zero], &[whole(1)]), game(&[whole(3)], &[zero]));
        let (up, star_two, two) =
            (game(&[zero], &[star]), game(&[zero, star], &[zero, star]), game(&[whole(1)], &[]));
        let down = forms.negative(up);
        let mut sum = |first, second| forms.add(first, second, None).unwrap();
        let values = [
            half,
            two,
            sum(star, star),
            sum(up, star),
            sum(down, down),
            sum(star, star_two),
            sum(star, two),
            sum(switch, switch),
        ];
        assert_eq!(
            values.map(|it| forms.text(it, 99).unwrap()),
            ["1/2", "2", "0", "^*", "v2", "*3", "2*", "3"]
        );
        assert_eq!([half, switch, up].map(|it| forms.temperature(it)), [-ONE / 2, 3 * ONE / 2, 0]);
    }
}

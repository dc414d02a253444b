//! Values in the usual notation, with `^` and `v` for up and down.

use super::forms::{Forms, ONE, Value};

/// A whole number, or a fraction such as `-3/4`.
pub fn number(number: i32) -> String {
    let halvings = (number | ONE).trailing_zeros();
    match ONE >> halvings {
        1 => (number >> halvings).to_string(),
        parts => format!("{}/{parts}", number >> halvings),
    }
}

impl Forms {
    /// If the value is its mean plus some ups and a nimber: the number of ups, and the nimber.
    fn ups_and_nimber(&self, value: Value) -> Option<(i32, usize)> {
        let parts = |side| {
            let part =
                |it: Value| (it.mean == value.mean).then(|| self.ups_and_nimber(it)).flatten();
            let mut parts = self.options(value, side).map(part).collect::<Option<Vec<_>>>()?;
            parts.sort_unstable();
            Some(parts)
        };
        match (&parts(0)?[..], &parts(1)?[..]) {
            (left, right) if left == right && left.iter().all(|it| it.0 == 0) => {
                Some((0, left.len()))
            }
            ([(0, 0), (0, 1)], [(0, 0)]) => Some((1, 1)),
            ([(0, 0)], [(0, 0), (0, 1)]) => Some((-1, 1)),
            ([(0, 0)], &[(ups @ 0.., nimber)]) => Some((ups + 1, nimber ^ 1)),
            (&[(ups @ ..=0, nimber)], [(0, 0)]) => Some((ups - 1, nimber ^ 1)),
            _ => None,
        }
    }

    /// The canonical form as text, or `None` if it is longer than `max_chars`.
    pub fn text(&self, value: Value, max_chars: usize) -> Option<String> {
        let mut text = String::new();
        self.write(value, &mut text, max_chars).map(|()| text)
    }

    fn write(&self, value: Value, text: &mut String, max_chars: usize) -> Option<()> {
        if let Some((ups, nimber)) = self.ups_and_nimber(value) {
            let counted = |sign: &str, count: usize| match count {
                0 | 1 => sign.repeat(count),
                _ => format!("{sign}{count}"),
            };
            if value.mean != 0 || value.is_number() {
                *text += &number(value.mean);
            }
            *text += &(counted(if ups > 0 { "^" } else { "v" }, ups.unsigned_abs() as usize)
                + &counted("*", nimber));
        } else {
            for (side, mark) in ['{', '|'].into_iter().enumerate() {
                text.push(mark);
                for (at, option) in self.options(value, side).enumerate() {
                    *text += if at > 0 { ", " } else { "" };
                    self.write(option, text, max_chars)?;
                }
            }
            text.push('}');
        }
        (text.len() <= max_chars).then_some(())
    }
}

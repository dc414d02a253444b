//! What reading a file left out or had to assume.

use ludoteca_core::{Message, msg};

/// The most different warnings that are told of one file. The rest are counted.
const MAX_TOLD: usize = 10;

#[derive(Default)]
pub struct Warnings {
    told: Vec<Warning>,
    untold: usize,
}

struct Warning {
    message: Message,
    first_line: usize,
    /// How often it came again.
    repeats: usize,
}

impl Warnings {
    pub fn add(&mut self, message: Message, line: usize) {
        if let Some(known) = self.told.iter_mut().find(|known| known.message == message) {
            known.repeats += 1;
        } else if self.told.len() < MAX_TOLD {
            self.told.push(Warning { message, first_line: line, repeats: 0 });
        } else {
            self.untold += 1;
        }
    }

    /// Each warning, in the order of the file.
    pub fn messages(&self, names_lines: bool) -> Vec<Message> {
        let mut told: Vec<&Warning> = self.told.iter().collect();
        told.sort_by_key(|warning| warning.first_line);
        let located = |warning: &Warning| {
            let why = warning.message.clone();
            let why = if names_lines { why.at_line(warning.first_line) } else { why };
            match warning.repeats {
                0 => why,
                count => msg!("file-warning-repeated", why = why, count = count),
            }
        };
        let untold = (self.untold > 0).then(|| msg!("file-more-warnings", count = self.untold));
        told.into_iter().map(located).chain(untold).collect()
    }
}

//! Why no layout fits a position: which number cannot hold, or how many mines the numbers allow.

use std::ops::RangeInclusive;

use ludoteca_core::{Message, msg};

use super::component::{ComponentCounts, Scratch};
use super::count::{Count, WideFloat};
use super::counter::interior;
use super::frontier::Frontier;
use super::knowledge::Knowledge;
use super::limit::{NoLayout, WorkLimit};
use crate::field::Cell;
use crate::view::View;

/// The simplest cause, for a position that is known to be impossible.
pub fn why_impossible(view: &View, mines: usize) -> Message {
    let number_on = |index| match view.cells[index] {
        Cell::Number(number) => Some((index, number)),
        _ => None,
    };
    let numbers: Vec<(usize, u8)> = view.field.indices().filter_map(number_on).collect();
    let about = |message: Message, (index, number): (usize, u8)| {
        message.with("square", view.field.square(index)).with("number", number)
    };
    for &(index, number) in &numbers {
        let closed =
            view.field.around(index).iter().filter(|&&it| view.cells[it].is_closed()).count();
        if usize::from(number) > closed {
            return about(msg!("mines-position-no-room", closed = closed), (index, number));
        }
    }
    match possible_totals(view, &numbers) {
        Ok(totals) if mines < *totals.start() => {
            msg!("mines-position-too-few", least = *totals.start(), mines = mines)
        }
        Ok(totals) if mines > *totals.end() => {
            msg!("mines-position-too-many", most = *totals.end(), mines = mines)
        }
        Ok(_) => msg!("mines-position-other-total", mines = mines),
        Err(NoLayout::Impossible) => {
            let counts: Vec<usize> = (1..=numbers.len()).collect();
            let fits = |&count: &usize| {
                possible_totals(view, &numbers[..count]) != Err(NoLayout::Impossible)
            };
            about(msg!("mines-position-contradiction"), numbers[counts.partition_point(fits)])
        }
        Err(_) => NoLayout::Impossible.into(),
    }
}

/// The fewest and the most mines that the board can hold, if these are its only numbers.
fn possible_totals(
    view: &View,
    numbers: &[(usize, u8)],
) -> Result<RangeInclusive<usize>, NoLayout> {
    let (mut known, mut limit) = (Knowledge::new(view.field, 0), WorkLimit::BRIEF);
    view.field
        .indices()
        .filter(|&it| !view.cells[it].is_closed())
        .for_each(|it| known.decide(it, false));
    numbers.iter().for_each(|&(index, number)| known.reveal(index, number));
    // The count is kept at zero, which any squares can fit, so that only the numbers can fail.
    let mut fewest = 0;
    while let Some(number) = known.next_trivial()? {
        known.decide_around(number);
        fewest += std::mem::take(&mut known.mines_left).unsigned_abs();
    }
    let (mut most, mut frontier) = (fewest + interior(&known).count(), Frontier::default());
    frontier.begin(&known);
    for &number in &known.numbers {
        if frontier.trace(&known, number)? {
            let mut component = ComponentCounts::<WideFloat>::new();
            component.count(&frontier, &mut Scratch::default(), &mut limit)?;
            let (state, counts) = component.finished();
            let totals = || state.mines().zip(counts).filter(|it| !it.1.is_zero()).map(|it| it.0);
            fewest += totals().min().ok_or(NoLayout::Impossible)?;
            most += totals().max().unwrap_or_default();
        }
    }
    Ok(fewest..=most)
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Listed, Notation, Seed, Settings};

    use crate::Mines;

    /// The id of the refusal of a position, if it is refused.
    fn refusal(text: &str) -> Option<String> {
        let game = Mines::configure_for(&mut Settings::new(Mines::DECLARATION), text).unwrap();
        game.parse_position(text, Seed(0)).err().map(|why| why.id().to_owned())
    }

    #[test]
    fn the_cause_agrees_with_trying_every_total() {
        let mut seen = std::collections::BTreeSet::new();
        for mut rng in (0..400).map(|seed| Seed(seed).rng()) {
            let mut row = || {
                (0..4)
                    .map(|_| rng.pick(&['?', '?', '?', '?', '?', '1', '2', '3']))
                    .collect::<String>()
            };
            let rows = [row(), row(), row()].join("/");
            let refusals: Vec<_> = (0..rows.matches('?').count() + 1)
                .map(|it| refusal(&format!("{rows} {it}")))
                .collect();
            for (total, id) in
                refusals.iter().enumerate().filter_map(|it| Some((it.0, it.1.as_ref()?)))
            {
                let (below, above) =
                    (refusals[..total].contains(&None), refusals[total..].contains(&None));
                let expected: &[&str] = match (below, above) {
                    (false, false) => &["no-room", "contradiction"],
                    (false, true) => &["too-few"],
                    (true, false) => &["too-many"],
                    (true, true) => &["other-total"],
                };
                assert!(
                    expected.contains(&id.trim_start_matches("mines-position-")),
                    "{rows} {total}: {id}"
                );
                seen.insert(id.clone());
            }
        }
        assert!(seen.len() >= 4, "{seen:?}");
    }
}

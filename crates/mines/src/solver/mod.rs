//! The layouts that fit what a player sees.

mod frontier;
mod layouts;

use ludoteca_core::{Rng, reasons};

use self::frontier::Frontier;
use crate::View;

reasons! {
    pub enum NoLayout {
        Impossible => "mines-position-impossible",
        TooHard => "mines-position-too-hard",
    }
}

/// One of the layouts of `mines` mines that fit `view`, each as likely as the next.
pub fn random_layout(view: &View, mines: usize, rng: &mut Rng) -> Result<Vec<bool>, NoLayout> {
    let Frontier { mut layout, steps, mut beyond } = Frontier::new(view)?;
    let certain = layout.iter().filter(|&&is_mine| is_mine).count();
    let mut left = mines.checked_sub(certain).ok_or(NoLayout::Impossible)?;
    for index in layouts::draw(&steps, left, beyond.len(), rng)? {
        layout[index] = true;
        left -= 1;
    }
    rng.shuffle(&mut beyond);
    beyond[..left].iter().for_each(|&index| layout[index] = true);
    Ok(layout)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use ludoteca_core::{Seed, Size};

    use super::*;
    use crate::field::{Cell, Field};

    fn every_layout(view: &View, mines: usize) -> Vec<Vec<bool>> {
        let closed: Vec<usize> =
            view.field.indices().filter(|&i| view.cells[i].is_closed()).collect();
        let subsets = (0u32..1 << closed.len()).filter(|bits| bits.count_ones() as usize == mines);
        let layouts = subsets.map(|bits| {
            let mut layout = vec![false; view.field.len()];
            closed
                .iter()
                .enumerate()
                .for_each(|(bit, &index)| layout[index] = bits >> bit & 1 == 1);
            layout
        });
        let fits = |layout: &Vec<bool>| {
            let count =
                |i| view.field.around(i).iter().filter(|&&other| layout[other]).count() as u8;
            view.field
                .indices()
                .all(|i| view.cells[i].is_closed() || view.cells[i] == Cell::Number(count(i)))
        };
        layouts.filter(fits).collect()
    }

    #[test]
    fn layouts_are_drawn_evenly_from_exactly_those_that_fit() {
        let (field, mut rng) = (Field { size: Size::new(4, 3) }, Seed(1).rng());
        let (mut possible, mut impossible) = (0, 0);
        for _ in 0..300 {
            let mut view = View { field, cells: field.covered(), safe_left: 1, outcome: None };
            for index in field.indices() {
                if rng.below(4) == 0 {
                    view.cells[index] = Cell::Number(rng.below(4) as u8);
                }
            }
            let mines = rng.below(6);
            let all = every_layout(&view, mines);
            if all.is_empty() {
                assert_eq!(random_layout(&view, mines, &mut rng), Err(NoLayout::Impossible));
                impossible += 1;
            } else if all.len() <= 12 {
                let mut counts = HashMap::new();
                for _ in 0..all.len() * 200 {
                    *counts.entry(random_layout(&view, mines, &mut rng).unwrap()).or_insert(0) += 1;
                }
                assert_eq!(counts.len(), all.len());
                assert!(all.iter().all(|layout| (140..260).contains(&counts[layout])), "{view:?}");
                possible += 1;
            }
        }
        assert!(possible > 20 && impossible > 20, "{possible} and {impossible}");
    }
}

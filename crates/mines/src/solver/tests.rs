//! Tests the solver against a plain listing of every layout.

use std::collections::HashMap;

use ludoteca_core::{Budget, Game, Limits, Seed, Size, Square};
use ludoteca_search::Timer;

use super::*;
use crate::field::{Cell, Minefield};
use crate::rules::{Mines, Start};
use crate::view::View;

fn game(width: u8, height: u8, mines: usize) -> Mines {
    let field = Minefield { size: Size::new(width, height) };
    Mines { field, mines, start: Start::Any, never_guess: false }
}

fn unlimited() -> Timer {
    Timer::start(Limits::default(), &Budget::default())
}

/// Every layout on `closed`, with any number of mines, that agrees with `numbers`.
fn plain_layouts(view: &View, closed: &[usize], numbers: &[usize]) -> Vec<Vec<bool>> {
    let mask_of = |number: usize| {
        let near =
            closed.iter().enumerate().filter(|(_, at)| view.field.around(number).contains(at));
        (near.map(|(bit, _)| 1u32 << bit).sum::<u32>(), view.cells[number])
    };
    let masks: Vec<_> = numbers.iter().copied().map(mask_of).collect();
    let fits = |laid: &u32| {
        masks.iter().all(|&(mask, cell)| cell == Cell::Number((laid & mask).count_ones() as u8))
    };
    let layout = |laid: u32| {
        let mut layout = vec![false; view.field.len()];
        bits(laid).for_each(|bit| layout[closed[bit]] = true);
        layout
    };
    (0..1 << closed.len()).filter(fits).map(layout).collect()
}

/// A small position, with its closed squares, its numbers and the layouts that fit it.
struct Case {
    view: View,
    mines: usize,
    closed: Vec<usize>,
    numbers: Vec<usize>,
    layouts: Vec<Vec<bool>>,
}

/// Positions with up to 14 closed squares. In some a number or the count of mines has been changed.
fn cases(count: usize) -> impl Iterator<Item = Case> {
    let mut rng = Seed(1).rng();
    let case = move || {
        let game = game(3 + rng.below(5) as u8, 2 + rng.below(3) as u8, 1 + rng.below(5));
        let (layout, mut view) = (
            game.generator(game.field.index(Square::new(0, 0))).random_layout(rng.seed()),
            game.start(Seed(0)).view,
        );
        for index in game.field.indices().filter(|&index| !layout[index]) {
            if rng.below(5) < 2 {
                view.show(index, game.field.count(&layout, index) + u8::from(rng.below(40) == 0));
            }
        }
        let mines = game.mines + usize::from(rng.below(8) == 0);
        let (closed, numbers): (Vec<_>, Vec<_>) =
            game.field.indices().partition(|&at| view.cells[at].is_closed());
        let mut layouts = (closed.len() <= 14).then(|| plain_layouts(&view, &closed, &numbers))?;
        layouts.retain(|layout| layout.iter().filter(|&&is_mine| is_mine).count() == mines);
        Some(Case { view, mines, closed, numbers, layouts })
    };
    std::iter::repeat_with(case).flatten().take(count)
}

fn share(layouts: &[&Vec<bool>], square: usize) -> f64 {
    layouts.iter().filter(|layout| layout[square]).count() as f64 / layouts.len() as f64
}

#[test]
fn the_odds_are_those_of_listing_every_layout() {
    let mut impossible = 0;
    for (index, Case { view, mines, closed, layouts, .. }) in cases(3000).enumerate() {
        let mut solver = Solver::new(Knowledge::of(&view, mines));
        // Every second case uses the number type of large boards.
        solver.counter = counter::new_counter(index % 2 * 65_000);
        if layouts.is_empty() {
            assert_eq!(solver.count(WorkLimit::FULL), Err(NoLayout::Impossible), "{view:?}");
            impossible += 1;
            continue;
        }
        solver.count(WorkLimit::FULL).unwrap();
        assert!((solver.odds.ln_layouts.exp() - layouts.len() as f64).abs() < 1e-6, "{view:?}");
        for square in closed {
            let (found, plain) =
                (solver.chances()[square], share(&Vec::from_iter(&layouts), square));
            assert!(
                (found - plain).abs() < 1e-12 && (found.fract() == 0.0) == (plain.fract() == 0.0)
            );
        }
        let squares: Vec<usize> = solver.known.unknown_squares().collect();
        let mask = |layout: &Vec<bool>| {
            (0..).zip(&squares).map(|(bit, &at)| u64::from(layout[at]) << bit).sum()
        };
        let mut lists: [Vec<u64>; 2] = [
            solver.counter.list(&solver.known, None, &squares),
            layouts.iter().map(mask).collect(),
        ];
        lists.iter_mut().for_each(|list| list.sort());
        assert_eq!(lists[0], lists[1]);
    }
    assert!((100..1000).contains(&impossible), "{impossible}");
}

#[test]
fn an_assumption_is_counted_as_if_it_were_true_and_leaves_no_trace() {
    for Case { view, mines, layouts, .. } in cases(500).filter(|case| !case.layouts.is_empty()) {
        let mut solver = Solver::counted(&view, mines, WorkLimit::FULL).unwrap();
        let before = format!("{:?}", (solver.known.key, solver.chances()));
        for square in Vec::from_iter(solver.known.unknown_squares()) {
            for number in 0..6 {
                let shows = |layout: &&Vec<bool>| {
                    !layout[square] && view.field.count(layout, square) == number
                };
                let left: Vec<_> = layouts.iter().filter(shows).collect();
                let check = |known: &Knowledge, _: &[usize], odds: &Odds| {
                    assert!(
                        odds.all(known)
                            .all(|(at, chance)| (chance - share(&left, at)).abs() < 1e-12)
                    );
                    odds.ln_layouts.exp().round() as usize
                };
                let found = solver.with_assumption(
                    &mut Odds::default(),
                    |known| known.reveal(square, number),
                    check,
                );
                assert_eq!(found.unwrap_or(0), left.len());
            }
        }
        solver.count(WorkLimit::FULL).unwrap();
        assert_eq!(format!("{:?}", (solver.known.key, solver.chances())), before);
    }
}

#[test]
fn layouts_are_drawn_evenly_from_exactly_those_that_fit() {
    let mut rng = Seed(2).rng();
    for Case { view, mines, layouts, .. } in
        cases(300).filter(|case| (1..=12).contains(&case.layouts.len()))
    {
        let (solver, mut counts) =
            (Solver::counted(&view, mines, WorkLimit::FULL).unwrap(), HashMap::new());
        (0..layouts.len() * 200)
            .for_each(|_| *counts.entry(solver.draw(&mut rng)).or_insert(0) += 1);
        assert_eq!(counts.len(), layouts.len());
        assert!(layouts.iter().all(|layout| (140..260).contains(&counts[layout])), "{view:?}");
    }
}

#[test]
fn each_deduction_follows_from_the_squares_that_it_names_and_none_is_missed() {
    let mut rules = HashMap::new();
    for Case { view, mines, closed, layouts, numbers } in
        cases(1500).filter(|case| !case.layouts.is_empty())
    {
        let (index, timer) = (|square: &Square| view.field.index(*square), unlimited());
        let mut decided = HashMap::new();
        for step in deductions(&view, mines, &timer) {
            let named: Vec<usize> = step.numbers.iter().map(|(square, _)| index(square)).collect();
            let is_given = |layout: &Vec<bool>| {
                step.given_mines.iter().all(|at| layout[index(at)])
                    && step.given_safe.iter().all(|at| !layout[index(at)])
            };
            let holds = |layout: &Vec<bool>| {
                step.mines.iter().all(|at| layout[index(at)])
                    && step.safe.iter().all(|at| !layout[index(at)])
            };
            let proves = |numbers: &[usize]| {
                plain_layouts(&view, &closed, numbers).iter().filter(|it| is_given(it)).all(holds)
            };
            assert!(step.given_mines.iter().all(|at| decided[&index(at)]));
            assert!(step.given_safe.iter().all(|at| !decided[&index(at)]));
            if step.rule == Rule::MineCount {
                assert!(layouts.iter().all(holds) && !proves(&numbers), "{step:?}");
            } else {
                assert!(proves(&named), "{step:?}");
                assert!(
                    (0..named.len())
                        .all(|out| !proves(&[&named[..out], &named[out + 1..]].concat()))
                );
                assert_eq!(named.len().min(3), step.rule as usize + 1, "{step:?}");
            }
            if let (Rule::TwoNumbers, [first, second]) = (step.rule, &named[..]) {
                let shared = view
                    .field
                    .around(*first)
                    .into_iter()
                    .filter(|at| view.field.around(*second).contains(at));
                assert_eq!(shared.filter(|&at| layouts[0][at]).count(), step.shared_mines);
            }
            decided.extend(step.safe.iter().map(|at| (index(at), false)));
            decided.extend(step.mines.iter().map(|at| (index(at), true)));
            *rules.entry(step.rule as usize).or_insert(0) += 1;
        }
        for square in closed {
            let is_certain = share(&Vec::from_iter(&layouts), square).fract() == 0.0;
            assert_eq!(decided.contains_key(&square), is_certain, "{view:?}");
        }
    }
    assert!((0..4).all(|rule| rules[&rule] > 10), "{rules:?}");
}

#[test]
fn a_large_board_is_exact_where_counts_pass_the_range_of_a_float() {
    // One 1 in a corner: of 10,000 mines, one lies on its three neighbours.
    let game = game(255, 255, 10_000);
    let mut view = game.start(Seed(0)).view;
    view.show(game.field.index(Square::new(0, 0)), 1);
    let chances = Solver::counted(&view, 10_000, WorkLimit::FULL).unwrap().chances();
    assert!((chances[game.field.index(Square::new(1, 1))] - 1.0 / 3.0).abs() < 1e-12);
    assert!((chances[game.field.index(Square::new(9, 9))] - 9_999.0 / 65_021.0).abs() < 1e-12);
}

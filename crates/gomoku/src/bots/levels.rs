//! The first four levels. The lower ones go by the threats that a stone makes and stops, and sometimes
//! see only their own; the higher ones search a little.

use std::cell::LazyCell;

use ludoteca_core::{Bot, Budget, Limits, Rng, seeded_bot};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{Deepening, Table};

use crate::engine::{Board, Judge, Layout, Point, Search, Threat};
use crate::{Gomoku, Position};

struct Level {
    /// The share of its moves in which it overlooks the other side's threes.
    absence: f64,
    /// The share in which it does not search.
    haste: f64,
    depth: u32,
    /// By how much its search may misjudge a move.
    blur: usize,
}

const LEVELS: [Level; 4] = [
    Level { absence: 0.55, haste: 1.0, depth: 0, blur: 0 },
    Level { absence: 0.12, haste: 1.0, depth: 0, blur: 0 },
    Level { absence: 0.0, haste: 0.5, depth: 1, blur: 200 },
    Level { absence: 0.0, haste: 0.03, depth: 2, blur: 110 },
];
const NODES: u64 = 3_000;
/// What it is worth at a glance to make each threat. To stop one is worth this share, and each is
/// misjudged by up to so much.
const WORTHS: [(Threat, f64); 10] = [
    (Threat::Five, 10_000.0),
    (Threat::OpenFour, 1_000.0),
    (Threat::FourThree, 200.0),
    (Threat::Four, 14.0),
    (Threat::DoubleThree, 80.0),
    (Threat::OpenThreePlus, 18.0),
    (Threat::OpenThree, 13.0),
    (Threat::DoubleTwo, 8.0),
    (Threat::Three, 4.0),
    (Threat::OpenTwo, 4.0),
];
const STOPPING: f64 = 0.7;
const GLANCE_BLUR: f64 = 5.0;

fn glance(board: &Board, is_absent: bool, rng: &mut Rng) -> Point {
    let worth = |seat, point| {
        WORTHS.iter().find(|it| board.makes(seat, point, it.0)).map_or(0.0, |it| it.1)
    };
    let near = board.survey.near.and(&board.vacant);
    let appeal = |point| {
        let is_seen = !is_absent || board.makes(board.mover.other(), point, Threat::Five);
        let stopped = if is_seen { STOPPING * worth(board.mover.other(), point) } else { 0.0 };
        (point, worth(board.mover, point) + stopped + GLANCE_BLUR * rng.fraction())
    };
    let points = near.iter(board.layout).filter(|&it| !board.is_forbidden(it)).map(appeal);
    points.max_by(|a, b| a.1.total_cmp(&b.1)).map_or_else(|| board.root_moves()[0], |it| it.0)
}

pub fn level(game: &Gomoku, level: usize) -> Box<dyn Bot<Gomoku>> {
    let (Level { absence, haste, depth, blur }, rules) = (&LEVELS[level], game.clone());
    let layout = LazyCell::new(move || Layout::new(&rules));
    seeded_bot(move |game: &Gomoku, position: &Position, budget: &Budget, rng: &mut Rng| {
        let board = Board::new(&layout, Judge::built_in(false), position);
        if board.room == game.size.area() {
            return game.size.centre();
        }
        if rng.fraction() < *haste || position.fives[0] {
            return layout.square(glance(&board, rng.fraction() < *absence, rng));
        }
        let (timer, mut table) =
            (Timer::start(Limits::new(None, Some(NODES), Some(*depth)), budget), Table::default());
        table.prepare(&timer, None);
        let moves: Vec<_> =
            board.root_moves().into_iter().map(|it| (it, rng.below(blur + 1) as i32)).collect();
        let how = Deepening { timer: &timer, threads: 1, lines: 1, is_analysis: false };
        layout.square(
            how.run(&moves, || Search::new(board.clone(), &table), |_| ()).lines[0].moves[0],
        )
    })
}

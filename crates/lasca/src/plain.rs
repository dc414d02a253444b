//! The rules written the obvious way, on strings and coordinates, to test the packed ones against.

use std::collections::BTreeMap;

use ludoteca_core::{Game, Notation, Outcome, Seed, Square, Turn};

use crate::Lasca;
use crate::geometry::SIZE;

type Columns = BTreeMap<Square, String>;

fn top(columns: &Columns, square: Square) -> Option<char> {
    columns.get(&square)?.chars().next()
}

fn directions(piece: char) -> Vec<(i32, i32)> {
    let all = [(-1, 1), (1, 1), (-1, -1), (1, -1)].into_iter();
    all.filter(|&(_, up)| piece.is_uppercase() || (up > 0) == (piece == 'w')).collect()
}

fn moved(columns: &Columns, from: Square, to: Square) -> Columns {
    let mut columns = columns.clone();
    let mut column = columns.remove(&from).unwrap();
    if to.row == if column.starts_with('w') { 6 } else { 0 } {
        column[..1].make_ascii_uppercase();
    }
    columns.insert(to, column);
    columns
}

fn captures(
    columns: &Columns,
    at: Square,
    jumped: &[Square],
    single_jump: bool,
) -> Vec<(String, Columns)> {
    let piece = top(columns, at).unwrap();
    let mut found = Vec::new();
    for (right, up) in directions(piece) {
        let Some(to) = SIZE.step(at, (2 * right, 2 * up)) else { continue };
        let over = SIZE.step(at, (right, up)).unwrap();
        let is_enemy = top(columns, over).is_some_and(|other| !other.eq_ignore_ascii_case(&piece));
        if !is_enemy || jumped.contains(&over) || top(columns, to).is_some() {
            continue;
        }
        let mut next = moved(columns, at, to);
        let prisoner = next.get_mut(&over).unwrap().remove(0);
        next.get_mut(&to).unwrap().push(prisoner);
        next.retain(|_, column| !column.is_empty());
        let ends = single_jump || top(&next, to) != Some(piece);
        let more =
            if ends { vec![] } else { captures(&next, to, &[jumped, &[over]].concat(), false) };
        let more = if more.is_empty() { vec![(to.to_string(), next)] } else { more };
        found.extend(more.into_iter().map(|(rest, end)| (format!("{at}x{rest}"), end)));
    }
    found
}

fn successors(columns: &Columns, side: char, single_jump: bool) -> BTreeMap<String, Columns> {
    let own =
        || columns.keys().filter(|&&at| top(columns, at).unwrap().eq_ignore_ascii_case(&side));
    let jumps: BTreeMap<_, _> =
        own().flat_map(|&at| captures(columns, at, &[], single_jump)).collect();
    let steps = own().flat_map(|&from| {
        let targets = directions(top(columns, from).unwrap()).into_iter();
        let free = targets.filter_map(move |by| SIZE.step(from, by));
        let free = free.filter(|&to| top(columns, to).is_none());
        free.map(move |to| (format!("{from}-{to}"), moved(columns, from, to)))
    });
    if jumps.is_empty() { steps.collect() } else { jumps }
}

#[test]
fn random_games_agree_with_the_plain_rules_move_for_move() {
    let mut draws = 0;
    for seed in 0..400 {
        let game = Lasca { single_jump: seed % 2 == 1 };
        let (mut position, mut rng, mut moves) = (game.start(Seed(0)), Seed(seed).rng(), vec![]);
        let mut quiet: Vec<(Columns, char)> = Vec::new();
        for side in ['w', 'b'].into_iter().cycle() {
            let columns = game.scene(&position).columns;
            let expected = successors(&columns, side, game.single_jump);
            quiet.push((columns.clone(), side));
            let occurrences = quiet.iter().filter(|&seen| Some(seen) == quiet.last()).count();
            if expected.is_empty() || occurrences == 3 || quiet.len() > 100 {
                let winner = Outcome::win(position.board.to_move.other());
                let outcome = if expected.is_empty() { winner } else { Outcome::NO_WINNER };
                assert_eq!(game.turn(&position), Turn::Over(outcome));
                draws += usize::from(outcome == Outcome::NO_WINNER);
                break;
            }
            game.legal(&position, &mut moves);
            let mut texts: Vec<String> = moves.iter().map(ToString::to_string).collect();
            texts.sort();
            assert!(texts.iter().eq(expected.keys()), "{texts:?} in {columns:?}");
            let mv = rng.pick(&moves);
            if mv.jumps() > 0 || !position.board.column(mv.from()).is_officer() {
                quiet.clear();
            }
            game.play(&mut position, mv);
            assert_eq!(game.scene(&position).columns, expected[&mv.to_string()]);
        }
    }
    assert!(draws > 0, "no game reached the draw rules");
}

//! Each motif, checked against the rules.

use std::collections::BTreeSet;

use ludoteca_core::{Arg, Budget, Listed, Seed};

use super::*;
use crate::testing::{after, game};

fn analysis(line: &[Square], proven: Option<Verdict>) -> MoveAnalysis<Square> {
    MoveAnalysis { line: line.to_vec(), chance: 0.5, proven, reasons: vec![] }
}

/// The names of the merits and faults of `line` after `moves`, where `other` could have been played.
fn names(
    rules: &str,
    moves: &str,
    line: &str,
    other: &str,
    proven: Option<Verdict>,
) -> Vec<String> {
    let game = game(rules);
    let squares = |text: &str| {
        text.split(' ').map(|it| Square::parse(it, game.size).unwrap()).collect::<Vec<_>>()
    };
    let (position, both) =
        (after(&game, moves), [analysis(&squares(line), proven), analysis(&squares(other), None)]);
    let [own, other] = both.each_ref().map(|it| Sequence::new(&game, &position, it));
    own.merits().into_iter().chain(own.faults(&other)).map(|it| it.name).collect()
}

#[test]
fn each_motif_fires_in_its_example_and_not_in_one_like_it() {
    let cross = "h8 a1 i8 a15 j9 o1 j10";
    for (motif, moves, [line, near_miss], other) in [
        ("prevents", cross, ["j8 k7", "c3 j8"], "c3"),
        ("allows-win", cross, ["c3 j8", "j8 k7"], "j8"),
        ("double-three", &format!("{cross} o15"), ["j8 c3", "g8 j8"], "c3"),
        ("leaves-three", "h8 a1 i8 a15 j8", ["c3 k8", "g8 k8"], "g8"),
        ("wasted-four", "h8 g8 i8 a15 j8 o1", ["k8 l8", "i9 c3"], "i9"),
        ("blocks-two", "h8 a1 i8", ["j8 c3", "c3 j8"], "c3"),
        ("gives-initiative", "h8 a1 i8", ["c3 j8", "j8 c3"], "j8"),
        ("open-two", "h8 a1", ["i8 c3", "j9 c3"], "c3"),
        ("closed-three", "h8 g8 i8 a1", ["j8 c3", "i9 c3"], "c3"),
        ("stays-close", "h8", ["i9 c3", "j10 c3"], "c3"),
        ("centre", "", ["h8 c3", "g8 c3"], "c3"),
        ("leaves-threats", "h8 a1 i8", ["c3 j8", "j8 c3"], "j8"),
        ("key-point", "h8 a1 i8", ["c3 j8", "c3 g8"], "j8"),
        ("allows-two-lines", "h8 a1 j9", ["c3 j8", "c3 g8"], "j8"),
        ("idle", "h8 h9", ["n2 i9", "i9 g7"], "i9"),
        ("joins", "h8 a1 j9 a15", ["j8 c3", "g8 c3"], "c3"),
        ("wrong-end", "h8 a1 i8 a15 j8 o1 k9 o15 k10", ["g8 k8", "k8 g8"], "k8"),
    ] {
        let has = |line| names("", moves, line, other, None).iter().any(|it| it == motif);
        assert!(has(line) && !has(near_miss), "{motif}: {:?}", names("", moves, line, other, None));
    }
}

#[test]
fn only_renju_forces_black_onto_a_forbidden_point() {
    let moves = "h8 k7 i8 l6 j9 m5 j10 a1 o3";
    let has = |rules| {
        names(rules, moves, "n4", "c3", Some(Verdict::Win)).contains(&"forbidden-point".to_owned())
    };
    assert!(has("rule=renju") && !has(""));
}

fn with_stone(game: &Gomoku, position: &Position, seat: Seat, square: Square) -> Position {
    let mut next = position.clone();
    next.to_move = seat;
    game.play(&mut next, square);
    next
}

/// The points after which `holds`, by the rules alone.
fn points(
    game: &Gomoku,
    position: &Position,
    seat: Seat,
    holds: impl Fn(&Position) -> bool,
) -> Vec<Square> {
    let vacant = game.size.squares().filter(|&it| position.owner(it).is_none());
    vacant.filter(|&it| holds(&with_stone(game, position, seat, it))).collect()
}

#[test]
fn each_threat_that_is_named_is_on_the_board() {
    let (game, mut seen) = (game("size=9"), BTreeSet::new());
    let fives = |it: &Position, seat: Seat| points(&game, it, seat, |it| it.fives[seat.index()]);
    let forks =
        |it: &Position, seat| !points(&game, it, seat, |it| fives(it, seat).len() > 1).is_empty();
    let is_forcing = |it: &Position, seat| !fives(it, seat).is_empty() || forks(it, seat);
    for seed in 0..14 {
        let (mut bot, mut position) = (game.bot("level1").unwrap(), game.start(Seed(0)));
        bot.reset(Seed(seed));
        let (mut positions, mut moves) = (vec![position.clone()], Vec::new());
        while game.turn(&position).seat().is_some() {
            moves.push(bot.choose(&game, &position, &Budget::default()));
            game.play(&mut position, moves[moves.len() - 1]);
            positions.push(position.clone());
        }
        for (ply, pair) in positions.windows(2).enumerate() {
            let ([before, next], line) = ([&pair[0], &pair[1]], analysis(&moves[ply..], None));
            let (own, other, square) = (before.to_move, before.to_move.other(), moves[ply]);
            let sequence = Sequence::new(&game, before, &line);
            for motif in sequence.merits().into_iter().chain(sequence.faults(&sequence)) {
                let named = motif.remark.says[0].args().iter().find_map(|it| match it {
                    (name, Arg::Square(square)) if name == "square" => Some(*square),
                    _ => None,
                });
                let forces = |it, seat| {
                    is_forcing(&with_stone(&game, it, seat, named.unwrap_or(square)), seat)
                };
                let holds = match motif.name.as_str() {
                    "five" => next.fives[own.index()],
                    "misses-five" => !fives(before, own).is_empty() && !next.fives[own.index()],
                    "blocks-four" => fives(before, other).contains(&square),
                    "leaves-four" => fives(next, other).contains(&named.unwrap()),
                    "open-four" => fives(next, own).len() > 1,
                    "four" | "win-by-fours" | "four-three" | "wasted-four" => {
                        !fives(next, own).is_empty()
                    }
                    "open-three" | "double-three" | "wasted-three" => forks(next, own),
                    "blocks-three" | "wrong-end" => forks(before, other),
                    "blocks-and-attacks" => forks(before, other) && is_forcing(next, own),
                    "leaves-three" => forks(next, other),
                    "prevents" | "blocks-two" | "takes-four" => forces(before, other),
                    "prepares" => forces(next, own),
                    "allows-win" => forces(next, other),
                    "gives-initiative" => is_forcing(&positions[ply + 2], other),
                    "helps-block" => is_forcing(next, own),
                    "joins" | "allows-two-lines" | "idle" => {
                        is_forcing(before, own) || !is_forcing(next, own)
                    }
                    "open-two" => !points(&game, next, own, |it| forks(it, own)).is_empty(),
                    "closed-three" => {
                        !points(&game, next, own, |it| !fives(it, own).is_empty()).is_empty()
                    }
                    "centre" => ply == 0,
                    "cuts" | "stays-close" => is_forcing(before, other) || !forces(before, other),
                    name => panic!("{name} needs a proof or a second move"),
                };
                assert!(holds, "{motif:?} of {square} in {before:?}");
                seen.insert(motif.name);
            }
        }
    }
    assert!(seen.len() >= 18, "{seen:?}");
}

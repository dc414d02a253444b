//! Whether `master` follows the rules of thumb that the lessons teach, and how soon an exercise comes.
//!
//! `cargo bench --bench lessons -- rules [GAMES]` or `cargo bench --bench lessons -- times`.

use std::collections::BTreeMap;
use std::env;
use std::time::{Duration, Instant};

use ludoteca_coach::{Advisor, Course, Exercise, PuzzleId, courses, puzzle_games};
use ludoteca_core::{Grade, Limits, Seed, Stop};
use ludoteca_table::{Record, Table};

/// The games in which each course's advice is checked, and the moves of level 1 with which they open.
const GAMES: [(&str, usize); 6] = [
    ("snort", 4),
    ("lasca", 6),
    ("gomoku:size=11", 3),
    ("brisca:match=off", 0),
    ("brisca:match=off,players=4", 0),
    ("sueca:match=off", 0),
];
const MASTER_NODES: u64 = 5_000;
const SEEDS: u64 = 1_000;

/// The positions in which some moves had a motif and some did not.
#[derive(Default)]
struct Choices {
    count: usize,
    /// How often `master`'s move had it.
    by_master: usize,
    /// How often a move drawn at random would have had it.
    by_chance: f64,
}

fn rules(games: u64) {
    for (spec, opening) in GAMES {
        let mut motifs: BTreeMap<String, Choices> = BTreeMap::new();
        for seed in (0..games).map(Seed) {
            let mut table = Table::open(Record::seeded(spec, seed)).unwrap();
            let mut bots = ["level1", "master"].map(|it| table.bot(it).unwrap());
            bots.iter_mut().for_each(|it| it.begin(&table.seating(table.usual_seat())).unwrap());
            while let Some(seat) = table.turn().seat() {
                let (sight, is_master) = (table.sight(Some(seat)), table.movers().len() >= opening);
                let best = bots[usize::from(is_master)]
                    .choose(&sight, &Limits::nodes(MASTER_NODES).into())
                    .unwrap()
                    .best;
                let (advisor, legal) = (Advisor::new(&table, Some(seat)), sight.legal());
                let mut holders: BTreeMap<String, Vec<&String>> = BTreeMap::new();
                for text in legal.iter().filter(|_| is_master) {
                    advisor
                        .motifs(text)
                        .into_iter()
                        .for_each(|it| holders.entry(it).or_default().push(text));
                }
                for (name, moves) in holders.into_iter().filter(|it| it.1.len() < legal.len()) {
                    let choices = motifs.entry(name).or_default();
                    choices.count += 1;
                    choices.by_master += usize::from(moves.contains(&&best));
                    choices.by_chance += moves.len() as f64 / legal.len() as f64;
                }
                table.play(&best).unwrap();
            }
        }
        let lessons = &Course::of(spec).unwrap().lessons;
        motifs.retain(|name, _| lessons.iter().any(|it| it.motifs.contains(&name.as_str())));
        println!("{spec:28} Positions  Master  Chance");
        for (name, Choices { count, by_master, by_chance }) in motifs {
            let [master, chance] =
                [by_master as f64, by_chance].map(|it| 100.0 * it / count as f64);
            println!("  {name:26} {count:9} {master:6.0}% {chance:6.0}%");
        }
    }
}

/// Prints the median and the longest time in which an exercise is ready, with its hint.
fn time(name: &str, mut exercises: impl Iterator<Item = Exercise>) {
    let next = || {
        let began = Instant::now();
        exercises.next()?.hint(&Stop::default());
        Some(began.elapsed())
    };
    let mut times: Vec<Duration> = std::iter::from_fn(next).collect();
    times.sort();
    println!("{name:32} {:10.2?} {:10.2?}", times[times.len() / 2], times[times.len() - 1]);
}

fn times() {
    for (game, grade) in
        puzzle_games().into_iter().flat_map(|it| Grade::ALL.map(|grade| (it, grade)))
    {
        let puzzle = |seed| {
            PuzzleId { game: game.to_owned(), grade, seed }.exercise(&Stop::default()).unwrap()
        };
        time(&format!("{game} {grade:?}"), (0..SEEDS).map(Seed).map(puzzle));
    }
    for course in courses() {
        let all = course
            .lessons
            .iter()
            .flat_map(|it| (1..=it.count()).map(|number| it.exercise(number).unwrap()));
        time(&format!("{} course", course.id()), all);
    }
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|it| it != "--bench").collect();
    match arguments.first().map(String::as_str) {
        Some("times") => times(),
        _ => rules(arguments.get(1).map_or(40, |it| it.parse().unwrap())),
    }
}

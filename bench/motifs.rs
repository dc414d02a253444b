//! How many of the coach's verdicts and hints have a motif, and whether each motif tells a mistake
//! from the best move. Levels 1 and 2 play each other, and every game is reviewed.
//!
//! `cargo bench --bench motifs -- GAME [GAMES [SEED]]`. With `REASONS=FILE` it also writes each
//! mistake and hint there, with its record, as a line of JSON.

use std::collections::BTreeMap;
use std::{env, fs};

use ludoteca_coach::{Advisor, Judgement, Review, Verdict};
use ludoteca_core::{Budget, Listed, MoveAnalysis, Seat, Seed, Stop};
use ludoteca_table::catalog::{self, GameVisitor};
use ludoteca_table::{Language, Occupant, Record, Table};
use serde_json::json;

const HINTS_A_GAME: usize = 5;

fn played(spec: &str, seed: Seed, first_level: usize) -> Table {
    let mut table = Table::open(Record::seeded(spec, seed)).unwrap();
    let seat_bot = |seat: Seat| {
        let mut bot = table.bot(["level1", "level2"][(seat.index() + first_level) % 2]).unwrap();
        bot.begin(&table.seating(seat)).unwrap();
        bot
    };
    let mut bots: Vec<_> = Seat::all(table.seats()).map(seat_bot).collect();
    while let Some(seat) = table.turn().seat() {
        let chosen = bots[seat.index()].choose(&table.sight(Some(seat)), &Budget::default());
        table.play(&chosen.unwrap().best).unwrap();
    }
    table.set_players(vec![Occupant::of_level(0); table.seats()]);
    table
}

/// Finds every fault and every merit of a mistake, and of the best move in its place.
struct AllMotifs<'a>(&'a Table, &'a Judgement);

impl GameVisitor for AllMotifs<'_> {
    /// The faults of each, and then the merits of each.
    type Output = [[Vec<(String, i32)>; 2]; 2];

    fn visit<G: Listed>(self) -> Self::Output {
        let AllMotifs(table, judged) = self;
        let sight = table.sight(Some(judged.seat));
        let (game, view) = sight.typed::<G>().unwrap();
        let analysis = |texts: &[String], chance: f32| {
            let mut state = game.sample(view, &mut Seed(0).rng()).unwrap();
            let parse = |text: &String| {
                let mv =
                    game.parse_move(&game.view(&state, game.turn(&state).seat()), text).unwrap();
                game.play(&mut state, mv);
                mv
            };
            let results = [ludoteca_core::Verdict::Loss, ludoteca_core::Verdict::Win];
            let proven = results.into_iter().find(|it| it.score() == chance);
            MoveAnalysis {
                line: texts.iter().map(parse).collect(),
                chance,
                proven,
                reasons: vec![],
            }
        };
        let own =
            analysis(&[vec![judged.played.clone()], judged.line.clone()].concat(), judged.after);
        let best = analysis(&judged.best_line, judged.chance);
        let faults = [game.faults(view, [&own, &best]), game.faults(view, [&best, &own])];
        [faults, [game.merits(view, &own), game.merits(view, &best)]]
            .map(|both| both.map(|all| all.into_iter().map(|it| (it.name, it.degree)).collect()))
    }
}

/// How often a motif was the first one told, and how often it held more strongly of a mistake than of
/// the best move, and the reverse.
#[derive(Default)]
struct Counts {
    told: usize,
    stronger: [usize; 2],
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|it| it != "--bench").collect();
    let number = |at: usize, default| arguments.get(at).map_or(default, |it| it.parse().unwrap());
    let (spec, stop) = (arguments.first().expect("name a game"), Stop::default());
    let mut motifs: BTreeMap<String, (&str, Counts)> = BTreeMap::new();
    let (mut mistakes, mut hints, mut reasons) = (Vec::new(), Vec::new(), String::new());
    let mut note = |table: &Table, names: &[String], remark: &_| {
        let (record, text) = (table.record().to_string(), Language::ENGLISH.paragraph(remark));
        reasons += &format!("{}\n", json!({"record": record, "motifs": names, "text": text}));
    };
    for game in 0..number(1, 20) {
        let seed = Seed(number(2, 1)).derive("game", game);
        let whole = played(spec, seed, game as usize % 2);
        let mut review = Review::new(&whole, 0, true).unwrap();
        let mut moves: Vec<_> = std::iter::from_fn(|| review.next(&stop)).collect();
        for judged in moves.iter().filter(|it| it.verdict >= Verdict::Mistake) {
            let table = whole.at(judged.ply);
            let all = catalog::visit(table.settings(), AllMotifs(&table, judged));
            for (kind, both) in ["fault", "merit"].into_iter().zip(all) {
                for (side, (name, degree)) in
                    (0..2).flat_map(|side| both[side].iter().map(move |it| (side, it)))
                {
                    let is_stronger =
                        both[1 - side].iter().all(|it| it.0 != *name || it.1 < *degree);
                    motifs.entry(name.clone()).or_insert((kind, Counts::default())).1.stronger
                        [side] += usize::from(is_stronger);
                }
            }
            note(&table, &judged.motifs, &judged.remark);
            mistakes.push(judged.motifs.first().cloned());
        }
        moves.retain(|it| it.verdict != Verdict::Forced);
        seed.rng().shuffle(&mut moves);
        for judged in moves.iter().take(HINTS_A_GAME) {
            let table = whole.at(judged.ply);
            let hint = Advisor::new(&table, Some(judged.seat)).hint(&stop);
            note(&table, &hint.motifs, &hint.nudge.clone().then(hint.answer));
            hints.push(hint.motifs.first().cloned());
        }
    }
    for name in mistakes.iter().chain(&hints).flatten() {
        motifs.entry(name.clone()).or_default().1.told += 1;
    }
    println!("{:24}{:7}{:>5}{:>9}{:>6}", "Motif", "Kind", "Told", "Mistake", "Best");
    for (name, (kind, Counts { told, stronger: [own, best] })) in motifs {
        println!("{name:24}{kind:7}{told:5}{own:9}{best:6}");
    }
    for (what, firsts) in [("Mistakes and blunders", mistakes), ("Hints", hints)] {
        let (count, all) = (firsts.iter().flatten().count(), firsts.len());
        println!(
            "{what} with a motif: {count} of {all} ({:.0}%)",
            100.0 * count as f64 / all as f64
        );
    }
    env::var_os("REASONS").map(|path| fs::write(path, reasons)).transpose().unwrap();
}

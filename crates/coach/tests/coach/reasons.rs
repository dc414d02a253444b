//! What a review says: one verdict for mirror images, the book, the summary and the aim of a deal.

use ludoteca_coach::{Advisor, Exercise, ScoredMove, Summary, Verdict};
use ludoteca_core::{Grade, Listed, Seat, Seed, Stop};
use ludoteca_table::catalog::{self, GameVisitor};
use ludoteca_table::{Language, Occupant, Table};

use crate::{judge, judged, open, played};

#[test]
fn mirror_images_get_one_verdict() {
    for (record, images) in [
        ("game: lasca", ["c3-d4", "e3-d4"]),
        ("game: lasca", ["a3-b4", "g3-f4"]),
        ("game: gomoku\nmoves: h8", ["f7", "i10"]),
        ("game: snort:size=6", ["a2", "e6"]),
    ] {
        let [one, other] = images.map(|it| judge(&open(record), it));
        assert_eq!(
            (one.verdict, one.after, one.motifs),
            (other.verdict, other.after, other.motifs)
        );
    }
}

#[test]
fn laskers_opening_is_not_scolded() {
    let table = open("game: lasca\nmoves: c3-d4 e5xc3 b2xd4 f6-e5 d4xf6 g7xe5 e3-d4 c5xe3 f2xd4");
    assert!(judged(&table, 0).iter().all(|it| !it.verdict.is_fault()));
}

#[test]
fn a_review_keeps_the_reason_that_the_hint_had() {
    for game in ["snort:size=6", "gomoku:size=9", "brisca:match=off"] {
        let table = played(game, Seed(3), 6);
        let hint = Advisor::new(&table, table.turn().seat()).hint(&Stop::default());
        let found = judge(&table, &hint.best);
        assert!(!hint.motifs.is_empty(), "{game}");
        assert_eq!(found.motifs.first(), hint.motifs.first(), "{game}");
    }
}

/// The summary's sentences, where the first seat's moves had these chances and losses.
fn summary(table: &Table, moves: &[(f32, f32, &str, &str)]) -> (Vec<String>, Option<usize>) {
    let scored = |(at, &(chance, loss, verdict, motif)): (usize, &(f32, f32, &str, &str))| {
        let sent = ludoteca_protocol::ScoredMove {
            ply: 2 * at,
            chance,
            loss,
            verdict: verdict.to_owned(),
            is_find: motif == "find",
            motif: Some(motif.to_owned()),
        };
        ScoredMove::new(table, sent).unwrap()
    };
    let summary = Summary::new(table, &moves.iter().enumerate().map(scored).collect::<Vec<_>>());
    (summary.says.iter().map(|it| Language::ENGLISH.say(it)).collect(), summary.decisive)
}

#[test]
fn a_summary_tells_the_person_what_decided_the_game() {
    let lost = open("game: gomoku\nperson: Ana\nbot: level1\nmoves: a1 h1 a3 h2 a5 h3 a7 h4 a9 h5");
    let good = |chance| (chance, 0.05, "good", "");
    let (says, decisive) = summary(&lost, &[0.47, 0.4, 0.33, 0.1, 0.0].map(good));
    assert!(says.len() == 1 && says[0].contains("slid from 40% to 0%"), "{says:?}");
    assert_eq!(decisive, Some(4));
    let (says, decisive) = summary(&lost, &[(0.19, 0.17, "inaccuracy", ""), good(0.02), good(0.0)]);
    assert!(says[0].contains("a1, took your chances from 19% to 2%"), "{says:?}");
    assert_eq!(decisive, Some(0));

    let moves = [(0.5, 0.0, "best", "find"), (0.5, 0.4, "blunder", "leaves-three"), good(0.1)];
    let (says, decisive) = summary(&lost, &moves);
    assert!(says[0].contains("move 3: a3") && says[1].contains("good find"), "{says:?}");
    assert!(says[2].contains("look along its four lines") && decisive == Some(2), "{says:?}");
}

#[test]
fn only_a_persons_hard_move_is_a_find() {
    let puzzle = |players| {
        let stop = Stop::default();
        let found = Exercise::find_puzzle("snort", Grade::Hard, Seed(1), &stop);
        let mut table = found.unwrap().table;
        table.set_players(players);
        judge(&table, &Advisor::new(&table, table.turn().seat()).hint(&stop).best)
    };
    let person = Occupant::Person("Ana".into());
    assert_eq!(puzzle(vec![person.clone(), person]).sign(), "!");
    assert!(!puzzle(vec![Occupant::of_level(0); 2]).is_find);
    let five = judge(&open("game: gomoku\nmoves: h1 a1 h2 a3 h3 a5 h4 a7"), "h5");
    assert!(five.verdict == Verdict::Best && !five.is_find);
}

#[test]
fn a_lost_deal_of_sueca_is_played_for_the_double() {
    let hints = (0..30).map(|seed| {
        let table = played("sueca:match=off", Seed(seed), 28);
        Advisor::new(&table, table.turn().seat()).hint(&Stop::default())
    });
    let lost = hints.filter(|it| it.chance < 0.01).map(|it| it.answer);
    let said: Vec<_> =
        lost.map(|it| it.says.iter().map(|it| it.id().to_owned()).collect::<Vec<_>>()).collect();
    assert!(said.iter().any(|ids| ids.contains(&"brisca-coach-saves".to_owned())), "{said:?}");
    assert!(said.iter().flatten().all(|id| id != "brisca-coach-chance"), "{said:?}");
}

#[test]
fn a_minesweeper_hint_stays_near_the_last_click() {
    let field =
        "game: mines:size=13x2,mines=2,start=any\nlayout: ...*.....*.../.............\nmoves: ";
    let hint = |moves| {
        let table = open(&format!("{field}{moves}"));
        Advisor::new(&table, Some(Seat::FIRST)).hint(&Stop::default()).best
    };
    assert!(hint("m1 a1 d1").starts_with('e') && hint("a1 m1 j1").starts_with('i'));
}

#[test]
fn a_chord_on_a_wrong_flag_is_blamed_on_the_flag() {
    let table =
        open("game: mines:size=3x3,mines=2,start=any\nlayout: ..*/.../.*.\nmoves: a1 flag:a2");
    let found = judge(&table, "chord:a1");
    assert_eq!(found.motifs[0], "wrong-flag");
    assert!(Language::ENGLISH.paragraph(&found.remark).contains("a2"));
}

#[test]
fn each_name_in_a_habit_is_that_of_a_motif() {
    struct Names;

    impl GameVisitor for Names {
        type Output = Vec<&'static str>;

        fn visit<G: Listed>(self) -> Vec<&'static str> {
            let lists = G::HABITS.iter().map(|it| it.motifs).chain([G::INCIDENTAL]);
            lists.flat_map(str::split_whitespace).collect()
        }
    }

    let sources = [
        include_str!("../../../gomoku/src/motifs/mod.rs"),
        include_str!("../../../mines/src/coach.rs"),
        include_str!("../../../snort/src/motifs.rs"),
    ];
    let messages: String = Language::ENGLISH.files().collect();
    for game in ["snort", "lasca", "gomoku", "mines", "brisca"] {
        for name in catalog::visit(open(&format!("game: {game}")).settings(), Names) {
            let is_named = sources.iter().any(|it| it.contains(&format!("\"{name}\"")));
            assert!(is_named || messages.contains(&format!("\n{game}-motif-{name} =")), "{name}");
        }
    }
}

//! Every exercise of every course, proven.

use ludoteca_coach::{Course, Exercise, Goal, Lesson, Verdict, courses};
use ludoteca_core::{Limits, Remark, Seed, Solution, SolveOptions, Stop};
use ludoteca_table::Language;

use crate::puzzles::solved_by_hints;
use crate::{judge, open};

/// Whether a move is right: by the solver where that can tell, and otherwise by the coach's thorough search.
fn is_right(exercise: &Exercise, text: &str) -> bool {
    let by_coach = || exercise.advisor().meets(text, &exercise.goal, &Stop::default());
    let mut table = exercise.table.clone();
    if !matches!(exercise.goal, Goal::Win | Goal::Defend | Goal::Safe | Goal::Flag) {
        return by_coach();
    } else if table.entry().perfect_information {
        table.play(text).unwrap();
    }
    if let Some(outcome) = table.turn().outcome() {
        return outcome.is_won_by(exercise.seat);
    }
    match table.solve(SolveOptions::default(), &Limits::nodes(20_000).into()) {
        Ok(Solution::Won { winner, .. }) => winner == exercise.seat,
        Ok(Solution::Odds(odds)) => {
            let (square, risk) = text.strip_prefix("flag:").map_or((text, 0.0), |it| (it, 1.0));
            odds.chances.iter().any(|it| it.0.to_string() == square && it.1 == risk)
        }
        _ => by_coach(),
    }
}

fn prove(lesson: &Lesson, number: usize) {
    let (exercise, stop, name) =
        (lesson.exercise(number).unwrap(), Stop::default(), format!("{} {number}", lesson.id));
    let (answers, legal) =
        (exercise.known_answers(), exercise.table.sight(Some(exercise.seat)).legal());
    let as_move =
        |text: String| if exercise.goal == Goal::Flag { format!("flag:{text}") } else { text };
    let (mut right, wrong): (Vec<_>, Vec<_>) =
        legal.into_iter().map(as_move).partition(|it| is_right(&exercise, it));
    if exercise.goal != Goal::Any {
        let mut listed = answers.clone();
        listed.sort();
        right.sort();
        assert_eq!(listed, right, "{name}");
        let refusal = exercise.answer(&wrong[0], &stop).unwrap();
        assert!(!refusal.is_right && refusal.remark.says.len() > 1, "{name}");
        assert!(refusal.remark.marks.iter().all(|it| it.place != answers[0]), "{name}");
        assert_eq!(refusal.steps.is_empty(), exercise.table.seats() == 1, "{name}");
    }
    if matches!(exercise.goal, Goal::Motif(_)) {
        let found = judge(&exercise.table, &answers[0]);
        assert!(found.verdict < Verdict::Mistake, "{name}: {found:?}");
    }
    assert!(right.iter().all(|it| exercise.answer(it, &stop).unwrap().is_right), "{name}");
    for (now, best) in solved_by_hints(&exercise) {
        assert!(is_right(&now, &best), "{name}: {best}");
    }
    let hint = exercise.hint(&stop);
    let missed = exercise.missed.map(Remark::new);
    for remark in [exercise.task, hint.nudge, hint.answer].into_iter().chain(missed) {
        let said = Language::ALL.map(|it| it.paragraph(&remark));
        assert!(
            said.iter().all(|it| !it.is_empty() && !it.contains('{') && !it.contains("ask-")),
            "{name}: {said:?}"
        );
    }
}

fn prove_course(game: &str) {
    let lessons = &Course::of(game).unwrap().lessons;
    assert!(lessons.len() >= 8 && lessons.iter().map(Lesson::count).sum::<usize>() >= 40);
    for lesson in lessons {
        (1..=lesson.count()).for_each(|number| prove(lesson, number));
        let game = lesson.final_game("Ana", Seed(0)).unwrap();
        assert!(game.people().len() == 1 && lesson.bot.is_none_or(|it| game.bot(it).is_ok()));
    }
}

#[test]
fn the_exercises_of_snort_and_of_cats_and_dogs_are_proven() {
    ["snort", "snort:cats-and-dogs"].into_iter().for_each(prove_course);
}

#[test]
fn the_exercises_of_lasca_are_proven() {
    prove_course("lasca");
}

#[test]
fn the_exercises_of_minesweeper_are_proven() {
    prove_course("mines");
}

#[test]
fn the_exercises_of_the_card_games_are_proven() {
    prove_course("sueca");
}

#[test]
fn the_exercises_of_gomoku_are_proven() {
    prove_course("gomoku");
    assert_eq!(courses().len(), 6, "a new course needs its proof here");
}

#[test]
fn cats_and_dogs_has_cats_and_dogs_throughout() {
    for lesson in &Course::of("snort:cats-and-dogs").unwrap().lessons {
        let tables = (1..=lesson.count()).map(|it| lesson.exercise(it).unwrap().table);
        for table in tables.chain([lesson.final_game("", Seed(0)).unwrap()]) {
            let status = Language::ENGLISH.say(&table.status());
            assert!(["Cats to move", "Dogs to move"].contains(&&*status), "{}", lesson.id);
        }
    }
}

#[test]
fn a_threat_that_is_ignored_is_carried_out_on_the_board() {
    for id in ["gomoku-four", "gomoku-three"] {
        let lesson = Lesson::named(id).unwrap();
        for exercise in (1..=lesson.count()).map(|it| lesson.exercise(it).unwrap()) {
            let shown = exercise.answer("a1", &Stop::default()).unwrap().steps;
            assert!(shown.last().unwrap().table.turn().outcome().is_some(), "{:?}", exercise.id);
        }
    }
}

#[test]
fn a_mistake_is_linked_to_its_lesson() {
    for (record, text, lesson) in [
        ("game: gomoku\nmoves: h8 h9 i8 i9 j8 g8 f12 j9", "a1", "gomoku-three"),
        ("game: snort:size=3", "a2", "snort-twins"),
        ("game: snort:size=3,opening=centre\nposition: x../.../..o x", "a2", "cats-last"),
    ] {
        let found = judge(&open(record), text);
        assert_eq!(found.lesson.map(|it| it.id), Some(lesson), "{found:?}");
    }
    assert!(judge(&open("game: snort:size=3"), "b2").lesson.is_none());
}

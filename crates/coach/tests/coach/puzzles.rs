//! Puzzles, their stock, and a learner's rating and repetitions.

use jiff::Timestamp;
use ludoteca_coach::{Exercise, ExerciseId, LineStep, Progress, PuzzleId, puzzle_games, themes};
use ludoteca_core::{Budget, Grade, Seed, Solution, SolveOptions, Stop};
use ludoteca_table::{Language, Success, catalog};

fn id(game: &str, grade: Grade, seed: u64) -> PuzzleId {
    PuzzleId { game: game.to_owned(), grade, seed: Seed(seed) }
}

fn puzzle(game: &str, grade: Grade, seed: u64) -> Exercise {
    id(game, grade, seed).exercise(&Stop::default()).unwrap()
}

/// Plays the hints to the end, and gives each position in which the learner was to move.
pub fn solved_by_hints(start: &Exercise) -> Vec<(Exercise, String)> {
    let (stop, mut now, mut all) = (Stop::default(), start.clone(), Vec::new());
    loop {
        let best = now.hint(&stop).best;
        let answer = now.answer(&best, &stop).unwrap();
        assert!(answer.is_right && all.len() < 40, "{best} in {}", now.table.record());
        all.push((now.clone(), best));
        if answer.is_solved {
            return all;
        }
        now = now.after(&answer.played).unwrap();
    }
}

#[test]
fn a_puzzle_follows_from_its_seed_and_the_solver_agrees_with_its_solution() {
    let stop = Stop::default();
    for (game, grade) in ["snort", "lasca", "gomoku:size=9", "mines"].into_iter().zip([
        Grade::Hard,
        Grade::Easy,
        Grade::Easy,
        Grade::Medium,
    ]) {
        let make = || puzzle(game, grade, 1);
        let (puzzle, again) = (make(), make());
        assert_eq!(puzzle.table.record(), again.table.record());
        let hint = puzzle.hint(&stop);
        match puzzle.table.solve(SolveOptions::default(), &Budget::default()).unwrap() {
            Solution::Won { winner, .. } => assert_eq!(winner, puzzle.seat),
            Solution::Odds(odds) => {
                assert!(odds.chances.iter().any(|it| it.0.to_string() == hint.best && it.1 == 0.0))
            }
            unproven => panic!("{game}: {unproven:?}"),
        }
        assert!(puzzle.answer(&hint.best, &stop).unwrap().is_right, "{game}");
        let others = puzzle.table.sight(Some(puzzle.seat)).legal().into_iter();
        let answers = others.filter_map(|it| puzzle.answer(&it, &stop).ok());
        let wrong: Vec<_> = answers.filter(|it| !it.is_right).take(5).collect();
        assert!(wrong.iter().any(|it| it.line.len() > 1 || game == "mines"), "{game}");
        for answer in wrong {
            let said = Language::ENGLISH.paragraph(&answer.remark);
            assert!(answer.remark.says.len() > 1, "{said}");
            assert!(!said.split([' ', ',', '.']).any(|word| word == hint.best), "{said}");
            assert!(answer.remark.marks.iter().all(|it| it.place != hint.best), "{said}");
            assert!(!answer.line.iter().step_by(2).any(|it| *it == hint.best), "{said}");
            let shown =
                if game == "mines" { 0 } else { answer.line.len().min(LineStep::MAX_PLIES) };
            assert_eq!(answer.steps.len(), shown);
        }
        assert!(puzzle.game("").record().is_practice && puzzle.game("").people() == [puzzle.seat]);
    }
}

#[test]
fn every_puzzle_of_the_stock_plays_to_its_end_and_some_are_proven_again() {
    let with_puzzles = catalog::games().iter().filter(|it| it.puzzles.is_some()).count();
    assert_eq!(puzzle_games().len(), with_puzzles + 1, "each game, and Cats and Dogs");
    for (game, grade) in
        puzzle_games().into_iter().flat_map(|it| Grade::ALL.map(|grade| (it, grade)))
    {
        let stock = catalog::resolve(game).unwrap().0.puzzle_stock.lines();
        let is_own = |line: &&str| {
            line.starts_with(&format!("{game}\t")) && line.contains(Grade::NAMES[grade as usize])
        };
        let count = stock.filter(is_own).count() as u64;
        assert!(count >= 10, "{game}");
        for number in 0..count {
            // Each is turned another way.
            let steps = solved_by_hints(&puzzle(game, grade, number + count * number));
            for (now, best) in steps.iter().filter(|_| number % 25 == 0) {
                assert!(
                    now.advisor().meets(best, &now.goal, &Stop::default()),
                    "{best} in {}",
                    now.table.record()
                );
            }
        }
    }
}

#[test]
fn another_way_to_win_is_accepted_and_played_on_against_the_search() {
    let start =
        Exercise::from_record("game: gomoku:size=7\nstudy: puzzle-win\nnote: win\nmoves: a1")
            .unwrap();
    assert!(
        !start.answer("b2", &Stop::default()).unwrap().is_right,
        "a lesson lists its first answers"
    );
    let text = "game: gomoku\nstudy: puzzle-win\nnote: win\nposition: o.o.o../......./......./..xxx../......./......./....... x\nmoves: b4 a4 f4";
    let other = Exercise::from_record(text).unwrap().after(&["f4".into(), "g4".into()]).unwrap();
    assert_eq!(solved_by_hints(&other).last().unwrap().1, "b4");
    assert!(start.after(&["a1".into()]).is_err(), "the learner must be to move");
}

#[test]
fn a_board_that_is_asked_for_is_the_one_that_is_given() {
    let size = |game| puzzle(game, Grade::Easy, 3).table.settings().board().unwrap().width;
    assert_eq!(
        ["snort", "snort:size=6", "snort:cats-and-dogs", "snort:size=8,opening=centre"].map(size),
        [7, 6, 4, 8]
    );
}

#[test]
fn a_puzzle_that_is_picked_by_motif_has_it() {
    let stop = Stop::default();
    for seed in (0..5).map(Seed) {
        let found = PuzzleId::with_motif("gomoku", None, "four-three", seed)
            .unwrap()
            .exercise(&stop)
            .unwrap();
        assert!(
            solved_by_hints(&found).iter().any(|it| it
                .0
                .hint(&stop)
                .motifs
                .contains(&"four-three".into()))
        );
    }
    let refusal = PuzzleId::with_motif("lasca", None, "fork", Seed(0)).unwrap_err().to_string();
    assert!(refusal.contains("fork") && refusal.contains("shot"), "{refusal}");
    assert!(["snort", "lasca", "gomoku", "mines", "brisca"].iter().all(|it| themes(it).len() > 1));
}

fn at_hour(hour: i64) -> Timestamp {
    Timestamp::from_second(hour * 3_600).unwrap()
}

#[test]
fn the_puzzles_follow_the_learner() {
    for strength in [700, 1_200] {
        let (mut progress, mut rng, mut ratings) =
            (Progress(Vec::new()), Seed(1).rng(), Vec::new());
        for hour in 0..60 {
            let next = progress.next_puzzle("snort", None, None, rng.seed()).unwrap();
            let chance =
                1.0 / (1.0 + 10f64.powf((f64::from(next.rating()) - f64::from(strength)) / 400.0));
            let success = if rng.fraction() < chance { Success::Solved } else { Success::Missed };
            ratings.push(next.rating());
            progress.0.push(ExerciseId::Puzzle(next.clone(), next.rating()).attempt(
                "",
                success,
                at_hour(hour),
            ));
        }
        assert_eq!(progress.puzzles_tried("snort"), 60, "none comes twice");
        assert!(progress.rating("snort").abs_diff(strength) < 150, "{ratings:?}");
        assert!(ratings[59].abs_diff(strength) < 250, "{ratings:?}");
        assert_eq!(progress.rating("lasca"), Progress(Vec::new()).rating("lasca"));
    }
}

#[test]
fn a_mistake_comes_back_after_a_day_and_a_week_and_then_no_more() {
    let (mistake, mut progress) = (ExerciseId::Mistake(uuid::Uuid::nil(), 4), Progress(Vec::new()));
    let mut due_after = |success, hour: i64| {
        progress.0.push(mistake.attempt("", success, at_hour(hour)));
        (hour..2_000).find(|&it| progress.due(at_hour(it)) == [mistake.clone()])
    };
    assert_eq!(due_after(Success::Missed, 0), Some(24));
    assert_eq!(due_after(Success::Solved, 1), Some(24), "to put it right at once is too early");
    assert_eq!(due_after(Success::Solved, 30), Some(198));
    assert_eq!(due_after(Success::Missed, 200), Some(224));
    assert_eq!(due_after(Success::Solved, 224), Some(392));
    assert_eq!(due_after(Success::Solved, 400), None);
    assert!(progress.new_mistakes("", uuid::Uuid::nil(), &[4], at_hour(500)).is_empty());
}

#[test]
fn the_puzzle_of_the_day_changes_at_midnight_in_utc() {
    let [early, late, next] = [0, 23, 24].map(|hour| PuzzleId::daily("lasca", at_hour(hour)));
    assert!(early == late && next.seed == Seed(19_700_102));
}

//! Hints, reviews and puzzles in every game, and who may have them.

mod lessons;
mod puzzles;
mod reasons;

use ludoteca_coach::{Exercise, Judgement, Review, Summary, Verdict, ask_hint, ask_overlay, tally};
use ludoteca_core::{Budget, Seat, Seed, Stop};
use ludoteca_table::{Language, Record, Table, read_records};

fn open(record: &str) -> Table {
    read_records(record).next().unwrap().unwrap()
}

fn judged(table: &Table, from: usize) -> Vec<Judgement> {
    let mut review = Review::new(table, from, true).unwrap();
    std::iter::from_fn(|| review.next(&Stop::default())).collect()
}

/// What a review makes of one more move.
fn judge(table: &Table, text: &str) -> Judgement {
    let mut table = table.clone();
    table.play(text).unwrap();
    judged(&table, table.movers().len() - 1).remove(0)
}

/// A game after so many moves of level 1, or at its end.
fn played(game: &str, seed: Seed, plies: usize) -> Table {
    let mut table = Table::open(Record::seeded(game, seed)).unwrap();
    let mut bot = table.bot("level1").unwrap();
    while let Some(seat) = table.turn().seat().filter(|_| table.movers().len() < plies) {
        table
            .play(&bot.choose(&table.sight(Some(seat)), &Budget::default()).unwrap().best)
            .unwrap();
    }
    table
}

const MINEFIELD: &str = "game: mines:size=4x3,mines=2\nlayout: *..*/..../....\nmoves: a1";

#[test]
fn a_planted_blunder_is_found_and_the_hint_in_its_place_is_not_flagged() {
    for (record, blunder, reason) in [
        ("game: snort:size=3", "a2", "and win"),
        ("game: gomoku\nmoves: h8 h9 i8 i9 j8 g8 f12 j9", "a1", "does not answer the threat"),
        (
            "game: lasca\nposition: -,-,-,-/-,-,-/-,B,-,-/-,-,-/W,-,-,-/-,-,-/-,-,-,W w",
            "a3-b4",
            "c5xa3",
        ),
        (MINEFIELD, "a3", "the numbers show that a3 is a mine"),
    ] {
        let (mut table, stop) = (open(record), Stop::default());
        let hint = ask_hint(&mut table).unwrap().hint(&stop);
        assert!(!judge(&table, &hint.best).verdict.is_fault(), "{record}");
        assert!(
            !hint.nudge.marks.is_empty()
                && Language::ENGLISH.paragraph(&hint.answer).contains(&hint.best),
            "{hint:?}"
        );
        let found = judge(&table, blunder);
        assert_eq!(found.verdict, Verdict::Blunder, "{found:?}");
        assert!(
            Language::ENGLISH
                .paragraph(&found.remark)
                .to_lowercase()
                .contains(&reason.to_lowercase()),
            "{}",
            Language::ENGLISH.paragraph(&found.remark)
        );
    }
}

#[test]
fn to_pass_over_a_five_is_a_mistake_even_with_a_good_game_left() {
    let found = judge(&open("game: gomoku\nmoves: h1 a1 h2 a3 h3 a5 h4 a7"), "c9");
    assert!(found.loss() < 0.15 && found.verdict == Verdict::Mistake, "{found:?}");
    assert!(Language::ENGLISH.paragraph(&found.remark).contains("misses five in a row"));
}

#[test]
fn the_card_that_throws_a_won_deal_away_is_a_blunder() {
    let mut planted = 0;
    for seed in (0..60).map(Seed) {
        let mut table = Table::open(Record::seeded("brisca:match=off", seed)).unwrap();
        let mut bot = table.bot("memory").unwrap();
        let mut play_to = |table: &mut Table, plies| {
            while let Some(seat) = table.turn().seat().filter(|_| table.movers().len() < plies) {
                table
                    .play(&bot.choose(&table.sight(Some(seat)), &Budget::default()).unwrap().best)
                    .unwrap();
            }
        };
        play_to(&mut table, 34);
        // With the stock gone, `memory` plays exactly.
        let seat = table.turn().seat().unwrap();
        let wins = |card: String| {
            let mut rest = table.at(34);
            rest.play(&card).unwrap();
            play_to(&mut rest, 40);
            (rest.turn().outcome().unwrap().is_won_by(seat), card)
        };
        let results: Vec<_> = table.sight(Some(seat)).legal().into_iter().map(wins).collect();
        for (wins, card) in results.iter().filter(|_| results.iter().any(|it| it.0)) {
            assert_eq!(judge(&table, card).verdict == Verdict::Blunder, !wins, "{seed} {card}");
            planted += usize::from(!wins);
        }
    }
    assert!(planted >= 3, "{planted}");
}

#[test]
fn an_unlucky_best_guess_is_no_mistake_and_a_lucky_needless_guess_is_one() {
    let coin = open("game: mines:size=2x3,mines=1,start=safe\nlayout: *./../..\nmoves: a1");
    assert!(["a3", "b3"].iter().all(|square| !judge(&coin, square).verdict.is_fault()));
    let open_field = open("game: mines:size=6x3,mines=4\nlayout: *..*../.....*/...*..\nmoves: a1");
    let lucky = judge(&open_field, "f3");
    assert!(
        lucky.verdict >= Verdict::Mistake
            && Language::ENGLISH.paragraph(&lucky.remark).contains("no guess was needed"),
        "{lucky:?}"
    );
}

#[test]
fn a_hint_does_not_change_with_what_the_asker_cannot_see() {
    let hint = |record: &str| ask_hint(&mut open(record)).unwrap().hint(&Stop::default());
    let field = "game: mines:size=2x3,mines=1,start=safe\nmoves: a1\nlayout: ";
    assert_eq!(hint(&format!("{field}*./../..")), hint(&format!("{field}.*/../..")));
}

#[test]
fn a_set_opening_is_not_judged_and_the_worst_mistakes_are_the_turning_points() {
    let table = open("game: snort:size=3\nmoves: a2 c2 a1\ntimes: 0 0 5");
    assert_eq!(judged(&table, 0).iter().map(|it| it.ply).collect::<Vec<_>>(), [2]);
    let table = open("game: snort:size=3\nmoves: a2 c2 a1");
    let moves = judged(&table, 0);
    assert_eq!(Summary::of(&table, &moves).turning_points, [0]);
    assert!(moves.iter().all(|it| it.standing == Some(0.0)));
}

#[test]
fn people_get_no_help_against_each_other_unless_the_table_allows_it() {
    let mut table = open("game: snort\nmoves: d4");
    table.start(Default::default());
    let refusals = [
        ask_hint(&mut table).err(),
        ask_overlay(&mut table, None).err(),
        Review::new(&table, 0, true).err(),
        Exercise::retry(&table, 0).err(),
    ];
    assert!(refusals.iter().all(|it| it.as_ref().is_some_and(|it| it.0.id() == "coach-unfair")));
    assert_eq!(table.record().hints, 0);
    table.allow_hints();
    let mut stored = open(&table.record().to_string());
    assert!(
        ask_hint(&mut stored).is_ok()
            && stored.record().hints == 1
            && ask_hint(&mut stored.rematch(Seed(0)).0).is_ok()
    );

    let mut secret = open(MINEFIELD);
    secret.start(Default::default());
    assert_eq!(Review::new(&secret, 0, true).err().unwrap().0.id(), "coach-secret");
}

#[test]
fn a_review_can_be_said_in_every_language() {
    for game in ["snort:size=5", "lasca", "gomoku:size=7", "mines", "briscola:match=off"] {
        let table = played(game, Seed(2), 10);
        let moves = judged(&table, 0);
        assert!(tally(&table, &moves, Seat::FIRST).is_some());
        for found in moves {
            let mut said = Language::ALL.map(|it| it.paragraph(&found.explained())).to_vec();
            said.dedup();
            assert!(said.len() == 4 && said.iter().all(|it| !it.contains('{')), "{said:?}");
        }
    }
}

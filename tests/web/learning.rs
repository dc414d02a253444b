//! Exercises of several moves, and whose progress is whose.

use serde_json::{Value, json};

use crate::client::{Visitor, refusal};
use crate::serve;

#[test]
fn a_puzzle_is_played_to_its_end() {
    let (_sandbox, server) = serve();
    let (visitor, puzzle) = (Visitor::new(&server), "GET exercise?game=lasca&grade=easy&seed=5");
    let (mut question, mut moves, mut count) =
        (visitor.ask(&server, puzzle, "").json(), String::new(), 0);
    while !question.is_null() {
        let best = question["hint"]["best"].as_str().unwrap();
        let mut answer =
            visitor.ask(&server, &format!("{puzzle}&moves={moves}&move={best}"), "").json();
        assert_eq!(
            (&answer["right"], &answer["solved"]),
            (&json!(true), &json!(answer["next"].is_null()))
        );
        (moves, count) = (answer["moves"].as_str().unwrap().replace(' ', "+"), count + 1);
        question = answer["next"].take();
    }
    assert!(count > 1);
    assert!(
        refusal(&visitor.ask(&server, &format!("{puzzle}&moves={moves}"), "")).starts_with("400")
    );
    assert_eq!(
        refusal(&visitor.ask(&server, "GET exercise?lesson=none", "")),
        "400 lesson-unknown"
    );
}

#[test]
fn progress_is_kept_apart_by_name_and_by_visitor() {
    let (sandbox, server) = serve();
    let [class, stranger] = [Visitor::new(&server), Visitor::new(&server)];
    let attempt = |exercise: Value, result| {
        class.ask(
            &server,
            "POST attempts",
            &json!({ "exercise": exercise, "result": result }).to_string(),
        )
    };
    attempt(json!({ "lesson": "cats-first", "number": 2, "name": "Inês" }), "helped");
    let solved =
        attempt(json!({ "game": "lasca", "grade": "hard", "seed": 1, "name": "Rui" }), "solved")
            .json();
    assert!(
        solved["puzzles"]["lasca"]["rating"].as_u64().unwrap() > 650
            && solved["lessons"] == json!({})
    );
    assert_eq!(
        refusal(&attempt(json!({ "lesson": "cats-first", "number": 9 }), "solved")),
        "400 lesson-no-such-exercise"
    );
    assert_eq!(refusal(&attempt(json!({ "game": "lasca" }), "solved")), "400 web-which-exercise");

    let lessons = |who: &Visitor| {
        who.ask(&server, "GET progress?name=IN%C3%8AS", "").json()["lessons"].take()
    };
    assert_eq!(lessons(&class), json!({ "cats-first": [null, "helped", null, null, null] }));
    assert_eq!(lessons(&stranger), json!({}));
    let count = |who: &Visitor, line| {
        who.ask(&server, line, "").json()["learners"].as_array().unwrap().len()
    };
    assert_eq!(
        [count(&stranger, "DELETE progress?name=Rui"), count(&class, "GET learners")],
        [0, 2]
    );
    assert!(sandbox.text("export --all", "").contains("helped lesson/cats-first/2 Inês"));
    assert_eq!(count(&class, "DELETE progress?name=Rui"), 1);
}

//! Races, rivals and drills.

use serde_json::{Value, json};

use crate::client::{Socket, Visitor, refusal};
use crate::served::Served;
use crate::{mv, serve};

/// Listens until a state passes the test.
fn await_state(socket: &mut Socket, test: impl Fn(&Value) -> bool) {
    while !test(&socket.state) {
        assert!(!socket.hear().is_null(), "the connection ended");
    }
}

fn await_phase(socket: &mut Socket, phase: &str) {
    await_state(socket, |state| state["race"]["phase"] == phase);
}

#[test]
fn a_race_outlives_the_server_and_its_games_are_stored_only_when_it_is_over_for_all() {
    let (sandbox, server) = serve();
    let visitors = [Visitor::new(&server), Visitor::new(&server)];
    let code = visitors[0]
        .table(&server, json!({ "game": "mines:expert,guess=never", "race": true, "name": "Ana" }));
    let [mut ana, mut rui] = [0, 1].map(|it| visitors[it].join(&server, &code));
    rui.send(json!({ "type": "sit", "seat": 0, "name": "Rui" }));
    await_state(&mut ana, |state| state["race"]["can_start"] == true);
    ana.send(json!({ "type": "start" }));
    [&mut ana, &mut rui].into_iter().for_each(|it| await_phase(it, "running"));
    let start = rui.state["view"].clone();
    assert_eq!(ana.state["view"], start);
    for column in 'a'..='z' {
        (1..=4).for_each(|row| ana.send(mv(&format!("{column}{row}"))));
    }
    await_state(&mut ana, |state| !state["outcome"].is_null());
    assert!(!ana.state["view"].to_string().contains(['*', '!']), "{}", ana.state);
    assert_eq!(sandbox.json("history"), json!([]));

    drop(server);
    let server = Served::start(sandbox.command("serve"));
    let mut rui = visitors[1].join(&server, &code);
    assert_eq!(
        (&rui.state["view"], &rui.state["race"]["racers"][0]["result"]),
        (&start, &json!("lost"))
    );
    rui.send(json!({ "type": "resign" }));
    await_phase(&mut rui, "over");
    for (visitor, name) in visitors.iter().zip(["Ana", "Rui"]) {
        let list = visitor.ask(&server, "GET history", "").json();
        assert_eq!(
            (&list["count"], &list["games"][0]["players"][0]["name"]),
            (&json!(1), &json!(name))
        );
    }
    assert!(visitors[0].join(&server, &code).state["view"].to_string().contains('!'));
    rui.send(json!({ "type": "offer", "what": "rematch" }));
    await_phase(&mut rui, "waiting");
    let lasca = visitors[0].ask(&server, "POST tables", r#"{"game": "lasca", "race": true}"#);
    assert_eq!(refusal(&lasca), "400 race-not-solo");
}

#[test]
fn a_players_games_give_their_rival_and_their_drill() {
    let (_sandbox, server) = serve();
    let visitor = Visitor::new(&server);
    let game = "game: mines:size=3x4,mines=3,start=safe\nperson: Ana\nlayout: .*./*.*/.../...\n\
        moves: a1 b3 flag:a3 flag:c3 a4 c4\ntimes: 1 4000 200 200 300 300";
    assert_eq!(visitor.ask(&server, "POST import", game).json()["stored"], json!([1]));
    let get = |path: &str| visitor.ask(&server, &format!("GET {path}"), "").json();
    let best = |name| {
        get(&format!("pacers?game=mines:size=3x4,mines=3,start=safe&name={name}"))["pacers"][0]
            .take()
    };
    assert_eq!(json!([best("ana")["fixed_ms"], best("Rui")["name"]]), json!([5_000, "level1"]));
    assert_eq!(get("history/1/pace")["stalls"][0]["kind"], "1-2-1");

    let drill = get("drill?player=Ana");
    assert_eq!(
        json!([drill["patterns"][0]["name"], drill["patterns"][0]["ms"]]),
        json!(["1-2-1", 4_000])
    );
    for puzzle in drill["puzzles"].as_array().unwrap() {
        let [game, grade] = ["game", "grade"].map(|key| puzzle[1][key].as_str().unwrap());
        let exercise =
            get(&format!("exercise?game={game}&grade={grade}&seed={}", puzzle[1]["seed"]));
        assert_eq!(exercise["hint"]["motifs"][0], puzzle[0]);
    }
}

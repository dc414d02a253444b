//! The coach on the server: who may ask, who is told, and in which language.

use serde_json::{Value, json};

use crate::client::{Visitor, refusal};
use crate::{both, mv, pair, serve};

#[test]
fn between_people_there_is_no_help_until_the_game_is_over() {
    let (_sandbox, server) = serve();
    let (visitors, mut sockets, _) = pair(&server, json!({ "game": "snort:size=3" }));
    both(&mut sockets, 0, mv("a2"));
    assert_eq!(sockets[1].state["can_be_coached"], false);
    for kind in ["hint", "overlay"] {
        assert_eq!(sockets[1].order(json!({ "type": kind })), "coach-unfair");
    }
    let ask = |line: &str| visitors[1].ask(&server, line, r#"{"id": 1, "ply": 0}"#);
    for line in ["GET history/1/review", "GET exercise?id=1&ply=0", "POST exercise/table"] {
        assert_eq!(refusal(&ask(line)), "400 coach-unfair");
    }

    both(&mut sockets, 0, json!({ "type": "resign" }));
    let first = &ask("GET history/1/review").json()["moves"][0];
    assert_eq!((&first["verdict"], &first["best"]), (&json!("blunder"), &json!("b2")));
    assert_eq!(ask("GET exercise?id=1&ply=0&move=B2").json()["right"], true);
    assert_eq!(refusal(&ask("GET exercise?id=1&ply=1")), "400 coach-no-such-move");
    assert_eq!(
        refusal(&Visitor::new(&server).ask(&server, "GET history/1/review", "")),
        "404 history-no-such-game"
    );
}

#[test]
fn a_hint_goes_to_the_asker_alone_and_is_counted() {
    let (sandbox, server) = serve();
    let (_, mut sockets, code) = pair(&server, json!({ "game": "brisca", "allow_hints": true }));
    let leader = sockets[0].state["to_move"].as_u64().unwrap() as usize;
    let hint = json!({ "type": "hint" });
    assert_eq!(sockets[1 - leader].order(hint.clone()), "not-your-turn");
    assert_eq!(Visitor::new(&server).join(&server, &code).order(hint.clone()), "web-not-seated");
    sockets[leader].send(hint);
    let best: Value = sockets[leader].hear()["best"].take();
    both(&mut sockets, leader, mv(best.as_str().unwrap()));
    assert!(sandbox.text("export 1", "").contains("hints: 1"));
}

#[test]
fn each_request_is_answered_in_its_own_language() {
    let (_sandbox, server) = serve();
    let title = |headers: &[(&str, &str)]| {
        server.ask("GET /api/v1/setup?game=mines", headers, b"").json()["title"].take()
    };
    assert_eq!(title(&[("accept-language", "de, es-ES;q=0.9")]), "Buscaminas");
    assert_eq!(title(&[("accept-language", "es"), ("cookie", "a=b; language=it")]), "Campo minato");
    assert_eq!(title(&[]), "Minesweeper");
}

//! Seats, turns, offers and clocks.

use serde_json::json;

use crate::client::{Socket, Visitor};
use crate::served::Served;
use crate::{both, mv, pair, serve, shared};

#[test]
fn only_the_holder_of_the_seat_to_move_can_move() {
    let (_sandbox, server) = serve();
    let (_, mut sockets, code) = pair(&server, json!({ "game": "gomoku" }));
    let mut watcher = Visitor::new(&server).join(&server, &code);
    let mut nameless = Socket::open(&server, &code);
    assert_eq!(nameless.order(json!({ "type": "hello" })), "ok");

    assert_eq!(sockets[1].play("h8"), "not-your-turn");
    assert_eq!(watcher.play("h8"), "web-not-seated");
    assert_eq!(watcher.order(json!({ "type": "resign" })), "web-not-seated");
    assert_eq!(watcher.order(json!({ "type": "sit", "seat": 0 })), "web-seat-taken");
    assert_eq!(nameless.play("h8"), "web-no-token");
    both(&mut sockets, 0, mv(" H8 "));
    assert_eq!(watcher.hear()["moves"], json!(["h8"]));
    assert_eq!(sockets[1].play("h8"), "gomoku-occupied");
    assert_eq!(sockets[1].state["legal"].as_array().unwrap().len(), 224);
    assert_eq!(sockets[0].state["legal"], json!([]));
}

#[test]
fn a_repeated_command_counts_once_even_after_a_restart() {
    let (sandbox, server) = serve();
    let visitor = Visitor::new(&server);
    let code = visitor.table(&server, json!({ "game": "mines" }));
    let flag = json!({ "type": "move", "move": "flag:a1", "n": 1 });
    let mut socket = visitor.join(&server, &code);
    (0..2).for_each(|_| assert_eq!(socket.order(flag.clone()), "ok"));
    drop(server);

    let server = Served::start(sandbox.command("serve"));
    let mut socket = visitor.join(&server, &code);
    assert_eq!(socket.order(flag), "ok");
    assert_eq!((&socket.state["moves"], &socket.state["done"]), (&json!(["flag:a1"]), &json!(1)));
    assert_eq!(socket.state["you"], json!([0]));
}

#[test]
fn a_move_for_another_position_is_refused() {
    let (_sandbox, server) = serve();
    let visitor = Visitor::new(&server);
    let mut socket = visitor.join(&server, &visitor.table(&server, shared("gomoku")));
    let first = |text| json!({ "type": "move", "move": text, "round": 0, "ply": 0 });
    assert_eq!([socket.order(first("a1")), socket.order(first("a2"))], ["ok", "web-stale-move"]);
}

#[test]
fn a_take_back_and_a_rematch_need_consent() {
    let (_sandbox, server) = serve();
    let (_, mut sockets, _) = pair(&server, json!({ "game": "lasca" }));
    let wish = |kind, what| json!({ "type": kind, "what": what });
    both(&mut sockets, 0, mv("c3-d4"));
    assert_eq!(sockets[1].order(wish("offer", "takeback")), "web-not-now");
    both(&mut sockets, 0, wish("offer", "takeback"));
    both(&mut sockets, 0, wish("accept", "takeback"));
    both(&mut sockets, 1, json!({ "type": "decline" }));
    assert_eq!(sockets[1].order(wish("accept", "takeback")), "web-no-offer");
    assert_eq!(sockets[0].state["ply"], 1);
    both(&mut sockets, 0, wish("offer", "takeback"));
    both(&mut sockets, 1, wish("accept", "takeback"));
    assert_eq!(sockets[0].state["ply"], 0);

    assert_eq!(sockets[0].order(wish("offer", "rematch")), "web-not-now");
    both(&mut sockets, 1, json!({ "type": "resign" }));
    assert_eq!(sockets[0].state["outcome"], json!({ "winners": [0] }));
    both(&mut sockets, 1, wish("offer", "rematch"));
    assert_eq!(sockets[0].state["round"], 0);
    both(&mut sockets, 0, wish("accept", "rematch"));
    let state = &sockets[0].state;
    assert_eq!(
        json!([state["round"], state["you"], state["seats"][0]["name"]]),
        json!([1, [1], "Rui"])
    );
}

#[test]
fn the_server_ends_the_game_of_one_whose_time_is_up() {
    let (_sandbox, server) = serve();
    let (_, mut sockets, _) = pair(&server, json!({ "game": "snort", "clock": { "seconds": 1 } }));
    assert_eq!(
        sockets[0].state["clocks"],
        json!({ "ms": [1000, 1000], "increment_ms": 0, "running": null })
    );
    both(&mut sockets, 0, mv("d4"));
    let state = sockets[0].hear();
    assert_eq!(state["ending"], json!({ "kind": "time", "seat": 1 }));
    assert_eq!(state["clocks"]["ms"], json!([1000, 0]));
}

#[test]
fn a_bot_fills_an_open_seat_and_no_hand_shows_before_that() {
    let (_sandbox, server) = serve();
    let visitor = Visitor::new(&server);
    let table = json!({ "game": "brisca", "seats": [{ "kind": "open" }, { "kind": "me" }] });
    let mut socket = visitor.join(&server, &visitor.table(&server, table));
    assert_eq!(socket.state["view"]["hand"], json!([]));
    assert_eq!(socket.play("1o"), "web-not-begun");
    assert_eq!(
        socket.order(json!({ "type": "bot", "seat": 0, "bot": "ugi:true" })),
        "web-unknown-bot"
    );
    assert_eq!(socket.order(json!({ "type": "bot", "seat": 0, "bot": "v0.11.3" })), "ok");
    while socket.state["ply"].as_u64() < Some(3) {
        match socket.state["legal"][0].as_str().map(str::to_owned) {
            Some(card) => assert_eq!(socket.play(&card), "ok"),
            None => assert_eq!(socket.hear()["movers"], json!([0])),
        }
    }
}

//! Who holds a seat, a hand and a game.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::{Visitor, refusal};
use crate::history::as_owner;
use crate::served::Served;
use crate::{both, mv, pair, serve, shared};

#[test]
fn two_people_with_one_token_are_sent_no_hand_until_they_ask() {
    let (_sandbox, server) = serve();
    let visitor = Visitor::new(&server);
    let mut socket = visitor.join(&server, &visitor.table(&server, shared("brisca")));
    for _ in 0..2 {
        let seat = socket.state["curtain"].clone();
        let shown = [&socket.state["viewer"], &socket.state["legal"]];
        assert_eq!((shown, &seat), ([&json!(null), &json!([])], &socket.state["to_move"]));
        assert!(socket.state["view"]["hand"].as_array().is_none_or(Vec::is_empty));
        assert_eq!(socket.order(json!({ "type": "reveal", "seat": seat })), "ok");
        assert_eq!(socket.state["view"]["hand"].as_array().unwrap().len(), 3);
        let card = socket.state["legal"][0].as_str().unwrap().to_owned();
        assert_eq!(socket.play(&card), "ok");
    }
}

#[test]
fn a_second_seat_in_a_game_with_secrets_must_be_asked_for() {
    let (_sandbox, server) = serve();
    let (host, guest, open) =
        (Visitor::new(&server), Visitor::new(&server), json!({ "kind": "open" }));
    for (game, seats) in [("brisca", json!([1])), ("gomoku", json!([0, 1]))] {
        let code = host.table(&server, json!({ "game": game, "seats": [open, open] }));
        assert_eq!(host.ask(&server, "GET tables", "").json()["tables"][0]["code"], code);
        let mut socket = guest.join(&server, &code);
        for seat in [0, 1] {
            assert_eq!(socket.order(json!({ "type": "sit", "seat": seat })), "ok");
        }
        assert_eq!(socket.state["you"], seats);
    }
    let lobbies = guest.ask(&server, "GET tables", "").json()["tables"].clone();
    assert_eq!(
        [&lobbies[0]["game"], &lobbies[0]["open"], &lobbies[1]],
        [&json!("brisca"), &json!(1), &json!(null)]
    );
}

#[test]
fn a_game_with_a_friend_is_found_before_its_first_move_and_only_by_its_players() {
    let (_sandbox, server) = serve();
    let (visitors, mut sockets, code) = pair(&server, json!({ "game": "gomoku" }));
    for visitor in &visitors {
        let tables = visitor.ask(&server, "GET tables", "").json()["tables"].clone();
        assert_eq!([&tables[0]["code"], &tables[0]["open"]], [&json!(code), &json!(0)]);
    }
    both(&mut sockets, 0, mv("h8"));
    let playable = "GET history?unfinished=true&playable=true";
    assert_eq!(visitors[1].ask(&server, playable, "").json()["count"], 1);
    let count = |request| as_owner(&server, &server.owner_key, request).json()["count"].clone();
    assert_eq!([count(playable), count("GET history?unfinished=true")], [0, 1]);
}

#[test]
fn the_terminal_cannot_take_up_or_copy_two_visitors_game() {
    let (sandbox, server) = serve();
    let (_, mut sockets, _) = pair(&server, json!({ "game": "brisca" }));
    let leader = sockets[0].state["to_move"].as_u64().unwrap() as usize;
    let card = sockets[leader].state["legal"][0].as_str().unwrap().to_owned();
    both(&mut sockets, leader, mv(&card));
    for (line, cause) in
        [("resume", "no unfinished"), ("resume 1", "visitors"), ("play --id 1", "another window")]
    {
        let ran = sandbox.run(line, "");
        assert!(
            ran.code == Some(2) && ran.out.is_empty() && ran.err.contains(cause),
            "{}",
            ran.err
        );
    }
}

#[test]
fn the_owners_link_cannot_take_up_a_game_that_a_terminal_is_playing() {
    let (sandbox, server) = serve();
    let mut command = sandbox.command("play brisca --vs human");
    let mut terminal = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    terminal.stdin.as_mut().unwrap().write_all(b"1\n").unwrap();
    let mut lines = BufReader::new(terminal.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(" plays ")));
    let resume = || as_owner(&server, &server.owner_key, "POST history/1/resume");
    assert_eq!(refusal(&resume()), "409 history-in-use");
    terminal.wait().unwrap();
    assert_eq!(resume().status, 201);
}

#[test]
fn a_table_closes_once_the_terminal_has_taken_its_game() {
    let (sandbox, server) = serve();
    let visitor = Visitor::new(&server);
    let mut socket = visitor.join(&server, &visitor.table(&server, shared("gomoku")));
    assert_eq!(socket.play("h8"), "ok");
    sandbox.text("resume 1", "a1\n");
    socket.send(mv("b2"));
    assert_eq!(socket.hear()["type"], "closed");
    let games = sandbox.json("history");
    assert_eq!([&games[0]["moves"], &games[1]], [&json!(["h8", "a1"]), &json!(null)]);
}

#[test]
fn time_runs_out_at_a_table_that_nobody_has_opened_since_a_restart() {
    let (sandbox, server) = serve();
    let (_, mut sockets, _) = pair(&server, json!({ "game": "gomoku", "clock": { "seconds": 3 } }));
    both(&mut sockets, 0, mv("h8"));
    drop((sockets, server));
    let (_server, began) = (Served::start(sandbox.command("serve")), Instant::now());
    while !sandbox.text("export 1", "").contains("ending: time 1") {
        assert!(began.elapsed() < Duration::from_secs(60), "the clock stopped");
        std::thread::sleep(Duration::from_millis(200));
    }
    assert!(sandbox.text("export 1", "").contains("\nclock: 3+0\n"));
}

#[test]
fn a_cookie_gives_a_lost_token_back_and_games_can_move_to_another() {
    let (_sandbox, server) = serve();
    let (old, new) = (Visitor::new(&server), Visitor::new(&server));
    old.ask(&server, "POST import", "game: gomoku\nmoves: h8");
    let answer = old.ask(&server, "GET visitor", "");
    let cookie = answer.headers["set-cookie"].to_str().unwrap();
    assert!(cookie.contains("HttpOnly") && cookie.contains("Max-Age"), "{cookie}");
    let cookie = [("cookie", cookie.split(';').next().unwrap())];
    let identity = server.ask("GET /api/v1/visitor", &cookie, b"").json();
    assert_eq!(identity, json!({ "token": old.0, "owner": false }));
    assert!(server.ask("GET /api/v1/visitor/qr", &cookie, b"").text.contains("<svg"));
    assert_eq!(refusal(&server.ask("GET /api/v1/history", &cookie, b"")), "401 web-no-token");

    let adopted = new.ask(&server, "POST visitor/adopt", &json!({ "token": old.0 }).to_string());
    assert_eq!(adopted.json()["games"], 1);
    assert_eq!(
        [old, new].map(|it| it.ask(&server, "GET history", "").json()["count"].clone()),
        [0, 1]
    );
}

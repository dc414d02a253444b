//! `serve --bot`: the owner's bots can be played, and a request can name no other program.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::client::{Socket, Visitor, refusal};
use crate::common::{PROGRAM, Sandbox};
use crate::served::Served;

fn against(game: &str, bot: &str) -> Value {
    json!({ "game": game, "seats": [{ "kind": "me" }, { "kind": "bot", "bot": bot }] })
}

/// Plays the first legal move until the game ends.
fn play_out(socket: &mut Socket) {
    while socket.state["to_move"].is_number() {
        match socket.state["legal"][0].as_str().map(str::to_owned) {
            Some(text) => assert_eq!(socket.play(&text), "ok"),
            None => assert!(!socket.hear().is_null()),
        }
    }
}

#[test]
fn the_owners_engine_plays_under_its_name_and_a_request_cannot_name_a_program() {
    let (sandbox, engine) =
        (Sandbox::new(), format!("ugi:'{PROGRAM}' engine snort:size=3 --protocol ugi"));
    let mut command = sandbox.command("serve");
    command.args(["--bot", &format!("Mine={engine}")]);
    let server = Served::start(command);
    let visitor = Visitor::new(&server);

    let is_offered = |game: &str| {
        let setup = visitor.ask(&server, &format!("GET setup?game={game}"), "").json();
        setup["bots"].as_array().unwrap().contains(&json!("mine"))
    };
    assert!(is_offered("snort") && !is_offered("brisca"));
    for table in
        [against("snort", &engine), against("brisca", "mine"), against("snort", "mine:ms=5")]
    {
        let answer = visitor.ask(&server, "POST tables", &table.to_string());
        assert_eq!(refusal(&answer), "400 web-unknown-bot", "{table}");
    }

    let code = visitor.table(&server, against("snort:size=3", "mine"));
    let mut socket = visitor.join(&server, &code);
    play_out(&mut socket);
    let whole = visitor.join(&server, &code).state;
    assert!(whole["ending"].is_null() && whole["moves"][1].is_string(), "{whole}");
    let pages = server.ask("GET /contents.json", &[], b"").text + &socket.state.to_string();
    assert!(pages.contains(r#""name":"mine""#) && !pages.contains("ugi:"));
}

#[test]
fn an_engine_that_fails_forfeits_and_only_the_owner_is_told_why() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("serve");
    command.args(["--bot", &format!("json:'{PROGRAM}' show backgammon")]).stderr(Stdio::piped());
    let mut server = Served::start(command);
    let visitor = Visitor::new(&server);
    let mut socket = visitor.join(&server, &visitor.table(&server, against("snort", "custom")));
    play_out(&mut socket);
    assert_eq!(socket.state["ending"]["kind"], "forfeit");
    assert!(!socket.state.to_string().contains("backgammon"));
    let log = server.process.stderr.take().unwrap();
    drop(server);
    let log = std::io::read_to_string(log).unwrap();
    assert!(log.contains("custom forfeits") && log.contains("backgammon"), "{log}");
}

#[test]
fn a_bot_that_cannot_be_served_is_refused_at_the_start() {
    for (flags, cause) in [
        ("--bot json:./nowhere", "nowhere"),
        ("--bot bot.py", "json:COMMAND"),
        ("--bot level2=random", "built-in"),
        ("--bot 'a b=random'", "a name is"),
        ("--bot random --bot master", "two bots"),
        ("--bot network:weights=nowhere", "nowhere"),
    ] {
        let ran = Sandbox::new().run(&format!("serve --port 0 {flags}"), "");
        assert!(ran.code == Some(2) && ran.err.contains(cause), "{flags}: {}", ran.err);
    }
}

//! The commands, their JSON and their exit codes, through the real program.

mod common;

use std::fs;
use std::process::Stdio;

use common::Sandbox;
use serde_json::json;

#[test]
fn show_gives_the_position_moves_turn_and_outcome() {
    let sandbox = Sandbox::new();
    let shown = sandbox.json("show lasca --moves 9-13");
    assert_eq!(shown["position"], "b,b,b,b/b,b,b/b,b,b,b/-,w,-/w,-,w,w/w,w,w/w,w,w,w b");
    let rest = ["moves", "to_move", "legal", "outcome"].map(|key| shown[key].clone());
    assert_eq!(rest, [json!(["c3-d4"]), json!(1), json!(["e5xc3"]), json!(null)]);

    let over = sandbox
        .json("show lasca --position '-,-,-,-/-,-,-/-,-,bW,-/-,-,-/-,-,-,-/-,-,-/-,-,-,- w'");
    assert_eq!([&over["to_move"], &over["outcome"]], [&json!(null), &json!({ "winners": [1] })]);
}

#[test]
fn show_gives_each_seat_of_a_card_game_only_its_own_hand() {
    let sandbox = Sandbox::new();
    let setup = "show brisca:suits=2,match=off --position \
        '1o 2o 3o 4o 5o 6o 7o 10o 11o 12o 1c 2c 3c 4c 5c 6c 7c 10c 11c 12c'";
    let waiting = sandbox.json(&format!("{setup} --seat 1"));
    assert_eq!([&waiting["position"], &waiting["legal"]], [&json!(null), &json!([])]);
    assert_eq!(waiting["view"]["hand"], json!(["4o", "5o", "6o"]));
    assert!(["1o", "2o", "3o", "7o"].iter().all(|card| !waiting.to_string().contains(card)));

    let mut moves = String::new();
    while let Some(card) = sandbox.json(&format!("{setup} --moves '{moves}'"))["legal"][0].as_str()
    {
        moves += &format!("{card} ");
    }
    let points = &sandbox.json(&format!("{setup} --moves '{moves}'"))["outcome"]["points"];
    assert_eq!(points[0].as_u64().unwrap() + points[1].as_u64().unwrap(), 60);
}

#[test]
fn perft_and_analyze_answer_in_json() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.json("perft lasca --depth 9"), json!({ "nodes": 5692 }));
    let found = sandbox.json("analyze gomoku --moves a1h8b1h9c1h10d1h11 --bot mcts:nodes=5000");
    assert_eq!([&found["best"], &found["proven"]], ["e1", "win"]);
    assert!(found["nodes"].as_u64() > Some(0) && found["ms"].is_u64());
}

#[test]
fn match_counts_each_bots_wins_as_given() {
    let sandbox = Sandbox::new();
    let duel = sandbox.json("match lasca random minimax:depth=4 --games 9 --seed 1");
    assert_eq!(
        ["games", "wins", "draws", "failures"].map(|key| &duel[key]),
        [&json!(9), &json!([0, 9]), &json!(0), &json!(0)]
    );
    assert_eq!(
        ["pairs", "elo", "elo_low"].map(|key| &duel[key]),
        [&json!([4, 0, 0, 0, 0]), &json!(null), &json!(null)]
    );
    assert!(duel["elo_high"].is_f64());
    assert_eq!(sandbox.json("match mines:mines=0 random --games 5")["wins"], json!([5]));
    assert_eq!(fs::read_dir(sandbox.path("home/runs")).unwrap().count(), 0);
}

#[test]
fn a_match_plays_its_files_openings_and_saves_games_that_show_reads() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("book"), "\u{feff}Openings\r\n0,0, 1,1\r\n\r\nA1;B2\r\n").unwrap();
    sandbox.text(
        "match gomoku random random --games 4 --openings book --records games --report page.html",
        "",
    );
    let games = fs::read_to_string(sandbox.path("games")).unwrap();
    assert_eq!(
        [games.matches("moves: h8 i7 ").count(), games.matches("moves: a1 b2 ").count()],
        [2, 2]
    );
    assert!(sandbox.json("show --file games")["outcome"].is_object());
    assert!(
        fs::read_to_string(sandbox.path("page.html"))
            .unwrap()
            .contains("ludoteca match gomoku random random")
    );
}

#[test]
fn a_killed_match_resumes_to_the_result_of_a_whole_one() {
    let sandbox = Sandbox::new();
    let line = "match snort mcts:nodes=60 random --games 1200 --journal journal";
    let mut child = sandbox.command(line).stdout(Stdio::null()).spawn().unwrap();
    while fs::read_to_string(sandbox.path("journal")).map_or(0, |text| text.lines().count()) < 5 {
        std::thread::yield_now();
    }
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success(), "it finished before it was killed");
    let again = sandbox.command(line).output().unwrap();
    assert_eq!(again.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&again.stderr).contains("journal holds an earlier run"));
    let resumed = sandbox.json(&format!("{line} --resume"));
    fs::remove_file(sandbox.path("journal")).unwrap();
    assert_eq!(resumed, sandbox.json(&format!("{line} --seed {}", resumed["seed"])));
}

#[test]
fn plain_play_explains_a_refusal_undoes_and_ends_with_its_input() {
    let sandbox = Sandbox::new();
    let said = sandbox.text("--plain play snort --vs human", "a1\r\nD5\nd4\nundo\nd4\nhelp\n");
    let expected =
        ["O plays d5", "d4 is next to O's stone on d5", "O plays d4", "takes back your last move"];
    assert!(expected.iter().all(|line| said.contains(line)), "{said}");
    let said = sandbox.text("play lasca --vs human --moves c3-d4", "a5-b4\n7\n1\nquit\n1\n");
    assert!(
        said.contains("a capture is compulsory: e5xc3")
            && said.contains("pick a number from 1 to 1")
    );
    assert_eq!(said.matches(" plays ").collect::<Vec<_>>().len(), 1);
}

#[test]
fn each_game_can_be_watched_to_its_end() {
    let sandbox = Sandbox::new();
    for game in ["snort", "lasca", "brisca", "gomoku"] {
        let said = sandbox.text(&format!("play {game} --players random random --seed 3"), "");
        assert!(said.ends_with(" wins.\n"), "{game}: {said}");
    }
    assert!(sandbox.text("play mines --players random --seed 3", "").ends_with("Lost.\n"));
}

#[test]
fn with_no_command_it_offers_the_five_games() {
    let said = Sandbox::new().text("", "99\n3\ne5\n");
    let titles = ["Snort", "Lasca", "Minesweeper", "Brisca", "Gomoku", "from 1 to", "Mines: 10"];
    assert!(titles.iter().all(|title| said.contains(title)), "{said}");
}

#[test]
fn bad_input_exits_2_and_names_the_cause() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("book"), "h8 i9\nh8 h8\n").unwrap();
    for (line, cause) in [
        ("show gomuku", "did you mean gomoku?"),
        ("show snort:size=0", "with sides from 1 to 12"),
        ("show snort:size=12", "144 squares, and Snort allows 1 to 121"),
        ("show mines:size=5,mines=30", "takes from 0 to 16"),
        ("show mines --position '2??/???/??? 1'", "no layout"),
        ("show brisca --position '1o 2o 1o'", "1o is in the pack twice"),
        ("show snort --moves 'd5 d4'", "move 2 (d4): d4 is next to X's stone on d5"),
        ("show lasca --seat 2", "seats are numbered from 0 to 1"),
        ("show --file nowhere", "cannot read nowhere"),
        ("perft lasca --depth -1", "from 0 to 64"),
        ("analyze lasca --bot spectrum", "lasca has no bot 'spectrum'"),
        ("analyze gomoku --bot spectrum", "needs a board that wraps"),
        ("play mines --vs random", "one seat"),
        ("match lasca random", "takes two bots"),
        ("match lasca random mcts:nodes=0", "from 1 to 4000000000"),
        ("match lasca random random --games 0", "from 1 to 1000000000"),
        ("match lasca random random --sprt 5,0", "ELO0 below ELO1"),
        ("match lasca random random --shard 3/2 --seed 1", "K from 1 to N"),
        ("match brisca random ugi:engine", "cannot keep the secrets"),
        ("match gomoku:spectrum random gomocup:engine", "cannot express wrap"),
        ("match gomoku random random --openings book", "book: line 2: move 2 (h8)"),
        ("match snort random json:./no-such-engine", "never started"),
        ("match gomoku random random --openings book --records ./book", "named for two purposes"),
        ("match gomoku random random --records book --resume", "drop --resume"),
        ("solve mines --position '4?/?? 3'", "no layout"),
        ("generate lasca", "lasca has no boards"),
        ("generate mines:size=2,mines=1,start=safe,guess=never --ms 10", "that needs no guess"),
        ("resume", "there is no unfinished game"),
        ("export 5", "the history has no game 5"),
        ("import missing", "cannot read missing"),
        ("merge book", "is not the journal"),
    ] {
        let ran = sandbox.run(line, "");
        assert_eq!((ran.code, ran.out.as_str()), (Some(2), ""), "{line}");
        assert!(ran.err.starts_with("error: ") && ran.err.contains(cause), "{line}: {}", ran.err);
    }
}

#[test]
fn solve_gives_exact_odds_with_reasons_or_none_at_all() {
    let sandbox = Sandbox::new();
    let solved = sandbox.json("solve mines --position '1?1??? 2'");
    assert_eq!(solved["probabilities"], json!({ "b1": 1.0, "d1": 0.0, "e1": 0.5, "f1": 0.5 }));
    let reason = "the 1 on c1 already touches its mine on b1, so d1 is safe";
    let step = json!({ "rule": "one-number", "numbers": ["c1"], "safe": ["d1"], "mines": [], "reason": reason });
    assert_eq!(solved["deductions"][1], step);

    let lattice = format!("{}/{}/", "?".repeat(80), "?3".repeat(40)).repeat(40);
    let solved = sandbox.json(&format!("solve mines --position '{lattice} 2000' --ms 100"));
    assert_eq!((&solved["proven"], solved.get("probabilities")), (&json!(false), None));
    let advice = sandbox.json(&format!("analyze mines --position '{lattice} 2000'"));
    assert!(advice["reasons"][0].as_str().unwrap().contains("rough estimate"));
}

#[test]
fn a_seed_generates_the_same_boards_and_each_is_a_position() {
    let sandbox = Sandbox::new();
    let line = "generate mines:guess=never --count 3 --seed 5";
    let ids = sandbox.text(line, "");
    assert_eq!((ids.lines().count(), &ids), (3, &sandbox.text(line, "")));
    let first = sandbox.json("generate mines:guess=never --seed 5");
    assert_eq!((first["id"].as_str(), first["3bv"].is_u64()), (ids.lines().next(), true));
    let advice = sandbox.json(&format!("analyze mines --position {}", first["id"]));
    assert!(
        advice["reasons"].as_array().unwrap().last().unwrap().as_str().unwrap().contains("safe")
    );
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    for line in ["games", "play gomoku --players random random"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(line).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{line}");
    }
}

#[test]
fn a_weights_file_plays_and_an_unfit_one_names_its_fault() {
    let sandbox = Sandbox::new();
    let weights = include_bytes!("../crates/cards/weights/four.safetensors");
    let mut changed = weights.to_vec();
    changed[weights.len() / 2] ^= 4;
    for (name, bytes) in
        [("Four Up", &weights[..]), ("cut", &weights[..900]), ("changed", &changed)]
    {
        std::fs::write(sandbox.path(name), bytes).unwrap();
    }
    let line = "match brisca:players=4 network \"NETWORK:weights='Four Up'\" --games 20";
    assert_eq!(sandbox.json(line)["wins"], json!([10, 10]));
    for (game, file, cause) in [
        ("brisca", "'Four Up'", "(4 players, hands of 3, 40 cards), not for cards-1 (2 players"),
        ("brisca:players=4", "cut", "cut: the weights file is damaged"),
        ("brisca:players=4", "changed", "changed: the weights file is damaged"),
        ("brisca", "absent", "cannot read absent"),
        ("brisca", "", "weights=FILE"),
    ] {
        for bot in ["network", "master"] {
            let ran = sandbox.run(&format!("analyze {game} --bot \"{bot}:weights={file}\""), "");
            assert!(ran.code == Some(2) && ran.err.contains(cause), "{file}: {}", ran.err);
        }
    }
}

#[test]
fn gomoku_is_solved_and_analysed_in_several_lines_as_they_come() {
    let (sandbox, game) = (Sandbox::new(), "gomoku --moves 'f8 a1 g8 a3 h6 a5 h7 o15'");
    let solved = sandbox.json(&format!("solve {game}"));
    assert_eq!((&solved["proven"], &solved["winner"]), (&json!(true), &json!(0)));
    assert_eq!(solved["winning_moves"], json!([solved["line"][0]]));
    assert_eq!(sandbox.json("solve gomoku --moves 'h8 i9' --ms 50")["proven"], false);

    let analysed = sandbox.json(&format!("analyze {game} --lines 3 --bot master:depth=5"));
    // White's two fours put it off by four plies.
    assert_eq!((&analysed["proven"], &analysed["plies"]), (&json!("win"), &json!(9)));
    assert_eq!(analysed["lines"].as_array().unwrap().len(), 3);
    let ran = sandbox.run("analyze gomoku --moves 'h8 i9' --lines 2 --bot master:depth=3", "");
    assert!(ran.err.lines().count() == 6 && ran.err.starts_with("depth 1"), "{}", ran.err);
    assert!(ran.out.contains("Others"), "{}", ran.out);
}

#[test]
fn renju_marks_a_forbidden_point_and_says_why() {
    let (sandbox, game) = (Sandbox::new(), "gomoku:rule=renju --moves 'f8 a1 g8 a3 h6 a5 h7 o15");
    let shown = sandbox.json(&format!("show {game}'"));
    assert_eq!(shown["view"]["forbidden"], json!([{ "point": "h8", "foul": "double-three" }]));
    assert!(!shown["legal"].as_array().unwrap().contains(&json!("h8")));
    assert!(sandbox.run(&format!("show {game} h8'"), "").err.contains("two open threes"));
}

#[test]
fn a_game_is_hinted_and_then_reviewed_by_its_number_in_any_language() {
    let sandbox = Sandbox::new();
    let played = sandbox.text("play snort:size=3 --plain", "hint\nhint\na2\nresign\n");
    assert!(
        played.contains("Look among the lit squares") && played.contains("Play b2."),
        "{played}"
    );
    let review = sandbox.json("review 1");
    let first = ["move", "best", "loss", "verdict"].map(|field| review["moves"][0][field].clone());
    assert_eq!(json!(first), json!(["a2", "b2", 1.0, "blunder"]));
    assert!(sandbox.text("review 1", "").contains("Turning points\n\nMove 1, X"));
    for line in ["review 1 --lang pt", "--lang PT_br review 1"] {
        assert_ne!(sandbox.json(line)["moves"][0]["reason"], review["moves"][0]["reason"]);
    }
    let best = sandbox.json("puzzle snort --seed 4")["solution"]["best"].take();
    assert_eq!(sandbox.json(&format!("puzzle snort --seed 4 --answer {best}"))["right"], true);
}

#[test]
fn completions_and_man_pages_know_the_commands() {
    let sandbox = Sandbox::new();
    for shell in ["bash", "zsh", "fish", "PowerShell"] {
        assert!(sandbox.text(&format!("completions {shell}"), "").contains("fixed-seats"));
    }
    assert!(sandbox.text("completions bash", "").contains("mines:expert"));
    assert!(sandbox.text("completions fish", "").contains("level2"));
    assert!(sandbox.text("man", "").contains("ludoteca\\-tournament(1)"));
    sandbox.text("man --dir pages/man1", "");
    let page = std::fs::read_to_string(sandbox.path("pages/man1/ludoteca-match.1")).unwrap();
    assert!(page.contains("sprt"));
}

#[test]
#[cfg(unix)]
fn bash_completes_the_last_option_of_a_game() {
    let script = Sandbox::new().text("completions bash", "");
    let complete = |line: &str, end: &str| {
        let call = format!(
            "{script}\nCOMP_LINE='{line}' COMP_POINT={}; _ludoteca_options ludoteca '{end}'; echo ${{COMPREPLY[*]}}",
            line.len()
        );
        let bash = assert_cmd::Command::new("bash").write_stdin(call).output().unwrap();
        String::from_utf8(bash.stdout).unwrap()
    };
    assert_eq!(complete("ludoteca play mines:ex", "ex"), "expert\n");
    assert_eq!(complete("ludoteca play gomoku:rule=r", "r"), "renju\n");
    assert_eq!(complete("ludoteca play renju:opening=t", "t"), "taraguchi\n");
    assert_eq!(complete("ludoteca play minesweeper:ex", "ex"), "expert\n");
    assert_eq!(complete("ludoteca play gomoku:size=9,wrap=t", "t"), "true\n");
    assert_eq!(complete("ludoteca play gomoku:renju,si", "renju,si"), "renju,size=\n");
}

#[test]
fn the_coach_tells_the_truth_of_a_lost_game() {
    let (sandbox, lost) = (Sandbox::new(), "h8 g10 a1 g9 a3 g7 a5 g8");
    let hint = sandbox.json(&format!("hint gomoku --moves '{lost}'"));
    assert!(["g6", "g11"].contains(&hint["best"].as_str().unwrap()), "{hint}");
    let review = sandbox.json(&format!("review gomoku --moves '{lost} a4'"));
    let reason = review["moves"][8]["reason"].as_str().unwrap();
    assert!(
        reason.starts_with("a4 could not save the game. It leaves White to make five"),
        "{reason}"
    );
    let review = sandbox.json("review lasca --moves a3-b4");
    assert!(review["moves"][0]["reason"].as_str().unwrap().contains("It allows c5xa3"), "{review}");
}

#[test]
fn a_game_goes_by_its_title_too() {
    for spec in ["Minesweeper:expert", "buscaminas:expert"] {
        assert_eq!(Sandbox::new().json(&format!("show {spec}"))["game"], "mines:expert");
    }
    assert_eq!(Sandbox::new().json("show Cats-and-Dogs")["game"], "snort:cats-and-dogs");
    assert_eq!(
        Sandbox::new().json("show cats-and-dogs:size=5")["game"],
        "snort:size=5,opening=centre"
    );
}

//! The engine's side of UGI.

use std::time::{Duration, Instant};

use ludoteca_core::{Budget, Clock, Limits, Outcome, Score, Seat, Turn, Watcher, split_moves};
use ludoteca_table::{ChosenMove, Record, Table, printable};

use super::{SearchThread, tell, within};
use crate::{Error, VERSION};

pub fn serve(
    table: Table,
    mut search_thread: SearchThread,
    lines: impl Iterator<Item = Result<String, Error>>,
) -> Result<(), Error> {
    let game = table.record().game.clone();
    // After a position that was refused there is none, so that no move is made in the wrong one.
    let mut table = Some(table);
    for line in lines {
        let line = line?;
        let words: Vec<&str> = line.split_whitespace().collect();
        let done = match (words[0].to_ascii_lowercase().as_str(), &words[1..]) {
            ("ugi", _) => {
                tell(&format!(
                    "id name Ludoteca {VERSION}\nid author The Ludoteca developers\nugiok"
                ));
                Ok(())
            }
            ("isready", _) => {
                tell("readyok");
                Ok(())
            }
            ("setoption", _) => Ok(()),
            ("uginewgame", _) => {
                search_thread.renew(table.insert(Table::open(Record::new(&game))?))
            }
            ("position", words) => {
                table = None;
                position(&game, words).map(|new| table = Some(new))
            }
            ("go", words) => go(table.as_ref(), &mut search_thread, words).inspect_err(|_| {
                search_thread.wait();
                tell("bestmove none");
            }),
            ("query", words) => query(table.as_ref(), words).map(|answer| {
                search_thread.wait();
                tell(&format!("response {answer}"));
            }),
            ("stop", _) => {
                search_thread.stop();
                Ok(())
            }
            ("quit", _) => {
                search_thread.stop();
                break;
            }
            (other, _) => Err(Error::Input(format!("unknown command {}", printable(other)))),
        };
        if let Err(error) = done {
            tell(&format!("info string error: {error}"));
        }
    }
    Ok(())
}

fn position(game: &str, words: &[&str]) -> Result<Table, Error> {
    let split = words.iter().position(|&word| word == "moves").unwrap_or(words.len());
    let mut record = Record::new(game);
    match words[..split] {
        ["startpos"] | ["fen", "startpos"] => {}
        ["fen", ref text @ ..] => record.position = Some(text.join(" ")),
        _ => return Err(Error::Input("position takes startpos, or fen and a position".into())),
    }
    let moves = words[split..].iter().skip(1).flat_map(|word| split_moves(word));
    record.moves = moves.map(str::to_owned).collect();
    Ok(Table::open(record)?)
}

fn no_position() -> Error {
    Error::Input("the last position was refused".into())
}

fn go(
    table: Option<&Table>,
    search_thread: &mut SearchThread,
    words: &[&str],
) -> Result<(), Error> {
    let table = table.ok_or_else(no_position)?;
    let seat = table.turn().seat().ok_or_else(|| Error::Input("the game is over".into()))?;
    let number = |key: &str| match words.iter().skip_while(|&&word| word != key).nth(1) {
        None => Ok(None),
        Some(word) => match word.parse::<i64>() {
            Ok(number) => Ok(Some(number.max(0) as u64)),
            Err(_) => {
                Err(Error::Input(format!("{key} takes a whole number, not {}", printable(word))))
            }
        },
    };
    let endless = words.contains(&"infinite");
    let ms = if endless { Some(Limits::MAX_MS) } else { number("movetime")?.map(within) };
    let depth = number("depth")?.map(|depth| depth.clamp(1, Limits::MAX_DEPTH.into()) as u32);
    let nodes = number("nodes")?.map(|nodes| nodes.clamp(1, Limits::MAX_NODES));
    let mut budget = Budget::from(Limits::new(ms, nodes, depth));
    let increment = Duration::from_millis(number(&format!("p{}inc", seat.0 + 1))?.unwrap_or(0));
    let remaining = number(&format!("p{}time", seat.0 + 1))?.map(Duration::from_millis);
    budget.clock = remaining.map(|remaining| Clock { remaining, increment });
    budget.analysing = endless;
    let began = Instant::now();
    budget.watcher = endless.then(|| {
        Watcher::new(1, move |progress| {
            let (score, line) = &progress.lines[0];
            tell(&info((progress.depth, progress.nodes, began.elapsed()), Some(*score), line));
        })
    });
    search_thread.think(table.sight(Some(seat)), budget, endless, answer);
    Ok(())
}

fn info(
    (depth, nodes, took): (u32, u64, Duration),
    score: Option<Score>,
    line: &[String],
) -> String {
    let score = match score {
        Some(Score::Lead(lead)) => format!(" score cp {lead}"),
        Some(Score::Plies(plies)) => format!(" score mate {}", (plies + plies.signum()) / 2),
        _ => String::new(),
    };
    format!(
        "info depth {depth}{score} time {} nodes {nodes} pv {}",
        took.as_millis(),
        line.join(" ")
    )
}

fn answer(ChosenMove { best, analysis, took }: ChosenMove) -> String {
    let line = if analysis.line.is_empty() { vec![best.clone()] } else { analysis.line };
    format!(
        "{}\nbestmove {best}",
        info((analysis.depth, analysis.nodes, took), analysis.score, &line)
    )
}

fn query(table: Option<&Table>, words: &[&str]) -> Result<String, Error> {
    let table = table.ok_or_else(no_position)?;
    let turn = table.turn();
    // The games that UGI fits alternate, so a finished one still has a side whose turn it would be.
    let next = turn.seat().or(table.movers().last().map(|seat| seat.other()));
    Ok(match (words, turn) {
        (["p1turn"], _) => (next != Some(Seat::SECOND)).to_string(),
        (["gameover"], _) => turn.outcome().is_some().to_string(),
        (["result"], Turn::Seat(_)) => "none".into(),
        (["result"], Turn::Over(Outcome::NO_WINNER)) => "draw".into(),
        (["result"], Turn::Over(outcome)) if outcome.is_won_by(Seat::FIRST) => "p1win".into(),
        (["result"], _) => "p2win".into(),
        _ => return Err(Error::Input("query takes p1turn, gameover or result".into())),
    })
}

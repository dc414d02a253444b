//! The commands that Yixin-Board adds to Gomocup's protocol, and the messages that it parses.

use ludoteca_core::{Progress, STRONGEST, Score, Seat, Square};
use ludoteca_table::printable;

use super::openings::{OpeningTurn, SWAP2_TURN, swap2_moves};
use super::{Brain, Coordinates, Lines, block, refusal};
use crate::Error;
use crate::serve::tell;

/// The most threads that it may ask for, and the largest table, as a power of two in kilobytes.
const MAX_THREADS: i64 = 64;
const MAX_HASH_SIZE: u32 = 22;
/// The most lines that it may ask for.
const MAX_LINES: usize = 64;
/// The value that it shows for a win. Those of other positions lie far below.
const WIN_VALUE: i32 = 10_000;

/// Tells of a finished depth: the best move for the board, and every line for the log.
pub fn report(Progress { depth, nodes, lines, .. }: &Progress, coordinates: Coordinates) {
    let described = |score: &Score| match *score {
        Score::Chance(chance) => {
            (((chance - 0.5) * 2_000.0) as i32, format!("{:.0}%", 100.0 * chance))
        }
        Score::Plies(plies @ 1..) => (WIN_VALUE, format!("wins in {plies}")),
        Score::Plies(plies) => (-WIN_VALUE, format!("loses in {}", -plies)),
        _ => (0, String::new()),
    };
    if let Some((score, line)) = lines.first() {
        let best = coordinates.write(&line[0]).expect("a search plays points");
        tell(&format!("MESSAGE REALTIME BEST {best}\nMESSAGE REALTIME VAL {}", described(score).0));
        tell(&format!("MESSAGE REALTIME PV {}", line.join(" ")));
    }
    for (number, (score, line)) in (1..).zip(lines) {
        let (verdict, line) = (described(score).1, line.join(" "));
        tell(&format!("MESSAGE ({number}) {verdict} | depth {depth} | {nodes} nodes | {line}"));
    }
}

/// A point as the messages of an opening give it.
fn spaced(mv: &str, coordinates: Coordinates) -> Option<String> {
    Some(coordinates.write(mv)?.replace(',', " "))
}

/// A message for each stone among `moves`, which are numbered from `first`.
fn stone_messages(rule: &str, first: usize, moves: &[String], coordinates: Coordinates) -> String {
    let points = moves.iter().filter_map(|it| spaced(it, coordinates));
    let lines: Vec<_> = (first..)
        .zip(points)
        .map(|(number, it)| format!("MESSAGE {rule} MOVE{number} {it}"))
        .collect();
    lines.join("\n")
}

fn number(text: &str) -> Result<usize, Error> {
    text.trim().parse().map_err(|_| refusal(format!("'{}' is not a number", printable(text))))
}

impl Brain {
    /// Like [`Brain::answer`], for the commands that begin with `YX`.
    pub(super) fn answer_yixin(
        &mut self,
        command: &str,
        rest: &str,
        lines: Lines,
    ) -> Result<Option<Result<(), Error>>, Error> {
        let step = |rule: &str| command.strip_prefix(rule)?.parse::<u8>().ok();
        Ok(Some(match (command, step("YXSWAP2STEP"), step("YXSOOSORVSTEP")) {
            ("YXSHOWINFO", ..) => {
                tell(&format!(
                    "MESSAGE INFO MAX_THREAD_NUM {MAX_THREADS}\nMESSAGE INFO MAX_HASH_SIZE {MAX_HASH_SIZE}"
                ));
                Ok(())
            }
            ("YXBOARD", ..) => block(lines)?.and_then(|it| self.set_up(&it)),
            ("YXNBEST", ..) => {
                number(rest).and_then(|count| self.think(Some(count.min(MAX_LINES))))
            }
            ("YXSHOWFORBID", ..) => self.show_forbidden(),
            ("YXHASHCLEAR", ..) => self.renew(),
            // It sends these by itself, and no point is ever blocked.
            ("YXBLOCKRESET" | "YXBLOCKPATHRESET", ..) => Ok(()),
            (_, Some(step @ 1..=3), _) => self.swap2_step(step),
            (.., Some(1)) => self.soosyrv_step(1, rest, &[]),
            (.., Some(step @ 2..=6)) => {
                block(lines)?.and_then(|it| self.soosyrv_step(step, rest, &it))
            }
            _ => return Ok(None),
        }))
    }

    /// Only `master` is given threads, and only if its spec names no option.
    pub(super) fn set_threads(&mut self, count: i64) {
        let spec = &mut self.search_thread.spec;
        let threaded = format!("{STRONGEST}:threads=");
        if spec == STRONGEST
            || spec.strip_prefix(&threaded).is_some_and(|it| it.parse::<u8>().is_ok())
        {
            *spec = format!("{threaded}{}", count.clamp(1, MAX_THREADS));
            self.renew().expect("the rules were valid before");
        }
    }

    /// The first stone is Black's, whoever is to move.
    fn show_forbidden(&mut self) -> Result<(), Error> {
        let is_first_own = self.stones().first().is_none_or(|it| it.1);
        let scene = self.table(Seat((!is_first_own).into()))?.sight(None).scene();
        let points = scene["forbidden"].as_array().into_iter().flatten();
        let points = points.filter_map(|it| self.coordinates().write(it["point"].as_str()?));
        let digits =
            |point: String| point.split(',').map(|it| format!("{it:0>2}")).collect::<String>();
        tell(&format!("FORBID {}.", points.map(digits).collect::<String>()));
        Ok(())
    }

    /// After a choice of White, Yixin-Board asks for the move with `BOARD`.
    fn swap2_step(&mut self, step: u8) -> Result<(), Error> {
        let stones: Vec<Square> = self.stones().iter().map(|it| it.0).collect();
        let moves = swap2_moves(if step == 1 { &[] } else { &stones })?;
        let turn = OpeningTurn { rule: "swap2", moves, max_moves: SWAP2_TURN, last: Some("white") };
        self.open(turn, move |moves, coordinates| match moves[0].as_str() {
            "black" => format!("MESSAGE SWAP2 SWAP{} YES", step - 1),
            "white" => format!("MESSAGE SWAP2 SWAP{} NO", step - 1),
            "add-two" => stone_messages("SWAP2", 4, moves, coordinates),
            _ => stone_messages("SWAP2", 1, moves, coordinates),
        })
    }

    /// The steps are the three stones, a swap, the fourth stone with its number, a swap, the offers and the pick.
    fn soosyrv_step(&mut self, step: u8, count: &str, lines: &[String]) -> Result<(), Error> {
        let stones: Vec<String> = self.points(lines)?.iter().map(Square::to_string).collect();
        let (declared, wanted) = match step {
            1 => (0, 0),
            2 | 3 => (0, 3),
            4 | 5 => (number(count)?, 4),
            _ => (stones.len().saturating_sub(4), stones.len().max(5)),
        };
        if stones.len() != wanted {
            return Err(refusal(format!("this step needs {wanted} stones, not {}", stones.len())));
        }
        let mut moves = stones[..wanted.min(3)].to_vec();
        moves.extend((step >= 3).then(|| "keep".to_owned()));
        moves.extend(
            stones.get(3).into_iter().flat_map(|it| [it.clone(), format!("offer-{declared}")]),
        );
        moves.extend((step >= 5).then(|| "keep".to_owned()));
        moves.extend(stones.into_iter().skip(4));
        let max_moves = [3, 1, 2, 1, declared, 1][usize::from(step) - 1];
        self.open(
            OpeningTurn { rule: "soosyrv", moves, max_moves, last: None },
            move |moves, coordinates| {
                let point = |mv: &String| spaced(mv, coordinates).expect("it is a point");
                let swap = |number, taken| {
                    format!(
                        "MESSAGE SOOSORV SWAP{number} {}",
                        if moves[0] == taken { "YES" } else { "NO" }
                    )
                };
                match step {
                    1 => stone_messages("SOOSORV", 1, moves, coordinates),
                    2 => swap(1, "black"),
                    3 => format!(
                        "MESSAGE SOOSORV MOVE4 {} {}",
                        point(&moves[0]),
                        moves[1].trim_start_matches("offer-")
                    ),
                    4 => swap(2, "white"),
                    5 => {
                        let words = ["REFRESH".to_owned()]
                            .into_iter()
                            .chain(moves.iter().map(point))
                            .chain(["DONE".to_owned()]);
                        words
                            .map(|it| format!("MESSAGE SOOSORV MOVE5 {it}"))
                            .collect::<Vec<_>>()
                            .join("\n")
                    }
                    _ => format!("MESSAGE SOOSORV MOVE5C {}", point(&moves[0])),
                }
            },
        )
    }
}

//! `ludoteca analyze`.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use clap::Args;
use ludoteca_arena::engines;
use ludoteca_core::{
    Analysis, Budget, Limits, Progress, STRONGEST, Score, Seed, Verdict, Watcher, msg,
};
use ludoteca_table::{ChosenMove, Error, Fault, Language, printable};
use serde_json::{Value, json};

use crate::setup::Setup;
use crate::values;

/// A line that is shown as it comes is cut to so many moves.
const SHOWN_MOVES: usize = 10;

type Lines = Vec<(Score, Vec<String>)>;

/// Ask a bot for its move, its line and its reasons
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca analyze lasca --moves c3-d4 --bot minimax:depth=12")]
pub struct Analyze {
    #[command(flatten)]
    setup: Setup,
    /// The bot; one that names no limit thinks for a second [default: master]
    #[arg(long)]
    bot: Option<String>,
    /// Show so many of the best moves, if the bot can
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = values::number(1, 100))]
    lines: u64,
    /// Think until Ctrl-C, or until the result is clear
    #[arg(long)]
    infinite: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn score_text(score: Score) -> String {
    match score {
        Score::Chance(chance) => format!("{:.1}%", 100.0 * chance.clamp(0.001, 0.999)),
        Score::Lead(lead) => format!("{:+.2}", f64::from(lead) / 100.0),
        Score::Plies(plies @ 1..) => format!("win in {plies}"),
        Score::Plies(plies) => format!("loss in {}", -plies),
        Score::Proven(verdict) => verdict.name().to_owned(),
        _ => String::new(),
    }
}

/// `fields`, and one more for each kind of score.
fn with_score(mut fields: Value, score: Option<Score>) -> Value {
    let (key, value) = match score {
        Some(Score::Chance(chance)) => ("chance", json!(chance)),
        Some(Score::Lead(lead)) => ("lead", json!(f64::from(lead) / 100.0)),
        Some(Score::Plies(plies)) => ("plies", json!(plies)),
        Some(Score::Proven(verdict)) => ("chance", json!(verdict.score())),
        _ => ("", Value::Null),
    };
    for name in ["chance", "lead", "plies"] {
        fields[name] = if name == key { value.clone() } else { Value::Null };
    }
    fields
}

/// Shows a depth that has just been finished.
fn show(progress: &Progress, began: Instant) {
    let mut heading = format!("depth {:<3} {:>7} ms", progress.depth, began.elapsed().as_millis());
    for (score, moves) in &progress.lines {
        let moves = moves[..moves.len().min(SHOWN_MOVES)].join(" ");
        crate::note(format_args!("{heading:<20} {:>11}  {moves}", score_text(*score)));
        heading.clear();
    }
}

impl Analyze {
    /// The budget, whose watcher leaves the latest lines in `lines`.
    fn budget(&self, lines: Arc<Mutex<Lines>>) -> Budget {
        let mut budget = match self.infinite {
            true => Limits::ms(Limits::MAX_MS).into(),
            false => Budget::from(Limits::ms(1_000)),
        };
        let (stop, began, is_shown) =
            (budget.stop.clone(), Instant::now(), !self.json || self.infinite);
        // Without a handler the signal ends the program, and the lines so far have been shown.
        let _ = self.infinite.then(|| ctrlc::set_handler(move || stop.raise()));
        budget.analysing = true;
        budget.watcher = Some(Watcher::new(self.lines as usize, move |progress| {
            lines.lock().expect("no holder panics").clone_from(&progress.lines);
            is_shown.then(|| show(progress, began));
        }));
        budget
    }

    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let lines = Arc::default();
        let budget = self.budget(Arc::clone(&lines));
        let table = self.setup.table(Seed(0), language)?;
        let spec = self.bot.as_deref().unwrap_or(STRONGEST);
        let mut bot = engines::player(spec, &table, &engines::Options::default())?;
        let seat = table.turn().seat().ok_or(Error(msg!("game-over")))?;
        self.setup.count_hint()?;
        let failed = |fault: Fault| match printable(spec) {
            name if fault.never_started => {
                ludoteca_arena::Error::NeverStarted { name, fault }.into()
            }
            name => anyhow::anyhow!("{name} {fault}"),
        };
        bot.begin(&table.seating(seat)).map_err(failed)?;
        let ChosenMove { best, analysis, took } =
            bot.choose(&table.sight(Some(seat)), &budget).map_err(failed)?;
        let refused = |why| failed(bot.reject_move(format!("played an illegal move: {why}")));
        let best = table.read_move(&best).map_err(refused)?;

        let Analysis { nodes, depth, score, proven, line, reasons, others, .. } = analysis;
        let (ms, reasons) =
            (took.as_millis(), reasons.iter().map(|it| language.say(it)).collect::<Vec<_>>());
        let reported = std::mem::take(&mut *lines.lock().expect("no holder panics"));
        let mut lines: Vec<_> = reported.into_iter().map(|it| (Some(it.0), it.1)).collect();
        if !others.is_empty() {
            lines = vec![(score, vec![best.clone()])];
            lines.extend(others.into_iter().map(|(mv, score)| (score, vec![mv])));
        }
        if self.json {
            let one = |(score, line): &(_, _)| with_score(json!({ "line": line }), *score);
            let fields = json!({
                "best": best, "nodes": nodes, "ms": ms, "proven": proven, "bot": spec, "depth": depth,
                "line": line, "reasons": reasons, "lines": lines.iter().map(one).collect::<Value>(),
            });
            return crate::print(with_score(fields, score));
        }
        let others = lines.iter().filter(|(_, line)| self.lines > 1 && line[0] != best);
        let other = |(score, line): &(Option<Score>, Vec<String>)| match score {
            Some(score) => format!("{} ({})", line[0], score_text(*score)),
            None => line[0].clone(),
        };
        let others: Vec<_> = others.map(other).collect();
        let name = Language::ENGLISH.say(&table.seat_name(seat));
        let result = proven.map(Verdict::name);
        let plies = if depth > 0 { format!("depth {depth}, ") } else { String::new() };
        let rows = [
            ("Bot", Some(printable(spec))),
            ("Best", Some(best)),
            ("Proven", result.map(|result| format!("a {result} for {name}"))),
            ("Score", score.map(|score| format!("{} for {name}", score_text(score)))),
            ("Line", (line.len() > 1).then(|| line.join(" "))),
            ("Others", (!others.is_empty()).then(|| others.join(", "))),
            ("Why", (!reasons.is_empty()).then(|| reasons.join("; "))),
            ("Search", (nodes > 0).then(|| format!("{nodes} nodes, {plies}{ms} ms"))),
        ];
        let rows =
            rows.into_iter().filter_map(|(label, text)| Some(format!("{label:<7} {}\n", text?)));
        crate::print(rows.collect::<String>())
    }
}

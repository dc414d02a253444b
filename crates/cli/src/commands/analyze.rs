//! `ludoteca analyze`.

use clap::Args;
use ludoteca_arena::engines;
use ludoteca_core::{Analysis, Score, Seed, Verdict, msg};
use ludoteca_table::{Advice, Error, Fault, printable, say};
use serde_json::json;

use crate::setup::Setup;

/// Ask a bot for its move, its line and its reasons
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca analyze lasca --moves c3-d4 --bot minimax:depth=12")]
pub struct Analyze {
    #[command(flatten)]
    setup: Setup,
    /// The bot; one that names no limit thinks for a second [default: the game's strongest]
    #[arg(long)]
    bot: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Analyze {
    pub fn run(self) -> anyhow::Result<()> {
        let table = self.setup.table(Seed(0))?;
        let spec = self.bot.as_deref().unwrap_or(table.strongest());
        let mut bot = engines::player(spec, &table, &engines::Options::default())?;
        let seat = table.turn().seat().ok_or(Error(msg!("game-over")))?;
        let mut budget = ludoteca_tui::usual_budget();
        budget.analysing = true;
        let failed = |fault: Fault| match printable(spec) {
            name if fault.never_started => {
                ludoteca_arena::Error::NeverStarted { name, fault }.into()
            }
            name => anyhow::anyhow!("{name} {fault}"),
        };
        bot.begin(&table.seating(seat)).map_err(failed)?;
        let Advice { best, analysis, took } =
            bot.choose(&table.sight(Some(seat)), &budget).map_err(failed)?;
        let refused = |why| failed(bot.dismiss(format!("played an illegal move: {why}")));
        let best = table.read_move(&best).map_err(refused)?;

        let Analysis { nodes, depth, score, proven, line, reasons, .. } = analysis;
        let (ms, reasons) = (took.as_millis(), reasons.iter().map(say).collect::<Vec<_>>());
        let (chance, lead) = match score {
            Some(Score::Chance(chance)) => (Some(f64::from(chance)), None),
            Some(Score::Lead(lead)) => (None, Some(f64::from(lead) / 100.0)),
            _ => (None, None),
        };
        if self.json {
            return crate::print(json!({
                "best": best, "nodes": nodes, "ms": ms, "proven": proven, "bot": spec, "depth": depth,
                "chance": chance, "lead": lead, "line": line, "reasons": reasons,
            }));
        }
        let name = say(&table.seat_name(seat));
        let result = proven.map(|verdict| match verdict {
            Verdict::Win => "win",
            Verdict::Draw => "draw",
            Verdict::Loss => "loss",
        });
        let plies = if depth > 0 { format!("depth {depth}, ") } else { String::new() };
        let rows = [
            ("Bot", Some(printable(spec))),
            ("Best", Some(best)),
            ("Proven", result.map(|result| format!("a {result} for {name}"))),
            ("Score", chance.map(|chance| format!("{:.1}% for {name}", 100.0 * chance))),
            ("Score", lead.map(|lead| format!("{lead:+.2} for {name}"))),
            ("Line", (line.len() > 1).then(|| line.join(" "))),
            ("Why", (!reasons.is_empty()).then(|| reasons.join("; "))),
            ("Search", (nodes > 0).then(|| format!("{nodes} nodes, {plies}{ms} ms"))),
        ];
        let rows =
            rows.into_iter().filter_map(|(label, text)| Some(format!("{label:<7} {}\n", text?)));
        crate::print(rows.collect::<String>())
    }
}

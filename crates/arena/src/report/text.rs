//! Results for a terminal.

use ludoteca_table::{aligned, printable};

use super::standings::{cross_tables, standings};
use super::wording::{self, names, percent, signed};
use crate::{Forfeit, Format, Results};

/// The results as a table.
pub fn text(results: &Results) -> String {
    let mut blocks = vec![wording::heading(results) + "\n"];
    if results.plan.format == Format::Match {
        let rows = wording::figures(results).into_iter().map(|(label, text)| vec![label, text]);
        blocks.push(aligned(&rows.collect::<Vec<_>>(), |_| false));
        blocks.extend(wording::conclusion(results).map(|sentence| sentence + "\n"));
    } else {
        blocks.extend(tournament(results));
        blocks.extend(wording::forfeits(results).map(|who| format!("Forfeits: {who}\n")));
    }
    blocks.join("\n")
}

fn tournament(results: &Results) -> Vec<String> {
    let names = names(results);
    let label = |player: usize| format!("{:>2} {}", player + 1, names[player]);
    let heading = ["", "Elo", "95%", "Games", "Wins", "Draws", "Losses", "Score"];
    let mut rows = vec![heading.map(str::to_owned).to_vec()];
    for standing in standings(results) {
        let mut row = vec![label(standing.player), signed(standing.rating.elo, 0)];
        row.push(format!("±{:.0}", standing.rating.margin.ceil()));
        row.extend(
            [standing.games, standing.wins, standing.draws, standing.losses()]
                .map(|n| n.to_string()),
        );
        row.push(standing.score().map_or("-".into(), percent));
        rows.push(row);
    }
    let mut blocks = vec![aligned(&rows, |column| column > 0)];
    for cross in cross_tables(results) {
        let numbers = (1..=names.len()).map(|number| number.to_string());
        let mut rows = vec![[String::new()].into_iter().chain(numbers).collect()];
        for (player, cells) in cross.cells.iter().enumerate() {
            let cells = cells
                .iter()
                .map(|cell| cell.map_or("-".into(), |share| format!("{:.1}", 100.0 * share)));
            rows.push([label(player)].into_iter().chain(cells).collect());
        }
        blocks.push(format!("{}\n{}", cross.title, aligned(&rows, |column| column > 0)));
    }
    blocks
}

/// The score so far, short enough to stand beside a progress bar.
pub fn running_score(results: &Results) -> String {
    let tally = &results.tallies[0];
    let wins = tally.wins();
    let (first, second) = (wins[0], wins[1]);
    let mut parts = vec![match (results.plan.format, results.plan.players.len()) {
        (Format::Match, 1) => format!("{first} of {} won", tally.games()),
        (Format::Match, 3) => format!("{first}, {second} and {} won", wins[2]),
        (Format::Match, _) if results.plan.solo => {
            format!("{first} and {second} of {} won", tally.games())
        }
        (Format::Match, _) => format!("+{first} -{second} ={}", tally.draws()),
        _ => {
            let top = standings(results).swap_remove(0);
            format!("{} games, bot {} leads", results.games(), top.player + 1)
        }
    }];
    if results.plan.format == Format::Match && !results.plan.solo {
        let elo = tally.pairs().elo().filter(|elo| (elo.high - elo.low).is_finite());
        parts.extend(
            elo.map(|elo| {
                format!("Elo {} ±{:.0}", signed(elo.value, 0), (elo.high - elo.low) / 2.0)
            }),
        );
    }
    parts.extend(results.sprt.as_ref().map(|sprt| format!("LLR {:.2}", sprt.llr)));
    parts.join("  ")
}

/// A forfeit, with the engine's last lines.
pub fn forfeit(results: &Results, forfeit: &Forfeit) -> String {
    let (game, name) = (forfeit.game, &names(results)[forfeit.player]);
    let lines: String =
        forfeit.last_lines.iter().map(|line| format!("\n    | {}", printable(line))).collect();
    format!("game {game}: {name} forfeits: it {}{lines}", printable(&forfeit.reason))
}

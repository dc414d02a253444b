//! Writing a game as RAWVF.

use std::fmt::Write;

use ludoteca_core::formats::Sheet;
use ludoteca_core::{Message, Outcome, PathPoint, Settings, Size, Square, msg};

use crate::formats::{board_of, tatham};

/// A click: the time on the timer, and its move.
type Click = (u64, String);

/// Every click in order. Those that were wasted at places unknown follow the first, on its square.
fn clicks(sheet: &Sheet, given: Option<Square>) -> Vec<Click> {
    let mut clicks: Vec<Click> = given.map(|square| (0, square.to_string())).into_iter().collect();
    let (mut now, mut is_timed) = (0, given.is_some());
    let mut wasted = sheet.wasted_at.iter().peekable();
    let mut unplaced =
        (sheet.wasted_clicks as usize).saturating_sub(sheet.wasted_at.len()).min(100_000);
    for ply in 0..=sheet.moves.len() {
        let took = sheet.times.get(ply).map(|&ms| if is_timed { u64::from(ms) } else { 0 });
        while let Some(click) = wasted.next_if(|it| it.ply <= ply) {
            clicks.push((now + took.unwrap_or(u64::MAX).min(click.ms.into()), click.text.clone()));
        }
        let Some((text, _)) = sheet.moves.get(ply) else { break };
        now += took.unwrap_or(0);
        clicks.push((now, text.clone()));
        if !text.contains(':') {
            is_timed = true;
            clicks.extend(std::iter::repeat_n((now, text.clone()), std::mem::take(&mut unplaced)));
        }
    }
    clicks.sort_by_key(|it| it.0);
    clicks
}

fn event(out: &mut String, ms: u64, name: &str, PathPoint { x, y, .. }: PathPoint) {
    let [column, row] = [x, y].map(|it| it / PathPoint::PER_SQUARE + 1);
    let _ = writeln!(out, "{}.{:03} {name} {column} {row} ({x} {y})", ms / 1000, ms % 1000);
}

fn events(out: &mut String, size: Size, clicks: &[Click], path: &[PathPoint]) {
    let (mut path, mut pointer) = (path.iter().peekable(), None);
    for (ms, text) in clicks {
        while let Some(&point) = path.next_if(|it| u64::from(it.ms) <= *ms) {
            event(out, point.ms.into(), "mv", *pointer.insert(point));
        }
        let (kind, square) = text.split_once(':').unwrap_or(("open", text));
        let Ok(Square { column, row }) = Square::parse(square, size) else { continue };
        let place = [column, size.height - 1 - row].map(u16::from);
        let [x, y] = place.map(|it| it * PathPoint::PER_SQUARE + PathPoint::PER_SQUARE / 2);
        let is_there = |it: &PathPoint| [it.x, it.y].map(|it| it / PathPoint::PER_SQUARE) == place;
        let point = pointer.filter(is_there).unwrap_or(PathPoint { ms: 0, x, y });
        let names = match kind {
            "flag" => ["rc", "rr"],
            "chord" => ["mc", "mr"],
            _ => ["lc", "lr"],
        };
        names.into_iter().for_each(|name| event(out, *ms, name, point));
    }
}

pub fn write(settings: &Settings, sheet: &Sheet) -> Result<Vec<u8>, Message> {
    if sheet.times.len() != sheet.moves.len() {
        return Err(msg!("mines-rawvf-untimed"));
    }
    let (board, position) =
        (board_of(settings, sheet)?, sheet.position.as_deref().map(tatham::parse));
    let given =
        position.transpose().map_err(|_| msg!("mines-rawvf-position"))?.and_then(|it| it.first);
    let (Size { width, height }, mines, clicks) = (board.size, board.count(), clicks(sheet, given));
    let level = match (width, height, mines) {
        (8, 8, 10) | (9, 9, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let ms = clicks.last().map_or(0, |it| it.0);
    let fields = [
        ("RawVF_Version", Some("Rev6".to_owned())),
        ("Program", Some("Ludoteca".to_owned())),
        ("Version", Some(env!("CARGO_PKG_VERSION").to_owned())),
        ("Player", sheet.names.first().cloned()),
        ("Timestamp", sheet.started.map(|it| it.strftime("%F %T").to_string())),
        ("Level", Some(level.to_owned())),
        ("Width", Some(width.to_string())),
        ("Height", Some(height.to_string())),
        ("Mines", Some(mines.to_string())),
        ("Marks", Some("Off".to_owned())),
        ("Time", Some(format!("{}.{:03}", ms / 1000, ms % 1000))),
        (
            "Status",
            sheet
                .outcome
                .map(|it| if it == Outcome::NO_WINNER { "Lost" } else { "Won" }.to_owned()),
        ),
        ("Mode", Some(if sheet.is_practice { "Cheat" } else { "Classic" }.to_owned())),
        // Other programs pass over keys that they do not know, such as these two.
        ("Start", Some(settings.word("start").to_owned())),
        ("Guess", Some(settings.word("guess").to_owned())),
    ];
    let mut out: String = fields
        .into_iter()
        .filter_map(|(key, value)| Some(format!("{key}: {}\n", value?)))
        .collect();
    out += "Board:\n";
    for row in board.mines.chunks(width.into()) {
        out.extend(row.iter().map(|&is_mine| if is_mine { '*' } else { '0' }).chain(['\n']));
    }
    out += "Events:\n0.000 start\n";
    events(&mut out, board.size, &clicks, &sheet.pointer);
    Ok(out.into())
}

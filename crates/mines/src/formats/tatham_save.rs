//! The saved games of Simon Tatham's Mines: lines of `KEY:LENGTH:VALUE`.

use ludoteca_core::formats::{FileFormat, FilePart, Reader, Sheet, find_line};
use ludoteca_core::{Arg, Message, Spec, msg};

use super::tatham;

pub const FORMAT: FileFormat = FileFormat {
    name: "sav",
    holds_tree: false,
    reader: Reader::Text {
        first_line: |text| find_line(text, begins_save),
        charsets: |_| Vec::new(),
        read,
    },
    write: None,
};

struct Field<'a> {
    line: usize,
    key: &'a str,
    value: &'a str,
}

fn begins_save(line: &str) -> bool {
    line.trim_start().starts_with("SAVEFILE:")
}

fn field((line, text): (usize, &str)) -> Option<Field<'_>> {
    let [key, length, value] = text.splitn(3, ':').map(str::trim).collect::<Vec<_>>()[..] else {
        return None;
    };
    length.parse::<usize>().ok().map(|_| Field { line, key, value })
}

fn read(text: &str, named: Option<&Spec>) -> Vec<FilePart> {
    let (mut parts, mut saves) = (Vec::new(), Vec::<Vec<Field>>::new());
    for (number, line) in (1..).zip(text.lines()).filter(|it| !it.1.trim().is_empty()) {
        saves.extend(begins_save(line).then(Vec::new));
        match saves.last_mut().zip(field((number, line))) {
            Some((save, field)) => save.push(field),
            None => parts.push(FilePart::Skipped(number)),
        }
    }
    parts.extend(saves.iter().map(|fields| FilePart::from(game(fields, named))));
    parts
}

fn game(fields: &[Field], named: Option<&Spec>) -> Result<Sheet, Message> {
    let start = fields.first().map_or(1, |it| it.line);
    let find = |key| fields.iter().find(|it| it.key == key);
    let lacks = |key: &str| msg!("mines-save-lacks", key = key).at_line(start);
    let needed = |key| find(key).ok_or_else(|| lacks(key));
    let puzzle = needed("GAME")?;
    if puzzle.value != "Mines" {
        return Err(msg!("mines-save-other", name = Arg::typed(puzzle.value)).at_line(puzzle.line));
    }
    // `PRIVDESC` is the board before the first click, which is then among the moves.
    let layout = find("PRIVDESC").map_or_else(|| needed("DESC"), Ok)?;
    let board = tatham::parse(&format!("{}:{}", needed("CPARAMS")?.value, layout.value));
    let board = board.map_err(|why| why.at_line(layout.line))?;
    let mut sheet = super::sheet(board.to_string(), start, named)?;

    // Each step makes a state. Those after the present one have been undone.
    let state = needed("STATEPOS")?.value.parse::<usize>().map_err(|_| lacks("STATEPOS"))?;
    let steps = fields.iter().filter(|it| matches!(it.key, "MOVE" | "SOLVE" | "RESTART"));
    let steps: Vec<_> = steps.take(state.saturating_sub(1)).collect();
    if steps.len() + 1 < state {
        return Err(lacks("MOVE"));
    }
    for &&Field { line, key, value } in &steps {
        match key {
            "SOLVE" => {
                sheet.warnings.push((msg!("mines-save-solved"), line));
                break;
            }
            // A restart goes back to just after the first click.
            "RESTART" => sheet.moves.truncate(usize::from(board.first.is_none())),
            _ => sheet.moves.extend(
                moves(&board, value).map_err(|why| why.at_line(line))?.map(|it| (it, line)),
            ),
        }
    }
    Ok(sheet)
}

/// The clicks of one step, such as `O3,4` or `F0,2;F1,2`. A chord that loses is saved as a click on
/// each mine, of which the first ends the game.
fn moves(board: &tatham::Board, step: &str) -> Result<impl Iterator<Item = String>, Message> {
    let mut moves = Vec::new();
    for click in step.split(';') {
        let unfit = || msg!("mines-save-move", text = Arg::typed(click));
        let (kind, place) = click.split_at_checked(1).ok_or_else(unfit)?;
        let (x, y) = place.split_once(',').ok_or_else(unfit)?;
        let number = |text: &str| text.parse().map_err(|_| unfit());
        let square = super::square(board.size, number(x)?, number(y)?)?;
        moves.push(match kind {
            "O" => square.to_string(),
            "F" => format!("flag:{square}"),
            "C" => format!("chord:{square}"),
            _ => return Err(unfit()),
        });
        if kind == "O" && board.is_mine(square) {
            break;
        }
    }
    Ok(moves.into_iter())
}

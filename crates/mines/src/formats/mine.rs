//! JSMinesweeper's `.mine`: a line `WxHxMINES`, and then what the player sees.

use ludoteca_core::formats::{FileFormat, FilePart, Reader, Sheet, find_line};
use ludoteca_core::{Message, Spec, grid, msg};

pub const FORMAT: FileFormat = FileFormat {
    name: "mine",
    holds_tree: false,
    reader: Reader::Text {
        first_line: |text| find_line(text, |line| header(line).is_some()),
        charsets: |_| Vec::new(),
        read,
    },
    write: None,
};

fn header(line: &str) -> Option<[&str; 3]> {
    let parts: Vec<&str> = line.splitn(4, ['x', 'X']).map(str::trim).collect();
    let are_numbers = parts.iter().all(|part| part.parse::<u64>().is_ok());
    parts.try_into().ok().filter(|_| are_numbers)
}

fn read(text: &str, named: Option<&Spec>) -> Vec<FilePart> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let lines: Vec<(usize, &str)> = lines.collect();
    let parts = |lines: &[(usize, &str)]| match header(lines[0].1) {
        Some(header) => vec![board(header, lines, named).into()],
        None => lines.iter().map(|&(number, _)| FilePart::Skipped(number)).collect(),
    };
    lines.chunk_by(|_, (_, line)| header(line).is_none()).flat_map(parts).collect()
}

/// The board in `lines`, of which the first is the header.
fn board(
    [width, height, mines]: [&str; 3],
    lines: &[(usize, &str)],
    named: Option<&Spec>,
) -> Result<Sheet, Message> {
    let number = lines[0].0;
    let size = super::size(width, height).map_err(|why| why.at_line(number))?;
    let rows: Vec<&str> = lines[1..].iter().map(|&(_, line)| line).collect();
    let seen = grid::Grid::parse_rows(&rows.join("\n"), "012345678hf?");
    let seen = seen.map_err(|why| why.at_line(number))?;
    if seen.size != size {
        return Err(msg!("mines-mine-size", size = size, found = seen.size).at_line(number));
    }
    // A mine shown after a loss is a closed square like any other.
    let symbols: Vec<char> =
        seen.cells().map(|(_, symbol)| if symbol == 'h' { '?' } else { symbol }).collect();
    let rows: Vec<String> = symbols.chunks(size.width.into()).map(String::from_iter).collect();
    super::sheet(format!("{} {mines}", rows.join("/").to_uppercase()), number, named)
}

//! JSMinesweeper's `.mine`: a line `WxHxMINES`, and then what the player sees.

use ludoteca_core::{FileFormat, Message, Reader, Sheet, grid, msg};

pub const FORMAT: FileFormat = FileFormat {
    name: "mine",
    reader: Reader::Text { fits: |text| text.lines().any(|line| header(line).is_some()), read },
    write: None,
};

fn header(line: &str) -> Option<[&str; 3]> {
    let parts: Vec<&str> = line.splitn(4, ['x', 'X']).map(str::trim).collect();
    let are_numbers = parts.iter().all(|part| part.parse::<u64>().is_ok());
    parts.try_into().ok().filter(|_| are_numbers)
}

fn read(text: &str) -> Result<Vec<Sheet>, Message> {
    let mut lines = (1..).zip(text.lines());
    let first = lines.find_map(|(number, line)| Some((number, header(line)?)));
    let (number, [width, height, mines]) = first.expect("the file fits");
    let size = super::size(width, height).map_err(|why| why.at_line(number))?;
    let rows: Vec<&str> = lines.map(|(_, line)| line).collect();
    let seen = grid::Grid::parse_rows(&rows.join("\n"), "012345678hf?")?;
    if seen.size != size {
        return Err(msg!("mines-mine-size", size = size, found = seen.size).at_line(number));
    }
    // A mine shown after a loss is a closed square like any other.
    let symbols: Vec<char> =
        seen.cells().map(|(_, symbol)| if symbol == 'h' { '?' } else { symbol }).collect();
    let rows: Vec<String> = symbols.chunks(size.width.into()).map(String::from_iter).collect();
    Ok(vec![super::sheet(format!("{} {mines}", rows.join("/").to_uppercase()), number)])
}

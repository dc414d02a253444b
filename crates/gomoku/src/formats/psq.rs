//! Piskvork's `.psq`: a header, a line `x,y,ms` for each move from 1, then perhaps two names.

use ludoteca_core::{Arg, FileFormat, Listed, Message, Reader, Settings, Sheet, msg};

use super::{point, square};
use crate::Gomoku;

pub const FORMAT: FileFormat = FileFormat {
    name: "psq",
    reader: Reader::Text { fits: |text| text.lines().any(is_header), read },
    write: Some(|settings, sheet| write(settings, sheet).map(String::into_bytes)),
};

fn is_header(line: &str) -> bool {
    line.trim_start().get(..9).is_some_and(|word| word.eq_ignore_ascii_case("piskvorky"))
}

fn fields(line: &str) -> Vec<&str> {
    line.split([',', ';', '\t', ' ']).filter(|field| !field.is_empty()).collect()
}

fn read(text: &str) -> Result<Vec<Sheet>, Message> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !fields(line).is_empty());
    let lines: Vec<(usize, &str)> = lines.skip_while(|(_, line)| !is_header(line)).collect();
    lines.chunk_by(|_, (_, line)| !is_header(line)).map(read_game).collect()
}

fn read_game(lines: &[(usize, &str)]) -> Result<Sheet, Message> {
    let (first, header) = lines[0];
    let mut settings = Settings::new(Gomoku::DECLARATION);
    let size = *fields(header).get(1).ok_or_else(|| msg!("gomoku-psq-header").at_line(first))?;
    settings.set("size", size).map_err(|why| why.at_line(first))?;
    let size = settings.size("size");
    // No rule is recorded. Only a game that goes on after six in a row shows that it is `exact`.
    let specs = ["freestyle", "exact"].map(|rule| format!("gomoku:size={size},rule={rule}")).into();
    let mut sheet = Sheet { specs, line: first, ..Sheet::default() };

    // After the moves may come names, an end code, and Gomocup's `result,league`.
    let numbers = |line: &str| {
        fields(line).iter().map(|field| field.parse().ok()).collect::<Option<Vec<i64>>>()
    };
    let is_move =
        |(_, line): &(usize, &str)| numbers(line).is_some_and(|numbers| numbers.len() > 1);
    let (moves, rest) =
        lines[1..].split_at(lines[1..].iter().rposition(is_move).map_or(0, |last| last + 1));
    for &(number, line) in moves {
        let from_one = |at: i64| u8::try_from(at).ok()?.checked_sub(1);
        let read = numbers(line).and_then(|numbers| match numbers[..] {
            [x, y] => Some((square(from_one(x)?, from_one(y)?, size)?, 0)),
            [x, y, ms] => {
                Some((square(from_one(x)?, from_one(y)?, size)?, ms.try_into().unwrap_or(0)))
            }
            _ => None,
        });
        let unfit =
            || msg!("gomoku-psq-move", text = Arg::typed(line), size = size).at_line(number);
        let (square, ms) = read.ok_or_else(unfit)?;
        sheet.moves.push((square.to_string(), number));
        sheet.times.push(ms);
    }
    let is_name = |line: &str| fields(line)[0].parse::<i64>().is_err();
    if let [(_, black), (_, white), ..] = rest[..]
        && is_name(black)
        && is_name(white)
    {
        sheet.names = vec![black.to_owned(), white.to_owned()];
    }
    Ok(sheet)
}

fn write(settings: &Settings, sheet: &Sheet) -> Result<String, Message> {
    if settings.is_on("wrap") || settings.is_on("last-turn") {
        return Err(msg!("gomoku-psq-rules"));
    }
    if sheet.position.is_some() {
        return Err(msg!("format-no-position", format = ".psq"));
    }
    let size = settings.size("size");
    let mut text = format!("Piskvorky {}x{}, 11:11, 0\n", size.width, size.height);
    for (index, (mv, _)) in sheet.moves.iter().enumerate() {
        let [x, y] = point(mv, size);
        text += &format!("{},{},{}\n", x + 1, y + 1, sheet.times.get(index).unwrap_or(&0));
    }
    Ok(sheet.names.iter().fold(text, |text, name| text + name + "\n") + "-1\n")
}

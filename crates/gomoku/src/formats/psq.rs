//! Piskvork's `.psq`: a header, and a line `x,y,ms` for each move, counted from 1. Then may come two
//! names, a number that Piskvork uses, and Gomocup's line `N,League`.
//!
//! The league names the rule. N is 0 for a draw and 1 or 2 for a win, but it does not say which
//! colour won. We write -1 there for a game without a result.

use std::ops::RangeInclusive;

use ludoteca_core::formats::{FileFormat, FilePart, Reader, Sheet, StatedResult, find_line};
use ludoteca_core::{Arg, Ending, Message, Outcome, Settings, Size, Spec, Square, msg};

use super::{PASS, by_colour, point, square};

pub const FORMAT: FileFormat = FileFormat {
    name: "psq",
    holds_tree: false,
    reader: Reader::Text {
        first_line: |text| find_line(text, is_header),
        charsets: |_| Vec::new(),
        read,
    },
    write: Some(|settings, sheet| {
        write(settings, &by_colour(settings, sheet)?).map(String::into_bytes)
    }),
};

/// The values of Piskvork's closing number, and of N.
const CODES: RangeInclusive<i64> = -1..=2;
/// Piskvork charges the first stone of a set opening with the time that placing it took: less than this.
const SET_UP_MS: u32 = 100;

/// A line that says something.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    fn fields(self) -> Vec<&'a str> {
        self.text.split([',', ';', '\t', ' ', '"']).filter(|field| !field.is_empty()).collect()
    }

    fn numbers(self) -> Option<Vec<i64>> {
        self.fields().iter().map(|field| field.parse().ok()).collect()
    }

    /// N and the league, if this is Gomocup's last line.
    fn league(self) -> Option<(i64, &'a str)> {
        let (code, name) = self.text.split_once([',', ';', '\t'])?;
        let name = name.trim().trim_end_matches([',', ';']);
        let is_name = name.chars().take_while(|c| c.is_alphabetic()).count() > 2;
        Some((code.trim().parse().ok().filter(|code| is_name && CODES.contains(code))?, name))
    }

    /// Whether it is meant as a move, well written or not. A name such as `5 Stones` is not.
    fn is_move(self) -> bool {
        let fields = self.fields();
        let numbers = fields.iter().filter(|field| field.parse::<f64>().is_ok()).count();
        let is_list = self.text.contains([',', ';', '\t']) && fields[0].parse::<i64>().is_ok();
        fields.len() > 1 && self.league().is_none() && (numbers == fields.len() || is_list)
            || fields.len() == 3 && numbers == 2 && self.text.contains(',')
    }

    /// The point and the milliseconds of a move.
    fn to_move(self, size: Size) -> Option<(Square, u32)> {
        let from_one = |at: i64| u8::try_from(at).ok()?.checked_sub(1);
        let (x, y, ms) = match self.numbers()?[..] {
            [x, y] => (x, y, 0),
            [x, y, ms] => (x, y, ms),
            _ => return None,
        };
        Some((square(from_one(x)?, from_one(y)?, size)?, ms.try_into().unwrap_or(0)))
    }
}

fn is_header(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches('"');
    line.get(..9).is_some_and(|word| word.eq_ignore_ascii_case("piskvorky"))
}

fn read(text: &str, named: Option<&Spec>) -> Vec<FilePart> {
    let lines = (1..).zip(text.lines()).map(|(number, text)| Line { number, text: text.trim() });
    let lines: Vec<Line> = lines.filter(|line| !line.fields().is_empty()).collect();
    let mut parts = Vec::new();
    for lines in lines.chunk_by(|_, line| !is_header(line.text)) {
        let (&header, body) = lines.split_first().expect("a chunk is not empty");
        if !is_header(header.text) {
            parts.extend(lines.iter().map(|line| FilePart::Skipped(line.number)));
            continue;
        }
        let move_count = body.iter().rposition(|line| line.is_move()).map_or(0, |last| last + 1);
        let footer = Footer::new(&body[move_count..]);
        parts.push(read_game(header, &body[..move_count], &footer, named).into());
        parts.extend(footer.unread.iter().map(|line| FilePart::Skipped(line.number)));
    }
    parts
}

/// The lines after the moves.
#[derive(Default)]
struct Footer<'a> {
    names: Vec<Line<'a>>,
    league: Option<Line<'a>>,
    unread: Vec<Line<'a>>,
}

impl<'a> Footer<'a> {
    fn new(lines: &[Line<'a>]) -> Footer<'a> {
        let (mut footer, mut has_code) = (Footer::default(), false);
        for &line in lines {
            let is_code = |code: i64| CODES.contains(&code) || footer.names.len() == 2;
            if footer.league.is_none() && line.league().is_some() {
                footer.league = Some(line);
            } else if !has_code && matches!(line.numbers().as_deref(), Some(&[it]) if is_code(it)) {
                has_code = true;
            } else if !has_code && footer.league.is_none() && footer.names.len() < 2 {
                footer.names.push(line);
            } else {
                footer.unread.push(line);
            }
        }
        // One name alone could be either player's.
        if footer.names.len() == 1 {
            footer.unread.insert(0, footer.names.remove(0));
        }
        footer
    }
}

fn read_game(
    header: Line,
    moves: &[Line],
    footer: &Footer,
    named: Option<&Spec>,
) -> Result<Sheet, Message> {
    let size = header.fields().get(1).copied().ok_or_else(|| msg!("gomoku-psq-header"));
    let board = size.and_then(|size| super::board(Some(size)));
    let board = board.map_err(|why| why.at_line(header.number))?;
    let league = footer.league.and_then(|line| Some((line.league()?, line.number)));
    let stated = league.and_then(|((_, name), _)| super::rules_called(name, &board));
    let is_stated = stated.is_some();
    let rules = stated.unwrap_or_else(|| super::unstated_rules(&board));
    let (mut sheet, size) = super::begin(header.number, rules, named)?;

    for &line in moves {
        let unfit = || msg!("gomoku-psq-move", text = Arg::typed(line.text), size = size);
        let (square, ms) = line.to_move(size).ok_or_else(|| unfit().at_line(line.number))?;
        sheet.moves.push((square.to_string(), line.number));
        sheet.times.push(ms);
    }
    sheet.opening_moves = opening_moves(&sheet.times);
    let name = |line: &Line| line.text.trim_end_matches([',', ';', '\t']).to_owned();
    sheet.names = footer.names.iter().map(name).collect();
    if let Some(((code, name), line)) = league {
        sheet.result = match code {
            0 => Some((StatedResult::Ending(Ending::Adjudication(None)), line)),
            1 | 2 => Some((StatedResult::Decisive, line)),
            _ => None,
        };
        if !is_stated && named.is_none() {
            sheet.warnings.push((msg!("gomoku-file-rule-assumed", text = Arg::typed(name)), line));
        }
    }
    Ok(sheet)
}

/// The moves of a set opening took no time. Where no move did, the times say nothing.
fn opening_moves(times: &[u32]) -> usize {
    let skipped = usize::from(matches!(times, [..SET_UP_MS, 0, ..]));
    times[skipped..].iter().position(|&ms| ms > 0).map_or(0, |untimed| skipped + untimed)
}

fn write(settings: &Settings, sheet: &Sheet) -> Result<String, Message> {
    if settings.is_on("wrap") || settings.is_on("last-turn") {
        return Err(msg!("gomoku-psq-rules"));
    }
    if sheet.position.is_some() {
        return Err(msg!("format-no-position", format = ".psq"));
    }
    if sheet.moves.iter().any(|(text, _)| text == PASS) {
        return Err(msg!("gomoku-psq-pass"));
    }
    let size = settings.size("size");
    let mut text = format!("Piskvorky {}x{}, 11:11, 0\n", size.width, size.height);
    for (index, (mv, _)) in sheet.moves.iter().enumerate() {
        let [x, y] = point(mv, size);
        text += &format!("{},{},{}\n", x + 1, y + 1, sheet.times.get(index).unwrap_or(&0));
    }
    text.extend(sheet.names.iter().map(|name| format!("{name}\n")));

    // A reader takes the side to move for the loser, so a loss by the other side cannot be written.
    let loser = sheet.ending().and_then(Ending::loser);
    let code = match sheet.outcome {
        _ if loser.is_some_and(|seat| seat.index() != sheet.moves.len() % 2) => -1,
        Some(Outcome::NO_WINNER) => 0,
        Some(outcome) => outcome.winners().map(|seat| i64::from(seat.0) + 1).sum(),
        None => -1,
    };
    let league = match settings.word("rule") {
        "renju" => "Renju",
        "exact" => "Standard",
        "caro" => "Caro",
        "freestyle-caro" => "Freestyle-Caro",
        _ => "Freestyle",
    };
    Ok(text + &format!("-1\n{code},{league}\n"))
}

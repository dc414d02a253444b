//! AVF, of Minesweeper Arbiter: the mines, a header in square brackets, events of eight bytes, and
//! lines of text. Padding of unknown length lies between these.

use ludoteca_core::formats::{Decoder, FileFormat, Reader, Sheet};
use ludoteca_core::{Message, Spec};

use super::bytes::Bytes;
use super::{Action, Button, Replay};

pub const FORMAT: FileFormat = FileFormat {
    name: "avf",
    holds_tree: false,
    reader: Reader::Bytes {
        fits: |bytes| matches!(bytes.get(5), Some(3..=6)) && header_at(bytes).is_some(),
        read,
    },
    write: None,
};

/// The byte, two before the header, of a game with question marks and of one without.
const MARKS: [u8; 2] = [17, 127];
const PROGRAM: &[u8] = b"Minesweeper Arbiter";
/// What Arbiter calls a player who has given no name.
const NO_NAME: &str = "Anonymous! Press F5 for Setup";

fn header_at(bytes: &[u8]) -> Option<usize> {
    bytes
        .windows(5)
        .position(|it| matches!(it, [marks, _, b'[', b'0'..=b'3', b'|'] if MARKS.contains(marks)))
}

fn action(code: u8) -> Option<Action> {
    Some(match code {
        1 => Action::Move,
        3 => Action::Press(Button::Left),
        11 => Action::ShiftPress,
        5 | 21 => Action::Release(Button::Left),
        9 => Action::Press(Button::Right),
        17 | 145 => Action::Release(Button::Right),
        33 => Action::Press(Button::Middle),
        65 | 193 => Action::Release(Button::Middle),
        _ => return None,
    })
}

fn read(file: &[u8], named: Option<&Spec>, decode: Decoder) -> Result<Sheet, Message> {
    let mut bytes = Bytes::new("AVF", file);
    let (width, height, mines) = match bytes.array::<6>()?[5] {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        _ => (usize::from(bytes.byte()?) + 1, usize::from(bytes.byte()?) + 1, bytes.count()?),
    };
    let mut replay = Replay::new(width, height)?;
    bytes.places(mines, 1)?.into_iter().try_for_each(|[y, x]| replay.lay(x, y))?;

    bytes.take(header_at(bytes.rest).ok_or_else(|| bytes.damaged())?)?;
    replay.has_marks = bytes.byte()? == MARKS[0];
    let header = String::from_utf8_lossy(&bytes.until(b']')?[1..]);
    replay.started = header.split('|').find(|it| it.contains(':')).and_then(super::written_date);

    // The clock starts at one second, which tells the first event from the padding. A 0 ends the events.
    let first = bytes.rest.windows(3).position(|it| it[1] <= 1 && it[2] == 1);
    bytes.take(first.ok_or_else(|| bytes.cut_short())?)?;
    loop {
        let [code, x_high, second_low, x_low, hundredths, y_high, second_high, y_low] =
            bytes.array()?;
        let Some(second) = u16::from_be_bytes([second_high, second_low]).checked_sub(1) else {
            break;
        };
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|it| i16::from_be_bytes(it).into());
        let ms = 1000 * u32::from(second) + 10 * u32::from(hundredths);
        replay.push(ms, action(code).ok_or_else(|| bytes.damaged())?, x, y)?;
    }

    let lines = bytes.rest.rsplit(|&it| it == b'\r');
    let name = lines.skip_while(|line| !line.starts_with(PROGRAM)).nth(1);
    replay.player = name.map(decode).filter(|it| it != NO_NAME).unwrap_or_default();
    replay.sheet(1, named)
}

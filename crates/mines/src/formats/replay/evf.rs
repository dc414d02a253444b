//! EVF, of Metasweeper, in versions 0 to 4.

use jiff::Timestamp;
use ludoteca_core::formats::{Decoder, FileFormat, Reader, Sheet};
use ludoteca_core::{Message, Spec, msg};

use super::bytes::Bytes;
use super::{Action, Button, Mode, Replay};

pub const FORMAT: FileFormat = FileFormat {
    name: "evf",
    holds_tree: false,
    reader: Reader::Bytes { fits, read },
    write: None,
};

/// The bits of the summary.
const IS_WON: u8 = 0x80;
const IS_FAIR: u8 = 0x20;
const IS_TRANSCODED: u8 = 0x08;

/// It has no mark of its own: only its version, one or two bytes of flags, and then a likely board.
fn fits(bytes: &[u8]) -> bool {
    let ([0..=2, summary, rest @ ..] | [3 | 4, summary, _, rest @ ..]) = bytes else {
        return false;
    };
    let &[height, width, high, low, 5..=255, 0 | 255, ..] = rest else { return false };
    summary & 7 == 0 && u16::from_be_bytes([high, low]) < u16::from(height) * u16::from(width)
}

fn action(code: u8) -> Option<Action> {
    match code {
        8 => Some(Action::Flag),
        9 => Some(Action::PressBoth),
        10 => Some(Action::Switch(Button::Left)),
        11 => Some(Action::Switch(Button::Right)),
        12 => Some(Action::Switch(Button::Middle)),
        _ => Action::numbered(code),
    }
}

fn read(file: &[u8], named: Option<&Spec>, decode: Decoder) -> Result<Sheet, Message> {
    let mut bytes = Bytes::new("EVF", file);
    let [version, summary] = bytes.array()?;
    bytes.take(usize::from(version >= 3))?;
    let [height, width] = bytes.array()?.map(usize::from);
    let (mut replay, mines) = (Replay::new(width, height)?, bytes.count()?);
    replay.square_pixels = bytes.byte()?;
    replay.is_won = Some(summary & IS_WON != 0);
    replay.mode = match bytes.count()? {
        11..=16 => return Err(msg!("mines-replay-other-rules")),
        _ if summary & (IS_WON | IS_FAIR) == IS_WON => Mode::Practice,
        0 | 3 => Mode::Classic,
        4 => Mode::Opening,
        5 | 6 => Mode::NoGuess,
        _ => Mode::Practice,
    };
    let (name, started) = match version {
        4 => read_names(&mut bytes, summary & IS_TRANSCODED != 0)?,
        _ => read_old_names(&mut bytes, version)?,
    };
    replay.player = str::from_utf8(name).map_or_else(|_| decode(name), str::to_owned);
    replay.started = started.and_then(|it| Timestamp::from_second(it.as_second()).ok());

    let bitmap = bytes.take((width * height).div_ceil(8))?;
    replay.board.mines =
        (0..width * height).map(|bit| bitmap[bit / 8] << (bit % 8) >= 128).collect();
    if replay.board.count() != mines {
        return Err(bytes.damaged());
    }
    match version {
        4 => read_events(&mut bytes, &mut replay)?,
        _ => read_old_events(&mut bytes, &mut replay)?,
    }
    replay.sheet(1, named)
}

/// The player's name, and when the game began.
type Names<'a> = Result<(&'a [u8], Option<Timestamp>), Message>;

fn read_names<'a>(bytes: &mut Bytes<'a>, is_transcoded: bool) -> Names<'a> {
    // The 3BV, the time and the country come first, and the time of the end follows.
    bytes.take(8)?;
    let started = Timestamp::from_microsecond(i64::from_be_bytes(bytes.array()?)).ok();
    bytes.take(8)?;
    for _program in 0..if is_transcoded { 3 } else { 1 } {
        bytes.until(0)?;
    }
    let [name, _contest, _identifier] = [bytes.until(0)?, bytes.until(0)?, bytes.until(0)?];
    let device = bytes.count()?;
    bytes.take(device).map(|_| (name, started))
}

fn read_old_names<'a>(bytes: &mut Bytes<'a>, version: u8) -> Names<'a> {
    bytes.take(5)?;
    let texts = (0..if version < 2 { 7 } else { 8 }).map(|_| bytes.until(0));
    let texts = texts.collect::<Result<Vec<_>, _>>()?;
    // A file that was converted from another format has that format's kind of date.
    let start = String::from_utf8_lossy(texts[4]);
    let started = match start.parse() {
        Ok(number) if start.len() > 12 => Timestamp::from_microsecond(number).ok(),
        Ok(number) => Timestamp::from_second(number).ok(),
        Err(_) => super::written_date(&start),
    };
    Ok((texts[1], started))
}

fn read_old_events(bytes: &mut Bytes, replay: &mut Replay) -> Result<(), Message> {
    while let code @ 1..=254 = bytes.byte()? {
        let action = action(code).ok_or_else(|| bytes.damaged())?;
        replay.push(bytes.number(3)?, action, bytes.signed()?, bytes.signed()?)?;
    }
    Ok(())
}

/// Each event gives the time, and any move of the pointer, since the one before.
fn read_events(bytes: &mut Bytes, replay: &mut Replay) -> Result<(), Message> {
    for _metric in 0..bytes.count()? {
        bytes.until(0)?;
    }
    let (mut ms, mut x, mut y) = (0_i64, 0_i32, 0_i32);
    while let code @ 1.. = bytes.byte()? {
        ms += i64::from(bytes.number(if code == 255 { 2 } else { 1 })?);
        match (code, action(code)) {
            (_, Some(action)) => {
                (x, y) = (x.saturating_add(bytes.signed()?), y.saturating_add(bytes.signed()?));
                replay.push(ms, action, x, y)?;
            }
            // The end of the game and a pause; a square's change; a metric that is a number, or a text.
            (81..=99 | 255, _) => {}
            (100..=199, _) => _ = bytes.take(2)?,
            (200, _) => _ = bytes.take(10)?,
            (201, _) => _ = bytes.take(2).and_then(|_| bytes.until(0))?,
            _ => return Err(bytes.damaged()),
        }
    }
    Ok(())
}

//! RMV, of Viennasweeper, in versions 1 and 2: the lengths of its sections, and then the sections.

use jiff::Timestamp;
use ludoteca_core::formats::{Decoder, FileFormat, Reader, Sheet};
use ludoteca_core::{Message, Spec, msg};

use super::bytes::Bytes;
use super::{Action, Mode, Replay, USUAL_SQUARE};

pub const FORMAT: FileFormat = FileFormat {
    name: "rmv",
    holds_tree: false,
    reader: Reader::Bytes { fits: |bytes| bytes.starts_with(b"*rmv"), read },
    write: None,
};

/// Where the board begins in the window, from whose corner version 1 counts pixels.
const BOARD_CORNER: [i32; 2] = [12, 56];
/// The events that end a game.
const BLAST: u8 = 15;
const WIN: u8 = 16;
const OTHER_END: u8 = 17;
/// A move of the pointer, as its change since the last event.
const SHORT_MOVE: u8 = 28;

fn read(file: &[u8], named: Option<&Spec>, decode: Decoder) -> Result<Sheet, Message> {
    let mut bytes = Bytes::new("RMV", &file[4..]);
    let is_first_version = match bytes.count()? {
        version @ (1 | 2) => version == 1,
        version => return Err(msg!("mines-replay-version", name = "RMV", version = version)),
    };
    bytes.take(if is_first_version { 4 } else { 6 })?;
    let result = if is_first_version { bytes.count()? } else { 0 };
    let [program, player, board, flags, properties] = [(); 5].map(|()| bytes.count());
    let extensions = if is_first_version { 0 } else { bytes.count()? };
    bytes.take(6 + result + program?)?;
    let mut section = |length| bytes.take(length).map(|it| Bytes::new("RMV", it));
    let (mut player, mut board, mut flags) =
        (section(player?)?, section(board?)?, section(flags?)?);
    let properties = section(properties?)?.rest;
    section(extensions)?;

    let started = Timestamp::from_second(board.number(4)?.into()).ok();
    let mut replay = Replay { started, ..Replay::new(board.byte()?.into(), board.byte()?.into())? };
    let mines = board.count()?;
    board.places(mines, 0)?.into_iter().try_for_each(|[x, y]| replay.lay(x, y))?;

    let property = |at: usize| properties.get(at).copied().unwrap_or(0);
    replay.has_marks = property(0) != 0;
    replay.mode = if matches!(property(2), 0 | 3) { Mode::Classic } else { Mode::Practice };
    replay.square_pixels = if is_first_version { USUAL_SQUARE } else { property(6) };
    if replay.square_pixels == 0 {
        return Err(bytes.damaged());
    }
    let name = if player.count()? > 0 { player.counted()? } else { &[] };
    let is_utf8 = !is_first_version || property(4) != 0;
    replay.player =
        str::from_utf8(name).ok().filter(|_| is_utf8).map_or_else(|| decode(name), str::to_owned);

    let count = if flags.rest.is_empty() { 0 } else { flags.count()? };
    for place in flags.places(count, 0)? {
        let [x, y] = place.map(|it| it as i32 * i32::from(replay.square_pixels));
        replay.push(0, Action::Flag, x, y)?;
    }
    read_events(&mut bytes, &mut replay, if is_first_version { BOARD_CORNER } else { [0, 0] })?;
    replay.sheet(1, named)
}

fn read_events(
    bytes: &mut Bytes,
    replay: &mut Replay,
    [left, top]: [i32; 2],
) -> Result<(), Message> {
    let (mut ms, mut x, mut y) = (0, 0, 0);
    loop {
        let code = bytes.byte()?;
        match (code, Action::numbered(code)) {
            (_, Some(action)) => {
                // The last byte of the four counts the flags.
                ms = bytes.number(4)? >> 8;
                (x, y) = (bytes.signed()? - left, bytes.signed()? - top);
                replay.push(ms, action, x, y)?;
            }
            (SHORT_MOVE, _) => {
                // The second byte holds two signed numbers of four bits.
                let [delay, steps] = bytes.array()?;
                ms += u32::from(delay);
                (x, y) = (x + i32::from(steps as i8 >> 4), y + i32::from((steps << 4) as i8 >> 4));
                replay.push(ms, Action::Move, x, y)?;
            }
            (BLAST | WIN | OTHER_END, _) => {
                replay.is_won = Some(code == WIN);
                return Ok(());
            }
            // A change of the date, and changes of squares, which follow from the clicks.
            (0, _) => _ = bytes.take(4)?,
            (9..=27, _) => _ = bytes.take(2)?,
            _ => return Err(bytes.damaged()),
        }
    }
}

//! MVF, of Minesweeper Clone. It samples the mouse: each record has the time, the place and the buttons
//! that are down. From version 0.97 on there is a header, and the bits of each record are shuffled.

use libm::{cos, sin, sqrt};
use ludoteca_core::formats::{Decoder, FileFormat, Reader, Sheet};
use ludoteca_core::{Message, Spec};

use super::bytes::Bytes;
use super::{Action, Button, Mode, Replay};

pub const FORMAT: FileFormat = FileFormat {
    name: "mvf",
    holds_tree: false,
    reader: Reader::Bytes { fits, read },
    write: None,
};

const MARK: &[u8] = b"\x11Minesweeper Clone";
/// The width, height and mines with which a file without a header begins.
const OLD_BOARDS: [[u8; 4]; 3] = [[8, 8, 0, 10], [16, 16, 0, 40], [30, 16, 0, 99]];
/// The bytes of the name in such a file, and of a sample.
const OLD_NAME: usize = 100;
const OLD_SAMPLE: usize = 8;
/// If its last sample is further than this from the game's time, the end of the file is missing.
const OLD_LAST_CLICK_MS: u32 = 10_000;

/// An old file begins as a layout in MBF does, and goes on for longer.
fn fits(bytes: &[u8]) -> bool {
    let is_old = |board: &[u8; 4]| {
        bytes.starts_with(board) && bytes.len() > 2 * usize::from(board[3]) + OLD_NAME
    };
    bytes.starts_with(MARK) || OLD_BOARDS.iter().any(is_old)
}

#[derive(Clone, Copy, Default)]
struct Sample {
    ms: u32,
    x: i32,
    y: i32,
    /// The left, right and middle button.
    is_down: [bool; 3],
}

/// Adds the events that lead from each sample to the next. Every recording begins with a click.
fn push_samples(replay: &mut Replay, samples: &[Sample]) -> Result<(), Message> {
    let mut was_down =
        [!samples.first().is_some_and(|it| it.is_down.contains(&true)), false, false];
    for &Sample { ms, x, y, is_down } in samples {
        replay.push(ms, Action::Move, x, y)?;
        for (wanted, action) in [(true, Action::Press as fn(_) -> _), (false, Action::Release)] {
            for button in [Button::Left, Button::Right, Button::Middle] {
                if is_down[button as usize] == wanted && was_down[button as usize] != wanted {
                    replay.push(ms, action(button), x, y)?;
                }
            }
        }
        was_down = is_down;
    }
    Ok(())
}

fn read_board(bytes: &mut Bytes, origin: u8) -> Result<Replay, Message> {
    let (mut replay, mines) =
        (Replay::new(bytes.byte()?.into(), bytes.byte()?.into())?, bytes.count()?);
    bytes.places(mines, origin)?.into_iter().try_for_each(|[x, y]| replay.lay(x, y))?;
    Ok(replay)
}

/// Where each bit of a sample lies. The key gives a string of digits, one for each bit, and the bits
/// are stored in the order of their digits.
fn bit_order(key: f64, is_0_97: bool) -> Vec<usize> {
    let (low, high) = (sqrt(key), sqrt(key + 1000.0));
    let (third, fourth) = (sqrt(low + 1000.0), sqrt(high + 1000.0));
    let waves = [
        cos(third + 1000.0),
        sin(sqrt(high)),
        cos(third),
        sin(sqrt(low) + 1000.0),
        cos(fourth),
        sin(fourth),
    ];
    let eight_digits =
        |wave: &f64| format!("{:08}", (wave.abs() * 1e8).round()).into_bytes().into_iter().take(8);
    let digits: Vec<u8> =
        waves[..if is_0_97 { 5 } else { 6 }].iter().flat_map(eight_digits).collect();
    let mut order: Vec<usize> = (0..digits.len()).collect();
    order.sort_by_key(|&bit| digits[bit]);
    order
}

fn read(file: &[u8], named: Option<&Spec>, decode: Decoder) -> Result<Sheet, Message> {
    if !file.starts_with(MARK) {
        return read_old(file, decode)?.sheet(1, named);
    }
    // The last digit of the years of the copyright tells the version.
    let (mut bytes, is_0_97) =
        (Bytes::new("MVF", file), !matches!(file.get(27), Some(b'6' | b'7')));
    bytes.take(if is_0_97 { 74 } else { 71 })?;
    let ([month, day], year, [hour, minute, second]) =
        (bytes.array()?, bytes.count()?, bytes.array()?);
    let [month, day, hour, minute, second] = [month, day, hour, minute, second].map(i64::from);
    let [_level, mode] = bytes.array()?;
    // The time, and in version 0.97 the 3BV and the counts of clicks.
    bytes.take(if is_0_97 { 13 } else { 3 })?;
    let has_marks = bytes.byte()? != 0;
    let mut replay = Replay {
        has_marks,
        mode: if mode <= 2 { Mode::Classic } else { Mode::Practice },
        started: super::date([year as i64, month, day, hour, minute, second]),
        ..read_board(&mut bytes, 1)?
    };
    replay.player = decode(bytes.counted()?);

    let order = bit_order(bytes.count()? as f64, is_0_97);
    let length = bytes.number(3)? as usize * order.len() / 8;
    let sample = |record: &[u8]| {
        let bit = |at: usize| u32::from(record[order[at] / 8] >> (order[at] % 8) & 1);
        let field =
            |first: usize, bits: usize| (0..bits).map(|at| bit(first + at) << at).sum::<u32>();
        let is_down = [2, 0, 1].map(|at| bit(at) == 1);
        match is_0_97 {
            true => Sample {
                ms: 10 * field(21, 7) + 1000 * field(28, 10),
                x: field(12, 9) as i32,
                y: field(3, 9) as i32,
                is_down,
            },
            false => Sample {
                ms: field(25, 22),
                x: field(14, 11) as i32 - 32,
                y: field(3, 11) as i32 - 32,
                is_down,
            },
        }
    };
    let samples: Vec<Sample> = bytes.take(length)?.chunks(order.len() / 8).map(sample).collect();
    push_samples(&mut replay, &samples)?;
    replay.sheet(1, named)
}

/// The samples are followed by the game's time, from version 0.76 on by the name, and by a checksum:
/// 10 digits, and from version 0.8 on 22 other bytes.
fn read_old(file: &[u8], decode: Decoder) -> Result<Replay, Message> {
    let mut bytes = Bytes::new("MVF", file);
    let mut replay = read_board(&mut bytes, 0)?;
    replay.has_marks = bytes.array::<2>()?[0] != 0;
    let from_end = |count: usize| &file[file.len() - count..];
    let (name, checksum) =
        match (from_end(1)[0].is_ascii_digit() || from_end(22)[0].is_ascii_digit(), from_end(13)) {
            (false, _) => (OLD_NAME, 22),
            (true, [b' ', b' ', b' ', ..]) => (OLD_NAME, 10),
            (true, _) => (0, 10),
        };
    let length =
        bytes.rest.len().checked_sub(3 + name + checksum).ok_or_else(|| bytes.cut_short())?;
    let records = bytes.take(length)?.as_chunks::<OLD_SAMPLE>().0;
    let end = 1000 * bytes.number(2)? + 10 * bytes.number(1)?;
    replay.player = decode(bytes.take(name)?);

    // A sample has one byte for its seconds.
    let (mut samples, mut laps) = (Vec::<Sample>::new(), 0);
    for &[second, hundredths, buttons, x_high, x_low, y_high, y_low, _] in records {
        let last = samples.last().map_or(0, |it| it.ms);
        laps += u32::from(last / 1000 % 256 == 255 && second == 0);
        let ms = 1000 * (256 * laps + u32::from(second)) + 10 * u32::from(hundredths);
        if !(last..=end).contains(&ms) {
            break;
        }
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|it| i16::from_be_bytes(it).into());
        samples.push(Sample { ms, x, y, is_down: [1, 4, 2].map(|bit| buttons & bit != 0) });
    }
    // The release that ends the game has no sample.
    let last = samples.last().filter(|it| end - it.ms < OLD_LAST_CLICK_MS);
    let last = *last.ok_or_else(|| bytes.cut_short())?;
    samples.push(Sample { ms: end, is_down: [false; 3], ..last });
    push_samples(&mut replay, &samples).map(|()| replay)
}

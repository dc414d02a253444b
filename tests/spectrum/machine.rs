//! As much of a Spectrum as the competition allows a program to use, running the code on our tape.

use iz80::{Cpu, Machine, Reg16};
use ludoteca::gomoku::{Gomoku, Position};
use ludoteca::{BuiltIn, Seat, Size, Square};

pub const TAPE: &[u8] = include_bytes!("../../spectrum/gomoku.tap");
pub const SCREEN: Size = Size::new(32, 24);
/// The inks of the computer's stones and the player's.
pub const BLACK: u8 = 0;
pub const WHITE: u8 = 7;
const GREEN: u8 = 4;
const ATTRIBUTES: usize = 0x5800;
/// The printer's buffer, the system variables and BASIC; the stack is just above.
const SYSTEM: std::ops::Range<u16> = 0x5B00..0x7F00;
const HALT: u8 = 0x76;
/// The T-states after which the program has hung.
const PATIENCE: u64 = 30_000_000;

#[derive(Clone, Copy)]
pub enum Key {
    Left,
    Right,
    Down,
    Up,
    Place,
}

/// The tape's blocks, without their flags and checksums.
pub fn blocks() -> Vec<&'static [u8]> {
    let (mut rest, mut blocks) = (TAPE, Vec::new());
    while let Some((length, tail)) = rest.split_first_chunk() {
        let block;
        (block, rest) = tail.split_at(u16::from_le_bytes(*length).into());
        assert_eq!(block.iter().fold(0, |sum, byte| sum ^ byte), 0, "the checksum");
        blocks.push(&block[1..block.len() - 1]);
    }
    blocks
}

pub fn word(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

struct Bus {
    memory: Vec<u8>,
    /// The key that the next look at the keyboard finds.
    key: Option<Key>,
    /// Whether a look has found none.
    is_waiting: bool,
    /// The border, if it has just been set to something other than black.
    result: Option<u8>,
}

fn allowed(address: u16) -> usize {
    assert!(address >= 0x4000 && !SYSTEM.contains(&address), "it touched {address:#06x}");
    address.into()
}

impl Machine for Bus {
    fn peek(&mut self, address: u16) -> u8 {
        self.memory[allowed(address)]
    }

    fn poke(&mut self, address: u16, value: u8) {
        self.memory[allowed(address)] = value;
    }

    fn port_in(&mut self, port: u16) -> u8 {
        assert_eq!(port, 0xF7FE);
        self.is_waiting = self.key.is_none();
        self.key.take().map_or(0xBF, |key| 0xBF ^ 1 << key as u8)
    }

    fn port_out(&mut self, port: u16, value: u8) {
        assert_eq!(port & 0xFF, 0xFE);
        self.result = Some(value & 7).filter(|&colour| colour != BLACK);
    }
}

pub struct Spectrum {
    cpu: Cpu,
    bus: Bus,
    /// The frames that it has waited.
    pub frames: u32,
    /// The most T-states that it has worked after a key.
    pub slowest: u64,
}

fn address(square: Square) -> usize {
    ATTRIBUTES + 32 * usize::from(23 - square.row) + usize::from(square.column)
}

impl Spectrum {
    /// Loads the code into memory that is full of rubbish, and starts it where the loader would.
    pub fn start() -> Spectrum {
        let [_, basic, header, code] = blocks()[..] else { panic!("a loader and its code") };
        let mut memory: Vec<u8> = (0..0x1_0000u32).map(|at| ((at * 113) >> 3) as u8).collect();
        memory[usize::from(word(header, 13))..][..code.len()].copy_from_slice(code);
        // After the digits of `USR`'s argument come 14, two zeros and its value.
        let number = basic.windows(3).rposition(|it| it == [14, 0, 0]).expect("USR has a number");
        let mut cpu = Cpu::new();
        cpu.registers().set_pc(word(basic, number + 3));
        cpu.registers().set16(Reg16::SP, 0x7FE8);
        let bus = Bus { memory, key: None, is_waiting: false, result: None };
        let mut spectrum = Spectrum { cpu, bus, frames: 0, slowest: 0 };
        spectrum.run();
        spectrum
    }

    /// Runs until it waits for a key, or until a game ends: then it gives the border's colour.
    pub fn run(&mut self) -> Option<u8> {
        let began = self.cpu.cycle_count();
        self.bus.is_waiting = false;
        while !self.bus.is_waiting && self.bus.result.is_none() {
            let pc = self.cpu.registers().pc();
            if self.bus.peek(pc) == HALT {
                self.cpu.registers().set_pc(pc + 1);
                self.frames += 1;
            } else {
                self.cpu.execute_instruction(&mut self.bus);
            }
            assert!(self.cpu.cycle_count() - began < PATIENCE, "it hangs");
        }
        self.slowest = self.slowest.max(self.cpu.cycle_count() - began);
        self.bus.result.take()
    }

    pub fn press(&mut self, key: Key) -> Option<u8> {
        self.bus.key = Some(key);
        self.run()
    }

    /// Walks the cursor to `square`, and presses 5.
    pub fn place(&mut self, square: Square) -> Option<u8> {
        let from = self.cursor();
        let rights = (32 + square.column - from.column) % 32;
        let downs = (24 + from.row - square.row) % 24;
        for (key, times) in [(Key::Right, rights), (Key::Down, downs)] {
            (0..times).for_each(|_| assert_eq!(self.press(key), None));
        }
        self.press(Key::Place)
    }

    pub fn attribute(&self, square: Square) -> u8 {
        self.bus.memory[address(square)]
    }

    /// The one point whose paper is not the board's.
    pub fn cursor(&self) -> Square {
        let odd: Vec<_> =
            SCREEN.squares().filter(|&it| self.attribute(it) >> 3 & 7 != GREEN).collect();
        assert_eq!(odd.len(), 1, "there is one cursor");
        odd[0]
    }

    /// The ink of the stone on a point.
    pub fn stone(&self, square: Square) -> Option<u8> {
        Some(self.attribute(square) & 7).filter(|&ink| ink != GREEN)
    }

    /// Draws a position, in which the computer has the stones of `seat`. The cursor stays.
    pub fn set(&mut self, position: &Position, seat: Seat) {
        for square in SCREEN.squares() {
            let ink =
                position.owner(square).map_or(GREEN, |it| if it == seat { BLACK } else { WHITE });
            self.bus.memory[address(square)] = self.attribute(square) & !7 | ink;
        }
    }
}

pub fn rules() -> Gomoku {
    Gomoku::from_spec("gomoku:spectrum").expect("it is a preset")
}

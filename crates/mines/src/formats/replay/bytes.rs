//! Reading a binary replay from front to back. Numbers are big-endian.

use ludoteca_core::{Message, msg};

pub struct Bytes<'a> {
    /// The name of the format.
    format: &'static str,
    /// What has not been read.
    pub rest: &'a [u8],
}

impl<'a> Bytes<'a> {
    pub fn new(format: &'static str, rest: &'a [u8]) -> Bytes<'a> {
        Bytes { format, rest }
    }

    pub fn cut_short(&self) -> Message {
        msg!("mines-replay-cut-short", name = self.format)
    }

    pub fn damaged(&self) -> Message {
        msg!("mines-replay-damaged", name = self.format)
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Message> {
        self.rest.split_off(..count).ok_or_else(|| self.cut_short())
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Message> {
        self.take(N).map(|bytes| bytes.try_into().expect("there are so many"))
    }

    pub fn byte(&mut self) -> Result<u8, Message> {
        self.array().map(|[byte]| byte)
    }

    /// An unsigned number of so many bytes, up to four.
    pub fn number(&mut self, length: usize) -> Result<u32, Message> {
        Ok(self.take(length)?.iter().fold(0, |sum, &byte| sum << 8 | u32::from(byte)))
    }

    /// A count of two bytes.
    pub fn count(&mut self) -> Result<usize, Message> {
        self.array().map(|bytes| u16::from_be_bytes(bytes).into())
    }

    pub fn signed(&mut self) -> Result<i32, Message> {
        self.array().map(|bytes| i16::from_be_bytes(bytes).into())
    }

    /// The bytes before the next `end`, which is read too.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8], Message> {
        let length = self.rest.iter().position(|&it| it == end).unwrap_or(self.rest.len());
        self.take(length + 1).map(|bytes| &bytes[..length])
    }

    /// The bytes whose number the next byte gives.
    pub fn counted(&mut self) -> Result<&'a [u8], Message> {
        let length = self.byte()?;
        self.take(length.into())
    }

    /// So many pairs of bytes, each less `origin`: the places of mines or flags.
    pub fn places(&mut self, count: usize, origin: u8) -> Result<Vec<[usize; 2]>, Message> {
        let pairs = self.take(2 * count)?.as_chunks().0.iter();
        let place = |[a, b]: &[u8; 2]| {
            Some([a.checked_sub(origin)?, b.checked_sub(origin)?].map(usize::from))
        };
        pairs.map(place).collect::<Option<_>>().ok_or_else(|| self.damaged())
    }
}

//! The limit on the work of a count, and the ways in which a count can fail.

use ludoteca_core::reasons;
use ludoteca_search::Timer;

reasons! {
    pub enum NoLayout {
        Impossible => "mines-position-impossible",
        TooHard => "mines-position-too-hard",
        OutOfTime => "mines-out-of-time",
    }
}

/// The limit on one count of layouts. It is measured in bytes of memory, which also bounds the
/// time.
#[derive(Clone, Copy)]
pub struct WorkLimit<'a> {
    bytes: usize,
    timer: Option<&'a Timer>,
}

impl<'a> WorkLimit<'a> {
    /// A few milliseconds, which is far more than a position from real play needs.
    pub const BRIEF: WorkLimit<'static> = WorkLimit { bytes: 4_000_000, timer: None };
    pub const FULL: WorkLimit<'static> = WorkLimit { bytes: 100_000_000, timer: None };

    pub fn until(self, timer: &'a Timer) -> WorkLimit<'a> {
        WorkLimit { timer: Some(timer), ..self }
    }

    #[inline]
    pub(super) fn reserve(&self, bytes: usize) -> Result<(), NoLayout> {
        if bytes <= self.bytes { Ok(()) } else { Err(NoLayout::TooHard) }
    }

    /// Uses up `bytes` of the limit, and checks the time once every 256 KB.
    #[inline]
    pub(super) fn spend(&mut self, bytes: usize) -> Result<(), NoLayout> {
        self.reserve(bytes)?;
        let before = self.bytes;
        self.bytes -= bytes;
        let is_out_of_time =
            before >> 18 != self.bytes >> 18 && self.timer.is_some_and(Timer::is_up);
        if is_out_of_time { Err(NoLayout::OutOfTime) } else { Ok(()) }
    }
}

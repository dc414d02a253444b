//! Clocks and timers as text.

use std::time::Duration;

/// A time that counts up, as `m:ss`, rounded down.
pub fn elapsed(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// A time that counts down, as `m:ss`. It is rounded up, so that `0:00` means that no time is left.
pub fn remaining(time: Duration) -> String {
    elapsed(time + Duration::from_millis(999))
}

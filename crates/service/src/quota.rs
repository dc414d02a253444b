//! How much of the disk visitors may fill. The owner has no limit.

use ludoteca_core::msg;
use ludoteca_store::{History, Visitor};

use crate::{Context, Refusal};

/// A token costs nothing, so the whole history has a limit too: this many visitors' quotas.
const FULL_QUOTAS: u64 = 40;

/// The room that one visitor's games and tables may take.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// In megabytes.
    pub mb: u64,
}

impl Default for Quota {
    /// About 15,000 games of expert Minesweeper, and more of any other game.
    fn default() -> Quota {
        Quota { mb: 50 }
    }
}

impl Quota {
    /// Refuses unless `visitor` has room for so many `more` bytes.
    pub(crate) fn check(
        self,
        history: &mut History,
        visitor: Visitor,
        more: u64,
    ) -> Result<(), Refusal> {
        let why = if history.usage(visitor)? + more > self.mb * 1_000_000 {
            msg!("web-over-quota", mb = self.mb)
        } else if history.size()? + more > FULL_QUOTAS * self.mb * 1_000_000 {
            msg!("web-history-full", mb = FULL_QUOTAS * self.mb)
        } else {
            return Ok(());
        };
        Err(Refusal::new(413, why))
    }
}

impl Context {
    /// Refuses unless the caller has room for so many `more` bytes.
    pub(crate) fn check_quota(self, history: &mut History, more: u64) -> Result<(), Refusal> {
        if self.caller.is_owner {
            Ok(())
        } else {
            self.quota.check(history, self.caller.visitor, more)
        }
    }
}

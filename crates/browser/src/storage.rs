//! Where the history is: in the browser's private file system or, failing that, in memory.

use ludoteca_store::{Error, History};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil};
use wasm_bindgen::prelude::*;

/// Stored histories are found by these names, so they must not change.
const DIRECTORY: &str = "ludoteca";
const IN_FILES: &str = "file:history.sqlite?vfs=opfs-sahpool";
const IN_MEMORY: &str = "file:history.sqlite?vfs=memvfs";
/// The database, its journal, and a spare. Each is opened again for every use of the history.
const FILES: usize = 3;

/// The history's place. Only one tab at a time can have its files open.
#[wasm_bindgen]
#[derive(Default)]
pub struct Storage {
    pool: Option<OpfsSAHPoolUtil>,
    /// Whether the files have failed, so that what is stored from now on is lost with the tab.
    #[wasm_bindgen(readonly, js_name = isInMemory)]
    pub is_in_memory: bool,
}

#[wasm_bindgen]
impl Storage {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Storage {
        Storage::default()
    }

    /// Opens the files. It fails while another tab has them open.
    pub async fn open(&mut self) -> Result<(), JsError> {
        match &self.pool {
            Some(pool) => pool.resume().await?,
            None => {
                let config =
                    OpfsSAHPoolCfgBuilder::new().directory(DIRECTORY).initial_capacity(FILES);
                self.pool = Some(sahpool::install::<WasmOsCallback>(&config.build(), false).await?);
            }
        }
        Ok(())
    }

    /// Leaves the files to other tabs.
    pub fn close(&self) -> Result<(), JsError> {
        Ok(self.pool.iter().try_for_each(OpfsSAHPoolUtil::pause)?)
    }

    /// Goes on in memory, with a copy of the files if they are open and can be read.
    #[wasm_bindgen(js_name = moveToMemory)]
    pub fn move_to_memory(&mut self) {
        if let Err(error) = self.history().copy_to(IN_MEMORY) {
            crate::log_error(&error.to_string());
        }
        self.is_in_memory = true;
    }
}

impl Storage {
    /// A connection, which must be dropped before the files are closed.
    pub(crate) fn history(&self) -> History {
        History::at(if self.is_in_memory { IN_MEMORY } else { IN_FILES }.into())
    }

    /// Moves to memory if `error` shows that the files are full or unusable. Returns whether it did, and
    /// so whether to try again.
    pub(crate) fn recovers_from(&mut self, error: Option<&Error>) -> bool {
        let is_failure = matches!(
            error,
            Some(Error::Failed { .. } | Error::Damaged { .. } | Error::Newer { .. })
        );
        let moves = is_failure && !self.is_in_memory;
        if moves {
            error.iter().for_each(|error| crate::log_error(&error.to_string()));
            self.move_to_memory();
        }
        moves
    }
}

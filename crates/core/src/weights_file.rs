//! The files of learned weights that come with the program.

#[cfg(target_arch = "wasm32")]
use std::sync::OnceLock;

/// One such file. The native program has its bytes built in. In a browser they are downloaded, so that
/// a player waits only for the weights of the game that they play.
pub struct WeightsFile {
    /// Its name, which no other game's file has.
    pub name: &'static str,
    #[doc(hidden)]
    #[cfg(not(target_arch = "wasm32"))]
    pub bytes: &'static [u8],
    #[doc(hidden)]
    #[cfg(target_arch = "wasm32")]
    pub bytes: OnceLock<Vec<u8>>,
}

impl WeightsFile {
    /// Its contents.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn bytes(&self) -> &[u8] {
        self.bytes
    }

    /// Its contents, which must have been downloaded.
    #[cfg(target_arch = "wasm32")]
    pub fn bytes(&self) -> &[u8] {
        self.bytes.get().expect("a game's weights are downloaded before its jobs run")
    }
}

/// The [`WeightsFile`] `weights/STEM.safetensors` of the calling crate.
#[macro_export]
macro_rules! weights_file {
    ($stem:literal) => {
        $crate::WeightsFile {
            name: concat!(env!("CARGO_PKG_NAME"), "-", $stem, ".safetensors"),
            #[cfg(not(target_arch = "wasm32"))]
            bytes: include_bytes!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/weights/",
                $stem,
                ".safetensors"
            )),
            #[cfg(target_arch = "wasm32")]
            bytes: std::sync::OnceLock::new(),
        }
    };
}

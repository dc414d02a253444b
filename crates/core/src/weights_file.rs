//! The files of learned weights that come with the program.

#[cfg(target_arch = "wasm32")]
use std::sync::OnceLock;

/// One such file. The native program has its bytes built in. In a browser they are downloaded when
/// they are first needed.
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

#[cfg(not(target_arch = "wasm32"))]
impl WeightsFile {
    /// Its contents.
    pub fn bytes(&self) -> &[u8] {
        self.bytes
    }
}

#[cfg(target_arch = "wasm32")]
static MISSING: OnceLock<&str> = OnceLock::new();

#[cfg(target_arch = "wasm32")]
impl WeightsFile {
    /// Its contents. A search cannot wait for a download, so if they are not here yet, this stops the
    /// module. The host then downloads the [missing](WeightsFile::missing) file, and starts again.
    pub fn bytes(&self) -> &[u8] {
        self.bytes.get().unwrap_or_else(|| {
            MISSING.get_or_init(|| self.name);
            std::process::abort()
        })
    }

    /// The name of the file for want of which the module stopped, if it did.
    pub fn missing() -> Option<&'static str> {
        MISSING.get().copied()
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

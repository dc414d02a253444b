//! Reading a user's file.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::{Arc, Mutex};

use ludoteca_core::{Bot, Listed, Message, msg};

use crate::Error;

/// The largest file that a bot may name.
const BOT_FILE_MB: u64 = 32;

/// The files that bots' specs name. Each is read once, so that a match keeps the weights that it began with.
#[derive(Default)]
pub struct BotFiles(Mutex<HashMap<String, Arc<[u8]>>>);

impl BotFiles {
    /// The bot that `spec` names, which must come from the local user.
    pub fn bot<G: Listed>(&self, game: &G, spec: &str) -> Result<Box<dyn Bot<G>>, Message> {
        game.bot_with_files(spec, &|path| {
            let mut known = self.0.lock().expect("reading a file does not panic");
            if !known.contains_key(path) {
                let bytes = read_bytes(Path::new(path), BOT_FILE_MB).map_err(|error| error.0)?;
                known.insert(path.to_owned(), bytes.into());
            }
            Ok(known[path].clone())
        })
    }
}

/// The text of a file of at most `max_mb` megabytes, in UTF-8 or, with a byte order mark, UTF-16.
/// Every line ends in a newline.
pub fn read_text(path: &Path, max_mb: u64) -> Result<String, Error> {
    match encoding_rs::UTF_8.decode(&read_bytes(path, max_mb)?) {
        (text, _, false) => Ok(with_plain_newlines(text)),
        _ => Err(Error(msg!("file-not-text", path = path.display().to_string()))),
    }
}

/// The bytes of a file of at most `max_mb` megabytes.
pub fn read_bytes(path: &Path, max_mb: u64) -> Result<Vec<u8>, Error> {
    let about = |message: Message| Error(message.with("path", path.display().to_string()));
    let unreadable =
        |error: std::io::Error| about(msg!("file-unreadable", why = error.to_string()));
    if path.is_dir() {
        return Err(about(msg!("file-is-folder")));
    }
    let (file, limit) = (File::open(path).map_err(unreadable)?, max_mb * 1_000_000);
    let mut bytes = Vec::new();
    // A pipe or a device has no length to ask for.
    if file.metadata().map_err(unreadable)?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64 > limit
    {
        return Err(about(msg!("file-too-large", max = max_mb)));
    }
    Ok(bytes)
}

/// `text` with each CR LF, and each CR alone, as a newline.
pub(crate) fn with_plain_newlines(text: Cow<str>) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

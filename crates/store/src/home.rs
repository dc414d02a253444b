//! Where the program keeps its data.

use std::fs;
use std::path::PathBuf;

use ludoteca_table::Language;

use crate::History;

/// `LUDOTECA_HOME`, or else the platform's data folder for this program, if it has one.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("LUDOTECA_HOME").filter(|path| !path.is_empty());
    let usual = || Some(directories::ProjectDirs::from("", "", "ludoteca")?.data_dir().to_owned());
    chosen.map(PathBuf::from).or_else(usual)
}

impl History {
    /// The chosen language's tag is in a file beside the history, which most commands never open.
    fn language_file(&self) -> Option<PathBuf> {
        Some(self.path().ok()?.with_file_name("language"))
    }

    /// The language that was chosen in the app, if one was.
    pub fn language(&self) -> Option<Language> {
        Language::among(&fs::read_to_string(self.language_file()?).ok()?)
    }

    /// Keeps a choice of language, if it can.
    pub fn choose_language(&mut self, language: Language) {
        self.warm_up();
        let _ = self.language_file().map(|file| fs::write(file, language.tag()));
    }
}

//! Where the program keeps its data.

use std::path::PathBuf;

/// `LUDOTECA_HOME`, or else the platform's data folder for this program, if it has one.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("LUDOTECA_HOME").filter(|path| !path.is_empty());
    let usual = || Some(directories::ProjectDirs::from("", "", "ludoteca")?.data_dir().to_owned());
    chosen.map(PathBuf::from).or_else(usual)
}

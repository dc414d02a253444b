//! The files of the site.
//!
//! All but the few at the top lie in a folder that is named by a hash of their contents. So a page
//! never gets a file of another version, whatever a browser or a host has cached.

use std::fs;

use anyhow::Context;
use ludoteca_protocol::ServerInfo;
use ludoteca_service::Deployment;
use ludoteca_table::{Language, catalog};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::{Files, preload, workspace};

/// The folder that holds each version's folder.
pub const VERSIONS: &str = "versions";
/// The files whose addresses never change. In each, `{{NAME}}` stands for a value of the build.
pub const TOP_FILES: [&str; 3] = ["index.html", "manifest.webmanifest", "service-worker.js"];

fn read_folder(folder: &str) -> anyhow::Result<Files> {
    let (root, mut files) = (workspace().join(folder), Files::new());
    for entry in WalkDir::new(&root) {
        let path = entry?.into_path();
        let name = path.strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
        if path.is_file() && !name.ends_with(".d.ts") {
            files.insert(name, fs::read(&path)?);
        }
    }
    Ok(files)
}

/// What the server would answer or hold: the pages' contents in each language, and the weights.
fn data() -> anyhow::Result<Files> {
    let mut files = Files::new();
    for language in Language::ALL {
        let info = ServerInfo { version: env!("CARGO_PKG_VERSION"), shared_address: None };
        let contents =
            ludoteca_service::contents(info, Deployment::Browser, Default::default(), language);
        files.insert(format!("contents/{}.json", language.tag()), serde_json::to_vec(&contents)?);
    }
    let weights = catalog::games().iter().flat_map(|game| game.weights);
    files.extend(weights.map(|file| (format!("weights/{}", file.name), file.bytes().to_vec())));
    Ok(files)
}

fn version(files: &Files) -> String {
    let mut hash = Sha256::new();
    for (name, bytes) in files {
        hash.update(format!("{name} {}\n", bytes.len()));
        hash.update(bytes);
    }
    hash.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The whole site, with the compiled `module`. The browser's pages replace the server's of the same name.
pub fn assemble(module: Files) -> anyhow::Result<Files> {
    let mut files = read_folder("crates/server/pages")?;
    files.retain(|name, _| !name.starts_with("js/server/"));
    files.extend([read_folder("crates/browser/pages")?, data()?, module].into_iter().flatten());
    let folder = format!("{VERSIONS}/{}", version(&files));
    let preloads = preload::links(&files)?;
    let mut site = Files::new();
    let templates = TOP_FILES.map(|name| (name, files.remove(name)));
    site.extend(files.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)));
    let list = site.keys().cloned().collect::<Vec<_>>().join(" ");
    for (name, template) in templates {
        let text = String::from_utf8(template.with_context(|| format!("{name} is missing"))?)?
            .replace("<!-- {{PRELOADS}} -->", &preloads)
            .replace("{{FOLDER}}", &folder)
            .replace("{{FILES}}", &list)
            .replace("{{LANGUAGES}}", &Language::ALL.map(Language::tag).join(" "));
        site.insert(name.to_owned(), text.into());
    }
    Ok(site)
}

//! The scripts that the home page needs. Named in the page, they download together, and not
//! one level of imports after another.

use std::collections::VecDeque;

use anyhow::Context;

use crate::Files;

const ENTRIES: [&str; 2] = ["js/main.js", "js/pages/home.js"];

/// The path of what `script` imports as `relative`.
fn resolve(script: &str, relative: &str) -> String {
    let mut path: Vec<_> = script.split('/').collect();
    path.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => drop(path.pop()),
            name => path.push(name),
        }
    }
    path.join("/")
}

/// The static imports of a script, as Biome formats them.
fn imports(source: &str) -> impl Iterator<Item = &str> {
    let statements =
        source.lines().filter(|line| line.starts_with("import ") || line.starts_with("} from "));
    statements.filter_map(|line| line.split('"').nth(1))
}

/// A `<link>` for each entry, and for all that it imports.
pub fn links(files: &Files) -> anyhow::Result<String> {
    let mut scripts = Vec::new();
    for entry in ENTRIES {
        let mut queue = VecDeque::from([entry.to_owned()]);
        while let Some(script) = queue.pop_front() {
            if !scripts.contains(&script) {
                let bytes = files.get(&script).with_context(|| format!("{script} is missing"))?;
                queue.extend(imports(str::from_utf8(bytes)?).map(|it| resolve(&script, it)));
                scripts.push(script);
            }
        }
    }
    let link = |script| format!(r#"<link rel="modulepreload" href="{{{{FOLDER}}}}/{script}">"#);
    Ok(scripts.iter().map(link).collect::<Vec<_>>().join("\n    "))
}

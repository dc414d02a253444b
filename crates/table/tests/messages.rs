//! Every message that the code names is in a message file, and every one in a file is named.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use ludoteca_core::{Kind, Message, Seat};
use ludoteca_table::{Record, Table, catalog};

fn texts(folder: &Path, extension: &str, found: &mut Vec<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("tests") && !path.ends_with("target") {
            texts(&path, extension, found);
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(fs::read_to_string(path).unwrap());
        }
    }
}

#[test]
fn the_code_and_the_message_files_name_the_same_messages() {
    let (mut sources, mut files) = (Vec::new(), Vec::new());
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for folder in ["src", "crates"] {
        texts(&root.join(folder), "rs", &mut sources);
        texts(&root.join(folder), "js", &mut sources);
        texts(&root.join(folder), "ftl", &mut files);
    }
    let lines =
        files.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with([' ', '#']));
    let defined: BTreeSet<&str> = lines.filter_map(|line| Some(line.split_once(" =")?.0)).collect();

    let mut named = BTreeSet::new();
    for source in &sources {
        let source: String =
            source.split("#[cfg(test)]\nmod tests").next().unwrap().split_whitespace().collect();
        let after =
            |start: &str| source.split(start).skip(1).map(str::to_owned).collect::<Vec<_>>();
        let literal = |rest: &str| rest.split('"').next().unwrap().to_owned();
        let calls = ["msg!(\"", "say!(\"", "say(\""].map(after).concat();
        named.extend(calls.iter().map(|rest| literal(rest)));
        for block in after("reasons!{") {
            let arms = block.split(",}}").next().unwrap().split("=>\"").skip(1);
            named.extend(arms.map(literal));
        }
    }
    for game in catalog::games() {
        let seats = Table::open(Record::new(game.name())).unwrap().seats();
        let seats = Seat::all(seats).map(|seat| Message::seat(game.family, seat));
        let topics = ["title", "rules", "move-help"].map(|topic| game.message(topic));
        named.extend(seats.chain(topics).map(|message| message.id().to_owned()));
        for option in game.declaration.options {
            let words = if let Kind::Word(words) = option.kind { words } else { &[] };
            named.extend(
                words.iter().chain(&["label"]).map(|word| format!("{}-{word}", option.help)),
            );
        }
        named
            .extend(game.declaration.presets.iter().map(|preset| format!("{}-label", preset.help)));
        for declared in game.bots.iter().chain([&game.declaration]) {
            let helps = declared
                .options
                .iter()
                .map(|o| o.help)
                .chain(declared.presets.iter().map(|p| p.help));
            named.extend(helps.chain([declared.help]).map(str::to_owned));
        }
    }

    let missing: Vec<_> = named.iter().filter(|id| !defined.contains(id.as_str())).collect();
    assert!(missing.is_empty(), "no message file has {missing:?}");
    // A name that is put together, such as a suit's, shows in the code up to its last parts.
    let is_built = |id: &str| {
        let stems = id.rmatch_indices('-').take(2).map(|(end, _)| &id[..end]);
        let forms = stems.flat_map(|stem| [format!("\"{stem}-{{"), format!("`{stem}-${{")]);
        forms
            .chain([format!("\"{id}\"")])
            .any(|form| sources.iter().any(|source| source.contains(&form)))
    };
    let unused: Vec<_> =
        defined.iter().filter(|&&id| !named.contains(id) && !is_built(id)).collect();
    assert!(unused.is_empty(), "nothing names {unused:?}");
}

//! Every message that the code names is in a message file, and every one in a file is named.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use ludoteca_core::{ADAPTIVE, Kind, LEVELS, Message, Seat};
use ludoteca_table::{Language, Record, Table, catalog};

fn texts(folder: &Path, extension: &str, found: &mut Vec<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("tests") && !path.ends_with("target") {
            texts(&path, extension, found);
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(fs::read_to_string(path).unwrap());
        }
    }
}

/// Each message of a file, with the values that it takes and the number of its paragraphs.
fn outline(path: &Path) -> Vec<(String, BTreeSet<String>, usize)> {
    let mut messages: Vec<(String, String)> = Vec::new();
    for line in fs::read_to_string(path).unwrap().lines().filter(|line| !line.starts_with('#')) {
        match line.split_once(" =").filter(|_| !line.starts_with(' ')) {
            Some((id, text)) => messages.push((id.to_owned(), text.to_owned())),
            None => messages.last_mut().into_iter().for_each(|last| last.1 += &format!("\n{line}")),
        }
    }
    let name = |rest: &str| rest.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    let outline = |(id, text): (String, String)| {
        (id, text.split('$').skip(1).map(name).collect(), text.trim().split("\n\n").count())
    };
    messages.into_iter().map(outline).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_values() {
    let crates = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
    let folders = crates.flat_map(|entry| fs::read_dir(entry.unwrap().path().join("locales")));
    let mut compared = 0;
    for path in folders.flatten().map(|entry| entry.unwrap().path()) {
        let english =
            path.with_file_name(format!("en{}", &path.file_name().unwrap().to_str().unwrap()[2..]));
        let (own, wanted) = (outline(&path), outline(&english));
        own.iter().zip(&wanted).for_each(|(own, wanted)| assert_eq!(own, wanted, "{path:?}"));
        assert_eq!(own.len(), wanted.len(), "{path:?}");
        compared += own.len();
    }
    let counts = Language::ALL.map(|language| {
        let lines = language.files().flat_map(str::lines);
        lines.filter(|line| !line.starts_with([' ', '#']) && line.contains(" =")).count()
    });
    assert_eq!(counts.iter().sum::<usize>(), compared);
}

#[test]
fn a_language_is_found_by_its_tag_whatever_the_region() {
    let found = ["pt-BR", "de, IT;q=0.8, en;q=0.5", "es_MX", "de", "", "*"].map(Language::among);
    assert_eq!(
        found.map(|it| it.map(Language::tag)),
        [Some("pt"), Some("it"), Some("es"), None, None, None]
    );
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
        named.extend(["msg!(\"", "say(\""].map(after).concat().iter().map(|rest| literal(rest)));
        // The language comes before the name.
        let names =
            after("say!(").into_iter().filter_map(|rest| Some(literal(rest.split_once(",\"")?.1)));
        named.extend(names);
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
            let words = match option.kind {
                Kind::Word(words) => words,
                Kind::NumberOrOff(..) => &["off"],
                _ => &[],
            };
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

    named.extend(LEVELS.iter().chain([&ADAPTIVE]).map(|level| format!("{}-label", level.help)));
    for course in catalog::games().iter().flat_map(|game| game.courses) {
        named.insert(format!("course-{}", course.game.rsplit(':').next().unwrap()));
        for id in course.text.lines().filter_map(|line| line.strip_prefix("study: ")) {
            named.extend(id.starts_with("lesson-").then(|| format!("{id}-title")));
            named.insert(id.to_owned());
        }
        for (before, _) in
            course.text.split("\n\n").filter_map(|it| it.split_once("\nnote: motif "))
        {
            named.insert(format!("{}-missed", before.rsplit(' ').next().unwrap()));
        }
    }

    let missing: Vec<_> = named.iter().filter(|id| !defined.contains(id.as_str())).collect();
    assert!(missing.is_empty(), "no message file has {missing:?}");
    // A name that is put together, such as a suit's, shows in the code up to its last parts.
    let is_built = |id: &str| {
        let stems = id.rmatch_indices('-').take(4).map(|(end, _)| &id[..end]);
        let forms = stems.flat_map(|stem| [format!("\"{stem}-{{"), format!("`{stem}-${{")]);
        forms
            .chain([format!("\"{id}\"")])
            .any(|form| sources.iter().any(|source| source.contains(&form)))
    };
    let unused: Vec<_> =
        defined.iter().filter(|&&id| !named.contains(id) && !is_built(id)).collect();
    assert!(unused.is_empty(), "nothing names {unused:?}");
}

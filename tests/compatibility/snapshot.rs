//! Collects a test's answers, and compares them with its file in `snapshots/`.

use std::path::Path;

use serde_json::{Map, Value};

use crate::pattern;

/// The width at which a snapshot's lines are wrapped.
const WIDTH: usize = 120;

#[derive(Default)]
pub struct Snapshot {
    answers: Map<String, Value>,
    patterns: Map<String, Value>,
    growing: &'static [&'static str],
}

impl Snapshot {
    /// A snapshot in which a release may add items to the lists with these names.
    pub fn with_growing(growing: &'static [&'static str]) -> Snapshot {
        Snapshot { growing, ..Snapshot::default() }
    }

    /// Adds an answer under a label. Of the fields named in `varying`, only the type counts.
    pub fn pin(&mut self, label: &str, answer: &Value, varying: &[&str]) {
        self.patterns.insert(label.to_owned(), pattern::of(answer, varying, self.growing));
        assert!(self.answers.insert(label.to_owned(), answer.clone()).is_none(), "{label} twice");
    }

    /// Adds only some fields of an answer, whose other fields are pinned under another label.
    pub fn pin_fields(&mut self, label: &str, answer: &Value, fields: &[&str], varying: &[&str]) {
        let field = |name: &&str| Some((name.to_string(), answer.get(name)?.clone()));
        self.pin(label, &fields.iter().filter_map(field).collect(), varying);
    }

    /// Fails unless the answers match `snapshots/NAME.json`.
    pub fn check(self, name: &str) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compatibility/snapshots");
        let path = folder.join(format!("{name}.json"));
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some_and(|value| value == "1") {
            let entry = |(label, pattern): (&String, _)| {
                format!("  {}:\n    {}", Value::from(label.as_str()), layout(pattern, 4))
            };
            let entries: Vec<_> = self.patterns.iter().map(entry).collect();
            std::fs::write(&path, format!("{{\n{}\n}}\n", entries.join(",\n"))).unwrap();
        }
        let stored: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        let unrecorded = self.answers.keys().filter(|label| stored.get(label).is_none());
        let mut faults: Vec<_> = unrecorded.map(|label| format!("{label}: not recorded")).collect();
        faults.extend(pattern::mismatches(name, &stored, &self.answers.into()));
        assert!(faults.is_empty(), "the JSON differs from {name}.json:\n{}", faults.join("\n"));
    }
}

/// `value` as JSON that starts at column `indent`, with as many items on each line as fit.
fn layout(value: &Value, indent: usize) -> String {
    let inner = indent + 2;
    let field =
        |(name, value): (&String, _)| format!("{}: {}", Value::from(&**name), layout(value, inner));
    let (open, items, close): (_, Vec<_>, _) = match value {
        Value::Object(fields) => ('{', fields.iter().map(field).collect(), '}'),
        Value::Array(items) => ('[', items.iter().map(|item| layout(item, inner)).collect(), ']'),
        _ => return value.to_string(),
    };
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if inner + line.len() + item.len() < WIDTH => *line += &format!(", {item}"),
            _ => lines.push(item),
        }
    }
    if lines.len() <= 1 && !lines.concat().contains('\n') {
        return format!("{open}{}{close}", lines.concat());
    }
    let body = lines.join(&format!(",\n{:inner$}", ""));
    format!("{open}\n{:inner$}{body}\n{:indent$}{close}", "", "")
}

//! Messages made into sentences, from the Fluent files of every crate.

use std::fmt;
use std::path::Path;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use ludoteca_core::{Arg, Message, Remark, Translations, msg, printable, translations};
use textwrap::core::display_width;

use crate::{Language, catalog};

const MESSAGES: Translations = translations!(
    "",
    "-analysis",
    "-app",
    "-coach",
    "-learning",
    "-pace",
    "-server",
    "-site",
    "-web"
);

/// Makes a sentence: `say!(language, "status-to-move", seat = name)`.
#[macro_export]
macro_rules! say {
    ($language:expr, $($message:tt)*) => {
        $crate::Language::say($language, &ludoteca_core::msg!($($message)*))
    };
}

impl Language {
    /// The text of every crate's Fluent files in this language.
    pub fn files(self) -> impl Iterator<Item = &'static str> {
        let shared = [ludoteca_core::MESSAGES, ludoteca_search::MESSAGES, MESSAGES];
        let files = shared.into_iter().chain(catalog::games().iter().map(|game| game.messages));
        files.flatten().filter(move |&&(tag, _)| tag == self.tag()).map(|&(_, text)| text)
    }

    /// The locale whose plurals it has. Portugal's are not Brazil's, for which the bare tag stands.
    pub fn locale(self) -> &'static str {
        if self.tag() == "pt" { "pt-PT" } else { self.tag() }
    }

    /// Its messages, which are read when they are first needed.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; _];
        BUNDLES[self.index()].get_or_init(|| {
            let locale = self.locale().parse().expect("a language tag");
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Terminals show the marks that isolate right-to-left text as stray characters.
            bundle.set_use_isolating(false);
            for text in self.files() {
                let resource = FluentResource::try_new(text.to_owned()).expect("a valid file");
                bundle.add_resource(resource).expect("each message is defined once");
            }
            bundle
        })
    }

    /// The words for `message`. One that no file has, as from a game outside the catalog, is its own
    /// name followed by its values.
    pub fn say(self, message: &Message) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(message.id()).and_then(|found| found.value()) else {
            let value = |(name, arg): &(_, Arg)| format!(", {name}: {}", self.text(arg));
            return printable(message.id()) + &message.args().iter().map(value).collect::<String>();
        };
        let value = |arg: &Arg| match arg {
            Arg::Number(number) => FluentValue::from(*number),
            other => FluentValue::from(self.text(other)),
        };
        let args: FluentArgs =
            message.args().iter().map(|(name, arg)| (name.as_ref(), value(arg))).collect();
        let mut errors = Vec::new();
        let sentence = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id());
        sentence
    }

    /// A message that stands alone: with a full stop, and a capital unless it begins with a square or a path.
    pub fn sentence(self, message: &Message) -> String {
        let text = say!(self, "sentence", text = message.clone());
        let first = text.split(' ').next().unwrap_or_default().trim_end_matches([':', ',', '.']);
        let is_word = first.chars().all(|c| c.is_alphabetic() || c == '\'');
        let mut letters = text.chars();
        match letters.next() {
            Some(first) if is_word => first.to_uppercase().chain(letters).collect(),
            _ => text,
        }
    }

    /// The sentences of a remark, one after another.
    pub fn paragraph(self, remark: &Remark) -> String {
        remark.says.iter().map(|it| self.sentence(it)).collect::<Vec<_>>().join(" ")
    }

    fn text(self, arg: &Arg) -> String {
        match arg {
            Arg::Number(number) => number.to_string(),
            Arg::Text(text) => printable(text),
            Arg::Square(square) => square.to_string(),
            Arg::Message(message) => self.say(message),
            Arg::List(items) => items.iter().map(|it| self.text(it)).collect::<Vec<_>>().join(", "),
        }
    }
}

/// Rows as lines of text in columns, of which those that hold numbers are aligned to the right.
pub fn aligned(rows: &[Vec<String>], is_number: impl Fn(usize) -> bool) -> String {
    let widest =
        |column: usize| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(widest).collect();
    let line = |row: &Vec<String>| {
        let cell = |(column, text): (usize, &String)| {
            let padding = " ".repeat(widths[column].min(999).saturating_sub(display_width(text)));
            if is_number(column) { padding + text } else { format!("{text}{padding}") }
        };
        row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// Bad input: a spec, position, move or record that cannot be used. It prints as its cause, in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(pub Message);

impl Error {
    /// An error on a line of a file, counted from 1.
    pub fn at_line(line: usize, why: Message) -> Error {
        Error(why.at_line(line))
    }

    /// This error, as one in the file at `path`.
    #[must_use]
    pub fn in_file(self, path: &Path) -> Error {
        Error(msg!("in-file", path = path.display().to_string(), why = self.0))
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Error {
        Error(message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::ENGLISH.say(&self.0))
    }
}

impl std::error::Error for Error {}

//! The languages that every message is written in.

use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};
use serde::{Deserialize, Serialize};

/// Each language's tag, and its name for itself.
const NAMES: [(&str, &str); 4] =
    [("en", "English"), ("es", "Español"), ("it", "Italiano"), ("pt", "Português")];

/// A language that every message is written in. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language(u8);

impl Language {
    /// The language of errors that are printed with `Display`, and of files.
    pub const ENGLISH: Language = Language(0);

    /// All of them.
    pub const ALL: [Language; NAMES.len()] = [Language(0), Language(1), Language(2), Language(3)];

    /// The best match for a list of tags in order of preference, such as an `Accept-Language` header.
    pub fn among(tags: &str) -> Option<Language> {
        let ours = accepted_languages::parse(&Language::ALL.map(Language::tag).join(","));
        let found = negotiate_languages(
            &accepted_languages::parse(tags),
            &ours,
            None,
            NegotiationStrategy::Filtering,
        );
        Language::ALL.into_iter().find(|it| found.first() == Some(&&ours[it.index()]))
    }

    /// Its place in [`Language::ALL`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its tag, such as `pt`.
    pub fn tag(self) -> &'static str {
        NAMES[self.index()].0
    }

    /// What its speakers call it.
    pub fn name(self) -> &'static str {
        NAMES[self.index()].1
    }
}

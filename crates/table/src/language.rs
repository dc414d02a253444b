//! The languages, and which of them is being spoken.

use std::cell::Cell;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};

/// Each language's tag, and its name for itself.
const NAMES: [(&str, &str); 4] =
    [("en", "English"), ("es", "Español"), ("it", "Italiano"), ("pt", "Português")];

static USUAL: AtomicU8 = AtomicU8::new(0);
thread_local!(static SCOPED: Cell<Option<Language>> = const { Cell::new(None) });

/// A language that every message is written in. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(u8);

impl Language {
    /// All of them.
    pub const ALL: [Language; NAMES.len()] = [Language(0), Language(1), Language(2), Language(3)];

    /// The best for a list of tags in order of liking, such as an `Accept-Language` header.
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

    /// The one that sentences are made in, on this thread.
    pub fn spoken() -> Language {
        SCOPED.get().unwrap_or_else(|| Language(USUAL.load(Relaxed)))
    }

    /// Makes it the language of the whole program.
    pub fn adopt(self) {
        USUAL.store(self.0, Relaxed);
    }

    /// Does `work` in it, whatever the program's language: a server speaks to each reader in their own.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<Language>);
        impl Drop for Restore {
            fn drop(&mut self) {
                SCOPED.set(self.0);
            }
        }
        let _restore = Restore(SCOPED.replace(Some(self)));
        work()
    }
}

//! Answering each request in its reader's language.

use std::future::poll_fn;
use std::pin::pin;

use axum::http::{HeaderMap, header};
use ludoteca_table::Language;

/// The language that the pages' cookie names, or else the best that the browser accepts.
pub fn of(headers: &HeaderMap) -> Language {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let chosen = text(header::COOKIE)
        .and_then(|all| all.split(';').find_map(|it| it.trim().strip_prefix("language=")));
    [chosen, text(header::ACCEPT_LANGUAGE)]
        .into_iter()
        .flatten()
        .find_map(Language::among)
        .unwrap_or_default()
}

/// Does `work` in a language, on whichever threads it comes to run.
pub async fn speaking<T>(language: Language, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| language.speak(|| work.as_mut().poll(context))).await
}

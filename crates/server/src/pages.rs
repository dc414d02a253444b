//! The embedded pages, and what they are filled with. None of it is part of the stable interface.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use ludoteca_core::msg;
use ludoteca_service::{Deployment, Refusal};
use ludoteca_table::Language;
use rust_embed::Embed;

use crate::AppState;
use crate::response::Rejection;

#[derive(Embed)]
#[folder = "pages"]
struct Pages;

/// The first part of each path that the script shows a page for.
const ROUTES: [&str; 17] = [
    "",
    "t",
    "new",
    "rules",
    "history",
    "review",
    "analysis",
    "editor",
    "retry",
    "puzzle",
    "about",
    "learn",
    "lesson",
    "due",
    "drill",
    "learners",
    "worksheet",
];

pub async fn file(uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    let (status, file) = match (Pages::get(path), path.split('/').next().unwrap_or_default()) {
        (Some(file), _) => (StatusCode::OK, file),
        (None, "api") => {
            return Rejection(Refusal::missing(msg!("web-no-such-route"))).into_response();
        }
        (None, route) => (
            if ROUTES.contains(&route) { StatusCode::OK } else { StatusCode::NOT_FOUND },
            Pages::get("index.html").expect("the page is embedded"),
        ),
    };
    let hash = u64::from_be_bytes(file.metadata.sha256_hash().as_chunks().0[0]);
    let tag = format!("W/\"{hash:x}\"");
    let is_known = headers.get(header::IF_NONE_MATCH).is_some_and(|known| known == &tag);
    let caching = [(header::ETAG, tag.as_str()), (header::CACHE_CONTROL, "no-cache")];
    if is_known && status == StatusCode::OK {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let kind = [(header::CONTENT_TYPE, format!("{}; charset=utf-8", file.metadata.mimetype()))];
    (status, caching, kind, file.data).into_response()
}

pub async fn contents(
    State(state): State<Arc<AppState>>,
    Extension(language): Extension<Language>,
) -> impl IntoResponse {
    let json = state.contents[language.index()].get_or_init(|| {
        let contents = ludoteca_service::contents(
            state.info(),
            Deployment::Server,
            state.custom_bots,
            language,
        );
        serde_json::to_string(&contents).expect("it is plain data").into()
    });
    ([(header::CONTENT_TYPE, "application/json")], json.clone())
}

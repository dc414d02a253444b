//! The embedded pages, and the words and pictures that they are filled with. None of it is part of
//! the stable interface.

use std::sync::{Arc, OnceLock};

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use ludoteca_core::{Figure, Message, Seat, Seed, msg};
use ludoteca_table::{Language, Record, Table, catalog, json, say, templates};
use rust_embed::Embed;
use serde_json::{Value, json};

use crate::refusal::Refusal;
use crate::{Hall, limits};

#[derive(Embed)]
#[folder = "pages"]
struct Pages;

/// The first part of each path that the script shows a page for.
const ROUTES: [&str; 9] =
    ["", "t", "new", "rules", "history", "review", "retry", "puzzle", "about"];

pub async fn file(uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    let (status, file) = match (Pages::get(path), path.split('/').next().unwrap_or_default()) {
        (Some(file), _) => (StatusCode::OK, file),
        (None, "api") => return Refusal::missing(msg!("web-no-such-route")).into_response(),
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

fn figure(figure: &Figure) -> Value {
    let record = Record {
        position: figure.position.map(str::to_owned),
        moves: figure.moves.split_whitespace().map(str::to_owned).collect(),
        ..Record::seeded(figure.game, Seed(0))
    };
    let table = Table::open(record).unwrap_or_else(|why| panic!("{}: {why}", figure.caption));
    json!({
        "paragraph": figure.paragraph,
        "caption": say(&Message::new(figure.caption)),
        "game": table.record().game,
        "view": table.sight(Some(Seat::FIRST)).scene(),
        "move": table.record().moves.last(),
        "worths": table.worths(),
    })
}

/// All that the pages need before they can show anything, in one answer.
pub async fn contents(State(hall): State<Arc<Hall>>) -> Json<Value> {
    static CONTENTS: [OnceLock<Value>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    let contents = CONTENTS[Language::spoken().index()].get_or_init(|| {
        let games = catalog::games().iter().map(|entry| {
            let mut game = json::game(entry);
            let table = Table::open(Record::seeded(entry.name(), Seed(0)));
            game["seats"] = table.expect("the defaults are valid").seats().into();
            game["spec"] = entry.first_offered().to_string().into();
            game["has_formats"] = (entry.format_names().len() > 1).into();
            game["figures"] = entry.figures.iter().map(figure).collect();
            game
        });
        json!({
            "version": env!("CARGO_PKG_VERSION"),
            "language": Language::spoken().tag(),
            "languages": Language::ALL.map(|it| [it.tag(), it.name()]),
            "words": templates(),
            "games": games.collect::<Value>(),
            "name_length": limits::NAME_CHARS,
            "import_bytes": limits::IMPORT_BYTES,
        })
    });
    let mut contents = contents.clone();
    contents["shared_address"] = json!(hall.addresses.shared);
    Json(contents)
}

//! The routes. Most only name a request for the service.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use ludoteca_core::msg;
use ludoteca_protocol::{NewStudy, Request, Setup};
use ludoteca_service::Refusal;
use ludoteca_service::limits::IMPORT_BYTES;
use ludoteca_table::Language;
use serde::Deserialize;
use tower_http::compression::CompressionLayer;
use tower_http::timeout::RequestBodyDeadlineLayer;

use crate::extract::{BulkyBody, Call, Checked, FileBody, JsonBody};
use crate::limits::{BULK_COST, MESSAGE_BYTES, TIMEOUT};
use crate::response::Rejection;
use crate::{AppState, guard, links, pages, socket};

type Id = Checked<Path<u64>>;
type Params<T> = Checked<Query<T>>;

#[derive(Deserialize)]
struct GameParam {
    game: String,
}

#[derive(Deserialize)]
struct NameParam {
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
struct FromParam {
    #[serde(default)]
    from: usize,
}

#[derive(Deserialize)]
struct FormatParam {
    format: Option<String>,
}

pub fn router(state: &Arc<AppState>) -> Router {
    let wrong_method = async || Rejection(Refusal::new(405, msg!("web-wrong-method")));
    let version_1 = open_routes()
        .merge(visitors_routes())
        .merge(bulky_routes())
        .method_not_allowed_fallback(wrong_method);
    Router::new()
        .nest("/api/v1", version_1)
        .route("/contents.json", get(pages::contents))
        .fallback(get(pages::file))
        .layer(DefaultBodyLimit::max(MESSAGE_BYTES))
        .layer(RequestBodyDeadlineLayer::new(3 * TIMEOUT))
        .layer(CompressionLayer::new())
        .layer(middleware::from_fn_with_state(state.clone(), guard::guard))
        .with_state(state.clone())
}

/// The routes that need no token.
fn open_routes() -> Router<Arc<AppState>> {
    Router::new()
        .route("/server", get(async |State(state): State<Arc<AppState>>| Json(state.info())))
        .route("/games", get(async |Extension(language)| Json(ludoteca_service::games(language))))
        .route("/setup", get(setup))
        .route("/visitors", post(links::new_visitor))
        .route("/visitor", get(links::identity))
        .route("/visitor/qr", get(links::visitor_qr))
        .route("/tables/{code}/qr", get(links::table_qr))
        .route("/tables/{code}/socket", get(socket::open))
}

#[rustfmt::skip]
fn visitors_routes() -> Router<Arc<AppState>> {
    Router::new()
        .route("/visitor/adopt", post(|call: Call, JsonBody(other)| call.answer(Request::Adopt(other))))
        .route("/tables", get(|call: Call| call.answer(Request::Lobbies)))
        .route("/history", get(|call: Call, Checked(Query(query))| call.answer(Request::History(query))))
        .route("/history/{id}", get(replay).delete(|call: Call, Checked(Path(id))| call.answer(Request::Delete { id })))
        .route("/history/{id}/export", get(export))
        .route("/history/{id}/resume", post(|call: Call, Checked(Path(id))| call.answer(Request::Resume { id })))
        .route("/history/{id}/review", get(review))
        .route("/history/{id}/pace", get(|call: Call, Checked(Path(id))| call.answer(Request::Pace { id })))
        .route("/drill", get(|call: Call, Checked(Query(query))| call.answer(Request::Drill(query))))
        .route("/pacers", get(|call: Call, Checked(Query(GameParam { game })), Checked(Query(NameParam { name }))| call.answer(Request::Pacers { game, name })))
        .route("/history/{id}/next-level", get(|call: Call, Checked(Path(id))| call.answer(Request::NextLevel { id })))
        .route("/history/{id}/analysis", post(|call: Call, Checked(Path(id))| call.answer(Request::OpenAnalysis { id })))
        .route("/exercise", get(|call: Call, Checked(Query(query))| call.answer(Request::Exercise(query))))
        .route("/exercise/table", post(|call: Call, JsonBody(query)| call.answer(Request::PlayOn(query))))
        .route("/attempts", post(|call: Call, JsonBody(new)| call.answer(Request::Attempt(new))))
        .route("/progress", get(|call: Call, Checked(Query(NameParam { name }))| call.answer(Request::Progress { name }))
            .delete(|call: Call, Checked(Query(NameParam { name }))| call.answer(Request::DeleteLearner { name })))
        .route("/learners", get(|call: Call| call.answer(Request::Learners)))
        .route("/statistics", get(|call: Call, Checked(Query(query))| call.answer(Request::Statistics(query))))
        .route("/export", get(export_all))
}

/// The routes that take a file, a position or a tree of moves.
#[rustfmt::skip]
fn bulky_routes() -> Router<Arc<AppState>> {
    Router::new()
        .route("/import", post(|call: Call, Checked(Query(query)), FileBody(file)| call.answer(Request::Import { query, file })))
        .route("/tables", post(|call: Call, BulkyBody(new)| call.answer(Request::CreateTable(new))))
        .route("/analysis", post(|call: Call, BulkyBody(new)| call.answer(Request::NewAnalysis(new))))
        .route("/analysis/file", post(|call: Call, Checked(Query(query)), FileBody(file)| call.answer(Request::OpenFile { query, file })))
        .route("/analysis/steps", post(|call: Call, BulkyBody(query)| call.answer(Request::Steps(query))))
        .route("/analysis/evaluation", post(|call: Call, BulkyBody(query)| call.answer(Request::Evaluate(query))))
        .route("/analysis/export", post(write_study))
        .route("/history/{id}/summary", post(|call: Call, Checked(Path(id)), BulkyBody(moves)| call.answer(Request::Summary { id, moves })))
        .route("/studies", post(|call: Call, BulkyBody(new)| call.answer(Request::CreateStudy(new))))
        .route("/studies/file", post(|call: Call, Checked(Query(query)), FileBody(file)| call.answer(Request::KeepFile { query, file })))
        .route("/studies/{id}/edits", post(|call: Call, Checked(Path(id)), BulkyBody(edits)| call.answer(Request::EditStudy { id, edits })))
        .layer(DefaultBodyLimit::max(IMPORT_BYTES))
}

async fn setup(
    State(state): State<Arc<AppState>>,
    Extension(language): Extension<Language>,
    Checked(Query(GameParam { game })): Params<GameParam>,
) -> Result<Json<Setup>, Rejection> {
    Ok(Json(ludoteca_service::setup(&game, state.custom_bots, language)?))
}

async fn replay(
    call: Call,
    Checked(Path(id)): Id,
    Checked(Query(FromParam { from })): Params<FromParam>,
) -> Result<Response, Rejection> {
    call.answer(Request::Replay { id, from }).await
}

async fn review(
    call: Call,
    Checked(Path(id)): Id,
    Checked(Query(FromParam { from })): Params<FromParam>,
) -> Result<Response, Rejection> {
    call.answer(Request::Review { id, from }).await
}

async fn export(
    call: Call,
    Checked(Path(id)): Id,
    Checked(Query(FormatParam { format })): Params<FormatParam>,
) -> Result<Response, Rejection> {
    call.answer(Request::Export { id, format }).await
}

async fn export_all(call: Call) -> Result<Response, Rejection> {
    call.permit.spend(BULK_COST)?;
    call.answer(Request::ExportAll).await
}

async fn write_study(
    call: Call,
    Checked(Query(FormatParam { format })): Params<FormatParam>,
    BulkyBody(study): BulkyBody<NewStudy>,
) -> Result<Response, Rejection> {
    call.answer(Request::WriteStudy { study, format }).await
}

//! The routes, and what their handlers share.

mod coach;
mod games;
mod history;
mod tables;
mod transfer;

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use ludoteca_core::msg;
use ludoteca_store::History;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tower_http::compression::CompressionLayer;
use tower_http::timeout::RequestBodyDeadlineLayer;

use crate::limits::{CLERK_QUEUE, IMPORT_BYTES, MESSAGE_BYTES, PATIENCE};
use crate::refusal::Refusal;
use crate::{Hall, guard, pages, socket};

type Answer = Result<Json<Value>, Refusal>;

pub fn router(hall: &Arc<Hall>) -> Router {
    let wrong_method =
        async || Refusal { status: StatusCode::METHOD_NOT_ALLOWED, why: msg!("web-wrong-method") };
    let version_1 = Router::new()
        .route("/server", get(games::server))
        .route("/games", get(games::list))
        .route("/setup", get(games::setup))
        .route("/visitors", post(tables::new_visitor))
        .route("/tables", post(tables::create))
        .route("/tables/{code}/qr", get(tables::qr))
        .route("/tables/{code}/socket", get(socket::open))
        .route("/history", get(history::list))
        .route("/history/{id}", get(history::replay).delete(history::delete))
        .route("/history/{id}/export", get(transfer::export_one))
        .route("/history/{id}/resume", post(tables::resume))
        .route("/history/{id}/review", get(coach::review))
        .route("/history/{id}/next-level", get(coach::next_level))
        .route("/exercise", get(coach::exercise))
        .route("/exercise/table", post(coach::play_on))
        .route("/statistics", get(history::statistics))
        .route("/export", get(transfer::export_all))
        .route("/import", post(transfer::import).layer(DefaultBodyLimit::max(IMPORT_BYTES)))
        .method_not_allowed_fallback(wrong_method);
    Router::new()
        .nest("/api/v1", version_1)
        .route("/contents.json", get(pages::contents))
        .fallback(get(pages::file))
        .layer(DefaultBodyLimit::max(MESSAGE_BYTES))
        .layer(RequestBodyDeadlineLayer::new(3 * PATIENCE))
        .layer(CompressionLayer::new())
        .layer(middleware::from_fn_with_state(hall.clone(), guard::guard))
        .with_state(hall.clone())
}

/// A request's body, as JSON.
struct Body<T>(T);

impl<T: DeserializeOwned, S: Sync + Send> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Body<T>, Refusal> {
        let bytes = Bytes::from_request(request, state).await;
        let bytes = bytes.map_err(|rejection| Refusal::of_body(&rejection, MESSAGE_BYTES))?;
        serde_json::from_slice(&bytes).map(Body).map_err(|cause| Refusal::malformed(&cause))
    }
}

/// One of axum's extractors, which refuses in our JSON.
struct Checked<T>(T);

impl<T, S> FromRequestParts<S> for Checked<T>
where
    T: FromRequestParts<S, Rejection: Into<Refusal>>,
    S: Sync + Send,
{
    type Rejection = Refusal;

    async fn from_request_parts(
        parts: &mut axum::http::request::Parts,
        state: &S,
    ) -> Result<Self, Refusal> {
        T::from_request_parts(parts, state).await.map(Checked).map_err(Into::into)
    }
}

/// Has the clerk do `work`, unless too much waits already.
async fn clerk<T: Send + 'static>(
    hall: &Hall,
    work: impl FnOnce(&mut History) -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    if hall.clerk.backlog() >= CLERK_QUEUE {
        return Err(Refusal::busy(msg!("web-busy")));
    }
    // What is salvaged from a damaged file lacks the tables and who may see what.
    let work = |history: &mut History| {
        let done = work(history);
        history.damage().map_or(done, |damage| Err(damage.into()))
    };
    hall.clerk.run(work).await.map_err(|_| Refusal::busy(msg!("web-failed")))?
}

//! The service's answers and refusals, as HTTP.

use axum::Json;
use axum::extract::rejection::{BytesRejection, PathRejection, QueryRejection};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use ludoteca_core::msg;
use ludoteca_protocol::Refused;
use ludoteca_service::{Body, Refusal};
use ludoteca_table::Language;

use crate::log;

pub fn response(answer: ludoteca_service::Response) -> Response {
    let status = if answer.is_created { StatusCode::CREATED } else { StatusCode::OK };
    let (kind, bytes) = match answer.body {
        Body::Json(text) => ("application/json", text.into()),
        Body::Text(bytes) => ("text/plain; charset=utf-8", bytes),
        Body::Binary(bytes) => ("application/octet-stream", bytes),
    };
    (status, [(header::CONTENT_TYPE, kind)], bytes).into_response()
}

pub fn refusal_response(refusal: &Refusal, language: Language) -> Response {
    refusal.cause.iter().for_each(|cause| log::history_failure(cause));
    let status = StatusCode::from_u16(refusal.status).expect("a refusal has a valid status");
    (status, Json(Refused { error: refusal.to_protocol(language) })).into_response()
}

/// A handler's refusal. The guard, which knows the request's language, puts it into words.
pub struct Rejection(pub Refusal);

impl Rejection {
    /// A body that could not be read, under a limit of `max` bytes.
    pub fn of_body(rejection: &BytesRejection, max: usize) -> Rejection {
        Rejection(match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Refusal::new(413, msg!("web-too-large", max = max)),
            _ => Refusal::malformed(rejection),
        })
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        axum::Extension(self.0).into_response()
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Rejection {
        Rejection(refusal)
    }
}

impl From<QueryRejection> for Rejection {
    fn from(rejection: QueryRejection) -> Rejection {
        Rejection(Refusal::malformed(&rejection))
    }
}

impl From<PathRejection> for Rejection {
    fn from(_: PathRejection) -> Rejection {
        Rejection(Refusal::missing(msg!("web-no-such-route")))
    }
}

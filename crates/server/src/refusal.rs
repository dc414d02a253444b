//! Why a request or a command was not carried out.

use axum::Json;
use axum::extract::rejection::{BytesRejection, PathRejection, QueryRejection};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use ludoteca_core::{Message, msg};
use ludoteca_table::sentence;
use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub struct Refusal {
    pub status: StatusCode,
    pub why: Message,
}

impl Refusal {
    pub fn forbidden(why: Message) -> Refusal {
        Refusal { status: StatusCode::FORBIDDEN, why }
    }

    pub fn missing(why: Message) -> Refusal {
        Refusal { status: StatusCode::NOT_FOUND, why }
    }

    pub fn too_many(why: Message) -> Refusal {
        Refusal { status: StatusCode::TOO_MANY_REQUESTS, why }
    }

    pub fn busy(why: Message) -> Refusal {
        Refusal { status: StatusCode::SERVICE_UNAVAILABLE, why }
    }

    /// A body that could not be read, under a limit of `max` bytes.
    pub fn of_body(rejection: &BytesRejection, max: usize) -> Refusal {
        match rejection.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => {
                Refusal { status, why: msg!("web-too-large", max = max) }
            }
            _ => Refusal::malformed(rejection),
        }
    }

    pub fn malformed(cause: &impl ToString) -> Refusal {
        msg!("web-malformed", why = cause.to_string()).into()
    }

    pub fn to_json(&self) -> Value {
        json!({ "status": self.status.as_u16(), "code": self.why.id(), "message": sentence(&self.why) })
    }
}

impl From<Message> for Refusal {
    fn from(why: Message) -> Refusal {
        Refusal { status: StatusCode::BAD_REQUEST, why }
    }
}

impl From<ludoteca_table::Error> for Refusal {
    fn from(error: ludoteca_table::Error) -> Refusal {
        error.0.into()
    }
}

impl From<QueryRejection> for Refusal {
    fn from(rejection: QueryRejection) -> Refusal {
        Refusal::malformed(&rejection)
    }
}

impl From<PathRejection> for Refusal {
    fn from(_: PathRejection) -> Refusal {
        Refusal::missing(msg!("web-no-such-route"))
    }
}

impl From<ludoteca_store::Error> for Refusal {
    /// The cause names a path or quotes a record, so only the owner's terminal is told it.
    fn from(error: ludoteca_store::Error) -> Refusal {
        let why = match error {
            ludoteca_store::Error::NoSuchGame(_) => return Refusal::missing(error.message()),
            ludoteca_store::Error::Unreadable { id, .. } => msg!("web-unreadable-game", id = id),
            _ => msg!("web-history-failed"),
        };
        crate::keeper::report(&error);
        Refusal { status: StatusCode::INTERNAL_SERVER_ERROR, why }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(json!({ "error": self.to_json() }))).into_response()
    }
}

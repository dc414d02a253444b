//! Why a request or a command was not carried out.

use ludoteca_core::{Message, msg};
use ludoteca_protocol::Failure;
use ludoteca_store::Error;
use ludoteca_table::Language;

/// A refusal, with its HTTP status.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// The status.
    pub status: u16,
    /// What to tell the one who asked.
    pub why: Message,
    /// The failure of the history behind it. That may name a path, so it is only for the server's log.
    pub cause: Option<Box<Error>>,
}

impl Refusal {
    /// A refusal with this status.
    pub fn new(status: u16, why: Message) -> Refusal {
        Refusal { status, why, cause: None }
    }

    /// 403.
    pub fn forbidden(why: Message) -> Refusal {
        Refusal::new(403, why)
    }

    /// 404.
    pub fn missing(why: Message) -> Refusal {
        Refusal::new(404, why)
    }

    /// 429.
    pub fn too_many(why: Message) -> Refusal {
        Refusal::new(429, why)
    }

    /// 503.
    pub fn busy(why: Message) -> Refusal {
        Refusal::new(503, why)
    }

    /// 400, for a request that cannot be parsed.
    pub fn malformed(cause: &impl ToString) -> Refusal {
        msg!("web-malformed", why = cause.to_string()).into()
    }

    /// As it is sent.
    pub fn to_protocol(&self, language: Language) -> Failure {
        let (code, message) = (self.why.id().to_owned(), language.sentence(&self.why));
        Failure { status: self.status, code, message }
    }
}

impl From<Message> for Refusal {
    fn from(why: Message) -> Refusal {
        Refusal::new(400, why)
    }
}

impl From<ludoteca_table::Error> for Refusal {
    fn from(error: ludoteca_table::Error) -> Refusal {
        error.0.into()
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        let why = match error {
            Error::Refused(why) => return why.into(),
            Error::NoSuchGame(_) | Error::NoSuchStudy(_) => {
                return Refusal::missing(error.message());
            }
            Error::InUse(_) | Error::AtTable(_) => return Refusal::new(409, error.message()),
            Error::Unreadable { id, .. } => msg!("web-unreadable-game", id = id),
            _ => msg!("web-history-failed"),
        };
        Refusal { status: 500, why, cause: Some(Box::new(error)) }
    }
}

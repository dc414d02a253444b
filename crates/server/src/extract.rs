//! Taking a request apart. Whatever is wrong with one is refused in the API's own JSON.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum::response::Response;
use jiff::Timestamp;
use ludoteca_core::msg;
use ludoteca_service::limits::IMPORT_BYTES;
use ludoteca_service::{Caller, Context, Deployment, Refusal, Task, check_token, visitor};
use serde::de::DeserializeOwned;

use crate::limits::{BULK_COST, CALL_COST, MESSAGE_BYTES};
use crate::rate_limit::Permit;
use crate::response::{Rejection, response};
use crate::{AppState, tables};

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

pub fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let mut pairs = text(headers, header::COOKIE.as_str())?.split(';');
    pairs.find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
}

pub fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = text(headers, header::AUTHORIZATION.as_str())?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}

pub fn has_owners_key(headers: &HeaderMap, state: &AppState) -> bool {
    text(headers, "ludoteca-owner").is_some_and(|key| visitor(key) == state.owner)
}

/// A request that has a token.
pub struct Call {
    state: Arc<AppState>,
    context: Context,
    pub permit: Arc<Permit>,
}

impl FromRequestParts<Arc<AppState>> for Call {
    type Rejection = Rejection;

    async fn from_request_parts(
        parts: &mut Parts,
        state: &Arc<AppState>,
    ) -> Result<Call, Rejection> {
        let permit = parts.extensions.get::<Arc<Permit>>().expect("the guard gives one").clone();
        permit.spend(CALL_COST - 1)?;
        let caller = Caller {
            visitor: check_token(bearer_token(&parts.headers).unwrap_or_default())?,
            is_owner: has_owners_key(&parts.headers, state),
        };
        let language = *parts.extensions.get().expect("the guard gives one");
        let context = Context {
            caller,
            language,
            now: Timestamp::now(),
            quota: state.quota,
            deployment: Deployment::Server,
            custom_bots: state.custom_bots,
        };
        Ok(Call { state: state.clone(), context, permit })
    }
}

impl Call {
    /// Has the service answer `request`, with each step on a thread of its kind.
    pub async fn answer(self, request: ludoteca_protocol::Request) -> Result<Response, Rejection> {
        let (pools, visitor) = (&self.state.pools, self.context.caller.visitor);
        let mut task = ludoteca_service::answer(self.context, request)?;
        loop {
            let next = match task {
                Task::Query(work) => pools.query(visitor, work)?.await,
                Task::Compute(work, then) => {
                    pools.coach(visitor, |_, stop| then(work.run(stop)?))?.await
                }
                Task::Done(mut done) => {
                    done.stale_tables.iter().for_each(|code| self.state.tables.close(code));
                    done.handovers
                        .drain(..)
                        .try_for_each(|it| tables::hand_over(&self.state, it))?;
                    return Ok(response(done));
                }
            };
            task = next.ok_or_else(|| Refusal::busy(msg!("web-failed")))??;
        }
    }
}

/// A request's body, as JSON.
pub struct JsonBody<T>(pub T);

impl<T: DeserializeOwned, S: Sync + Send> FromRequest<S> for JsonBody<T> {
    type Rejection = Rejection;

    async fn from_request(request: Request, state: &S) -> Result<JsonBody<T>, Rejection> {
        let bytes = Bytes::from_request(request, state).await;
        let bytes = bytes.map_err(|rejection| Rejection::of_body(&rejection, MESSAGE_BYTES))?;
        Ok(JsonBody(serde_json::from_slice(&bytes).map_err(|cause| Refusal::malformed(&cause))?))
    }
}

/// The same, where it may be as large as a file. It costs its sender more, the larger it is.
pub struct BulkyBody<T>(pub T);

impl<T: DeserializeOwned, S: Sync + Send> FromRequest<S> for BulkyBody<T> {
    type Rejection = Rejection;

    async fn from_request(request: Request, state: &S) -> Result<BulkyBody<T>, Rejection> {
        let bytes = bulky_bytes(request, state).await?;
        Ok(BulkyBody(serde_json::from_slice(&bytes).map_err(|cause| Refusal::malformed(&cause))?))
    }
}

/// A request's body, as a file to read.
pub struct FileBody(pub Vec<u8>);

impl<S: Sync + Send> FromRequest<S> for FileBody {
    type Rejection = Rejection;

    async fn from_request(request: Request, state: &S) -> Result<FileBody, Rejection> {
        Ok(FileBody(bulky_bytes(request, state).await?.into()))
    }
}

fn permit_of(request: &Request) -> Arc<Permit> {
    request.extensions().get::<Arc<Permit>>().expect("the guard gives one").clone()
}

async fn bulky_bytes<S: Sync + Send>(request: Request, state: &S) -> Result<Bytes, Rejection> {
    let permit = permit_of(&request);
    let bytes = Bytes::from_request(request, state).await;
    let length = bytes.as_ref().map_or(IMPORT_BYTES, Bytes::len);
    permit.spend((length * BULK_COST as usize / IMPORT_BYTES) as u32)?;
    bytes.map_err(|rejection| Rejection::of_body(&rejection, IMPORT_BYTES))
}

/// One of axum's extractors.
pub struct Checked<T>(pub T);

impl<T, S> FromRequestParts<S> for Checked<T>
where
    T: FromRequestParts<S, Rejection: Into<Rejection>>,
    S: Sync + Send,
{
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Rejection> {
        T::from_request_parts(parts, state).await.map(Checked).map_err(Into::into)
    }
}

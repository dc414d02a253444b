//! What every request must pass, and the headers of every answer.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::Extension;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use ludoteca_core::{Arg, msg};
use ludoteca_service::Refusal;
use ludoteca_table::Language;

use crate::AppState;
use crate::extract::cookie;
use crate::listener::Peer;
use crate::rate_limit::Permit;
use crate::response::refusal_response;

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; \
         form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    ("x-content-type-options", "nosniff"),
    // A table's address is its secret.
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// The address that the proxy added, after any that the visitor made up.
fn forwarded(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}

fn check(state: &AppState, peer: &Peer, headers: &HeaderMap) -> Result<Arc<Permit>, Refusal> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    if !state.addresses.answers_to(host, peer.local) {
        return Err(Refusal::forbidden(msg!("web-other-host", host = Arg::typed(host))));
    }
    if let Some(origin) =
        text(header::ORIGIN).filter(|from| !state.addresses.is_own_origin(from, host))
    {
        return Err(Refusal::forbidden(msg!("web-other-origin", origin = Arg::typed(origin))));
    }
    let permit = match &peer.permit {
        Some(permit) => permit.clone(),
        None => Arc::new(state.limiter.admit(forwarded(headers).unwrap_or(peer.address))?),
    };
    permit.spend(1).map(|()| permit)
}

/// The language that the pages' cookie names, or else the best that the browser accepts.
fn language(headers: &HeaderMap) -> Language {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let mut wishes = [cookie(headers, "language"), accepted].into_iter().flatten();
    wishes.find_map(Language::among).unwrap_or_default()
}

pub async fn guard(
    State(state): State<Arc<AppState>>,
    Extension(peer): Extension<Arc<Peer>>,
    mut request: Request,
    next: Next,
) -> Response {
    let (language, method, began) =
        (language(request.headers()), request.method().clone(), Instant::now());
    // The path itself may hold a table's code, so only its route is logged.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let mut response = match check(&state, &peer, request.headers()) {
        Ok(permit) => {
            request.extensions_mut().insert(permit);
            request.extensions_mut().insert(language);
            next.run(request).await
        }
        Err(refusal) => refusal_response(&refusal, language),
    };
    if let Some(refusal) = response.extensions_mut().remove::<Refusal>() {
        let allowed = response.headers_mut().remove(header::ALLOW);
        response = refusal_response(&refusal, language);
        response.headers_mut().extend(allowed.map(|methods| (header::ALLOW, methods)));
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    let (route, status) =
        (route.as_ref().map_or("page", MatchedPath::as_str), response.status().as_u16());
    tracing::debug!(%method, route, status, ms = began.elapsed().as_millis(), "request");
    response
}

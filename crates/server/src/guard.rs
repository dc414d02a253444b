//! What every request must pass, and the headers of every answer.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use ludoteca_core::{Arg, msg};

use crate::Hall;
use crate::gate::Pass;
use crate::language::{self, speaking};
use crate::listener::Line;
use crate::refusal::Refusal;

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; \
         frame-ancestors 'none'; require-trusted-types-for 'script'",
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

fn check(hall: &Hall, line: &Line, headers: &HeaderMap) -> Result<Arc<Pass>, Refusal> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    if !hall.addresses.answers_to(host, line.local) {
        return Err(Refusal::forbidden(msg!("web-other-host", host = Arg::typed(host))));
    }
    if let Some(origin) =
        text(header::ORIGIN).filter(|from| !hall.addresses.is_own_origin(from, host))
    {
        return Err(Refusal::forbidden(msg!("web-other-origin", origin = Arg::typed(origin))));
    }
    let pass = match &line.pass {
        Some(pass) => pass.clone(),
        None => Arc::new(hall.gate.admit(forwarded(headers).unwrap_or(line.peer))?),
    };
    pass.spend(1).map(|()| pass)
}

pub async fn guard(
    State(hall): State<Arc<Hall>>,
    Extension(line): Extension<Arc<Line>>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut response = speaking(language::of(request.headers()), async {
        match check(&hall, &line, request.headers()) {
            Ok(pass) => {
                request.extensions_mut().insert(pass);
                next.run(request).await
            }
            Err(refusal) => refusal.into_response(),
        }
    })
    .await;
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

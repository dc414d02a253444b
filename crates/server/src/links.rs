//! A visitor's token and its cookie, and the QR codes of links.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use ludoteca_core::msg;
use ludoteca_protocol::{Identity, Token};
use ludoteca_service::{Refusal, check_token, is_table_code, new_token};
use qrcode::QrCode;
use qrcode::render::svg;

use crate::AppState;
use crate::extract::{bearer_token, cookie, has_owners_key};
use crate::response::Rejection;

const COOKIE: &str = "ludoteca-visitor";
/// The longest that browsers keep a cookie: 400 days.
const COOKIE_SECONDS: u32 = 400 * 86_400;

/// Safari erases a page's own storage after a week without a visit, but not a cookie that the server
/// set. A cookie is sent to every port of its host, so this one is only for the routes that read it.
fn set_cookie(token: &str, state: &AppState) -> [(header::HeaderName, String); 1] {
    let is_secure = state.addresses.shared.as_ref().is_some_and(|it| it.starts_with("https:"));
    let attributes =
        format!("Path=/api/v1/visitor; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Strict");
    let secure = if is_secure { "; Secure" } else { "" };
    [(header::SET_COOKIE, format!("{COOKIE}={token}; {attributes}{secure}"))]
}

pub async fn new_visitor(State(state): State<Arc<AppState>>) -> impl IntoResponse {
    let token = new_token();
    (StatusCode::CREATED, set_cookie(&token, &state), Json(Token { token }))
}

pub async fn identity(
    State(state): State<Arc<AppState>>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Rejection> {
    let given = bearer_token(&headers);
    given.map(check_token).transpose()?;
    let remembered = cookie(&headers, COOKIE).filter(|token| check_token(token).is_ok());
    let token = given.or(remembered).map_or_else(new_token, str::to_owned);
    Ok((
        set_cookie(&token, &state),
        Json(Identity { token, owner: has_owners_key(&headers, &state) }),
    ))
}

/// The QR code of a path on this server, at the address that other devices use.
fn qr(state: &AppState, path: &str) -> Result<impl IntoResponse + use<>, Rejection> {
    let address = state.addresses.shared.as_ref().unwrap_or(&state.addresses.own);
    let code =
        QrCode::new(format!("{address}{path}")).map_err(|cause| Refusal::malformed(&cause))?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()))
}

pub async fn table_qr(
    State(state): State<Arc<AppState>>,
    Path(code): Path<String>,
) -> Result<impl IntoResponse, Rejection> {
    if !is_table_code(&code) {
        return Err(Refusal::missing(msg!("web-no-such-table")).into());
    }
    qr(&state, &format!("/t/{code}"))
}

pub async fn visitor_qr(
    State(state): State<Arc<AppState>>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Rejection> {
    let token = cookie(&headers, COOKIE).unwrap_or_default();
    check_token(token)?;
    qr(&state, &format!("/#visitor={token}"))
}

/// A link as a QR code in block characters, light on dark.
pub fn qr_text(link: &str) -> Option<String> {
    use qrcode::render::unicode::Dense1x2::{Dark, Light};

    Some(QrCode::new(link).ok()?.render().dark_color(Light).light_color(Dark).build())
}

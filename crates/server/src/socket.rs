//! One WebSocket: its greeting, its limits, and carrying messages to and from its table.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade, close_code};
use axum::extract::{Path, State};
use axum::response::Response;
use ludoteca_core::msg;
use ludoteca_protocol::{Greeting, ServerMessage};
use ludoteca_service::{Refusal, Sender, check_token};
use ludoteca_table::Language;
use tokio::time::{interval_at, timeout};

use crate::AppState;
use crate::limits::{Bucket, MESSAGE_BYTES, MESSAGES, TIMEOUT};
use crate::listener::Peer;
use crate::rate_limit::Permit;
use crate::response::Rejection;
use crate::tables::Subscription;

/// A socket is pinged this often, and closed if it has been silent for two pings.
const HEARTBEAT: Duration = Duration::from_secs(25);

pub async fn open(
    State(state): State<Arc<AppState>>,
    Path(code): Path<String>,
    Extension(peer): Extension<Arc<Peer>>,
    Extension(permit): Extension<Arc<Permit>>,
    Extension(language): Extension<Language>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Rejection> {
    let upgrade = upgrade.map_err(|rejection| Refusal::malformed(&rejection))?;
    // A message somewhat past the limit is read, so that its sender can be told.
    let (most, buffer) = (4 * MESSAGE_BYTES, 512);
    let upgrade = upgrade.max_message_size(most).max_frame_size(most).read_buffer_size(buffer);
    Ok(upgrade.write_buffer_size(0).on_upgrade(async move |mut socket| {
        let _counted = (peer, permit);
        if let Err(refusal) = relay(&mut socket, &state, &code, language).await {
            close(&mut socket, &refusal, language).await;
        }
    }))
}

async fn close(socket: &mut WebSocket, refusal: &Refusal, language: Language) {
    tracing::debug!(cause = refusal.why.id(), "socket closed");
    let last = ServerMessage::Closed { error: refusal.to_protocol(language) };
    send(socket, Frame::text(serde_json::to_string(&last).expect("it is plain data"))).await;
    let close = CloseFrame { code: close_code::POLICY, reason: refusal.why.id().into() };
    send(socket, Frame::Close(Some(close))).await;
    // Closing with data unread would reset the connection, and lose what was just sent.
    let rest = async { while let Some(Ok(_)) = socket.recv().await {} };
    let _ = timeout(Duration::from_secs(1), rest).await;
}

/// Returns whether the other side took it.
async fn send(socket: &mut WebSocket, frame: Frame) -> bool {
    matches!(timeout(TIMEOUT, socket.send(frame)).await, Ok(Ok(())))
}

/// The text of a frame, if it is a message and within the limit.
fn text(frame: &Result<Frame, axum::Error>) -> Result<Option<&str>, Refusal> {
    match frame {
        Ok(Frame::Text(text)) if text.len() <= MESSAGE_BYTES => Ok(Some(text)),
        Ok(Frame::Ping(_) | Frame::Pong(_) | Frame::Close(_)) => Ok(None),
        _ => Err(msg!("web-bad-frame", max = MESSAGE_BYTES).into()),
    }
}

async fn greeting(socket: &mut WebSocket) -> Result<Option<Sender>, Refusal> {
    let first = timeout(TIMEOUT, socket.recv()).await.ok().flatten();
    let hello = first.as_ref().map(text).transpose()?.flatten().map(serde_json::from_str);
    let Some(Ok(Greeting::Hello { token, client })) = hello else {
        return Err(msg!("web-no-hello").into());
    };
    token.map(|token| Ok(Sender::new(check_token(&token)?, &client))).transpose()
}

/// Carries messages both ways, until either side ends.
async fn relay(
    socket: &mut WebSocket,
    state: &Arc<AppState>,
    code: &str,
    language: Language,
) -> Result<(), Refusal> {
    let mut table = Subscription::join(state, code, greeting(socket).await?, language).await?;
    let (mut bucket, mut heard) = (Bucket::new(Instant::now()), Instant::now());
    let mut heartbeat = interval_at((heard + HEARTBEAT).into(), HEARTBEAT);
    loop {
        let is_alive = tokio::select! {
            biased;
            message = table.receive() => match message {
                Some(text) => send(socket, Frame::text(text)).await,
                None => return Err(Refusal::busy(msg!("web-fell-behind"))),
            },
            _ = heartbeat.tick() => {
                heard.elapsed() < 2 * HEARTBEAT && send(socket, Frame::Ping("".into())).await
            }
            frame = socket.recv() => {
                let Some(frame) = frame else { return Ok(()) };
                heard = Instant::now();
                if !bucket.spend(MESSAGES, 1, heard) {
                    return Err(Refusal::too_many(msg!("web-too-fast")));
                }
                text(&frame)?.inspect(|text| table.send(text));
                true
            }
        };
        if !is_alive {
            return Ok(());
        }
    }
}

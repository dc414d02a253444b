//! One WebSocket: its greeting, its limits, and carrying messages to and from its table.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade, close_code};
use axum::extract::{Path, State};
use axum::response::Response;
use ludoteca_core::msg;
use ludoteca_table::Language;
use serde::Deserialize;
use serde_json::json;
use tokio::time::{interval_at, timeout};

use crate::gate::Pass;
use crate::language::speaking;
use crate::limits::{Bucket, MESSAGE_BYTES, MESSAGES, PATIENCE};
use crate::listener::Line;
use crate::refusal::Refusal;
use crate::room::{Sender, Visit};
use crate::{Hall, identity};

/// A socket is pinged this often, and closed if it has been silent for two pings.
const HEARTBEAT: Duration = Duration::from_secs(25);

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Greeting {
    Hello {
        token: Option<String>,
        #[serde(default)]
        client: String,
    },
}

pub async fn open(
    State(hall): State<Arc<Hall>>,
    Path(code): Path<String>,
    Extension(line): Extension<Arc<Line>>,
    Extension(pass): Extension<Arc<Pass>>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let upgrade = upgrade.map_err(|rejection| Refusal::malformed(&rejection))?;
    // A message somewhat past the limit is read, so that its sender can be told.
    let (most, buffer) = (4 * MESSAGE_BYTES, 512);
    let upgrade = upgrade.max_message_size(most).max_frame_size(most).read_buffer_size(buffer);
    let language = Language::spoken();
    Ok(upgrade.write_buffer_size(0).on_upgrade(move |mut socket| {
        speaking(language, async move {
            let _counted = (line, pass);
            if let Err(refusal) = talk(&mut socket, &hall, &code).await {
                let last = json!({ "type": "closed", "error": refusal.to_json() });
                send(&mut socket, Frame::text(last.to_string())).await;
                let close =
                    CloseFrame { code: close_code::POLICY, reason: refusal.why.id().into() };
                send(&mut socket, Frame::Close(Some(close))).await;
                // To hang up on unread data would reset the connection, and lose what was just sent.
                let rest = async { while let Some(Ok(_)) = socket.recv().await {} };
                let _ = timeout(Duration::from_secs(1), rest).await;
            }
        })
    }))
}

/// Returns whether the other side took it.
async fn send(socket: &mut WebSocket, frame: Frame) -> bool {
    matches!(timeout(PATIENCE, socket.send(frame)).await, Ok(Ok(())))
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
    let first = timeout(PATIENCE, socket.recv()).await.ok().flatten();
    let hello = first.as_ref().map(text).transpose()?.flatten().map(serde_json::from_str);
    let Some(Ok(Greeting::Hello { token, client })) = hello else {
        return Err(msg!("web-no-hello").into());
    };
    token.map(|token| Ok(Sender::new(identity::check_token(&token)?, &client))).transpose()
}

async fn talk(socket: &mut WebSocket, hall: &Arc<Hall>, code: &str) -> Result<(), Refusal> {
    let mut visit = Visit::begin(hall, code, greeting(socket).await?).await?;
    let (mut bucket, mut heard) = (Bucket::new(Instant::now()), Instant::now());
    let mut heartbeat = interval_at((heard + HEARTBEAT).into(), HEARTBEAT);
    loop {
        let is_alive = tokio::select! {
            biased;
            message = visit.hear() => match message {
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
                text(&frame)?.inspect(|text| visit.say(text));
                true
            }
        };
        if !is_alive {
            return Ok(());
        }
    }
}

//! Accepting connections, as many as the limits allow.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use ludoteca_core::msg;
use ludoteca_service::Refusal;
use ludoteca_table::Language;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::limits::{CONNECTIONS, TIMEOUT};
use crate::rate_limit::Permit;
use crate::response::refusal_response;
use crate::{AppState, routes};

/// The most that a request's headers may take.
const HEADER_BYTES: usize = 32_768;
/// How long a connection that is past a limit gets to hear so.
const REFUSAL_TIME: Duration = Duration::from_secs(1);

/// The other end of a connection. The connection counts against the limits for as long as this lives.
pub struct Peer {
    /// The address that was dialled.
    pub local: IpAddr,
    pub address: IpAddr,
    /// None for the proxy, whose requests are counted by the address that it names.
    pub permit: Option<Arc<Permit>>,
    _place: OwnedSemaphorePermit,
}

pub async fn listen(socket: TcpListener, state: Arc<AppState>) {
    let (router, places) = (routes::router(&state), Arc::new(Semaphore::new(CONNECTIONS)));
    loop {
        let accepted = socket.accept().await.and_then(|(stream, peer)| {
            stream.set_nodelay(true)?;
            Ok((stream.local_addr()?.ip(), peer.ip(), stream))
        });
        let Ok((local, peer, stream)) = accepted else {
            // The process may be out of files, until some connection ends.
            tokio::time::sleep(Duration::from_millis(10)).await;
            continue;
        };
        let admit = || {
            let full = |_| Refusal::busy(msg!("web-server-full", max = CONNECTIONS));
            let place = places.clone().try_acquire_owned().map_err(full)?;
            let permit = (!state.addresses.is_proxy(peer)).then(|| state.limiter.admit(peer));
            Ok(Arc::new(Peer {
                local,
                address: peer,
                permit: permit.transpose()?.map(Arc::new),
                _place: place,
            }))
        };
        match admit() {
            Ok(peer) => tokio::spawn(serve(stream, peer, router.clone())),
            Err(refusal) => tokio::spawn(turn_away(stream, refusal)),
        };
    }
}

async fn serve(stream: TcpStream, peer: Arc<Peer>, router: axum::Router) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(peer.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIMEOUT).max_buf_size(HEADER_BYTES);
    // However a connection fails, there is nobody left to tell.
    let _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}

async fn turn_away(stream: TcpStream, refusal: Refusal) {
    let answer = |_| {
        std::future::ready(Ok::<_, hyper::Error>(refusal_response(&refusal, Language::ENGLISH)))
    };
    let mut http = http1::Builder::new();
    let told = http.keep_alive(false).serve_connection(TokioIo::new(stream), service_fn(answer));
    let _ = tokio::time::timeout(REFUSAL_TIME, told).await;
}

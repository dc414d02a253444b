//! The server, and the pages that it holds.
//!
//! It is a host of the service: it does the sockets, the threads and the time, and holds no rule of a
//! game or a table. This crate is internal: depend on the documented routes.

mod addresses;
mod db_writer;
mod extract;
mod guard;
mod limits;
mod links;
mod listener;
mod log;
mod pages;
mod pool;
mod pools;
mod rate_limit;
mod response;
mod routes;
mod socket;
mod table_task;
mod tables;

use std::net::TcpListener;
use std::sync::{Arc, OnceLock};
use std::{io, thread};

use axum::body::Bytes;
use jiff::Timestamp;
use ludoteca_protocol::{ServerInfo, Visitor};
pub use ludoteca_service::limits::BOT_MS;
pub use ludoteca_service::{CustomBot, CustomBots, Quota};
use ludoteca_store::History;
use ludoteca_table::Language;
use tokio::runtime::Runtime;

use crate::addresses::Addresses;
pub use crate::addresses::{Options, PublicUrl, USUAL_PORT};
use crate::db_writer::DbWriter;
pub use crate::links::qr_text;
use crate::pools::Pools;
use crate::rate_limit::RateLimiter;
use crate::tables::Tables;

/// Why the server could not start.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The history cannot be opened, so no move could be kept.
    #[error(transparent)]
    History(#[from] ludoteca_store::Error),
    /// The address cannot be listened on.
    #[error("cannot listen on {address}: {cause}")]
    Listen {
        /// The host and port.
        address: String,
        /// What the system said.
        cause: io::Error,
    },
    /// This machine is on no network that others could reach it by.
    #[error(
        "this machine has no address on a local network; connect it to one, or leave out --lan"
    )]
    NoNetwork,
    /// The system would not give threads or a list of its networks.
    #[error(transparent)]
    System(#[from] io::Error),
}

/// What every request and every table can use.
struct AppState {
    addresses: Addresses,
    /// The hash of the owner's key.
    owner: Visitor,
    quota: Quota,
    custom_bots: CustomBots,
    limiter: Arc<RateLimiter>,
    tables: Tables,
    writer: DbWriter,
    pools: Pools,
    /// The pages' contents as JSON, in each language that has been asked for.
    contents: [OnceLock<Bytes>; Language::ALL.len()],
}

impl AppState {
    fn info(&self) -> ServerInfo {
        let shared_address = self.addresses.shared.clone();
        ServerInfo { version: env!("CARGO_PKG_VERSION"), shared_address }
    }
}

/// A running server. Dropping it stops it.
pub struct Server {
    _runtime: Runtime,
    state: Arc<AppState>,
    owner_key: String,
}

impl Server {
    /// Starts serving `history`, on threads of its own.
    pub fn start(options: &Options, mut history: History) -> Result<Server, Error> {
        history.forget_empty_tables()?;
        let owner_key = ludoteca_service::owner_key(&mut history, options.new_owner_link);
        let (host, port) = (options.host(), options.port);
        let socket = TcpListener::bind((host, port))
            .map_err(|cause| Error::Listen { address: format!("{host}:{port}"), cause })?;
        let addresses = Addresses::new(options, socket.local_addr()?)?;
        // Each connection is a file. Where the system allows fewer, the listener waits for one to end.
        let _ = rlimit::increase_nofile_limit(limits::CONNECTIONS as u64 + 100);

        ludoteca_service::resume_clocks(&mut history, Timestamp::now())?;
        let state = Arc::new(AppState {
            addresses,
            owner: ludoteca_service::visitor(&owner_key),
            quota: options.quota,
            custom_bots: options.custom_bots,
            limiter: Arc::default(),
            tables: Tables::default(),
            pools: Pools::new(thread::available_parallelism()?.get(), &history),
            writer: DbWriter::new(history, options.quota),
            contents: Default::default(),
        });
        let runtime = Runtime::new()?;
        socket.set_nonblocking(true)?;
        let socket = runtime.block_on(async { tokio::net::TcpListener::from_std(socket) })?;
        runtime.spawn(listener::listen(socket, state.clone()));
        runtime.spawn(tables::watch(state.clone()));
        tracing::info!(address = state.addresses.own, "listening");
        Ok(Server { _runtime: runtime, state, owner_key })
    }

    /// Where a browser on this machine finds it.
    pub fn address(&self) -> &str {
        &self.state.addresses.own
    }

    /// Where other devices find it, if they can.
    pub fn shared_address(&self) -> Option<&str> {
        self.state.addresses.shared.as_deref()
    }

    /// The link that makes a browser the owner's. The key is in the fragment, which no log sees.
    pub fn owner_link(&self) -> String {
        format!("{}/#owner={}", self.address(), self.owner_key)
    }
}

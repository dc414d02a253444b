//! The server, and the pages that it holds.
//!
//! It is the referee: each table is a task that takes commands in order, stores the result, and only
//! then sends every connection its own view. This crate is internal: depend on `ludoteca`, whose
//! interface is stable, or on the documented routes.

mod addresses;
mod api;
mod errand;
mod gate;
mod guard;
mod identity;
mod keeper;
mod language;
mod limits;
mod listener;
mod pages;
mod pool;
mod refusal;
mod room;
mod socket;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::thread;

use jiff::Timestamp;
use ludoteca_store::{History, Visitor};
use tokio::runtime::Runtime;

use crate::addresses::Addresses;
pub use crate::addresses::{Options, PublicUrl, USUAL_PORT};
use crate::gate::Gate;
use crate::keeper::Keeper;
use crate::pool::Pool;
use crate::room::Rooms;
pub use crate::room::rehearse;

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
struct Hall {
    addresses: Addresses,
    owner: Visitor,
    started: Timestamp,
    gate: Arc<Gate>,
    rooms: Rooms,
    keeper: Keeper,
    /// Reads the history, imports and exports, so that none of that holds up a move.
    clerk: Pool<History>,
    bots: Pool<()>,
}

/// A running server. Dropping it stops it.
pub struct Server {
    _runtime: Runtime,
    hall: Arc<Hall>,
    owner_key: String,
}

impl Server {
    /// Starts serving `history`, on threads of its own.
    pub fn start(options: &Options, mut history: History) -> Result<Server, Error> {
        history.forget_empty_tables()?;
        let owner_key = identity::owner_key(&mut history, options.new_owner_link);
        let (host, port) = (options.host(), options.port);
        let socket = TcpListener::bind((host, port))
            .map_err(|cause| Error::Listen { address: format!("{host}:{port}"), cause })?;
        let addresses = Addresses::new(options, socket.local_addr()?)?;
        // Each connection is a file. Where the system allows fewer, the listener waits for one to end.
        let _ = rlimit::increase_nofile_limit(limits::CONNECTIONS as u64 + 100);

        let cores = thread::available_parallelism()?.get();
        let hall = Arc::new(Hall {
            addresses,
            owner: identity::visitor(&owner_key),
            started: Timestamp::now(),
            gate: Arc::default(),
            rooms: Rooms::default(),
            clerk: Pool::new([history.another()]),
            bots: Pool::new(vec![(); (cores - 1).clamp(1, limits::BOT_THREADS)]),
            keeper: Keeper::new(history),
        });
        let runtime = Runtime::new()?;
        socket.set_nonblocking(true)?;
        let socket = runtime.block_on(async { tokio::net::TcpListener::from_std(socket) })?;
        runtime.spawn(listener::listen(socket, hall.clone()));
        Ok(Server { _runtime: runtime, hall, owner_key })
    }

    /// Where a browser on this machine finds it.
    pub fn address(&self) -> &str {
        &self.hall.addresses.own
    }

    /// Where other devices find it, if they can.
    pub fn shared_address(&self) -> Option<&str> {
        self.hall.addresses.shared.as_deref()
    }

    /// The link that makes a browser the owner's. The key is in the fragment, which no log sees.
    pub fn owner_link(&self) -> String {
        format!("{}/#owner={}", self.address(), self.owner_key)
    }
}

/// A link as a QR code in block characters, light on dark.
pub fn qr_text(link: &str) -> Option<String> {
    use qrcode::render::unicode::Dense1x2::{Dark, Light};

    Some(qrcode::QrCode::new(link).ok()?.render().dark_color(Light).light_color(Dark).build())
}

//! `ludoteca serve`.

use std::io::{self, IsTerminal};
use std::sync::mpsc::channel;

use clap::Args;
use ludoteca_server::{Options, PublicUrl, Server, USUAL_PORT, qr_text};
use ludoteca_store::History;
use ludoteca_table::say;

use crate::front::with_history;

/// Serve the games to browsers, until Ctrl-C
#[derive(Args)]
#[command(after_help = "Examples:\n  ludoteca serve\n  ludoteca serve --lan")]
pub struct Serve {
    /// The name or address to listen on [default: 127.0.0.1]
    #[arg(long)]
    host: Option<String>,
    /// The port; with 0, any that is free
    #[arg(long, default_value_t = USUAL_PORT)]
    port: u16,
    /// Let phones and computers on the same network in
    #[arg(long, conflicts_with = "host")]
    lan: bool,
    /// The address that visitors use, behind a proxy or a router
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Replace the owner's link, so that the old one stops working
    #[arg(long)]
    new_owner_link: bool,
}

impl Serve {
    pub fn run(self) -> anyhow::Result<()> {
        with_history(|history| self.serve(history))
    }

    fn serve(self, history: History) -> anyhow::Result<()> {
        let Serve { host, port, lan, public_url, new_owner_link } = self;
        let (stop, stopped) = channel();
        ctrlc::set_handler(move || _ = stop.send(()))?;
        let options = Options { host, port, lan, public_url, new_owner_link };
        let server = Server::start(&options, history)?;
        let mut lines = vec![
            say!("serve-address", address = server.address()),
            say!("serve-owner", link = server.owner_link()),
        ];
        match server.shared_address() {
            None => lines.push(say!("serve-alone")),
            Some(address) => {
                lines.push(say!("serve-shared", address = address));
                lines.extend(qr_text(address).filter(|_| io::stdout().is_terminal()));
            }
        }
        crate::print(lines.join("\n"))?;
        Ok(stopped.recv()?)
    }
}

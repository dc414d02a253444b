//! `ludoteca serve`.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::channel;

use clap::Args;
use ludoteca_server::{CustomBot, Options, PublicUrl, Quota, Server, USUAL_PORT, qr_text};
use ludoteca_store::History;
use ludoteca_table::{Language, say};
use tracing::level_filters::LevelFilter;

use crate::custom_bots::{self, NamedBot};
use crate::front::with_history;
use crate::values;

/// Serve the games to browsers, until Ctrl-C
#[derive(Args)]
#[command(after_help = "Examples:\n  ludoteca serve\n  ludoteca serve --lan\n  \
    ludoteca serve --bot 'mine=json:python3 bot.py'")]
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
    /// The megabytes that one visitor's games may take; all visitors together get 40 times that
    #[arg(long, value_name = "MB", default_value_t = Quota::default().mb, value_parser = values::number(1, 1_000_000))]
    quota: u64,
    /// Offer a bot of your own as an opponent; it can be given several times [default name: custom]
    #[arg(long = "bot", value_name = "[NAME=]BOT")]
    bots: Vec<NamedBot>,
    /// What to log on standard error: off, error, warn, info, or debug for every request
    #[arg(long, value_name = "LEVEL", default_value = "warn")]
    log: LevelFilter,
}

impl Serve {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let logs = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false);
        // A program that embeds this one may have set up its own logging.
        let _ = logs.with_max_level(self.log).try_init();
        with_history(language, |history| self.serve(history, language))
    }

    fn serve(self, history: History, language: Language) -> anyhow::Result<()> {
        let Serve { host, port, lan, public_url, new_owner_link, quota, bots, .. } = self;
        let idle_players = Arc::default();
        let custom_bots = custom_bots::prepare(bots, &idle_players)?;
        let (stop, stopped) = channel();
        ctrlc::set_handler(move || _ = stop.send(()))?;
        let options = Options {
            host,
            port,
            lan,
            public_url,
            new_owner_link,
            quota: Quota { mb: quota },
            custom_bots,
        };
        let server = Server::start(&options, history)?;
        let mut lines = vec![
            say!(language, "serve-address", address = server.address()),
            say!(language, "serve-owner", link = server.owner_link()),
        ];
        let offer = |bot: &CustomBot| say!(language, "serve-custom-bot", name = &*bot.name);
        lines.extend(custom_bots.0.iter().map(offer));
        match server.shared_address() {
            None => lines.push(say!(language, "serve-alone")),
            Some(address) => {
                lines.push(say!(language, "serve-shared", address = address));
                lines.extend(qr_text(address).filter(|_| io::stdout().is_terminal()));
            }
        }
        crate::print(lines.join("\n"))?;
        Ok(stopped.recv()?)
    }
}

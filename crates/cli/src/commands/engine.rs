//! `ludoteca engine`.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ludoteca_arena::engines::Protocol;

/// Be an engine for another program, on standard input and output
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca engine lasca --bot minimax --protocol ugi")]
pub struct Engine {
    /// The game and its options
    game: String,
    /// The bot [default: master]
    #[arg(long)]
    bot: Option<String>,
    /// The protocol to speak
    #[arg(long, value_parser = protocol(), ignore_case = true)]
    protocol: Protocol,
}

fn protocol() -> impl TypedValueParser<Value = Protocol> {
    let names = PossibleValuesParser::new(Protocol::ALL.map(|(name, _)| name));
    names.try_map(|name| Protocol::named(&name).ok_or("no such protocol"))
}

impl Engine {
    pub fn run(self) -> anyhow::Result<()> {
        let input = std::io::stdin().lock();
        Ok(ludoteca_arena::serve::serve(self.protocol, &self.game, self.bot.as_deref(), input)?)
    }
}

//! The grammar that names games and bots: `NAME[:ITEM,ITEM,...]`.

use crate::{Arg, Message, msg};

/// A spec, split into its parts but not yet checked against any declaration.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spec {
    /// The game or bot, in lower case.
    pub name: String,
    /// Each `KEY=VALUE`, or a preset with no value. Keys are in lower case; values keep theirs.
    pub items: Vec<(String, Option<String>)>,
}

impl Spec {
    /// Splits a spec. A value in quotes may hold commas.
    pub fn parse(text: &str) -> Result<Spec, Message> {
        let (name, items) = text.split_once(':').unwrap_or((text, ""));
        let mut quote = None;
        let ends_item = |c: char| {
            match quote {
                None if c == '"' || c == '\'' => quote = Some(c),
                Some(opened) if c == opened => quote = None,
                _ => {}
            }
            c == ',' && quote.is_none()
        };
        let items = items.split(ends_item).filter(|item| !item.trim().is_empty()).map(|item| {
            let (key, value) = item.split_once('=').map_or((item, None), |(k, v)| (k, Some(v)));
            (key.trim().to_lowercase(), value.map(unquoted))
        });
        let items = items.collect();
        if quote.is_some() {
            return Err(msg!("spec-open-quote", text = Arg::typed(text)));
        }
        Ok(Spec { name: name.trim().to_lowercase(), items })
    }
}

fn unquoted(value: &str) -> String {
    let value = value.trim();
    let inside = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(value).to_owned()
}

/// Finds `name` among `known`. If it is not there, `unknown` is completed with the `text`, the
/// `known` names, and a `hint` that suggests the nearest of them.
pub fn find_named(name: &str, known: &[&str], unknown: Message) -> Result<usize, Message> {
    known.iter().position(|&candidate| candidate == name).ok_or_else(|| {
        let start: String = name.chars().take(64).collect();
        let likeness = |candidate: &str| strsim::jaro_winkler(&start, candidate);
        let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let hint = match nearest.filter(|nearest| likeness(nearest) > 0.6) {
            Some(&nearest) => msg!("hint-nearest", nearest = nearest).into(),
            None => Arg::from(""),
        };
        unknown.with("text", Arg::typed(name)).with("known", known.to_vec()).with("hint", hint)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_spaces_do_not_matter_but_a_value_keeps_its_case() {
        let spec = Spec::parse(" Network : Fast , WEIGHTS = 'My, Net.bin' ,").unwrap();
        assert_eq!(spec.name, "network");
        let weights = ("weights".to_owned(), Some("My, Net.bin".to_owned()));
        assert_eq!(spec.items, [("fast".to_owned(), None), weights]);
    }

    #[test]
    fn a_quote_must_be_closed() {
        assert_eq!(Spec::parse("a:b=\"c").unwrap_err().id(), "spec-open-quote");
    }

    #[test]
    fn the_nearest_name_is_suggested() {
        let error = find_named("minesweeper", &["snort", "mines"], Message::new("x")).unwrap_err();
        let hint = ("hint".into(), msg!("hint-nearest", nearest = "mines").into());
        assert!(error.args().contains(&hint));
    }
}

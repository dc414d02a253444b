//! The Fluent messages, parsed, so that a page can fill them in and choose their plurals.

use std::collections::BTreeMap;

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use ludoteca_protocol::Pattern;
use ludoteca_table::Language;

type Source = ast::Pattern<&'static str>;

/// Each message and each term of a language, by its name. A term's name begins with a dash.
struct Sources(BTreeMap<String, Source>);

/// Every message by its name.
pub fn all(language: Language) -> BTreeMap<&'static str, Pattern> {
    let (mut sources, mut names) = (Sources(BTreeMap::new()), Vec::new());
    let parse = |text| fluent_syntax::parser::parse_runtime(text).expect("a valid file").body;
    for entry in language.files().flat_map(parse) {
        match entry {
            ast::Entry::Message(ast::Message { id, value: Some(value), .. }) => {
                names.push(id.name);
                sources.0.insert(id.name.to_owned(), value);
            }
            ast::Entry::Term(term) => {
                _ = sources.0.insert(format!("-{}", term.id.name), term.value)
            }
            _ => {}
        }
    }
    names.into_iter().map(|name| (name, sources.pattern(&sources.0[name]))).collect()
}

impl Sources {
    fn pattern(&self, source: &Source) -> Pattern {
        let mut parts = Vec::new();
        for element in &source.elements {
            let part = match element {
                PatternElement::TextElement { value } => Pattern::Text((*value).to_owned()),
                PatternElement::Placeable { expression } => self.expression(expression),
            };
            match (parts.last_mut(), part) {
                (Some(Pattern::Text(text)), Pattern::Text(more)) => *text += &more,
                (_, part) => parts.push(part),
            }
        }
        if parts.len() == 1 { parts.remove(0) } else { Pattern::Sequence(parts) }
    }

    fn expression(&self, expression: &Expression<&'static str>) -> Pattern {
        use InlineExpression::{MessageReference, StringLiteral, TermReference, VariableReference};

        match expression {
            Expression::Inline(VariableReference { id }) => {
                Pattern::Text(format!("{{${}}}", id.name))
            }
            Expression::Inline(StringLiteral { value }) => {
                Pattern::Text(fluent_syntax::unicode::unescape_unicode_to_string(value).into())
            }
            Expression::Inline(MessageReference { id, .. }) => self.pattern(&self.0[id.name]),
            Expression::Inline(TermReference { id, arguments: None, .. }) => {
                self.pattern(&self.0[&format!("-{}", id.name)])
            }
            Expression::Select { selector: VariableReference { id }, variants } => {
                let variant = |variant: &ast::Variant<&'static str>| {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    (key.to_owned(), self.pattern(&variant.value))
                };
                Pattern::Select {
                    selector: id.name.to_owned(),
                    default: variants
                        .iter()
                        .position(|it| it.default)
                        .expect("Fluent requires one"),
                    variants: variants.iter().map(variant).collect(),
                }
            }
            other => unimplemented!("the pages cannot format {other:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::Message;

    use super::*;

    /// What a page makes of `pattern` when every value is 7, which every language's plural calls `other`.
    fn filled(pattern: &Pattern, message: &mut Message) -> String {
        let mut give = |name: &str| *message = message.clone().with(name.to_owned().leak(), 7_u32);
        match pattern {
            Pattern::Text(text) => {
                let mut pieces = text.split("{$");
                let start = pieces.next().unwrap().to_owned();
                pieces.map(|it| it.split_once('}').unwrap()).fold(start, |text, (name, rest)| {
                    give(name);
                    text + "7" + rest
                })
            }
            Pattern::Sequence(parts) => parts.iter().map(|part| filled(part, message)).collect(),
            Pattern::Select { selector, variants, default } => {
                give(selector);
                let chosen = variants.iter().find(|(key, _)| key == "7" || key == "other");
                filled(&chosen.unwrap_or(&variants[*default]).1, message)
            }
        }
    }

    #[test]
    fn every_pattern_gives_the_sentence_that_fluent_does() {
        for language in Language::ALL {
            let patterns = all(language);
            assert!(patterns.values().any(|it| matches!(it, Pattern::Select { .. })));
            for (name, pattern) in patterns {
                let mut message = Message::new(name);
                assert_eq!(filled(&pattern, &mut message), language.say(&message), "{name}");
            }
        }
    }
}

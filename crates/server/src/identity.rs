//! Who is asking: visitors' tokens, and the owner's key.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use ludoteca_core::msg;
use ludoteca_store::{Filter, History, Visitor};
use sha2::{Digest, Sha256};

use crate::Hall;
use crate::gate::Pass;
use crate::limits::CALL_COST;
use crate::refusal::Refusal;

const TOKEN_CHARS: usize = 26;
/// Thirty-two characters, without those that are misread.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// So many characters of five random bits each.
pub fn random_text(length: usize) -> String {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}

pub fn new_token() -> String {
    random_text(TOKEN_CHARS)
}

/// Tokens are compared and stored only as hashes.
pub fn visitor(token: &str) -> Visitor {
    Visitor(u128::from_be_bytes(Sha256::digest(token).as_chunks().0[0]))
}

/// The visitor whom a token from outside stands for.
pub fn check_token(token: &str) -> Result<Visitor, Refusal> {
    let is_ours = token.len() == TOKEN_CHARS && token.bytes().all(|byte| ALPHABET.contains(&byte));
    let refusal = || Refusal { status: StatusCode::UNAUTHORIZED, why: msg!("web-no-token") };
    is_ours.then(|| visitor(token)).ok_or_else(refusal)
}

/// The owner's key, which lasts from one run to the next unless a new one is wanted.
pub fn owner_key(history: &mut History, wants_new: bool) -> String {
    let key = history.recall("owner key").filter(|_| !wants_new).unwrap_or_else(new_token);
    history.remember("owner key", &key);
    key
}

/// The sender of a request that needs a token.
#[derive(Clone, Copy)]
pub struct Caller {
    pub visitor: Visitor,
    pub is_owner: bool,
}

impl Caller {
    /// The games that they may see.
    pub fn games(self) -> Filter {
        Filter { visitor: (!self.is_owner).then_some(self.visitor), ..Filter::default() }
    }
}

impl FromRequestParts<Arc<Hall>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, hall: &Arc<Hall>) -> Result<Caller, Refusal> {
        let pass = parts.extensions.get::<Arc<Pass>>().expect("the guard gives a pass");
        pass.spend(CALL_COST - 1)?;
        let text = |name: &str| parts.headers.get(name).and_then(|value| value.to_str().ok());
        let token = text(header::AUTHORIZATION.as_str())
            .and_then(|value| value.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Ok(Caller {
            visitor: check_token(token.unwrap_or_default().1.trim())?,
            is_owner: text("ludoteca-owner").is_some_and(|key| visitor(key) == hall.owner),
        })
    }
}

//! Who is asking: visitors' tokens and the owner's key. Tables' codes are made the same way.

use ludoteca_core::msg;
use ludoteca_store::{Filter, History, Visitor};
use sha2::{Digest, Sha256};

use crate::Refusal;

const TOKEN_CHARS: usize = 26;
/// Sixty bits: a link cannot be guessed, and can still be read out.
const CODE_CHARS: usize = 12;
/// Thirty-two characters, without those that are easily misread.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// So many characters of five random bits each.
fn random_text(length: usize) -> String {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}

/// A new visitor's secret.
pub fn new_token() -> String {
    random_text(TOKEN_CHARS)
}

pub(crate) fn new_table_code() -> String {
    random_text(CODE_CHARS)
}

/// Whether `text` has the form of a table's code.
pub fn is_table_code(text: &str) -> bool {
    text.len() == CODE_CHARS && text.chars().all(|c| c.is_ascii_alphanumeric())
}

/// The hash of a token. Tokens are compared and stored only as hashes.
pub fn visitor(token: &str) -> Visitor {
    Visitor(u128::from_be_bytes(Sha256::digest(token).as_chunks().0[0]))
}

/// The visitor whom a token from outside stands for.
pub fn check_token(token: &str) -> Result<Visitor, Refusal> {
    let is_ours = token.len() == TOKEN_CHARS && token.bytes().all(|byte| ALPHABET.contains(&byte));
    is_ours.then(|| visitor(token)).ok_or_else(|| Refusal::new(401, msg!("web-no-token")))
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
    /// Who they are.
    pub visitor: Visitor,
    /// Whether they gave the owner's key.
    pub is_owner: bool,
}

impl Caller {
    /// The games that they may see.
    pub(crate) fn games(self) -> Filter {
        Filter { visitor: (!self.is_owner).then_some(self.visitor), ..Filter::default() }
    }
}

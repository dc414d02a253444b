//! The service in a browser, as WebAssembly.
//!
//! One worker holds the history and the open table, and others run the slow jobs. This crate gives
//! them the steps to take. The scripts in `pages/js/browser/` do the waiting and carry the messages.

#![cfg(target_arch = "wasm32")]

mod call;
mod jobs;
mod storage;
mod table;

use ludoteca_protocol::Refused;
use ludoteca_service::Refusal;
use ludoteca_table::Language;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

fn language(tag: &str) -> Language {
    Language::among(tag).unwrap_or_default()
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the protocol's types are plain data")
}

/// A refusal as the JSON that a server would send.
fn refusal_json(refusal: &Refusal, language: Language) -> String {
    refusal.cause.iter().for_each(|cause| log_error(&cause.to_string()));
    to_json(&Refused { error: refusal.to_protocol(language) })
}

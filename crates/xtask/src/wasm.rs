//! Compiling the service to WebAssembly, and making its JavaScript bindings.

use std::fs;
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;

use crate::{Files, workspace};

const TARGET: &str = "wasm32-unknown-unknown";
/// The bindings' types are kept with the scripts, so that `tsc` needs no WebAssembly toolchain.
const TYPES: &str = "crates/browser/pages/js/browser/ludoteca.d.ts";

/// Runs Cargo, and returns the path of the module that it made.
fn compile() -> anyhow::Result<String> {
    let cargo = std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    let output = Command::new(cargo)
        .args(["build", "--locked", "--package", "ludoteca-browser", "--target", TARGET])
        .args(["--profile", "site", "--message-format", "json-render-diagnostics"])
        .current_dir(workspace())
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(
        output.status.success(),
        "the WebAssembly build failed. It needs clang, and `rustup target add {TARGET}`"
    );
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let mut files =
        messages.flatten().filter_map(|it| Some(it["filenames"][0].as_str()?.to_owned()));
    files.find(|file| file.ends_with("ludoteca_browser.wasm")).context("cargo made no module")
}

/// Writes the types of the module's own exports. The rest of `generated` changes with every build.
fn update_types(generated: &str) -> anyhow::Result<()> {
    let own = &generated[..generated.find("export type InitInput").context("unknown bindings")?];
    let types = format!(
        "// Generated from crates/browser by `cargo xtask site`. Do not edit.\n{own}\
         export default function init(options: {{ module_or_path: WebAssembly.Module }}): Promise<unknown>;\n"
    );
    Ok(fs::write(workspace().join(TYPES), types)?)
}

/// The module and its bindings.
pub fn build() -> anyhow::Result<Files> {
    let module = compile()?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("ludoteca").web(true)?.typescript(true);
    let mut output =
        bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;
    update_types(output.ts().context("no types were made")?)?;
    Ok(Files::from([
        ("js/browser/ludoteca.js".to_owned(), output.js().into()),
        ("ludoteca.wasm".to_owned(), output.wasm_mut().emit_wasm()),
    ]))
}

//! Builds the npm package's WebAssembly modules, with their JavaScript glue and their types.

use game_tui::console::Outcome;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

/// A crate in `npm/rust`, and its `opt-level`. They share one profile, and so their macros are built
/// only once.
type Module = (&'static str, &'static str);

const SMALL: &str = "'z'";
const FAST: &str = "3";

/// A session's module is small, so that the board comes soon. The computer's is fast, and comes
/// after it.
pub const FOR_SESSIONS: &[Module] = &[("morris", SMALL), ("ludo", SMALL), ("thinker", FAST)];
pub const FOR_RULES: &[Module] = &[("rules", SMALL)];

pub fn build(workspace: &Path, modules: &[Module]) -> Outcome {
    for &(name, level) in modules {
        Bindgen::new()
            .input_path(compile(workspace, name, level)?)
            .out_name(name)
            .web(true)?
            .typescript(true)
            .debug(true) // checks the types of arguments
            .omit_default_module_path(false)
            .remove_name_section(true)
            .generate(workspace.join("npm/wasm"))?;
    }
    Ok(())
}

/// Returns the WebAssembly file.
fn compile(workspace: &Path, name: &str, level: &str) -> Outcome<PathBuf> {
    let mut cargo = Command::new("cargo");
    if let Some(toolchain) = env::var_os("WASM_TOOLCHAIN") {
        cargo.env("RUSTC", Path::new(&toolchain).join("bin/rustc"));
    } else {
        // Without rustup the target may be there anyway, and if it is not, cargo says so.
        _ = Command::new("rustup")
            .args(["--quiet", "target", "add", TARGET])
            .status();
    }

    // The compiler may be another than the usual one, so its output is kept apart.
    let output = workspace.join("target/web");
    let status = cargo
        .current_dir(workspace)
        .arg("build")
        .args(["--package", &format!("wasm-{name}")])
        .args(["--profile", "wasm", "--target", TARGET])
        .args(["--config", &format!("profile.wasm.opt-level={level}")])
        .arg("--target-dir")
        .arg(&output)
        .status()?;
    if !status.success() {
        let advice = format!("It needs the target {TARGET}: see docs/playing.md");
        return Err(format!("the build failed. {advice}").into());
    }
    let folder = output.join(TARGET).join("wasm");
    Ok(folder.join(format!("wasm_{name}.wasm")))
}

//! Builds the site: its static files, the bindings as WebAssembly, and their JavaScript glue.

use game_tui::console::Outcome;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "wasm";

/// Returns the folder that holds the finished site.
pub fn build(workspace: &Path) -> Outcome<PathBuf> {
    let wasm = compile(workspace)?;

    let dist = workspace.join("examples/web/dist");
    copy_folder(&workspace.join("examples/web/site"), &dist)?;
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .generate(dist.join("pkg"))?;
    Ok(dist)
}

/// Returns the path of the WebAssembly file.
fn compile(workspace: &Path) -> Outcome<PathBuf> {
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
        .args(["build", "--package", "bindings"])
        .args(["--profile", PROFILE, "--target", TARGET])
        .arg("--target-dir")
        .arg(&output)
        .status()?;
    if !status.success() {
        let advice = format!("It needs the target {TARGET}: see docs/front-ends.md");
        return Err(format!("the build failed. {advice}").into());
    }
    Ok(output.join(TARGET).join(PROFILE).join("bindings.wasm"))
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

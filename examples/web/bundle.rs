//! Builds the site: its static files, its WebAssembly modules with their JavaScript glue, and the
//! list of files for playing offline.

use crate::boards;
use game_session::Language;
use game_tui::console::Outcome;
use serde::Serialize;
use serde_json::json;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};
use wasm_bindgen_cli_support::{Bindgen, Output};

const TARGET: &str = "wasm32-unknown-unknown";
/// Each has a module for the page, which is small so that the board comes soon. The computer's is
/// fast, and comes after it.
const GAMES: [&str; 2] = ["morris", "ludo"];
const SERVICE_WORKER: &str = "service-worker.js";

/// Returns the folder that holds the finished site.
pub fn build(workspace: &Path) -> Outcome<PathBuf> {
    let mut modules = Vec::new();
    for game in GAMES {
        let module = compile(workspace, "bindings", "page", game)?;
        modules.push(bind(&module, game)?);
    }
    let thinker = compile(workspace, "thinker", "wasm", "")?;
    modules.push(bind(&thinker, "thinker")?);

    let dist = workspace.join("examples/web/dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    let site = workspace.join("examples/web/site");
    for name in files_in(&site)? {
        let copy = dist.join(&name);
        fs::create_dir_all(copy.parent().unwrap_or(&dist))?;
        fs::copy(site.join(name), copy)?;
    }

    for mut module in modules {
        module.emit(dist.join("pkg"))?;
    }
    write_translations(workspace, &dist)?;
    write_boards(&dist)?;
    complete_service_worker(&dist)?;
    Ok(dist)
}

/// Makes a module's JavaScript glue.
fn bind(module: &Path, name: &str) -> Outcome<Output> {
    Ok(Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate_output()?)
}

/// Turns the PO files of the page's own words into a module.
fn write_translations(workspace: &Path, dist: &Path) -> Outcome {
    let files = session_po::read_folder(workspace.join("examples/web/po"))?;
    let by_language: BTreeMap<_, _> = files
        .into_iter()
        .map(|it| (it.language, it.messages))
        .collect();
    let names = Language::ALL.iter().map(|it| (it.code(), it.name()));
    let module = [
        export(
            "TRANSLATIONS",
            "Record<string, Record<string, string>>",
            &by_language,
        )?,
        export("LANGUAGES", "[string, string][]", &Vec::from_iter(names))?,
    ];
    Ok(fs::write(
        dist.join("pkg/translations.js"),
        module.concat(),
    )?)
}

fn write_boards(dist: &Path) -> Outcome {
    let module = export("BOARDS", "any[]", &boards::all()?)?;
    Ok(fs::write(dist.join("pkg/boards.js"), module)?)
}

/// A constant of a JavaScript module.
fn export(name: &str, kind: &str, value: &impl Serialize) -> Outcome<String> {
    let json = serde_json::to_string(value)?;
    Ok(format!(
        "/** @type {{{kind}}} */\nexport const {name} = {json};\n"
    ))
}

/// Tells the service worker what to keep. A browser updates its copies when that script changes, so
/// it also gets a hash of them all.
fn complete_service_worker(dist: &Path) -> Outcome {
    let mut files = files_in(dist)?;
    files.retain(|name| name != SERVICE_WORKER && !name.ends_with(".ts"));

    let mut hasher = DefaultHasher::new();
    for name in &files {
        fs::read(dist.join(name))?.hash(&mut hasher);
    }
    let build = json!({ "version": format!("{:016x}", hasher.finish()), "files": files });

    let path = dist.join(SERVICE_WORKER);
    let script = fs::read_to_string(&path)?;
    Ok(fs::write(
        path,
        format!("const BUILD = {build};\n{script}"),
    )?)
}

/// Returns the WebAssembly file.
fn compile(workspace: &Path, package: &str, profile: &str, features: &str) -> Outcome<PathBuf> {
    let mut cargo = Command::new("cargo");
    if let Some(toolchain) = env::var_os("WASM_TOOLCHAIN") {
        cargo.env("RUSTC", Path::new(&toolchain).join("bin/rustc"));
    } else {
        // Without rustup the target may be there anyway, and if it is not, cargo says so.
        _ = Command::new("rustup")
            .args(["--quiet", "target", "add", TARGET])
            .status();
    }

    // The compiler may be another than the usual one, so its output is kept apart. So is that for
    // each feature, or each build would undo the last.
    let output = workspace.join(format!("target/web/{package}{features}"));
    let status = cargo
        .current_dir(workspace)
        .arg("build")
        .args(["--package", package])
        .args(["--no-default-features", "--features", features])
        .args(["--profile", profile, "--target", TARGET])
        .arg("--target-dir")
        .arg(&output)
        .status()?;
    if !status.success() {
        let advice = format!("It needs the target {TARGET}: see docs/playing.md");
        return Err(format!("the build failed. {advice}").into());
    }
    let folder = output.join(TARGET).join(profile);
    Ok(folder.join(package).with_extension("wasm"))
}

/// The paths of all the files under a folder, as in a URL, and in order.
fn files_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            let inner = files_in(&entry.path())?;
            files.extend(inner.iter().map(|path| format!("{name}/{path}")));
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}

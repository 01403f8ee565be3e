//! Builds the site: its static files, the npm package, and the list of files for playing offline.

use crate::{boards, package};
use game_session::Language;
use game_tui::console::Outcome;
use serde::Serialize;
use serde_json::json;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

const SERVICE_WORKER: &str = "service-worker.js";

/// Returns the folder that holds the finished site.
pub fn build(workspace: &Path) -> Outcome<PathBuf> {
    package::build(workspace, package::FOR_SESSIONS)?;

    let dist = workspace.join("examples/web/dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    copy(&workspace.join("examples/web/site"), &dist)?;
    for part in ["src", "wasm"] {
        copy(
            &workspace.join("npm").join(part),
            &dist.join("morris-ludo").join(part),
        )?;
    }

    fs::create_dir(dist.join("pkg"))?;
    write_translations(workspace, &dist)?;
    write_boards(&dist)?;
    complete_service_worker(&dist)?;
    Ok(dist)
}

/// Copies what a browser loads of a folder, with the scripts minified. The site has no use for the
/// package's rules alone.
fn copy(from: &Path, to: &Path) -> Outcome {
    for name in files_in(from)? {
        if name.starts_with("rules") || name.ends_with(".ts") {
            continue;
        }
        let copy = to.join(&name);
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        if name.ends_with(".js") {
            let script = fs::read_to_string(from.join(name))?;
            fs::write(copy, minifier::js::minify(&script)?.to_string())?;
        } else {
            fs::copy(from.join(name), copy)?;
        }
    }
    Ok(())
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
    files.retain(|name| name != SERVICE_WORKER);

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

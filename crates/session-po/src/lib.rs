#![doc = include_str!("../README.md")]

mod plural;
mod source;
mod translations;

pub use translations::Translations;

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Why some translations cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    fn in_file(path: &Path, reason: impl Display) -> Self {
        Self(format!("{}: {reason}", path.display()))
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// The translations of each PO file in a folder.
///
/// # Errors
/// If the folder or one of the files cannot be read.
pub fn read_folder(folder: impl AsRef<Path>) -> Result<Vec<Translations>, Error> {
    let read = |path: &PathBuf| {
        let translations = read_text(path)?.parse::<Translations>();
        translations.map_err(|error| Error::in_file(path, error))
    };
    files_in(folder.as_ref(), "po")?.iter().map(read).collect()
}

/// For a build script: turns the PO files in a folder into the code that `include_catalogues!`
/// includes.
///
/// # Errors
/// If a file cannot be read or written, or this is not a build script.
pub fn compile(folder: impl AsRef<Path>) -> Result<(), Error> {
    compile_where(folder, |_| true)
}

/// As [`compile`], with only some of the messages: those of the features that are on, say.
///
/// # Errors
/// Likewise.
pub fn compile_where(
    folder: impl AsRef<Path>,
    is_kept: impl Fn(&str) -> bool,
) -> Result<(), Error> {
    let folder = folder.as_ref();
    println!("cargo::rerun-if-changed={}", folder.display());

    let mut code = String::from("&[\n");
    for translations in read_folder(folder)? {
        let language = translations.language;
        let forms = translations.plural_forms;
        let messages: Vec<_> = translations
            .messages
            .iter()
            .filter(|(id, _)| is_kept(id))
            .collect();
        code += &format!("Catalogue::new({language:?}, &{forms:?}, &{messages:?}),\n");
    }
    code += "]\n";

    let out = env::var_os("OUT_DIR").ok_or(Error("only a build script can compile".into()))?;
    let path = Path::new(&out).join("catalogues.rs");
    fs::write(&path, code).map_err(|error| Error::in_file(&path, error))
}

/// Compares the messages that some code uses with the PO files in a folder. Returns a line for each
/// that a file lacks, and for each that it has in vain.
///
/// `used` can come from [`messages_in`], less the messages that the session translates itself.
///
/// # Errors
/// If a file cannot be read, as when a translation's placeholders are not those of its message.
pub fn check(used: &BTreeSet<String>, folder: impl AsRef<Path>) -> Result<Vec<String>, Error> {
    let mut faults = Vec::new();
    for translations in read_folder(folder)? {
        let language = &translations.language;
        let is_lacking = |id: &&String| !translations.messages.contains_key(*id);
        for id in used.iter().filter(is_lacking) {
            faults.push(format!("{language} lacks {id:?}"));
        }
        for id in translations.messages.keys() {
            if !used.contains(id) {
                faults.push(format!("{language} has {id:?}, which is not used"));
            }
        }
    }
    Ok(faults)
}

/// Every `message!` in a Rust file, or in those of a folder and of the folders in it.
///
/// # Errors
/// If one of them cannot be read.
pub fn messages_in(path: impl AsRef<Path>) -> Result<BTreeSet<String>, Error> {
    let path = path.as_ref();
    let files = if path.is_file() {
        vec![path.into()]
    } else {
        files_in(path, "rs")?
    };

    let mut messages = BTreeSet::new();
    for path in files {
        messages.extend(source::messages(&read_text(&path)?));
    }
    Ok(messages)
}

fn read_text(path: &Path) -> Result<String, Error> {
    fs::read_to_string(path).map_err(|error| Error::in_file(path, error))
}

/// The files with an extension in a folder and below it, in order.
fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Error> {
    let unread = |error| Error::in_file(folder, error);
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(unread)? {
        let path = entry.map_err(unread)?.path();
        if path.is_dir() {
            files.extend(files_in(&path, extension)?);
        } else if path.extension().is_some_and(|own| own == extension) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

#[test]
fn a_check_finds_what_is_lacking_and_what_is_not_used() {
    let folder = tempfile::tempdir().unwrap();
    let code = r#"[message!("Win"), message!("Lose")] // message!("Not")"#;
    let po = "msgid \"\"\nmsgstr \"Language: fr\"\nmsgid \"Win\"\nmsgstr \"a\"\nmsgid \"Old\"\nmsgstr \"b\"";
    fs::write(folder.path().join("lib.rs"), code.replace("//", "\n//")).unwrap();
    fs::write(folder.path().join("fr.po"), po).unwrap();

    let used = messages_in(&folder).unwrap();
    assert_eq!(
        check(&used, &folder).unwrap(),
        [r#"fr lacks "Lose""#, r#"fr has "Old", which is not used"#]
    );
}

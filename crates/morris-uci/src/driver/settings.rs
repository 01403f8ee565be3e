//! How an engine is to be run: its command, its options, and the files that those name.

use super::dialect::{Dialect, SANMILL_ENVIRONMENT};
use super::{EngineError, Listener};
use game_ai::Identity;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fmt};

#[derive(Clone)]
pub(super) struct Settings {
    pub(super) name: String,
    pub(super) program: PathBuf,
    pub(super) arguments: Vec<OsString>,
    pub(super) folder: Option<PathBuf>,
    pub(super) options: Vec<(String, String)>,
    /// `None` leaves it to what the engine says of itself.
    pub(super) dialect: Option<Dialect>,
    pub(super) grace: Duration,
    pub(super) patience: Duration,
    pub(super) log: Option<Listener>,
}

impl Settings {
    pub(super) fn new(program: PathBuf) -> Self {
        Self {
            name: program
                .file_stem()
                .unwrap_or_default()
                .display()
                .to_string(),
            program,
            arguments: Vec::new(),
            folder: None,
            options: Vec::new(),
            dialect: None,
            grace: Duration::from_millis(500),
            patience: Duration::from_secs(60),
            log: None,
        }
    }

    pub(super) fn command(&self) -> Result<Command, EngineError> {
        let mut command = Command::new(self.program_path());
        command.args(&self.arguments);
        if let Some(folder) = &self.folder {
            if !folder.is_dir() {
                let reason = format!("its folder {} does not exist", folder.display());
                return Err(EngineError::NotStarted(reason));
            }
            command.current_dir(folder);
        }
        let (variable, value) = SANMILL_ENVIRONMENT;
        if self.dialect == Some(Dialect::Sanmill) && env::var_os(variable).is_none() {
            command.env(variable, value);
        }
        Ok(command)
    }

    /// Systems differ on whose folder a relative path to a program starts from. Here it is the
    /// engine's if the program is there, and otherwise ours.
    fn program_path(&self) -> PathBuf {
        let Some(folder) = &self.folder else {
            return self.program.clone();
        };
        let in_folder = folder.join(&self.program);
        let found = if in_folder.is_file() {
            in_folder
        } else if self.is_bare_name() {
            return self.program.clone();
        } else {
            self.program.clone()
        };
        path::absolute(&found).unwrap_or(found)
    }

    /// Whether the program is to be looked for on the `PATH`.
    fn is_bare_name(&self) -> bool {
        self.program.parent() == Some(Path::new(""))
    }

    /// Its settings, with its program, each argument or option that is a file, and the modules that
    /// a script among those may import.
    pub(super) fn identity(&self) -> Identity {
        let folder = self.folder.clone().unwrap_or_default();
        let arguments = self.arguments.iter().map(|argument| folder.join(argument));
        let values = self.options.iter().map(|(_, value)| folder.join(value));
        let named = self
            .program_file()
            .into_iter()
            .chain(arguments)
            .chain(values);
        let mut files: Vec<PathBuf> = named.filter(|file| file.is_file()).collect();

        let modules: BTreeSet<PathBuf> =
            files.iter().flat_map(|file| scripts_beside(file)).collect();
        files.extend(modules);

        let mut identity = Identity::new(format!("{self:?}"));
        identity.files = files
            .iter()
            .map(|file| file.display().to_string())
            .collect();
        identity
    }

    fn program_file(&self) -> Option<PathBuf> {
        let program = self.program_path();
        let search_path = env::var_os("PATH").unwrap_or_default();
        let mut folders: Vec<PathBuf> = env::split_paths(&search_path).collect();
        if !self.is_bare_name() {
            folders = vec![PathBuf::new()];
        }

        let with_extension = program.with_extension(env::consts::EXE_EXTENSION);
        let candidates = |folder: &PathBuf| [folder.join(&program), folder.join(&with_extension)];
        folders
            .iter()
            .flat_map(candidates)
            .find(|file| file.is_file())
    }
}

/// The other scripts of its language in a script's folder. There are none for any other file.
fn scripts_beside(script: &Path) -> Vec<PathBuf> {
    const EXTENSIONS: [&str; 8] = ["py", "js", "mjs", "ts", "rb", "lua", "pl", "sh"];
    let extension = script.extension().unwrap_or_default();
    if !EXTENSIONS.iter().any(|known| extension == *known) {
        return Vec::new();
    }
    let entries = script.with_file_name(".").read_dir().into_iter().flatten();
    entries
        .filter_map(|entry| Some(script.with_file_name(entry.ok()?.file_name())))
        .filter(|file| file != script && file.extension() == Some(extension) && file.is_file())
        .collect()
}

/// All that can change how the engine plays.
impl fmt::Debug for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cmd={}", self.program.display())?;
        for argument in &self.arguments {
            write!(f, " {}", argument.display())?;
        }
        if let Some(folder) = &self.folder {
            write!(f, " dir={}", folder.display())?;
        }
        if let Some(dialect) = self.dialect {
            write!(f, " dialect={dialect:?}")?;
        }
        let [grace, patience] = [self.grace, self.patience].map(|time| time.as_millis());
        write!(f, " grace={grace} patience={patience}")?;
        for (name, value) in &self.options {
            write!(f, " {name}={value}")?;
        }
        Ok(())
    }
}

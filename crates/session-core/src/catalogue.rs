//! The translations of some messages into one language.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use core::fmt;
use core::hash::{Hash, Hasher};

/// The session's own messages, in each language that it comes with.
pub(crate) static BUILT_IN: &[Catalogue] = crate::include_catalogues!();

/// The catalogues that `session_po::compile` has made in this crate's build script, as a
/// `&'static [Catalogue]`.
#[macro_export]
macro_rules! include_catalogues {
    () => {{
        #[allow(unused_imports, reason = "there may be no catalogue yet")]
        use $crate::Catalogue;
        include!(concat!(env!("OUT_DIR"), "/catalogues.rs"))
    }};
}

/// The translations of some [messages](crate::Message) into one language, from a gettext PO file.
///
/// A game [names its own](crate::custom::BoardGame::catalogues). It compiles them in with
/// [`include_catalogues!`], which needs no `std`, or reads each with `from_po`.
#[derive(Clone, Copy)]
#[doc(alias("gettext", "i18n", "translation", "Catalog"))]
pub struct Catalogue {
    language: &'static str,
    /// For each count up to 199.
    plural_forms: &'static [u8],
    /// In the order of their ids. Plural forms have a NUL between them.
    messages: &'static [(&'static str, &'static str)],
}

/// Why a PO file cannot be used.
#[cfg(feature = "po")]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the translations cannot be used: {0}")]
pub struct CatalogueError(session_po::Error);

impl Catalogue {
    /// For the code that `session_po::compile` writes.
    #[doc(hidden)]
    pub const fn new(
        language: &'static str,
        plural_forms: &'static [u8],
        messages: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self {
            language,
            plural_forms,
            messages,
        }
    }

    /// Reads a PO file. Its memory is never freed, so read each file once.
    ///
    /// # Errors
    /// If it is no PO file, names no language, or has a translation whose placeholders are not
    /// those of its message.
    #[cfg(feature = "po")]
    pub fn from_po(text: &str) -> Result<Self, CatalogueError> {
        let read: session_po::Translations = text.parse().map_err(CatalogueError)?;
        let leak = |(id, text): (String, String)| (&*id.leak(), &*text.leak());
        let messages: alloc::vec::Vec<_> = read.messages.into_iter().map(leak).collect();
        Ok(Self::new(
            read.language.leak(),
            read.plural_forms.leak(),
            messages.leak(),
        ))
    }

    /// A PO file for a translator to fill in. It has the session's own messages, and those of some
    /// other catalogues.
    pub fn template(others: &[Self]) -> String {
        let catalogues = BUILT_IN.iter().chain(others);
        let messages = catalogues.flat_map(|catalogue| catalogue.messages);
        Self::template_of(messages.map(|&(id, _)| id))
    }

    /// Such a file with just these messages, as `session_po::messages_in` finds them in a game that
    /// has no catalogue yet.
    pub fn template_of(ids: impl IntoIterator<Item = impl Into<String>>) -> String {
        let ids: BTreeSet<String> = ids.into_iter().map(Into::into).collect();

        let mut file = String::from(TEMPLATE_HEADER);
        for id in ids {
            file += "\n#, python-brace-format\n";
            file += &match id.split_once('\0') {
                None => format!("msgid {id:?}\nmsgstr \"\"\n"),
                Some((one, many)) => format!(
                    "msgid {one:?}\nmsgid_plural {many:?}\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n"
                ),
            };
        }
        file
    }

    /// The code of its language, such as `de`.
    pub fn language(&self) -> &'static str {
        self.language
    }

    /// The translation of a message, in the form for a count.
    pub(crate) fn find(&self, id: &str, count: u64) -> Option<&'static str> {
        let index = self.messages.binary_search_by(|(own, _)| (*own).cmp(id));
        let (_, forms) = self.messages[index.ok()?];
        if !id.contains('\0') {
            return Some(forms);
        }
        let alike = if count < 100 {
            count
        } else {
            100 + count % 100
        };
        let form = *self.plural_forms.get(alike as usize)?;
        forms
            .split('\0')
            .nth(form.into())
            .filter(|text| !text.is_empty())
    }
}

const TEMPLATE_HEADER: &str = r#"# Set the language and its plural forms below. The names in braces must stay as they are.
# Translate "English" with the language's own name for itself.
msgid ""
msgstr ""
"Language: \n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=n != 1;\n"
"#;

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language && self.messages == other.messages
    }
}

impl Eq for Catalogue {}

impl Hash for Catalogue {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.language.hash(state);
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Catalogue({})", self.language)
    }
}

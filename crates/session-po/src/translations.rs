//! What a PO file holds.

use crate::{Error, plural};
use polib::message::MessageView;
use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

/// The longest file that is read, in bytes.
const MAX_FILE: usize = 4 << 20;
/// The counts whose plural forms are worked out. No language tells 100 + n from 200 + n.
const COUNTS: u64 = 200;

/// The translations of one PO file. Those that are empty or marked as fuzzy are left out, and so
/// are those with a context, which no message has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Translations {
    /// The code in its header, such as `de` or `pt_BR`.
    pub language: String,
    /// The number of the plural form for each count from 0 to 199.
    pub plural_forms: Vec<u8>,
    /// Each English message and its translation. Plural forms have a NUL between them, on both
    /// sides.
    pub messages: BTreeMap<String, String>,
}

/// Refuses a file of over 4 MiB, and one in which a translation's placeholders are not those of its
/// message.
impl FromStr for Translations {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_FILE {
            return Err(Error("it is over 4 MiB".into()));
        }
        let catalog = polib::po_file::parse_from_reader(tidied(text)?.as_bytes())
            .map_err(|error| Error(error.to_string()))?;
        if catalog.metadata.language.is_empty() {
            return Err(Error("its header must name a Language".into()));
        }

        let rules = &catalog.metadata.plural_rules;
        let form = |count| {
            let form = plural::form(&rules.expr, count)?;
            u8::try_from(form)
                .ok()
                .filter(|&form| usize::from(form) < rules.nplurals)
        };
        let plural_forms = (0..COUNTS).map(form).collect::<Option<_>>();
        let plural_forms = plural_forms.ok_or(Error("its Plural-Forms cannot be used".into()))?;

        let mut messages = BTreeMap::new();
        for message in catalog.messages() {
            let is_plain = !message.msgid().is_empty() && message.msgctxt().is_none();
            if is_plain && message.is_translated() && !message.is_fuzzy() {
                let (id, text) = checked(message, rules.nplurals)?;
                messages.insert(id, text);
            }
        }
        Ok(Self {
            language: usual_case(&catalog.metadata.language),
            plural_forms,
            messages,
        })
    }
}

/// A code such as `pt_BR`, with its language in small letters.
fn usual_case(code: &str) -> String {
    let (language, region) = code.split_at(code.find(['_', '-']).unwrap_or(code.len()));
    language.to_lowercase() + region
}

/// The parser takes a file only as gettext's own tools write it, and may panic on any other. So
/// this checks each line, drops the comments, and puts one blank line before each entry.
fn tidied(text: &str) -> Result<String, Error> {
    let mut tidy = String::new();
    let mut flags = String::new();
    let mut last_keyword = "";

    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines = text
        .lines()
        .map(|line| line.trim_start_matches('\u{FEFF}').trim());
    for (number, line) in (1..).zip(lines) {
        if line.starts_with("#,") && line.contains("fuzzy") {
            flags = "#, fuzzy\n".into();
        } else if line.starts_with("#~") {
            flags.clear();
        }
        if line.is_empty() || line.starts_with('#') {
            continue;
        }

        let wrong = || {
            Error(format!(
                "line {number}: expected msgid or msgstr, and text in quotes"
            ))
        };
        let (keyword, quoted) = line.split_at(line.find('"').ok_or_else(wrong)?);
        let keyword = keyword.trim_end();
        let goes_on = keyword.is_empty() && !last_keyword.is_empty();
        if !(goes_on || is_keyword(keyword)) || quoted.len() < 2 || !quoted.ends_with('"') {
            return Err(wrong());
        }
        let mut escaped = quoted.split(r"\\").flat_map(|it| it.split('\\').skip(1));
        if escaped.any(|rest| !rest.starts_with(['n', 'r', 't', '"'])) {
            return Err(Error(format!(
                r#"line {number}: only \n, \r, \t, \" and \\ are read as escapes"#
            )));
        }

        if keyword == "msgctxt" || (keyword == "msgid" && last_keyword != "msgctxt") {
            tidy += "\n";
            tidy += &std::mem::take(&mut flags);
        }
        if !goes_on {
            last_keyword = keyword;
            tidy += &format!("{keyword} ");
        }
        tidy += &format!("{quoted}\n");
    }
    check_for_doubles(&tidy)?;
    Ok(tidy)
}

/// The parser would keep the last of two translations of a message without a word.
fn check_for_doubles(tidy: &str) -> Result<(), Error> {
    let joined = tidy.replace("\"\n\"", "");
    let mut translations = BTreeMap::new();
    for entry in joined.split("\n\n").map(str::trim) {
        if let Some((id, text)) = entry.split_once("\nmsgstr")
            && translations
                .insert(id, text)
                .is_some_and(|other| other != text)
        {
            return Err(Error(format!("it has two translations of {id}")));
        }
    }
    Ok(())
}

fn is_keyword(word: &str) -> bool {
    let is_form = matches!(
        word.strip_prefix("msgstr[").map(str::as_bytes),
        Some([b'0'..=b'9', b']'])
    );
    is_form || ["msgctxt", "msgid", "msgid_plural", "msgstr"].contains(&word)
}

/// A message's id and its translation, if they have the same placeholders.
fn checked(message: &dyn MessageView, plural_forms: usize) -> Result<(String, String), Error> {
    let one = message.msgid();
    let wrong = |reason: String| Error(format!("the translation of {one:?} {reason}"));

    let (id, forms) = match (message.msgid_plural(), message.msgstr_plural()) {
        (Ok(many), Ok(forms)) if forms.len() == plural_forms => {
            (format!("{one}\0{many}"), forms.clone())
        }
        (Ok(_), _) => {
            return Err(wrong(format!(
                "must have {plural_forms} plural forms, unless the header's Plural-Forms says otherwise"
            )));
        }
        _ => (
            one.into(),
            vec![message.msgstr().unwrap_or_default().into()],
        ),
    };

    let expected = placeholders(&id);
    for form in &forms {
        let found = placeholders(form);
        if let Some(unknown) = found.difference(&expected).next() {
            return Err(wrong(format!("has {{{unknown}}}, which the message lacks")));
        }
        // A plural form may spell its count out.
        let is_needed = |name: &&&str| !(message.is_plural() && **name == "count");
        if let Some(lacking) = expected.difference(&found).find(is_needed) {
            return Err(wrong(format!("lacks {{{lacking}}}")));
        }
    }
    Ok((id, forms.join("\0")))
}

/// The names in braces.
fn placeholders(text: &str) -> BTreeSet<&str> {
    let opened = text.split('{').skip(1);
    opened
        .filter_map(|rest| Some(rest.split_once('}')?.0))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = r#"# Remarks.
#
msgid ""
msgstr ""
"Language: fr\n"
"Plural-Forms: nplurals=2; plural=n > 1;\n"

#, fuzzy, python-brace-format
msgid "Guess"
msgstr "Deviné"

msgid "Empty"
msgstr ""

msgid "{name} has one man"
msgid_plural "{name} has {count} men"
msgstr[0] "{name} a un pion"
msgstr[1] "{name} a {count} "
"pions"
"#;

    #[test]
    fn a_file_reads_the_same_however_it_was_typed() {
        let clean: Translations = FILE.parse().unwrap();
        assert_eq!(clean.plural_forms[..3], [0, 0, 1]);
        assert_eq!(
            Vec::from_iter(clean.messages.values()),
            ["{name} a un pion\0{name} a {count} pions"]
        );

        for typed in [
            format!("\u{FEFF}{}", FILE.replace('\n', " \r\n\t")),
            FILE.replace("\n\n", "\n"),
            FILE.replace('\n', "\n\n"),
            FILE.replace("msgid \"", "msgid   \""),
            FILE.repeat(2),
            FILE.replace('\n', "\r"),
            FILE.replace("Language: fr", "Language: FR"),
            format!("{FILE}msgctxt \"menu\"\nmsgid \"Guess\"\nmsgstr \"Deviner\""),
        ] {
            assert_eq!(typed.parse(), Ok(clean.clone()), "{typed}");
        }
    }

    #[test]
    fn a_fault_is_named() {
        for (right, wrong, error) in [
            (
                "{name} a un",
                "{nom} a un",
                "has {nom}, which the message lacks",
            ),
            ("{name} a un", "il a un", "lacks {name}"),
            ("nplurals=2", "nplurals=3", "must have 3 plural forms"),
            ("n > 1", "n", "Plural-Forms"),
            ("Language", "Tongue", "must name a Language"),
            ("\"Deviné\"", "Deviné", "line 10"),
            ("Deviné", r"Devin\303\251", "line 10: only"),
            (
                "msgid \"Empty",
                "msgid \"Empty\"\nmsgstr \"Vide\"\nmsgid \"Empty",
                "two translations of msgid \"Empty\"",
            ),
            ("msgid \"Empty", "msgd \"Empty", "line 12"),
        ] {
            let found = FILE
                .replace(right, wrong)
                .parse::<Translations>()
                .unwrap_err();
            assert!(found.to_string().contains(error), "{found}");
        }
    }

    #[test]
    fn a_file_that_is_cut_anywhere_gives_an_error_or_no_more_than_the_whole() {
        for (index, _) in FILE.char_indices() {
            for part in [&FILE[..index], &FILE[index..]] {
                let count = part.parse().map_or(0, |it: Translations| it.messages.len());
                assert!(count <= 1, "{part}");
            }
        }
    }
}

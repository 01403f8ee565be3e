//! Files that are not Unicode, or not text.

use morris_rules::{Record, RecordError, RecordErrorKind as Error, RecordWarningKind as Warning};

/// `Nguyễn Đức` and `Bình` as Vietnamese Windows saves them, in code page 1258.
const WINDOWS: &[u8] = b"[White \"Nguy\xEA\xDEn \xD0\xFD\xECc\"]\r\n[Black \"Bi\xCCnh\"]\r\n\
    \r\n1. d6 {T\xF4\xECt} f4 2. d2 *\r\n";

/// The line and the text of each warning that a game is not Unicode.
fn losses(record: &Record) -> Vec<(usize, &str)> {
    let warnings = record.warnings.iter();
    warnings
        .filter(|warning| warning.kind() == Warning::NotUnicode)
        .map(|warning| (warning.line(), warning.text()))
        .collect()
}

#[track_caller]
fn only_error(file: &[u8]) -> RecordError {
    let mut records = Record::read_all(file);
    assert_eq!(records.len(), 1, "{records:?}");
    records.remove(0).unwrap_err()
}

#[test]
fn a_stray_byte_spoils_no_name_near_it() {
    let file = ["[White \"Nguyễn\"]\n1. d6 {".as_bytes(), b"\xFF} f4"].concat();
    let record = Record::read_all(&file).remove(0).unwrap();

    assert_eq!(record.tags.get("White"), Some("Nguyễn"));
    assert_eq!(losses(&record), [(2, "\u{FFFD}")]);
}

#[test]
fn a_file_that_is_not_unicode_gets_one_warning_and_its_moves_are_read() {
    let records = Record::read_all(&WINDOWS.repeat(3));
    let records: Vec<Record> = records.into_iter().flatten().collect();

    let moves = records.iter().map(|record| record.game.moves().len());
    assert!(moves.eq([3, 3, 3]));
    let warnings = records.iter().flat_map(|record| &record.warnings);
    assert_eq!(
        warnings.map(ToString::to_string).collect::<Vec<_>>(),
        [
            "line 1: \"Nguy\u{FFFD}\u{FFFD}n\" has lost characters, because the text is not Unicode: \
          save the original as UTF-8"
        ]
    );
}

#[test]
fn the_warning_goes_to_the_first_game_that_needs_it_and_can_be_read() {
    for second in [WINDOWS, b"V\xE1n hai\n1. d6 *"] {
        let records = Record::read_all(&[b"1. a7 *\n\n", second].concat());
        assert_eq!(losses(records[0].as_ref().unwrap()), []);
        assert_eq!(losses(records[1].as_ref().unwrap())[0].0, 3);
    }

    let records = Record::read_all(&[b"1. a7 {\xE1} a7 *\n", WINDOWS].concat());
    assert_eq!(records[0].as_ref().unwrap_err().kind(), Error::IllegalMove);
    assert_eq!(losses(records[1].as_ref().unwrap()).len(), 1);
}

#[test]
fn a_move_that_has_lost_a_character_is_blamed_on_the_encoding() {
    for file in [&b"1. a7 b6\n2. d7 d2 3. g7\xD7b6"[..], b"\nd6\xA0f4\xA0d2"] {
        let error = only_error(file);
        assert_eq!(error.kind(), Error::NotUnicode, "{error}");
        assert_eq!(error.line(), 2);
    }
}

#[test]
fn a_picture_or_a_pdf_is_refused_as_not_being_text() {
    let headers: [&[u8]; 6] = [
        b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR",
        b"\xFF\xD8\xFF\xE0\0\x10JFIF\0",
        b"GIF89a\x40\x01\xF0\0",
        b"PK\x03\x04",
        b"%PDF-1.7",
        // UTF-16 without a byte order mark.
        b"d\x006\0",
    ];
    for header in headers {
        let error = only_error(&[header, b"\n1. d6 f4 *\n1. a7 *"].concat());
        assert_eq!(error.kind(), Error::NotText, "{header:?}");
    }
}

#[test]
fn a_control_character_in_a_tag_of_ours_is_still_text() {
    let mut record = Record::default();
    record.tags.set("A", "\0").unwrap();
    assert_eq!(record.to_string().parse(), Ok(record));
}

//! Finds a position among other text.

use crate::clean::is_space;
use alloc::vec::Vec;
use core::ops::Range;

/// The words of a line, each with its place. Quotes are not part of them.
pub fn words_with_ranges(line: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let is_gap = |c| is_space(c) || matches!(c, '"' | '`');
    let words = line.split(is_gap).filter(|word| !word.is_empty());
    words.map(move |word| {
        let start = word.as_ptr().addr() - line.as_ptr().addr();
        (word, start..start + word.len())
    })
}

/// Where a line has a run of `key=value` fields, of which at least one passes `is_of_position`.
/// That is given a key and the first item of its value, and tells `white=a7` from `White=Anh`.
pub fn find_fields(line: &str, is_of_position: fn(&str, &str) -> bool) -> Option<Range<usize>> {
    const LINKS: [char; 3] = ['=', ',', '/'];

    if !line.contains('=') {
        return None;
    }
    let words: Vec<_> = words_with_ranges(line).collect();
    let word = |index: usize| words.get(index).map_or("", |&(word, _)| word);
    let starts_field = |index: usize| word(index).contains('=') || word(index + 1).starts_with('=');
    let goes_on = |index: usize| word(index - 1).ends_with(LINKS) || word(index).starts_with(LINKS);

    let first = (0..words.len()).find(|&index| starts_field(index))?;
    let mut end = first + 1;
    while end < words.len() && (starts_field(end) || goes_on(end)) {
        end += 1;
    }

    let range = words[first].1.start..words[end - 1].1.end;
    let text = crate::clean(&line[range.clone()]).ok()?;
    let parts: Vec<&str> = text.split('=').map(str::trim).collect();
    let is_position = parts.windows(2).any(|pair| {
        let key = pair[0].rsplit(' ').next().unwrap_or_default();
        let item = pair[1].split([' ', ',']).next().unwrap_or_default();
        is_of_position(key, item)
    });
    is_position.then_some(range)
}

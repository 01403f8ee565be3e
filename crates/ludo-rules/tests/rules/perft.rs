//! Move generation against reference counts.

use crate::support::position;

const REFERENCE: &str = include_str!("../data/perft.txt");
const TRADITIONAL: &str = include_str!("../data/perft-traditional.txt");

#[test]
fn perft_agrees_with_the_reference_counts() {
    let mut compared = 0;
    for line in REFERENCE
        .lines()
        .chain(TRADITIONAL.lines())
        .filter(|line| !line.starts_with('#'))
    {
        let (text, counts) = line.split_once('|').unwrap();
        for (depth, count) in (1..).zip(counts.split_whitespace()) {
            let expected: u64 = count.parse().unwrap();
            assert_eq!(
                position(text).perft(depth),
                Some(expected),
                "{text} at depth {depth}"
            );
            compared += 1;
        }
    }
    assert_eq!(compared, 114 + 120);
}

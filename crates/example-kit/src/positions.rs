//! The positions that the benchmarks and the depth report search.

/// A name and a position: the start, and one from each phase of Morris.
pub const MORRIS_POSITIONS: [(&str, &str); 4] = [
    ("start", "white=- black=- hand=9,9"),
    ("placing", "white=d6,c4,f4,d2 black=d7,b4,e4,d3 hand=5,5"),
    (
        "sliding",
        "white=d6,d5,b4,d3,e3,b2,d1,g1 black=a7,g7,e5,a4,c4,c3,d2,a1",
    ),
    ("flying", "white=d6,b4,e3,g1 black=d7,c4,f2 turn=black"),
];

/// A name and a position, for each number of Ludo players.
pub const LUDO_POSITIONS: [(&str, &str); 3] = [
    ("two", "red=yard,1,28,31 yellow=yard,17,23,51"),
    (
        "three",
        "red=0,24,27,31 green=yard,yard,21,56 yellow=0,18,36,55",
    ),
    (
        "four",
        "red=yard,yard,15,29 green=yard,0,12,56 yellow=yard,15,23,51 blue=yard,21,25,53",
    ),
];

//! The points and lines of each board.

use morris_rules::{Point, Position, Rules, Variant};

#[derive(Debug, PartialEq)]
struct Shape {
    points: usize,
    lines: usize,
    mills: usize,
}

fn expected_shape(variant: Variant) -> Shape {
    let shape = |points, lines, mills| Shape {
        points,
        lines,
        mills,
    };

    match variant {
        Variant::NineMens | Variant::Lasker => shape(24, 32, 16),
        Variant::ThreeMens => shape(9, 16, 8),
        Variant::SixMens => shape(16, 20, 8),
        Variant::TwelveMens | Variant::Morabaraba => shape(24, 40, 20),
        _ => panic!("{variant} has no expected shape"),
    }
}

#[test]
fn each_board_has_its_points_lines_and_mills() {
    assert_eq!(Variant::ALL.len(), 6);

    for &variant in Variant::ALL {
        let board = Rules::new(variant).board();
        let shape = Shape {
            points: board.points().len(),
            lines: board.lines().count(),
            mills: board.mills().count(),
        };
        assert_eq!(shape, expected_shape(variant), "{variant}");
    }
}

#[test]
fn points_are_in_reading_order() {
    let names = Point::ALL.map(|point| point.to_string()).join(" ");

    assert_eq!(
        names,
        "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1"
    );
    assert!(Point::ALL.is_sorted_by(|a, b| a < b));
    assert_eq!(Point::at(3, 3), Some(Point::D4));
}

#[test]
fn a_position_is_three_words() {
    assert_eq!(size_of::<Position>(), 24);
}

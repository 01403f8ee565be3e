use super::*;

/// Red could capture Yellow's last token, and moves the other one.
const MISSED_CAPTURE: &str = "[Red \"<An>\"]\nred=17,30,56,56 yellow=46,56,56,56\n3:2 5:1";

fn reviewed() -> (Record, Review) {
    let record: Record = MISSED_CAPTURE.parse().unwrap();
    let review = Computer::new(Level::Hard, 0).review(&record.game, &Limits::depth(2));
    (record, review)
}

#[test]
fn json_has_each_player_and_each_ply() {
    let (record, review) = reviewed();
    let game = json::game(&record, &review);
    let red = |field: &str| game["players"]["red"][field].as_f64().unwrap();

    assert!(red("given_up") > 0.3);
    assert_eq!(red("decisions"), 1.0);
    let sum = red("start") + red("luck") - red("given_up") + red("from_others");
    assert!((sum - red("end")).abs() < 1e-5);
    assert_eq!(game["players"]["red"]["worst"][0], 1);
    assert_eq!(game["players"]["yellow"]["decisions"], 0);
    assert_eq!(
        [&game["plies"][0]["played"], &game["plies"][0]["best"]],
        ["2", "1"]
    );
}

#[test]
fn text_names_the_worst_move_and_the_better_one() {
    let (record, review) = reviewed();
    let text = text::game(1, &record, &review);
    assert!(text.contains("-         red (<An>)"), "{text}");
    assert!(
        text.contains("token 2 (30 to 33): better is token 1 (17 to 20)"),
        "{text}"
    );
}

#[test]
fn the_plot_has_a_line_for_each_player_and_keeps_names_as_text() {
    let (record, review) = reviewed();
    let plot = course(1, &record, &review);
    let lengths: Vec<usize> = plot.lines.iter().map(|line| line.points.len()).collect();
    assert_eq!(lengths, [3, 3]);
    assert!(!plot::svg(&[plot]).contains("<An>"));
}

#[test]
fn a_plot_replaces_a_plot_but_not_a_record() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    for (old, kept) in [("<svg>old</svg>", "<svg/>"), ("[Game]", "[Game]")] {
        std::fs::write(&path, old).unwrap();
        let written = board_games::write_markup(&path, "<svg/>");
        assert_eq!(written.is_ok(), old != kept);
        assert_eq!(std::fs::read_to_string(&path).unwrap(), kept);
    }
}

use game_lab::{Cell, Format, Table};

fn table() -> Table {
    Table::new()
        .with_column("name", "Who", ["a,\"b\"", "=1+1\u{1b}"])
        .with_column(
            "elo",
            "How good",
            [-1.234, f64::INFINITY].map(|elo| Cell::Decimal(elo, 1)),
        )
        .with_column("nothing", "Not known", [None::<u64>])
        .with_column("count", "How many", [u64::MAX])
}

#[test]
fn a_table_renders_in_each_format_and_names_stay_text() {
    let text = "\
name    elo                 count
a,\"b\"  -1.2  18446744073709551615
=1+1\u{FFFD}   inf

name   Who
elo    How good
count  How many";
    assert_eq!(table().render(Format::Text), text);

    let csv = "\
name,elo,nothing,count
\"a,\"\"b\"\"\",-1.2,,18446744073709551615
'=1+1\u{1b},inf,,";
    assert_eq!(table().render(Format::Csv), csv);

    let json = concat!(
        r#"[{"name":"a,\"b\"","elo":-1.2,"nothing":null,"count":18446744073709551615},"#,
        r#"{"name":"=1+1\u001b","elo":null,"nothing":null,"count":null}]"#
    );
    assert_eq!(table().render(Format::Json), json);
    assert_eq!(Table::new().render(Format::Json), "[]");
}

#[cfg(feature = "plot")]
mod drawn {
    use crate::{negamax, opening, random};
    use game_lab::Contest;
    use game_lab::plot::{Axis, Plot, Point, svg};

    /// The content of each `<text>` element.
    fn texts(svg: &str) -> Vec<&str> {
        let after_tags = svg.split("<text").skip(1);
        let contents = after_tags.map(|rest| rest.split(['>', '<']).nth(1).unwrap().trim());
        contents.collect()
    }

    #[test]
    fn an_axis_is_marked_as_its_scale_says() {
        let points = [Point::new(1.0, 3.0), Point::new(3.0, 700.0)];
        let plot = Plot::new("title", Axis::whole("x"), Axis::logarithmic("y"));
        let svg = svg(&[plot.with_line("line", points)]);

        let mut marks = texts(&svg);
        marks.retain(|text| text.parse::<f64>().is_ok());
        assert_eq!(marks, ["1", "10", "100", "1000", "1", "2", "3"]);
    }

    #[test]
    fn any_numbers_can_be_drawn() {
        let odd = [0.0, -1.0, 1e-300, 1e30, f64::MAX, f64::INFINITY, f64::NAN];
        for axis in [Axis::linear, Axis::whole, Axis::logarithmic] {
            for (a, b) in odd.into_iter().flat_map(|a| odd.map(|b| (a, b))) {
                let points = [Point::new(a, b).with_interval(a..=b), Point::new(b, b)];
                let plot = Plot::new("title", axis("x"), axis("y")).with_line("line", points);
                assert!(texts(&svg(&[plot])).contains(&"line"), "{a}, {b}");
            }
        }
        assert!(svg(&[]).ends_with("</svg>\n"));
    }

    #[test]
    fn a_page_has_the_machine_the_seeds_and_names_as_text() {
        let name = "<script>&\u{0}";
        let contest = Contest::new(name, opening).with_rounds(3).with_seed(40);
        let result = contest.play(negamax(1).with_name(name), random()).unwrap();
        let page = game_lab::html_page(name, &[&result]);

        for expected in [
            "Processor",
            "40 to 42",
            "depth=1",
            "<svg",
            "&lt;script&gt;&amp;",
        ] {
            assert!(page.contains(expected), "{expected}");
        }
        assert!(!page.contains("<script") && !page.contains('\0'));
    }
}

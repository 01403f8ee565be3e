//! Finds the messages in Rust code.

/// The id of each `message!` outside the lines that are comments.
pub(crate) fn messages(code: &str) -> Vec<String> {
    let lines = code.lines().map(str::trim_start);
    let lines: Vec<&str> = lines.filter(|line| !line.starts_with("//")).collect();
    let code = lines.join("\n");
    code.split("message!(").skip(1).filter_map(id_at).collect()
}

/// Reads `"one"`, or `"one" | "many"`.
fn id_at(code: &str) -> Option<String> {
    let (one, rest) = literal_at(code)?;
    match rest.trim_start().strip_prefix('|').and_then(literal_at) {
        Some((many, _)) => Some(format!("{one}\0{many}")),
        None => Some(one),
    }
}

/// The value of a string literal, and what follows it. Lines have lost their indentation.
fn literal_at(code: &str) -> Option<(String, &str)> {
    let mut characters = code.trim_start().strip_prefix('"')?.chars();
    let mut value = String::new();
    loop {
        match characters.next()? {
            '"' => return Some((value, characters.as_str())),
            '\\' => match characters.next()? {
                '\n' => {}
                'n' => value.push('\n'),
                escaped => value.push(escaped),
            },
            character => value.push(character),
        }
    }
}

#[test]
fn literals_are_read_as_the_compiler_reads_them() {
    let code = r#"
        message!("A \"long\" \
                  one", name);
        message!(
            "{count} man" | "{count} men",
        );
        message!($id);
    "#;
    assert_eq!(
        messages(code),
        ["A \"long\" one", "{count} man\0{count} men"]
    );
}

//! A whole Morris front end: type a point to choose it, or `undo`. It saves and resumes by itself.

use game_session::morris::Session;
use game_session::{FileStorage, Language};
use morris_rules::{Player, Point};
use std::io::{self, Write};

fn main() {
    // A closed pipe or terminal is the only error, and it just ends the game.
    _ = play(&mut io::stdout());
}

fn play(out: &mut impl Write) -> io::Result<()> {
    let mut session = Session::open(FileStorage::new("saves"), 1);
    let mut lines = io::stdin().lines();
    loop {
        // A front end with a frame loop would send the job to a thread, or advance it a slice a frame.
        if let Some(job) = session.next_job() {
            session.accept(job.run());
        }
        for row in 0..7 {
            let cell = |column| match Point::at(row, column) {
                Some(point) if session.men(Player::White).contains(point) => "  X",
                Some(point) if session.men(Player::Black).contains(point) => "  O",
                Some(point) if point != Point::D4 => "  .",
                _ => "   ",
            };
            writeln!(out, "{}{}", 7 - row, (0..7).map(cell).collect::<String>())?;
        }
        writeln!(
            out,
            "   a  b  c  d  e  f  g\n{} ({})",
            session.hint(Language::English),
            session.targets()
        )?;

        let Some(line) = lines.next().transpose()? else { return Ok(()) };
        match (line.trim(), line.parse()) {
            ("undo", _) => _ = session.undo(),
            ("new", _) => session.new_game(session.settings()),
            // If the choice is refused, the next hint says why.
            (_, Ok(point)) => _ = session.choose(point),
            (_, Err(error)) => writeln!(out, "{error}")?,
        }
    }
}

//! A game of which the server knows nothing.

use crate::host::{Host, settings};
use crate::rules::Ur;
use game_server::Games;
use game_session::custom::Session;
use serde_json::json;

#[test]
fn two_people_finish_a_game_of_ur_across_a_restart() {
    let games = || Games::new().with("ur", Session::<Ur, _, _>::open);
    let host = Host::start(tempfile::tempdir().unwrap(), games(), settings());
    let room = host.room("ur", json!({ "pieces": "2" }));
    let people = [room.sit(0), room.sit(1)];
    while people[0].step().steps.len() < 4 {
        people[1].step();
    }
    let before = room.notations();

    let host = Host::start(host.stop(), games(), settings());
    let people = people.map(|person| person.at(&host));
    assert_eq!(people[0].notations(), before);
    while !people[0].step().is_over {
        people[1].step();
    }
    let winners = people
        .iter()
        .filter(|it| it.view().hint.starts_with("You win"));
    assert_eq!(winners.count(), 1);

    // Its export would be a save.
    assert_eq!(people[0].call("GET", "/record", "").0, 404);
}

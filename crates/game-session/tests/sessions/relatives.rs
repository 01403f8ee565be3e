//! Cá ngựa, Mensch ärgere dich nicht, Morabaraba and two captures, as people play them.

use crate::helpers::{Driven, ludo_from, morris_with};
use game_session::Language::English;
use game_session::{GameSession, MemoryStorage, ludo, morris};
use std::time::Duration;

/// White closes two mills on a7. Black has two men outside its mill.
const TWO_MILLS: &str = "white=d7,g7,a4,a1 black=b2,d2,f2,d5,e4 hand=3,3 rules=double-capture";

fn between_people(position: &str) -> morris::Session<MemoryStorage> {
    let mut session = morris_with("black=person");
    session.load(position);
    session
}

#[test]
fn two_captures_are_tapped_or_typed_in_either_order() {
    for victims in ["d5 e4", "e4 d5"] {
        let mut session = between_people(TWO_MILLS);
        assert_eq!(session.choose("a7").open_targets(), "d5 e4");
        assert!(session.look().hint.ends_with("Two mills! Capture two men."));

        let (first, second) = victims.split_once(' ').unwrap();
        assert!(
            session
                .choose(first)
                .look()
                .hint
                .ends_with("Two mills! Capture a second man.")
        );
        assert_eq!(session.refusal("b2"), "That man is safe in its mill.");
        let news = session.choose(second).look().news;
        assert_eq!(
            news,
            [format!(
                "White places on a7 and captures {first} and {second}."
            )]
        );
        assert_eq!(session.notations(), format!("a7x{first}x{second}"));
    }

    for typed in ["a7xe4xd5", "a7xe4,d5", "a7,xe4xd5", "a7,xe4,xd5"] {
        assert_eq!(
            between_people(TWO_MILLS).obey(typed).notations(),
            "a7xe4xd5",
            "{typed}"
        );
    }
}

#[test]
fn a_man_that_may_not_go_back_says_so() {
    let swing = "white=a7,d7,g7,b6,f6,c3 black=a1,d1,b2,f2,e3,c4 rules=morabaraba";
    let mut session = between_people(swing);
    session.obey("d7-d6xe3,c4-b4");
    assert_eq!(
        session.refusal("d6-d7"),
        "That man may not go straight back into its mill."
    );
}

#[test]
fn a_horse_says_why_it_cannot_move_and_what_it_did() {
    let mut session = ludo_from("red=3,5,54,57 yellow=yard,yard,yard,1 rules=ca-ngua");
    assert_eq!(session.look().title, "Traditional cá ngựa");
    assert_eq!(session.roll("3").open_targets(), "2 4");
    assert_eq!(session.refusal("1"), "No token may pass another.");
    assert_eq!(session.refusal("3"), "That token would pass its door.");
    assert_eq!(
        session.obey("4").look().news,
        ["Red rolls 3: token 4 climbs to step 3."]
    );
}

#[test]
fn a_reason_counts_only_the_threats_that_the_rules_allow() {
    let reason = |position: &str| {
        let position: ludo_rules::Position = position.parse().unwrap();
        let ply = position.ply("6".parse().unwrap(), "1".parse().unwrap());
        ludo::reason(&ply.unwrap(), English)
    };
    assert_eq!(
        reason("red=34,41,42,43 yellow=1,2,3,4 rules=maedn"),
        "It wins the game."
    );

    // Yellow is three squares behind Red's first horse, and then also behind its second.
    let chased = "red=33,yard,yard,yard yellow=2,59,60,61 rules=ca-ngua";
    assert_eq!(reason(chased), "It gets out of an enemy's reach.");
    let shielded = chased.replace("33,yard", "33,31");
    assert_eq!(
        reason(&shielded),
        "It advances without coming within any enemy's reach."
    );
}

#[test]
fn a_house_rule_that_makes_no_sense_is_refused_by_name() {
    let refusal = ludo::Session::open((), 1).refusal("new variant=ca-ngua no-safe-squares");
    assert_eq!(
        refusal,
        "The rule “No safe squares” does not go with Traditional cá ngựa."
    );
}

#[test]
fn each_race_has_its_own_guide_with_a_picture_for_each_tip() {
    for (variant, size, word) in [("ca-ngua", 15.0, "anticlockwise"), ("maedn", 11.0, "jump")] {
        let mut session = ludo::Session::open((), 1);
        let guide = session
            .obey(&format!("new variant={variant}"))
            .guide(English);
        for page in &guide.pages[1..] {
            assert_eq!(page.picture.as_ref().expect(&page.title).width, size);
            assert!(!page.text.contains("on a star") && !page.text.contains("third 6"));
        }
        assert!(guide.pages.iter().any(|page| page.text.contains(word)));
    }
}

/// Plays a game to its end, and checks that it comes back from its save and from its record, and
/// that it is reviewed.
fn check_whole_game<S: GameSession>(mut session: S, reopen: impl Fn(&S) -> S, mut other: S) {
    while session.step() {}
    let notations = session.notations();
    assert_eq!(reopen(&session).notations(), notations);
    assert_eq!(other.load(&session.record()).notations(), notations);
    assert_eq!(other.look().rules, session.look().rules);

    let review = session.obey("review").think().look().review.unwrap();
    assert_eq!(review.verdicts.len(), 2);
}

#[test]
fn each_is_played_to_its_end_saved_exported_loaded_and_reviewed() {
    const THINKING: Duration = Duration::from_millis(1);

    for choices in ["variant=morabaraba", "double-capture"] {
        let mut session = morris_with(&format!("{choices} white=strength-7 black=easy"));
        session.set_thinking_time(THINKING);
        let reopen =
            |it: &morris::Session<MemoryStorage>| morris::Session::open(it.storage().clone(), 2);
        check_whole_game(session, reopen, morris_with(""));
    }
    for variant in ["ca-ngua", "maedn"] {
        let open = |storage| ludo::Session::open(storage, 1);
        let mut session = open(MemoryStorage::default());
        session.set_thinking_time(THINKING);
        session.obey(&format!(
            "new variant={variant} short green=none blue=none yellow=strength-4"
        ));
        check_whole_game(
            session,
            |it| open(it.storage().clone()),
            open(MemoryStorage::default()),
        );
    }
}

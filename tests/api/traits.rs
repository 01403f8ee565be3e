//! These fail to compile if a type loses a trait that users may rely on.

use std::error::Error;
use std::fmt::Debug;

macro_rules! all {
    ($check:ident, $($krate:ident $(::$module:ident)? { $($name:ident $(<$($parameter:ty),+>)?),+ }),+) => {$({
        use $krate $(::$module)? as home;
        $($check::<home::$name $(<$($parameter),+>)?>();)+
    })+};
}

#[test]
fn types_can_be_sent_shared_cloned_and_printed() {
    fn check<T: Send + Sync + Clone + Debug>() {}
    type Morris = morris_ai::SearchPosition;
    all!(
        check,
        morris_rules {
            Board, Game, Move, MoveIter, MoveList, Outcome, Phase, Player, Point, PointSet, Position, Reason,
            Mark, Notes<morris_rules::Move>, Record, RecordWarning, Rules, Setup, Symmetry, Tags, Variant
        },
        ludo_rules {
            Capture, Dice, Event, Game, HouseRule, Move, MoveIter, MoveList, Outcome, PassReason, Place, Player,
            PlayerSet, Ply, Position, Progress, Reason, Record, Roll, Rules, Setup, Square, Token
        },
        game_ai {
            Assessment, Chances, DiceOptions, DiceSearcher<ludo_ai::Network>, Estimate, Limits, Line<u8, u8>,
            MonteCarlo<Morris>, Options, Outcome,
            Report<u8, u8>, Rng, Score, Searcher<morris_ai::Network>, Stats, StopHandle
        },
        game_ai::arena { Arena, GameResult, PlayedGame<Morris>, Results, Sprt, Tally },
        game_ai::suite { PlayerSpec, Solved<Morris> },
        game_lab {
            Cell, DepthRow, DepthTable, ErrorRate, ErrorRates, Format, Ladder, Logbook, MatchResult, Monitor,
            Progress, Rating, Rung, Standing, Table, Tournament
        },
        game_lab::plot { Axis, Plot, Point, Scale, Series },
        morris_uci { Engine },
        morris_ai { Computer, Heuristic, Level, Network, Review, SearchPosition },
        ludo_ai { Advice, Baseline, Computer, Level, Network, SearchPosition },
        morris_solver { Counts, Progress, Solver, TableId, Tables, Tally, Value, Verdict },
        game_session {
            Action, Answer, Choices, Export, FileStorage, Guide, Job, Label, Language, MemoryStorage, Menu, Notice,
            Catalogue, Level, Message, Seat, Thinker, TimeControl, View, Viewer
        },
        game_session::picture { Motion, Paint, Picture, TextPicture },
        game_session::morris { Board, Session<game_session::FileStorage> },
        game_session::ludo { Board, Session<game_session::FileStorage> }
    );
    check::<game_ai::Entrant<'_, Morris>>();
    check::<game_ai::Query<'_, Morris>>();
    check::<game_ai::Turn<'_, Morris>>();
}

#[test]
fn errors_can_be_boxed_and_cross_threads() {
    fn check<T: Error + Send + Sync + Clone + 'static>() {}
    all!(
        check,
        morris_rules {
            ParseError,
            PlayError,
            RecordError,
            SetupError
        },
        ludo_rules {
            PlayError,
            SetupError
        },
        game_ai { TableSizeError },
        game_ai::suite { SpecError },
        game_lab { Error },
        morris_uci { EngineError },
        morris_solver { Error },
        game_session {
            Refused,
            StorageError
        },
        game_session::morris { Refusal },
        game_session::ludo { Refusal }
    );
}

//! Where the examples come from.

mod self_play;
mod tables;

use super::Error;
use super::held_out::HeldOut;
use super::pupil::{Lesson, Pupil};
use super::samples::{self, Sample};
use super::solved_game::SolvedGame;
use crate::files;
use game_ai::Rng;
use morris_ai::internals::network::Family;
use morris_rules::{Point, Position, Rules, Setup};
use rayon::prelude::*;
use std::path::PathBuf;
use tables::TableTeacher;

/// What the networks learn from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A folder with the tables of the whole game. Training takes up to 14 GB of memory for them.
    Tables(PathBuf),
    /// A file of solved positions, which needs no tables but gives weaker networks.
    TrainingSet(PathBuf),
    /// Games of a relative's networks against themselves.
    SelfPlay(Family),
}

impl Source {
    pub(super) fn family(&self) -> Family {
        match self {
            Self::Tables(_) | Self::TrainingSet(_) => Family::Standard,
            Self::SelfPlay(family) => *family,
        }
    }
}

/// Takes the rules of a relative's family by their name, and anything else as a path.
impl From<PathBuf> for Source {
    fn from(path: PathBuf) -> Self {
        match path.to_str() {
            Some("no-flying") => Self::SelfPlay(Family::NoFlying),
            Some("lasker") => Self::SelfPlay(Family::Lasker),
            Some("twelve-mens") => Self::SelfPlay(Family::TwelveMens),
            Some("morabaraba") => Self::SelfPlay(Family::Morabaraba),
            Some("double-capture") => Self::SelfPlay(Family::DoubleCapture),
            _ if path.is_dir() => Self::Tables(path),
            _ => Self::TrainingSet(path),
        }
    }
}

/// An epoch's games are played in this many batches, each from a seed of its own, so that any
/// number of cores play the same games.
const BATCHES: usize = 40;

pub(super) enum Teacher {
    Tables(TableTeacher),
    /// The same positions in every epoch.
    TrainingSet(Vec<Sample>),
    SelfPlay,
}

impl Teacher {
    pub(super) fn open(source: &Source) -> Result<Self, Error> {
        match source {
            Source::Tables(folder) => Ok(Self::Tables(TableTeacher {
                solved: SolvedGame::open(folder)?,
                held_out: HeldOut::shipped(),
            })),
            Source::TrainingSet(path) => {
                let samples = samples::decode(&files::read(path)?);
                let mut samples = samples.ok_or_else(|| Error::NotATrainingSet(path.clone()))?;
                let held_out = HeldOut::shipped();
                samples.retain(|sample| !held_out.contains(&sample.position));
                Ok(Self::TrainingSet(samples))
            }
            Source::SelfPlay(_) => Ok(Self::SelfPlay),
        }
    }

    /// Whether each lesson is made of new games.
    pub(super) fn has_new_lessons(&self) -> bool {
        !matches!(self, Self::TrainingSet(_))
    }

    /// The examples for one epoch.
    pub(super) fn lesson(
        &self,
        pupil: &Pupil,
        games: usize,
        rng: &mut Rng,
    ) -> Result<Lesson, Error> {
        match self {
            Self::Tables(teacher) => play_games(pupil, games, rng, |lesson, rng| {
                teacher.play(pupil, lesson, rng)
            }),
            Self::SelfPlay => play_games(pupil, games, rng, |lesson, rng| {
                self_play::play(pupil, lesson, rng);
                Ok(())
            }),
            Self::TrainingSet(samples) => {
                let mut lesson = pupil.empty_lesson();
                for sample in samples {
                    let target = f32::from(sample.verdict as u8);
                    pupil.add_example(&mut lesson, &sample.position, target);
                }
                Ok(lesson)
            }
        }
    }
}

/// The examples that `play` adds in so many games, on all cores.
fn play_games(
    pupil: &Pupil,
    games: usize,
    rng: &mut Rng,
    play: impl Fn(&mut Lesson, &mut Rng) -> Result<(), Error> + Sync,
) -> Result<Lesson, Error> {
    let seeds: Vec<u64> = (0..BATCHES).map(|_| rng.next_u64()).collect();
    let batches = seeds.into_par_iter().map(|seed| {
        let mut rng = Rng::new(seed);
        let mut batch = pupil.empty_lesson();
        for _ in 0..games.div_ceil(BATCHES) {
            play(&mut batch, &mut rng)?;
        }
        Ok::<_, Error>(batch)
    });

    let mut lesson = pupil.empty_lesson();
    for batch in batches.collect::<Vec<_>>() {
        for (all, examples) in lesson.iter_mut().zip(batch?) {
            all.extend(examples);
        }
    }
    Ok(lesson)
}

fn random_opening(rules: Rules, plies: usize, rng: &mut Rng) -> Position {
    let mut position = Position::new(rules);
    for _ in 0..plies {
        if let Some(mv) = rng.choose(&position.legal_moves()) {
            position = position.play_unchecked(mv);
        }
    }
    position
}

/// Three to seven men of each side on random points, with empty hands.
fn random_ending(rules: Rules, rng: &mut Rng) -> Position {
    let mut points: Vec<Point> = rules.board().points().iter().collect();
    points.sort_by_cached_key(|_| rng.next_u64());

    let mut points = points.into_iter();
    let mut setup = Setup::new(rules);
    for men in &mut setup.men {
        *men = points.by_ref().take(3 + rng.below(5)).collect();
    }
    setup.try_into().expect("each side has men of its own")
}

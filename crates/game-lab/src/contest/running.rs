//! Runs the matches of a contest: it takes from the logbook the rounds that are surely theirs, and
//! plays the rest.

use super::files::Files;
use super::fingerprint::{Difference, Fingerprint, rules_checksum};
use super::logbook::{Rounds, Section};
use super::pairing::{Conditions, Pairing, Participant};
use super::round::Round;
use super::{Contest, Logbook, MatchResult};
use crate::Error;
use crate::error::check_threads;
use crate::players::check_players;
use game_ai::arena::{Arena, Ending, GameResult, PlayedGame};
use game_ai::kind::Playable;
use game_ai::{Agent, Entrant, Rng};
use std::ops::ControlFlow;
use std::path::Path;

/// Saved rounds without fingerprints are recognised by playing this many of them again.
const ROUNDS_TO_REPLAY: usize = 16;

/// A match that is ready to be played.
struct Plan<'p, 'e, G: Playable<K>, K> {
    players: [&'p Entrant<'e, G, K>; 2],
    pairing: Pairing,
    saved: Rounds,
    /// Those of them that were saved with other fingerprints, or none. They are saved again with
    /// these, so that they need not be vouched for twice.
    adopted: Rounds,
    salt: u64,
}

impl<G: Playable<K>, K> Contest<'_, G, K> {
    /// Plays a match for each pair of indices. Once the monitor has stopped, only saved rounds
    /// count. Whatever can be refused is refused before the first game.
    pub(super) fn play_pairs(
        &self,
        players: &[Entrant<'_, G, K>],
        pairs: &[[usize; 2]],
    ) -> Result<Vec<MatchResult>, Error> {
        self.check_terms()?;
        check_players(players, &(self.opening)(self.seed))?;

        let mut logbook = Logbook::new();
        if let Some(path) = self.logbook.as_ref().filter(|path| path.exists()) {
            logbook.read(path)?;
        }
        let participants = players.iter().map(|player| self.participant(player));
        let participants = participants.collect::<Result<Vec<_>, _>>()?;

        let conditions = self.conditions();
        let mut plans = Vec::new();
        for pair in pairs {
            let pairing = Pairing {
                title: self.title.clone(),
                players: pair.map(|nth| participants[nth].clone()),
                conditions: conditions.clone(),
            };
            let mut plan = Plan {
                players: pair.map(|nth| &players[nth]),
                salt: if pairs.len() > 1 {
                    salt_of(&pairing)
                } else {
                    0
                },
                pairing,
                saved: Rounds::new(),
                adopted: Rounds::new(),
            };
            if let Some(path) = &self.logbook {
                self.take_saved(&mut plan, &logbook, path)?;
            }
            plans.push(plan);
        }

        let records = self.records.as_ref().map(|(path, _)| path.as_path());
        let mut files = Files::open(self.logbook.as_deref(), records)?;
        let play = |plan| self.play_match(plan, &mut files);
        plans.iter().map(play).collect()
    }

    fn check_terms(&self) -> Result<(), Error> {
        if self.rounds == 0 {
            return Err(Error::Missing("a round"));
        }
        if self.max_plies == 0 {
            return Err(Error::Missing("a ply"));
        }
        if self.sprt.is_some_and(|sprt| !sprt.is_sound()) {
            return Err(Error::OutOfRange("an SPRT needs two different leads"));
        }
        self.threads.map_or(Ok(()), check_threads)
    }

    fn participant(&self, player: &Entrant<'_, G, K>) -> Result<Participant, Error> {
        let take = |_| Fingerprint::take(player, &self.opening, &self.monitor);
        Ok(Participant {
            name: player.name(),
            limits: player.limits().to_string(),
            fingerprint: self.logbook.as_ref().map(take).transpose()?,
        })
    }

    fn conditions(&self) -> Conditions {
        let mut endings: Vec<String> = self
            .judge
            .score_rule()
            .iter()
            .map(ToString::to_string)
            .collect();
        if self.judge.has_tables() {
            endings.push("tables".into());
        }
        Conditions {
            max_plies: Some(self.max_plies as u64),
            cancels_luck: self.judge.measures_luck(),
            adjudication: (!endings.is_empty()).then(|| endings.join(",")),
            rules: (self.logbook.as_ref()).map(|_| rules_checksum(&(self.opening)(0))),
        }
    }

    /// Gives the plan the rounds that the logbook has of its match, in either order of the players.
    fn take_saved(
        &self,
        plan: &mut Plan<'_, '_, G, K>,
        logbook: &Logbook,
        path: &Path,
    ) -> Result<(), Error> {
        let label = plan.pairing.label();
        // Rounds that have been saved again are met first in their later form.
        let mut sections: Vec<&Section> = logbook.sections().iter().rev().collect();
        sections.sort_by_key(|section| section.pairing != plan.pairing);

        for section in sections {
            let is_reversed = section.pairing.reversed().label() == label;
            let Some(mut own) = section.seen_as(&label) else {
                continue;
            };
            own.rounds.retain(|seed, round| {
                seed.wrapping_sub(self.seed) < self.rounds && plan.saved.get(seed) != Some(round)
            });
            if own.rounds.is_empty() {
                continue;
            }

            let changed = |reason, is_certain| Error::Changed {
                path: path.into(),
                reason,
                is_certain,
            };
            match self.difference(&own, plan, is_reversed) {
                Some(Difference::Certain(reason)) => return Err(changed(reason, true)),
                Some(Difference::Possible(reason)) if !self.trusts_logbook => {
                    return Err(changed(reason, false));
                }
                None if own.pairing.has_fingerprints() => {}
                _ => plan.adopted.extend(own.rounds.clone()),
            }
            plan.saved.extend(own.rounds);
        }
        Ok(())
    }

    /// How the planned match differs from the one whose rounds were saved.
    fn difference(
        &self,
        saved: &Section,
        plan: &Plan<'_, '_, G, K>,
        was_reversed: bool,
    ) -> Option<Difference> {
        let difference = saved.pairing.difference(&plan.pairing);
        if saved.pairing.has_fingerprints() {
            return self.other_opening(&saved.rounds).or(difference);
        }
        if difference.is_some() || self.trusts_logbook {
            return difference;
        }

        let step = saved.rounds.len().div_ceil(ROUNDS_TO_REPLAY);
        let mut sample = saved.rounds.values().step_by(step);
        let other =
            sample.find(|round| !self.plays_out_alike(round, plan.players, was_reversed))?;
        Some(Difference::Possible(format!(
            "it does not say what its players were made of, and round {} now goes otherwise",
            other.seed
        )))
    }

    fn other_opening(&self, rounds: &Rounds) -> Option<Difference> {
        let has_changed = |round: &&Round| {
            let start = (self.opening)(round.seed);
            round.games[0].opening != GameResult::opening_of(&start, 0)
        };
        let seed = rounds.values().find(has_changed)?.seed;
        Some(Difference::Certain(format!(
            "the opening of round {seed} has changed"
        )))
    }

    /// Plays a round again, with the players in the order in which they played it, and says whether
    /// its games have the same scores and lengths.
    fn plays_out_alike(
        &self,
        round: &Round,
        mut players: [&Entrant<'_, G, K>; 2],
        was_reversed: bool,
    ) -> bool {
        let mut expected = round.clone();
        if was_reversed {
            players.reverse();
            expected = round.reversed();
        }
        let [first, second] = players.map(Entrant::clone);

        let mut is_alike = false;
        let arena = self.arena(1).with_seed(round.seed);
        arena.record(&self.judge, &self.opening, first, second, |games| {
            let figures = |game: &GameResult| (game.score as f32, game.moves);
            let replayed = games.iter().map(|game| figures(&game.result));
            is_alike = replayed.eq(expected.games.iter().map(figures));
            ControlFlow::Break(())
        });
        is_alike
    }

    fn arena(&self, rounds: u64) -> Arena {
        let arena = Arena::new(rounds)
            .with_max_plies(self.max_plies)
            .with_abort(self.monitor.stop_handle());
        match self.threads {
            Some(threads) => arena.with_threads(threads),
            None => arena,
        }
    }

    /// Takes the rounds in the order of their seeds, from the logbook where it has them.
    fn play_match(
        &self,
        plan: &Plan<'_, '_, G, K>,
        files: &mut Files,
    ) -> Result<MatchResult, Error> {
        if let Some(file) = &mut files.logbook {
            for round in plan.adopted.values() {
                file.append(&round.to_line(&plan.pairing))?;
            }
        }

        let mut result = MatchResult::new(plan.pairing.clone(), self.seed, self.sprt);
        while result.results().rounds < self.rounds && result.verdict().is_none() {
            let seed = result.next_seed();
            if let Some(round) = plan.saved.get(&seed) {
                result.reuse(round);
            } else if self.monitor.is_stopped() {
                break;
            } else {
                let left = self.rounds - result.results().rounds;
                let next_saved = plan.saved.range(seed..).next();
                let unsaved = next_saved.map_or(left, |(next, _)| next - seed);
                self.play_rounds(unsaved.min(left), plan, &mut result, files)?;
            }
        }
        self.monitor.finish(self.rounds);
        let has_played = result.results().rounds > result.reused_rounds();
        if has_played && plan.pairing.conditions.adjudication.is_some() && result.adjudicated == 0 {
            let [first, second] = result.players();
            let warning = format!("no game of {first} against {second} was adjudicated");
            self.monitor.warn(&warning);
        }
        Ok(result)
    }

    /// Plays the next so many rounds of a match.
    fn play_rounds(
        &self,
        count: u64,
        plan: &Plan<'_, '_, G, K>,
        result: &mut MatchResult,
        files: &mut Files,
    ) -> Result<(), Error> {
        let arena = self
            .arena(count)
            .with_seed(result.next_seed())
            .with_salt(plan.salt);
        let [first, second] = plan.players.map(Entrant::clone);

        let mut kept = Ok(());
        arena.record(&self.judge, &self.opening, first, second, |games| {
            kept = self.keep(&games, result, files);
            if kept.is_err() || result.verdict().is_some() {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        kept
    }

    /// Adds a round that has just been played to its match and to the files.
    fn keep(
        &self,
        games: &[PlayedGame<G, K>],
        result: &mut MatchResult,
        files: &mut Files,
    ) -> Result<(), Error> {
        let round = Round {
            seed: result.next_seed(),
            games: games.iter().map(|game| game.result).collect(),
            is_sequential: self.sprt.is_some(),
        };
        result.add(&round);
        let results = result.results();
        self.monitor.report(results.rounds, self.rounds, results);

        let is_adjudicated =
            |game: &&PlayedGame<G, K>| matches!(game.ending, Ending::Scores | Ending::Tables);
        result.adjudicated += games.iter().filter(is_adjudicated).count();

        for game in games {
            if matches!(game.ending, Ending::Forfeit { .. })
                && let Some(termination) = game.termination(result.players())
            {
                self.monitor
                    .warn(&format!("round {}: {termination}", round.seed));
            }
            if let Some(file) = &mut files.records
                && let Some((_, record)) = &self.records
            {
                let text = record(game, result.players());
                file.append(&format!("{}\n\n", text.trim_end()))?;
            }
        }
        match &mut files.logbook {
            Some(file) => file.append(&round.to_line(result.pairing())),
            None => Ok(()),
        }
    }
}

/// What sets a match's random choices apart from those of the others in its contest. It goes by the
/// names, so that adding a player changes no other match.
fn salt_of(pairing: &Pairing) -> u64 {
    let [first, second] = &pairing.players;
    let names = format!("{}\n{}", first.name, second.name);
    Rng::new(crc32fast::hash(names.as_bytes()).into()).next_u64()
}

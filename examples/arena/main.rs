//! Matches between any two players, and a ladder of Elo against depth.

mod matches;

use clap::{Args, Parser};
use example_kit::{LUDO_PLAYERS, MORRIS_PLAYERS, Outcome, Plot, say};
use game_ai::arena::{Results, Sprt};
use matches::{LudoGame, MorrisGame};
use std::path::PathBuf;
use std::process::ExitCode;

/// Matches between any two players. Results are the first player's, with 95% margins.
#[derive(Parser)]
enum Arguments {
    /// Play Morris: each round is one opening with both colours
    #[command(after_help = MORRIS_PLAYERS)]
    Morris {
        first: String,
        second: String,
        #[command(flatten)]
        game: MorrisGame,
        #[command(flatten)]
        terms: Terms,
    },
    /// Play Ludo: in each round the first player takes every seat over the same dice, and the
    /// second the other seats
    #[command(after_help = LUDO_PLAYERS)]
    Ludo {
        first: String,
        second: String,
        #[command(flatten)]
        game: LudoGame,
        #[command(flatten)]
        terms: Terms,
    },
    /// Match each depth of Hard against the one before
    Ladder {
        /// The deepest step
        #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u32).range(2..=30))]
        depth: u32,
        /// Climb in Ludo for two, rather than in Morris
        #[arg(long)]
        ludo: bool,
        /// Also draw the ladder in this SVG file
        #[arg(long, value_name = "FILE")]
        plot: Option<PathBuf>,
        #[command(flatten)]
        terms: Terms,
    },
}

#[derive(Args)]
struct Terms {
    /// How many rounds to play
    #[arg(long, alias = "pairs", value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    rounds: u64,
    /// The first round's seed. To continue a match, start at its seed plus its rounds
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Stop once the games show whether the first player leads by this much Elo, or not at all
    #[arg(long, value_name = "ELO", value_parser = clap::value_parser!(u16).range(1..))]
    sprt: Option<u16>,
}

impl Terms {
    fn sprt(&self) -> Option<Sprt> {
        self.sprt.map(|elo| Sprt::new(0.0, elo.into()))
    }

    fn report(&self, names: [&str; 2], results: &Results, two_sides: bool) {
        let elo = if two_sides {
            format!(", Elo {:+.0} ± {:.0}", results.elo(), results.elo_margin())
        } else {
            String::new()
        };
        say!(
            "{} against {}, {} games: {results}{elo}",
            names[0],
            names[1],
            results.games()
        );
        for (nth, name) in names.into_iter().enumerate() {
            let ms = 1000.0 * results.time[nth].as_secs_f64() / results.moves[nth].max(1) as f64;
            say!(
                "  {name}: {ms:.2} ms a move over {} moves, {} forfeits",
                results.moves[nth],
                results.forfeits[nth]
            );
        }
        if let Some(sprt) = self.sprt() {
            let verdict =
                sprt.verdict(results).map_or(
                    "undecided",
                    |passed| if passed { "passed" } else { "failed" },
                );
            say!(
                "  SPRT {verdict}: log-likelihood ratio {:.2}, bounds ±{:.2}",
                sprt.log_likelihood_ratio(results),
                Sprt::BOUND
            );
        }
    }
}

fn main() -> ExitCode {
    example_kit::run(|| {
        match Arguments::parse() {
            Arguments::Morris {
                first,
                second,
                game,
                terms,
            } => terms.report(
                [&first, &second],
                &game.play([&first, &second], &terms)?,
                true,
            ),
            Arguments::Ludo {
                first,
                second,
                game,
                terms,
            } => {
                terms.report(
                    [&first, &second],
                    &game.play([&first, &second], &terms)?,
                    game.has_two_sides(),
                );
            }
            Arguments::Ladder {
                depth,
                ludo,
                plot,
                terms,
            } => ladder(depth, ludo, plot, &terms)?,
        }
        Ok(())
    })
}

fn ladder(deepest: u32, ludo: bool, plot: Option<PathBuf>, terms: &Terms) -> Outcome {
    let (mut elo, mut variance, mut points) = (0.0, 0.0, vec![(1.0, 0.0)]);
    say!("depth  Elo over depth 1  against the depth before");
    for depth in 2..=deepest {
        let [deeper, shallower] = [depth, depth - 1].map(|depth| {
            format!(
                "hard:depth={depth}{}",
                if ludo { "" } else { ",book=false" }
            )
        });
        let players = [deeper.as_str(), &shallower];
        let results = if ludo {
            LudoGame::for_two().play(players, terms)?
        } else {
            MorrisGame::default().play(players, terms)?
        };
        (elo, variance) = (elo + results.elo(), variance + results.elo_margin().powi(2));
        say!(
            "{depth:5}  {elo:9.0} ± {:<4.0}  {results}",
            f64::sqrt(variance)
        );
        points.push((depth.into(), elo));
    }
    let chart = Plot {
        title: "Strength against depth".into(),
        axes: ["depth", "Elo"],
        logarithmic: false,
        lines: vec![("hard".into(), points)],
    };
    plot.map_or(Ok(()), |path| Plot::save(&[chart], &path))
}

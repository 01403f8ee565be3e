//! The server under load. This program is the clients, and starts itself again as the server, with
//! the default settings behind a proxy. It needs Linux, and `ulimit -n` of 8,000 or more.
//!
//! Half of the rooms play Morris between two people, and half Ludo between four. Every person has a
//! WebSocket. The games begin at every stage of play, and one that ends is played again.

#[path = "../../crates/game-server/tests/server/client.rs"]
mod client;
mod openings;
mod players;

use clap::{Parser, ValueEnum};
use game_server::{Games, Server, Settings};
use game_session::{ludo, morris};
use players::{Room, Tally};
use std::io::{BufRead, BufReader};
use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::sleep;

/// As in the example `server`.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const INTERVAL: Duration = Duration::from_secs(2);
/// Setting up makes so many calls at a time.
const CALLERS: usize = 32;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// The time until a move is acknowledged and pushed, then again with ten times the stored rooms
    Load,
    /// Kills the server under load, and counts the moves that are lost
    Kills,
}

#[derive(Parser)]
struct Arguments {
    /// The parts to run [default: all]
    parts: Vec<Part>,
    /// The rooms in which people play
    #[arg(long, default_value_t = 2000)]
    rooms: usize,
    /// How long the load lasts, each time
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    #[arg(long, default_value_t = 100)]
    kills: u32,
    /// Be the server, with this folder
    #[arg(long, hide = true)]
    serve: Option<PathBuf>,
    /// `cargo bench` passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let arguments = Arguments::parse();
    if let Some(folder) = &arguments.serve {
        return serve(folder);
    }

    let is_wanted = |part| arguments.parts.is_empty() || arguments.parts.contains(&part);
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    runtime.unwrap().block_on(async {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let server = Process::start(folder.path());
        let mut rooms = create_rooms(server.address, 0..arguments.rooms);
        drop(server);
        openings::fill(folder.path());

        if is_wanted(Part::Load) {
            let time = Duration::from_secs(arguments.seconds);
            rooms = measure_load(folder.path(), rooms, time, arguments.rooms).await;
            let server = Process::start(folder.path());
            create_rooms(server.address, arguments.rooms..10 * arguments.rooms);
            drop(server);
            rooms = measure_load(folder.path(), rooms, time, 10 * arguments.rooms).await;
        }
        if is_wanted(Part::Kills) {
            count_losses(folder.path(), rooms, arguments.kills).await;
        }
    });
}

fn serve(folder: &Path) {
    let games = Games::new().with("morris", morris::Session::open);
    let games = games.with("ludo", ludo::Session::open);
    let mut settings = Settings::default();
    settings.is_behind_proxy = true;

    let server = Server::open(folder, games, settings).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    println!("{}", listener.local_addr().unwrap());
    server.run(listener).unwrap();
}

/// The server's process. Dropping it is `kill -9`.
struct Process {
    child: Child,
    address: SocketAddr,
}

impl Process {
    fn start(folder: &Path) -> Self {
        let mut command = Command::new(env::current_exe().unwrap());
        command.arg("--serve").arg(folder).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let address = lines.next().unwrap().unwrap().parse().unwrap();
        Self { child, address }
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).unwrap()
    }

    fn peak_megabytes(&self) -> f64 {
        let status = self.read("status");
        let mut words = status
            .split_whitespace()
            .skip_while(|&word| word != "VmHWM:");
        words.nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    /// Of all its threads, in the kernel too.
    fn processor_time(&self) -> Duration {
        let stat = self.read("stat");
        let hundredths = stat.split_whitespace().skip(13).take(2);
        Duration::from_millis(hundredths.map(|it| 10 * it.parse::<u64>().unwrap()).sum())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn create_rooms(address: SocketAddr, numbers: std::ops::Range<usize>) -> Vec<Room> {
    thread::scope(|scope| {
        let caller = |first| {
            let numbers = numbers.clone().skip(first).step_by(CALLERS);
            scope.spawn(move || Vec::from_iter(numbers.map(|number| Room::create(address, number))))
        };
        let callers = Vec::from_iter((0..CALLERS).map(caller));
        callers
            .into_iter()
            .flat_map(|caller| caller.join().unwrap())
            .collect()
    })
}

/// Every room's people, connected and moving.
struct Load {
    is_counting: watch::Sender<bool>,
    playing: JoinSet<(Room, Tally)>,
}

impl Load {
    /// Returns once all are connected. They play until the server has gone.
    async fn start(address: SocketAddr, rooms: Vec<Room>) -> Self {
        let is_counting = watch::Sender::new(false);
        let mut playing = JoinSet::new();
        let mut connecting = JoinSet::new();
        let mut rooms = rooms.into_iter();
        loop {
            for room in rooms.by_ref().take(CALLERS - connecting.len()) {
                connecting.spawn(room.connect(address));
            }
            let Some(table) = connecting.join_next().await else {
                return Self {
                    is_counting,
                    playing,
                };
            };
            playing.spawn(table.unwrap().play(INTERVAL, is_counting.subscribe()));
        }
    }

    async fn finish(self, server: Process) -> (Vec<Room>, Tally) {
        drop(server);
        let (rooms, tallies): (_, Vec<_>) = self.playing.join_all().await.into_iter().unzip();
        (
            rooms,
            tallies.into_iter().fold(Tally::default(), Tally::plus),
        )
    }
}

async fn measure_load(folder: &Path, rooms: Vec<Room>, time: Duration, stored: usize) -> Vec<Room> {
    let server = Process::start(folder);
    let load = Load::start(server.address, rooms).await;
    sleep(2 * INTERVAL).await;

    let used_before = server.processor_time();
    load.is_counting.send_replace(true);
    sleep(time).await;
    let used = server.processor_time() - used_before;
    let megabytes = server.peak_megabytes();
    let (rooms, mut tally) = load.finish(server).await;

    tally.delays.sort_unstable();
    let moves = tally.delays.len();
    let percentile = |percent: usize| tally.delays[(moves - 1) * percent / 100];
    println!(
        "{} rooms in play, {stored} stored: {moves} moves, acknowledged and pushed to all in {:.1?} \
         (median), {:.1?} (99%), {:.1?} (longest); {:.2?} of the processor each; at most {megabytes:.0} MB",
        rooms.len(),
        percentile(50),
        percentile(99),
        percentile(100),
        used / moves as u32,
    );
    rooms
}

async fn count_losses(folder: &Path, mut rooms: Vec<Room>, kills: u32) {
    let mut all = Tally::default();
    // The last start only looks for what the last kill has lost.
    for kill in 0..=kills {
        let server = Process::start(folder);
        let load = Load::start(server.address, rooms).await;
        sleep(INTERVAL * (kill % 10) / 20).await;

        let tally;
        (rooms, tally) = load.finish(server).await;
        all = all.plus(tally);
    }
    println!(
        "{kills} kills, with {} moves acknowledged and {} on their way: {} rooms have lost any",
        all.acknowledged, all.cut_off, all.losses
    );
}

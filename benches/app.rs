//! The cost of a key and of a frame, and on Linux of starting and of standing idle.

#[cfg(target_os = "linux")]
#[path = "../tests/terminal/pty.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod pty;

use std::hint::black_box;
use std::time::{Duration, Instant};

use cubeterm::internal::app::Headless;
use cubeterm::puzzle::Move;

const FRAME: Duration = Duration::from_micros(16_667);
const KEYS: [&str; 12] = [
    "r",
    "u",
    "F",
    "l",
    "d",
    "m",
    "B",
    "y",
    "backspace",
    "e",
    "U",
    "x",
];

fn main() {
    keys();
    frames(120, 40, "target 2 ms, 30 KB");
    frames(240, 70, "target 5 ms");
    #[cfg(target_os = "linux")]
    process::measure();
}

fn some_moves(count: usize) -> impl Iterator<Item = Move> {
    Move::all().cycle().step_by(7).take(count)
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort_unstable();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

/// The two apps take turns, so that a noisy machine slows both alike.
fn keys() {
    let mut apps =
        [10, 1_000_000].map(|moves| (Headless::new(120, 40, some_moves(moves)), Vec::new()));
    for key in KEYS.iter().cycle().take(1200) {
        for (app, times) in &mut apps {
            let start = Instant::now();
            app.press(key);
            black_box(app.frame());
            times.push(start.elapsed());

            app.press(if *key == "backspace" {
                "ctrl-y"
            } else {
                "backspace"
            });
            app.wait(Duration::from_secs(1));
            app.frame();
        }
    }
    let [short, long] = apps.map(|(_, times)| median(times));
    println!("a key and its frame at 120x40, 10 moves   {short:6.3} ms  target 1 ms");
    println!(
        "the same with 1,000,000 moves             {long:6.3} ms  {:.2} times, target 1.2",
        long / short
    );
}

fn frames(width: u16, height: u16, target: &str) {
    let mut app = Headless::new(width, height, some_moves(30));
    app.frame();
    let (mut times, mut bytes) = (Vec::new(), 0);
    for key in KEYS.iter().cycle().take(240) {
        app.press(key);
        while app.wait(FRAME) {
            let start = Instant::now();
            bytes += app.frame().len();
            times.push(start.elapsed());
        }
        app.frame();
    }
    let kilobytes = bytes as f64 / 1000.0 / times.len() as f64;
    let name = format!("a frame in mid-turn at {width}x{height}");
    println!(
        "{name:41} {:6.3} ms  {kilobytes:.1} KB, {target}",
        median(times)
    );
}

#[cfg(target_os = "linux")]
mod process {
    use std::path::Path;
    use std::time::{Duration, Instant};

    use super::median;
    use super::pty::{Pty, cubeterm};

    pub fn measure() {
        let home = tempfile::tempdir().expect("a folder");
        let mut pty = Pty::open(home.path(), &[]);
        pty.send(&"rUfd".repeat(2500))
            .see("10,000 moves")
            .send("q")
            .end();
        println!(
            "first frame with 10,000 saved moves       {:6.3} ms  target 20 ms",
            first_frame(home.path())
        );

        let mut pty = Pty::open(home.path(), &[]);
        let frames = |pty: &Pty| pty.output().matches("\x1b[?2026h").count();
        watch(pty.resize(120, 40), 0.2);
        let before = frames(&pty);
        for key in ["r", "u"].iter().cycle().take(20) {
            watch(pty.send(key), 0.1);
        }
        println!(
            "frames a second while turning             {:6}",
            (frames(&pty) - before) / 2
        );

        watch(&mut pty, 0.5);
        let cost = |pty: &Pty| {
            let state = pty.state();
            let ticks: usize = state[11..13]
                .iter()
                .flat_map(|it| it.parse::<usize>())
                .sum();
            (
                pty.bytes.len(),
                ticks,
                state[21].parse::<usize>().unwrap_or(0) * rustix::param::page_size(),
            )
        };
        let (bytes, ticks, memory) = cost(&pty);
        watch(&mut pty, 3.0);
        let (later_bytes, later_ticks, _) = cost(&pty);
        println!(
            "memory before the solver is used          {:6.1} MB  target 15 MB",
            memory as f64 / 1e6
        );
        println!(
            "idle for 3 s: {} bytes written, {} clock ticks",
            later_bytes - bytes,
            later_ticks - ticks
        );

        let solves: Vec<_> = (0..200_000)
            .map(|n| format!("[[0,{}],\"R U\",\"\",{n}]", 9000 + n * 7919 % 9000))
            .collect();
        let export = home.path().join("export.txt");
        std::fs::write(&export, format!("{{\"session1\":[{}]}}", solves.join(",")))
            .expect("a file");
        let import = cubeterm(home.path(), &["times", "import"])
            .arg(export)
            .output();
        assert!(import.is_ok_and(|it| it.status.success()));
        println!(
            "first frame with 200,000 solves as well   {:6.3} ms",
            first_frame(home.path())
        );

        let mut pty = Pty::open(home.path(), &[]);
        let start = Instant::now();
        pty.send("\x1b[Z").see("199999");
        let (time, memory) = (median(vec![start.elapsed()]), cost(&pty).2 as f64 / 1e6);
        println!(
            "the Timer tab with their statistics       {time:6.1} ms  {memory:.1} MB, target 200 ms, 100 MB"
        );
    }

    fn first_frame(home: &Path) -> f64 {
        let time = |_| {
            let start = Instant::now();
            let _pty = Pty::open(home, &[]);
            start.elapsed()
        };
        median((0..21).map(time).collect())
    }

    fn watch(pty: &mut Pty, seconds: f64) {
        let start = Instant::now();
        pty.until("time", |_| {
            start.elapsed() >= Duration::from_secs_f64(seconds)
        });
    }
}

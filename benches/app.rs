//! The cost of a key and of a frame, and on Linux of starting and of standing idle.

#[cfg(target_os = "linux")]
#[path = "../tests/outside/terminal/pty.rs"]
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
    // First, since starting a child takes longer once this process has grown.
    #[cfg(target_os = "linux")]
    process::measure();
    keys();
    #[cfg(feature = "bluetooth")]
    smart_cube();
    frames(120, 40, 3, "target 2 ms, 30 KB");
    frames(120, 40, 7, "target 2 ms");
    frames(240, 70, 3, "target 5 ms");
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
        [10, 1_000_000].map(|moves| (Headless::new(120, 40, 3, some_moves(moves)), Vec::new()));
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

/// From the bytes of a turn to those of its frame. The Timer's scramble is left and found again.
#[cfg(feature = "bluetooth")]
fn smart_cube() {
    for (is_timing, tab) in [(false, "Cube tab"), (true, "Timer")] {
        let mut app = Headless::new(120, 40, 3, some_moves(10));
        let mut send_turn = app.with_smart_cube(is_timing);
        let mut times = Vec::new();
        for code in [8, 4, 2, 3, 5, 9].into_iter().cycle().take(1200) {
            app.finish_jobs();
            let start = Instant::now();
            send_turn(&mut app, code);
            black_box(app.frame());
            times.push(start.elapsed());
            app.wait(Duration::from_secs(1));
            app.frame();
        }
        let name = format!("a smart cube's turn on the {tab}");
        println!("{name:41} {:6.3} ms  target 2 ms", median(times));
    }
}

fn frames(width: u16, height: u16, size: usize, target: &str) {
    let mut app = Headless::new(width, height, size, some_moves(30));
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
    let name = format!("a frame in mid-turn at {width}x{height}, size {size}");
    println!(
        "{name:41} {:6.3} ms  {kilobytes:.1} KB, {target}",
        median(times)
    );
}

#[cfg(target_os = "linux")]
mod process {
    use std::path::Path;
    use std::time::{Duration, Instant};

    use cubeterm::internal::app::save_races;

    use super::median;
    use super::pty::{Pty, cubeterm};

    pub fn measure() {
        let [home, with_solves] = [(); 2].map(|()| {
            let home = tempfile::tempdir().expect("a folder");
            let mut pty = Pty::open(home.path(), &[]);
            pty.send(&"rUfd".repeat(2500))
                .see("10,000 moves")
                .send("q")
                .end();
            home
        });
        import_solves(with_solves.path());
        let [without, with] = first_frames([home.path(), with_solves.path()]);
        println!("first frame with 10,000 saved moves       {without:6.1} ms  target 20 ms");
        println!(
            "the same with 200,000 solves              {with:6.1} ms  {:.2} times",
            with / without
        );
        at_play(home.path());
        timer_tab(with_solves.path());
        long_history();
    }

    fn at_play(home: &Path) {
        let mut pty = Pty::open(home, &[]);
        let frames = |pty: &Pty| pty.output().matches("\x1b[?2026h").count();
        watch(pty.resize(120, 40), 0.2);
        let (start, before) = (Instant::now(), frames(&pty));
        for key in ["r", "u"].iter().cycle().take(20) {
            watch(pty.send(key), 0.1);
        }
        let rate = (frames(&pty) - before) as f64 / start.elapsed().as_secs_f64();
        println!("frames a second while turning             {rate:6.0}     target 60");
        println!(
            "memory at play, with a scramble ready     {:6.1} MB",
            megabytes(&pty)
        );

        watch(&mut pty, 0.5);
        let ticks = |pty: &Pty| {
            pty.state()[11..13]
                .iter()
                .flat_map(|it| it.parse::<usize>())
                .sum::<usize>()
        };
        let before = (pty.bytes.len(), ticks(&pty));
        watch(&mut pty, 3.0);
        let (bytes, ticks) = (pty.bytes.len() - before.0, ticks(&pty) - before.1);
        println!("idle for 3 s: {bytes} bytes written, {ticks} clock ticks");
    }

    fn import_solves(home: &Path) {
        let solve = |n: u64| format!("[[0,{}],\"R U\",\"\",{n}]", 9000 + n * 7919 % 9000);
        let solves = (1..200_000).fold(solve(0), |all, n| all + "," + &solve(n));
        let export = home.join("export.txt");
        std::fs::write(&export, format!("{{\"session1\":[{solves}]}}")).expect("a file");
        let import = cubeterm(home, &["times", "import"]).arg(export).output();
        assert!(import.is_ok_and(|it| it.status.success()));
    }

    fn first_frames(homes: [&Path; 2]) -> [f64; 2] {
        let mut times = [Vec::new(), Vec::new()];
        for turn in 0..42 {
            let start = Instant::now();
            let mut pty = Pty::open(homes[turn % 2], &[]);
            times[turn % 2].push(start.elapsed());
            pty.send("q").end();
        }
        times.map(median)
    }

    /// A million moves typed one by one, with a scramble before every sixty as a racer makes them.
    fn long_history() {
        let [empty, long] = [(); 2].map(|()| tempfile::tempdir().expect("a folder"));
        Pty::open(empty.path(), &[]).send("\tq").end();
        let scramble: Vec<_> = super::some_moves(20).collect();
        let moves: Vec<_> = super::some_moves(60).collect();
        save_races(&long.path().join("cubeterm.db"), &scramble, &moves, 16_667)
            .expect("a saved game");
        let [without, with] = first_frames([empty.path(), long.path()]);
        let ratio = with / without;
        println!(
            "first frame with 1,000,000 typed moves    {with:6.1} ms  {ratio:.2} times an empty game's, target 3"
        );

        let start = Instant::now();
        let mut pty = Pty::open(long.path(), &[]);
        pty.see("1,016,687/1,016,687");
        let time = start.elapsed().as_millis();
        watch(pty.send("r").see("1,016,688/"), 1.0);
        let memory = megabytes(&pty);
        pty.send("\x1b[H\x1b[C\x1b[C\x7f").see(" 1/1,016,688");
        println!(
            "that history read and settled             {time:6} ms  {memory:.0} MB, target 60 MB"
        );
    }

    fn timer_tab(home: &Path) {
        let screens = [
            ("the Timer tab with their statistics", "\t\t", "199999"),
            ("their chart", "g", "Personal bests"),
        ];
        let (mut times, mut memory) = ([Vec::new(), Vec::new()], [0.0; 2]);
        for _ in 0..9 {
            let mut pty = Pty::open(home, &["--puzzle", "cube"]);
            for (index, (_, keys, sign)) in screens.into_iter().enumerate() {
                let start = Instant::now();
                pty.send(keys).see(sign);
                times[index].push(start.elapsed());
                memory[index] = megabytes(&pty);
            }
        }
        for (((name, ..), time), memory) in screens.into_iter().zip(times.map(median)).zip(memory) {
            println!("{name:41} {time:6.0} ms  {memory:.0} MB, target 200 ms, 100 MB");
        }
    }

    fn megabytes(pty: &Pty) -> f64 {
        let pages: usize = pty.state()[21].parse().expect("a number of pages");
        (pages * rustix::param::page_size()) as f64 / 1e6
    }

    fn watch(pty: &mut Pty, seconds: f64) {
        let start = Instant::now();
        pty.until("time", |_| {
            start.elapsed() >= Duration::from_secs_f64(seconds)
        });
    }
}

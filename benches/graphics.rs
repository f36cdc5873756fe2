//! The cost of the 3D cube in true pixels: drawing and encoding an image of 600x600 on one core.
//! Then that of a key and its frame for each of the other puzzles, in cells and in pixels.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cubeterm::internal::app::Headless;
use cubeterm::puzzle::Move;

const FRAME: Duration = Duration::from_micros(16_667);

fn main() {
    cubes();
    println!("targets for a key and its frame: 1 ms in cells, 12 ms in pixels");
    // The first moves keep the keys from solving it, which would cover the image with confetti.
    for (puzzle, moves) in [
        ("pyraminx", "B"),
        ("skewb", "B"),
        ("megaminx", "D++"),
        ("square-1", "/(0,3)/"),
        ("clock", "DL1+"),
    ] {
        for (width, height) in [(80, 24), (160, 48)] {
            let [cells, kitty, sixel] = [None, Some(false), Some(true)]
                .map(|it| key_and_frame([puzzle, moves], (width, height), it));
            println!(
                "{puzzle:8} {width:3}x{height}: median {cells:7.1?} in cells, {kitty:7.1?} kitty, {sixel:7.1?} sixel"
            );
        }
    }
}

/// `is_sixel` is `None` for cells.
fn key_and_frame(
    lines: [&str; 2],
    (width, height): (u16, u16),
    is_sixel: Option<bool>,
) -> Duration {
    let mut app = Headless::new(width, height, 3, std::iter::empty());
    for line in lines {
        format!(":{line}")
            .chars()
            .for_each(|key| app.press(&key.to_string()));
        app.press("enter");
    }
    let time = |key: &&str| {
        let start = Instant::now();
        app.press(key);
        black_box(match is_sixel {
            Some(is_sixel) => app.images(is_sixel, 1000),
            None => app.frame(),
        });
        start.elapsed()
    };
    let mut times = Vec::from_iter(["u", "r", "u", "L"].repeat(25).iter().map(time));
    times.sort_unstable();
    times[times.len() / 2]
}

fn cubes() {
    println!("targets in mid-turn: kitty 12 ms and 100 KB, sixel 25 ms");
    for size in [3, 7] {
        for (name, is_sixel) in [("kitty", false), ("sixel", true)] {
            let mut app = Headless::new(160, 48, size, Move::all().step_by(2));
            let (mut moving, mut resting) = (Vec::new(), Vec::new());
            for key in ["r", "u", "F", "l", "m", "B", "y"].repeat(4) {
                app.press(key);
                while app.wait(FRAME) {
                    moving.push(measure(&mut app, is_sixel));
                }
                resting.push(measure(&mut app, is_sixel));
            }
            for (state, mut frames) in [("in mid-turn", moving), ("at rest", resting)] {
                frames.sort_unstable();
                let time = frames[frames.len() / 2].0;
                let bytes = frames.iter().map(|it| it.1).max().unwrap_or(0);
                println!(
                    "size {size}, {name}, {state:11} median {time:6.1?}, at most {} KB",
                    bytes / 1000
                );
            }
        }
    }
}

fn measure(app: &mut Headless, is_sixel: bool) -> (Duration, usize) {
    let start = Instant::now();
    let bytes = app.image(is_sixel).len();
    (start.elapsed(), bytes)
}

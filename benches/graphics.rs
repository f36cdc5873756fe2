//! The cost of the 3D cube in true pixels: drawing and encoding an image of 600x600 on one core.

use std::time::{Duration, Instant};

use cubeterm::internal::app::Headless;
use cubeterm::puzzle::Move;

const FRAME: Duration = Duration::from_micros(16_667);

fn main() {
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

//! The judge beside just reading its input: `cargo bench --bench judge`.

use std::fs::File;
use std::io::{self, BufWriter, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use cubeterm::internal::judge;

const RUNS: usize = 15;

fn main() -> anyhow::Result<()> {
    println!("{:>30}{:>13}{:>13}", "", "judge", "reading");
    for (cases, moves) in [(10_000, 1000), (1_000_000, 10), (1, 10_000_000)] {
        let file = tempfile::NamedTempFile::new()?;
        let mut writer = BufWriter::new(file.as_file());
        judge::generate(cases, moves, 1, &mut writer)?;
        io::Write::flush(&mut writer)?;

        let (mut judging, mut reading) = (Duration::MAX, Duration::MAX);
        for _ in 0..RUNS {
            judging = judging.min(time(file.path(), answer)?);
            reading = reading.min(time(file.path(), read)?);
        }
        let [judging, reading] = [judging, reading].map(|time| time.as_secs_f64() * 1e3);
        println!(
            "{:>30}{judging:10.1} ms{reading:10.1} ms  {:.1}x the time, {:.2} ns a move",
            format!("{cases} x {moves} moves"),
            judging / reading,
            judging * 1e6 / (cases * moves) as f64,
        );
    }
    Ok(())
}

fn time(path: &Path, job: fn(File) -> anyhow::Result<()>) -> anyhow::Result<Duration> {
    let start = Instant::now();
    job(File::open(path)?)?;
    Ok(start.elapsed())
}

fn answer(file: File) -> anyhow::Result<()> {
    judge::answer(file, &mut Vec::new())
}

fn read(mut file: File) -> anyhow::Result<()> {
    let mut block = vec![0; 64 << 10];
    while file.read(&mut block)? > 0 {}
    Ok(())
}

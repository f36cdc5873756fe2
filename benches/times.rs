//! Speed and memory with 200,000 solves in one session.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use cubeterm::internal::app::timer_frames;
use cubeterm::internal::store::StoreClient;
use cubeterm::notation;
use cubeterm::puzzle::Move;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const SOLVES: usize = 200_000;
const MOVES: usize = 10_000;
/// Makes this program act as `cubeterm`, and then report its peak memory.
const AS_CUBETERM: &str = "BENCH_AS_CUBETERM";

fn main() -> Result<ExitCode> {
    if std::env::var_os(AS_CUBETERM).is_some() {
        let status = cubeterm::internal::run();
        eprint!("{}", peak_memory());
        return Ok(status);
    }
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let [full, empty, from_csv] = ["full", "empty", "csv"].map(|name| folder.path().join(name));
    let [export, csv, output] = ["a.txt", "a.csv", "out"].map(|name| folder.path().join(name));
    write_export(&export, false)?;

    println!(
        "{SOLVES} solves; targets: import 3 s, first frame 2 times an empty session's, memory 100 MB"
    );
    let import = |file: &Path| ["import".to_owned(), file.display().to_string()];
    command("import", &full, &import(&export), &output)?;
    ensure!(fs::read_to_string(&output)?.starts_with("Added 200,000 "));
    command("import again", &full, &import(&export), &output)?;
    ensure!(fs::read_to_string(&output)?.starts_with("Added 0 "));
    command("stats", &full, &["stats".into()], &output)?;
    command("export", &full, &["export".into()], &output)?;
    command(
        "export as CSV",
        &full,
        &["export".into(), "--format=csv".into()],
        &csv,
    )?;
    let arguments = [&import(&csv)[..], &["--session=CSV".into()]].concat();
    command("import the CSV", &from_csv, &arguments, &output)?;
    ensure!(fs::read_to_string(&output)?.starts_with("Added 200,000 "));

    write_export(&export, true)?;
    command(
        "import with a log in each",
        &folder.path().join("logs"),
        &import(&export),
        &output,
    )?;
    ensure!(fs::read_to_string(&output)?.starts_with("Added 200,000 "));
    write_namesakes(&export)?;
    for name in ["import 4,000 sessions of one name", "import them again"] {
        command(
            name,
            &folder.path().join("namesakes"),
            &import(&export),
            &output,
        )?;
    }

    fs::write(&export, r#"{"session1":[]}"#)?;
    command("import an empty session", &empty, &import(&export), &output)?;
    let [full, empty] = [full, empty].map(|home| home.join("cubeterm.db"));
    let mut frames = [[Vec::new(), Vec::new()], [Vec::new(), Vec::new()]];
    for _ in 0..21 {
        for (path, frames) in [&empty, &full].into_iter().zip(&mut frames) {
            let times = timer_frames(path)?.into_iter();
            times.zip(frames).for_each(|(time, all)| all.push(time));
        }
    }
    let [[of_empty, _], [first, figures]] = frames.map(|it| it.map(middle));
    let ratio = first.div_duration_f64(of_empty);
    println!(
        "{:<34}{first:>9.1?}  {ratio:.2} times an empty one's {of_empty:.1?}",
        "Timer's first frame"
    );
    println!(
        "{:<34}{figures:>9.1?}  {}",
        "Timer with all its figures",
        peak_memory()
    );

    let faces: Vec<Move> = Move::all().take(18).collect();
    for (moves, count) in [(&faces[..1], 1), (&faces.repeat(MOVES)[..MOVES], MOVES)] {
        for (path, solves) in [(&empty, "few"), (&full, "200,000")] {
            let mut window = StoreClient::open(path)?;
            window.open_timer()?;
            window.play_and_save(moves)?;
            let save = median(|| timed(|| window.play_and_save(&faces[..1])))?;
            drop(window);
            let load = median(|| timed(|| StoreClient::open(path)))?;
            let size = if count == 1 { "few" } else { "10,000" };
            let case = format!("{solves} solves, {size} moves");
            println!("{case:<34}load the game {load:.1?}, save a move and a solve {save:.1?}");
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn write_export(path: &Path, has_logs: bool) -> Result<()> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let faces: Vec<Move> = Move::all().take(18).collect();
    let mut out = BufWriter::new(File::create(path)?);
    for index in 0..SOLVES {
        let start = if index == 0 { "{\"session1\":[" } else { "," };
        let (penalty, comment) = match random.random_range(0..40) {
            0 => (-1, ""),
            1 => (2000, "locked up"),
            _ => (0, ""),
        };
        let ms: u32 = random.random_range(9000..25_000);
        let moves = [(); 20].map(|()| faces[random.random_range(0..faces.len())]);
        let (scramble, date) = (notation::write(&moves), 1_600_000_000 + 600 * index);
        let turn = |count: u32| {
            format!(
                "{}@{}",
                faces[random.random_range(0..faces.len())],
                count * ms / 60
            )
        };
        let log = match has_logs {
            true => format!(
                ",[\"{}\",\"333\"]",
                Vec::from_iter((1..=60).map(turn)).join(" ")
            ),
            false => String::new(),
        };
        write!(
            out,
            "{start}[[{penalty},{ms}],\"{scramble}\",\"{comment}\",{date}{log}]"
        )?;
    }
    write!(out, "]}}")?;
    Ok(out.flush()?)
}

fn write_namesakes(path: &Path) -> Result<()> {
    let members = |member: fn(usize) -> String| Vec::from_iter((1..=4000).map(member)).join(",");
    let lists = members(|number| format!(r#""session{number}":[[[0,9000],"R","",1600000000]]"#));
    let names = members(|number| format!(r#""{number}":{{"name":"Same"}}"#));
    Ok(fs::write(
        path,
        format!(r#"{{{lists},"properties":{{"sessionData":{{{names}}}}}}}"#),
    )?)
}

/// Runs `cubeterm times` in a process of its own.
fn command(name: &str, home: &Path, arguments: &[String], output: &Path) -> Result<()> {
    let started = Instant::now();
    let outcome = Command::new(std::env::current_exe()?)
        .arg("times")
        .args(arguments)
        .env(AS_CUBETERM, "1")
        .env("CUBETERM_HOME", home)
        .stdout(File::create(output)?)
        .output()?;
    let (time, report) = (started.elapsed(), String::from_utf8_lossy(&outcome.stderr));
    ensure!(outcome.status.success(), "{report}");
    println!("{name:<34}{time:>9.1?}  {report}");
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<Duration> {
    let started = Instant::now();
    work().map(|_outcome| started.elapsed())
}

fn median(mut measure: impl FnMut() -> Result<Duration>) -> Result<Duration> {
    (0..21)
        .map(|_| measure())
        .collect::<Result<_>>()
        .map(middle)
}

fn middle(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

/// This process's peak, where the system tells it.
fn peak_memory() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?
            .trim_end_matches("kB")
            .trim()
            .parse::<u64>()
            .ok()
    });
    kilobytes.map_or_else(String::new, |it| format!("{} MB", it * 1024 / 1_000_000))
}

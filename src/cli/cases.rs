//! `cubeterm cases`.

use std::io::{self, BufWriter, Write};

use anyhow::anyhow;
use serde_json::{Value, json};

use super::memo::PairArgs;
use super::picture::{self, ColorArg, Coloring};
use super::usage_error;
use crate::blindfold::Scheme;
use crate::config::{Palette, settings_file};
use crate::language::{for_stdout, tr};
use crate::method::{
    Arrow, Case, CasePicture, CaseSet, Cell, Goal, Library, SetCase, case_hold, files,
};
use crate::puzzle::StickerColor;
use crate::text::{excerpt, printable};
use crate::ui::case_drawing;

/// The columns in which a puzzle that is no cube is drawn.
const SKETCH_WIDTH: usize = 24;

/// Print the cases of CFOP, Roux, 3-style and other puzzles with their algorithms
///
/// A diagram shows the top from above, with the sides folded out and the front at the bottom. In
/// the folder `algorithms` beside the settings, a file of `name: algorithm` lines or a CSV file
/// becomes a set of your own.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cubeterm cases two-look-oll                          The ten cases to learn first
  cubeterm cases \"OLL 27\"                              One case
  cubeterm cases \"zbll T\"                              One group of a set
  cubeterm cases pll --format json                     The names and algorithms, for a script
  cubeterm cases Ua --use \"R2 U' S' U2 S U' R2\"        Use another algorithm from now on")]
pub struct Args {
    /// A set, such as pll, cmll, 3style-corners or 222-cll, or a group or a case [default: all]
    name: Option<String>,

    /// What to print
    #[arg(long, default_value = "text")]
    format: SheetFormat,

    /// Check this algorithm, and make it the one for the case
    #[arg(long = "use", value_name = "ALG", requires = "name")]
    replacement: Option<String>,

    #[command(flatten)]
    pairs: PairArgs,

    #[command(flatten)]
    color: ColorArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SheetFormat {
    /// A diagram beside each algorithm
    Text,
    /// An array with the set, name, algorithm and puzzle of each case
    Json,
    /// A picture of one case's diagram
    Svg,
}

/// The sets with the user's algorithms, whose bad lines are named on standard error.
pub fn library() -> Library {
    library_for(&Scheme::default())
}

/// The same with the pairs of 3-style for `scheme`.
pub fn library_for(scheme: &Scheme) -> Library {
    let built_in = Library::complete(scheme);
    let Ok(settings) = settings_file() else {
        return built_in;
    };
    let (library, warnings) = files::load(&files::folder_beside(&settings), built_in);
    warnings
        .iter()
        .map(|it| printable(it))
        .for_each(super::warn);
    library
}

/// The set called `name`, or the set of the case or the group called so with that alone.
pub fn chosen(library: &Library, name: &str) -> anyhow::Result<CaseSet> {
    let alone = |(set, case): (&CaseSet, &Case)| CaseSet {
        cases: vec![case.clone()],
        ..set.clone()
    };
    let whole = library.set(name).cloned();
    let found = whole.or_else(|| library.case(name).map(alone));
    found.or_else(|| library.group(name)).ok_or_else(|| {
        let sets: Vec<&str> = library.sets().iter().map(|set| set.id.as_str()).collect();
        usage_error(tr!(
            "no set or case is called \"{name}\": the sets are {sets}, and cases have names such as \"OLL 27\" and \"PLL Aa\"",
            name = excerpt(name),
            sets = sets.join(", ")
        ))
    })
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut library = library_for(&args.pairs.scheme());
    let name = args
        .name
        .as_ref()
        .map(|name| meant(&library, name, args.pairs.is_given()));
    if let (Some(name), Some(algorithm)) = (&name, &args.replacement) {
        replace(&mut library, name, algorithm)?;
    }
    let sets = match &name {
        Some(name) => vec![chosen(&library, name)?],
        None => library.sets().to_vec(),
    };
    let mut cases = sets.iter().flat_map(CaseSet::members);
    let mut out = BufWriter::new(picture::stdout());
    match args.format {
        SheetFormat::Text => {
            let coloring = args.color.coloring();
            for (set, case) in cases {
                writeln!(out, "{}", for_stdout(|| sheet(set, case, coloring)))?;
            }
        }
        SheetFormat::Svg => {
            let (Some((_, case)), None) = (cases.next(), cases.next()) else {
                return Err(usage_error(tr!(
                    "--format svg needs the name of one case, such as \"PLL T\""
                )));
            };
            let drawing = case_drawing(&case.picture(), &Palette::default(), false);
            out.write_all(drawing.to_svg().as_bytes())?;
        }
        SheetFormat::Json => {
            let entry = |(set, case): SetCase| json!({ "set": set.id, "name": case.name, "algorithm": case.standard_algorithm(), "puzzle": case.puzzle().name() });
            writeln!(out, "{}", Value::from_iter(cases.map(entry)))?;
        }
    }
    Ok(out.flush()?)
}

/// Some pairs of letters, such as GA, are names of PLL too. The PLL is meant unless a flag says that
/// this is 3-style, and whoever wrote two capitals is told how to get the pair.
fn meant(library: &Library, name: &str, is_three_style: bool) -> String {
    let pair = format!("3style-corners {name}");
    let found = library.case(name).zip(library.case(&pair));
    match found.filter(|((set, _), (pairs, _))| set.id != pairs.id) {
        Some(_) if is_three_style => return pair,
        Some(((_, case), _)) if name == name.to_uppercase() => super::warn(tr!(
            "this is {case}. For the pair of letters, write \"{pair}\"",
            case = case.name,
            pair
        )),
        _ => {}
    }
    name.to_owned()
}

fn replace(library: &mut Library, name: &str, algorithm: &str) -> anyhow::Result<()> {
    let set = chosen(library, name)?;
    let [old] = &set.cases[..] else {
        return Err(usage_error(tr!("--use needs one case, and not a set")));
    };
    let new = library
        .replace(&set.id, &old.name, algorithm)
        .map_err(|error| anyhow!("{error}"))?;
    let path = files::save(&files::folder_beside(&settings_file()?), &set, &new)?;
    let saved = tr!("Saved in {file}", file = path.display());
    Ok(writeln!(io::stderr(), "{saved}")?)
}

/// The diagram, with the name, the algorithm and the pieces' cycles beside it.
fn sheet(set: &CaseSet, case: &Case, coloring: Coloring) -> String {
    let mut about = vec![set.note_label(case)];
    about.extend((!case.name.starts_with(&set.title)).then(|| set.label()));
    about.extend(case.is_own.then(|| tr!("your algorithm")));
    about.retain(|part| !part.is_empty());
    let title = match about.is_empty() {
        true => case.name.clone(),
        false => format!("{} ({})", case.name, about.join("; ")),
    };
    let cell = |cell: &Cell| match cell {
        Cell::Empty => "  ".to_owned(),
        Cell::Grey => ". ".to_owned(),
        Cell::Colored(face) => coloring.sticker(case_hold().color(*face)),
    };
    let letter = |cell: &Option<Option<StickerColor>>| match cell {
        Some(Some(color)) => coloring.letter(*color, ""),
        Some(None) => ".".to_owned(),
        None => " ".to_owned(),
    };
    let (mut rows, last): (Vec<String>, _) = match case.picture() {
        _ if case.goal == Goal::Cycle => return format!("{title}  {}", case.algorithm),
        CasePicture::Diagram(diagram) => {
            let rows = diagram
                .rows
                .iter()
                .map(|row| row.iter().map(cell).collect());
            (rows.collect(), cycles(&diagram.arrows))
        }
        CasePicture::Sketch(sketch) => {
            let grid = sketch.on_grid(if sketch.size.y < 0.6 {
                2 * SKETCH_WIDTH
            } else {
                SKETCH_WIDTH
            });
            let written =
                Some(&case.algorithm).filter(|&written| *written != case.standard_algorithm());
            let last = written.map(|moves| tr!("As written: {moves}", moves));
            (
                grid.iter()
                    .map(|row| row.iter().map(letter).collect())
                    .collect(),
                last.unwrap_or_default(),
            )
        }
    };
    let beside = [String::new(), title, case.standard_algorithm(), last];
    rows.resize(rows.len().max(beside.len()), String::new());
    let line = |(index, row): (usize, String)| {
        let text = beside.get(index).map_or("", String::as_str);
        format!("{row}  {text}").trim_end().to_owned() + "\n"
    };
    rows.into_iter().enumerate().map(line).collect()
}

/// The arrows in words, as in `UBR <> UFR, UL > UF > UR`.
fn cycles(arrows: &[Arrow]) -> String {
    let name = |(row, column): (usize, usize)| {
        format!("U{}{}", ["B", "", "F"][row], ["L", "", "R"][column])
    };
    let mut left = arrows.to_vec();
    let mut cycles = Vec::new();
    while let Some(mut at) = left.first().map(|it| it.from) {
        let mut places = Vec::new();
        while let Some(index) = left.iter().position(|it| it.from == at) {
            places.push(name(at));
            at = left.remove(index).to;
        }
        cycles.push(places.join(if places.len() == 2 { " <> " } else { " > " }));
    }
    cycles.join(", ")
}

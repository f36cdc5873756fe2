//! `cubeterm guide`.

use std::io::{self, BufWriter, Write};

use html_escape::encode_text;

use super::teach::CourseArgs;
use crate::config::Palette;
use crate::language::{for_stdout, tr};
use crate::tutor::{Course, StagePicture};
use crate::ui::illustration;

const STYLE: &str = include_str!("../../assets/guide.css");

/// Print a whole course as a web page with pictures, to open and print
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cubeterm guide --size 4 > guide.html
  cubeterm guide --method roux --language ko > roux.html")]
pub struct Args {
    #[command(flatten)]
    course: CourseArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (course, mut out) = (args.course.course()?, BufWriter::new(io::stdout().lock()));
    for_stdout(|| write(&mut out, course))?;
    Ok(out.flush()?)
}

fn write(out: &mut impl Write, course: Course) -> io::Result<()> {
    let title = tr!("The {course} course", course = course.name());
    let opening = tr!(
        "Do the stages in order. In each, take the first case that you see, make its moves, and \
         look again until you have the goal. The colours are only examples, and dark stickers do \
         not matter."
    );
    writeln!(
        out,
        "<!doctype html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n\
         <h1>{title}</h1>\n<p>{opening}</p>\n<h2>{}</h2>\n<ul>",
        tr!("language code" => "en"),
        tr!("Before you start")
    )?;
    for page in course.all_basics() {
        writeln!(out, "<li>{}</li>", encode_text(&page.text()))?;
    }
    let brackets = tr!("A number after brackets says how often to make their moves.");
    writeln!(out, "<li>{brackets}</li>\n</ul>")?;
    for stage in course.method().stages() {
        let (page, number) = (stage.page(), stage.number());
        writeln!(out, "<h2>{number}. {}</h2>", encode_text(&stage.name()))?;
        let [goal, method] =
            [&stage.goal(), &page.method].map(|text| encode_text(text).into_owned());
        write_case(out, "", &page.goal, &format!("<b>{goal}</b> {method}"))?;
        for (number, case) in (1..).zip(&page.cases) {
            let [text, moves, why] =
                [&case.text, &case.moves, &case.why].map(|text| encode_text(text));
            let words = format!("{text}<code>{moves}</code><span class=\"why\">{why}</span>");
            write_case(out, &number.to_string(), &case.picture, &words)?;
        }
    }
    let (heading, sequel) = (tr!("What next?"), course.sequel_in_words());
    writeln!(out, "<h2>{heading}</h2>\n<p>{sequel}</p>\n</body>\n</html>")
}

fn write_case(
    out: &mut impl Write,
    number: &str,
    picture: &StagePicture,
    words: &str,
) -> io::Result<()> {
    writeln!(
        out,
        "<div class=\"case\"><b>{number}</b><figure>\n{}<figcaption>{}</figcaption></figure>\n\
         <p>{words}</p></div>",
        illustration::drawing(picture.clone(), &Palette::default(), false).to_svg(),
        picture.angle.label().unwrap_or_default()
    )
}

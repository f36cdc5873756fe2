//! A drawing as an SVG document.

use super::{Drawing, Figure, Label};
use crate::config::Rgb;

/// How much of a font's size its capitals take.
const CAPITAL_HEIGHT: f32 = 0.72;

impl Drawing {
    pub fn to_svg(&self) -> String {
        let [width, height] = self.size.ceil().to_array();
        let figures = self.figures.iter().map(figure);
        let elements: String = figures.chain(self.labels.iter().map(label)).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" stroke-linejoin=\"round\" stroke-linecap=\"round\" \
             font-family=\"sans-serif\" font-weight=\"bold\" text-anchor=\"middle\">\n\
             {elements}</svg>\n"
        )
    }
}

fn figure(
    Figure {
        corners,
        radius,
        color,
    }: &Figure,
) -> String {
    let color = hex(*color);
    if let [centre] = corners[..] {
        let [x, y] = centre.to_array();
        return format!(
            "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" fill=\"{color}\"/>\n"
        );
    }
    let points = Vec::from_iter(corners.iter().map(|it| format!("{:.1},{:.1}", it.x, it.y)));
    let element = if corners.len() == 2 {
        "polyline"
    } else {
        "polygon"
    };
    format!(
        "<{element} points=\"{}\" fill=\"{color}\" stroke=\"{color}\" stroke-width=\"{:.1}\"/>\n",
        points.join(" "),
        2.0 * radius
    )
}

fn label(label: &Label) -> String {
    format!(
        "<text x=\"{:.1}\" y=\"{:.1}\" font-size=\"{:.1}\" fill=\"{}\">{}</text>\n",
        label.centre.x,
        label.centre.y + label.height / 2.0,
        label.height / CAPITAL_HEIGHT,
        hex(label.color),
        html_escape::encode_text(&label.text)
    )
}

fn hex(Rgb([red, green, blue]): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

//! Dice: a face with its spots, a whole die, and a net to cut out.

mod words;

use crate::ui::markup::html::{Html, html};
use crate::ui::markup::svg::Svg;

/// A die's colours, as a class in `style/dice.css`.
pub const WHITE: &str = "die";
pub const RED: &str = "die red";

/// Where each number's spots are, from the middle of its face.
fn spots(number: u32) -> impl Iterator<Item = (i32, i32)> {
    const PAIRS: [(i32, i32); 3] = [(1, -1), (1, 1), (1, 0)];
    let pairs = PAIRS.into_iter().take(number as usize / 2).flat_map(|(x, y)| [(x, y), (-x, -y)]);
    pairs.chain((number % 2 == 1).then_some((0, 0)))
}

/// A face with up to six spots. A blank one has none.
pub fn face(svg: &mut Svg, colour: &str, (x, y): (i32, i32), side: i32, number: u32) {
    svg.layer(colour, |svg| {
        svg.rounded("", (x - side / 2, y - side / 2), (side, side), side / 7);
        spots(number).for_each(|(across, down)| {
            svg.circle("", (x + across * side / 4, y + down * side / 4), side / 10)
        });
    });
}

/// An ordinary die, seen from above one corner, with `top` on its top. It is 76 wide and 88 high.
pub fn cube(svg: &mut Svg, colour: &str, (x, y): (i32, i32), top: u32) {
    // The faces beside each top, as on a real die: 1, 2 and 3 go anticlockwise round their corner.
    let (left, right) = [(2, 3), (3, 1), (1, 2), (2, 1), (1, 3), (3, 2)][top as usize - 1];
    let faces = [
        (".866 .5 -.866 .5", (0, -22), top, ""),
        (".866 .5 0 1", (-19, 11), left, "shaded"),
        (".866 -.5 0 1", (19, 11), right, "shaded"),
    ];
    for (skew, (across, down), number, class) in faces {
        svg.add(html!("<g class=\"{}\" transform=\"matrix({} {} {})\">", class, skew, x + across, y + down));
        face(svg, colour, (0, 0), 44, number);
        svg.add(html!("</g>"));
    }
}

/// The net of a die, with tabs to glue. `faces` are in opposite pairs: first and last, second and fifth, third and fourth.
pub fn net(name: &str, faces: [u32; 6], is_spotted: bool) -> Html {
    const SIDE: i32 = 60;
    const PLACES: [(i32, i32); 6] = [(1, 0), (0, 1), (1, 1), (3, 1), (2, 1), (1, 2)];
    let mut svg = Svg::default();
    svg.path("s-wanted", html!("M16 64l10-12h38l10 12M136 64l10-12h40l10 12l10-12h40l10 12M16 124l10 12h38l10-12M136 124l10 12h40l10-12l10 12h40l10-12M16 64l-12 10v40l12 10"));
    for ((column, row), number) in PLACES.into_iter().zip(faces) {
        let corner = (16 + SIDE * column, 4 + SIDE * row);
        let centre = (corner.0 + SIDE / 2, corner.1 + SIDE / 2);
        svg.rounded("s-card", corner, (SIDE, SIDE), 0);
        match is_spotted {
            true => spots(number).for_each(|(across, down)| {
                svg.circle("s-ink", (centre.0 + 15 * across, centre.1 + 15 * down), 6)
            }),
            false => svg.numeral("", centre, 38, number),
        }
    }
    svg.numeral("t-soft", (200, 24), 22, name);
    svg.finish_at((260, 188), words::net_says(name, crate::ui::markup::html::list(faces)))
}

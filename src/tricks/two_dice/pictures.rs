//! The dice with their working, and the four rectangles.

use super::words;
use crate::engine::two_dice::{Die, Roll};
use crate::lesson::prelude::*;
use crate::props::dice::{self, RED, WHITE};
use crate::props::paper::{Emphasis, slip_of_paper};
use crate::ui::markup::html::joined;

/// The lines of the working are the two tops, then the four products, and then the total.
pub const TOTAL: usize = 6;

/// The lines that a roll gives.
pub fn lines_of(roll: Roll) -> Vec<u32> {
    [&roll.0.map(Die::top)[..], &roll.products(), &[roll.total()]].concat()
}

/// The roll in some lines, once both tops are there.
pub fn roll_in(lines: &[u32]) -> Option<Roll> {
    Roll::ordinary(*lines.first()?, *lines.get(1)?)
}

pub fn worked(roll: Roll) -> Html {
    working(&lines_of(roll), None)
}

/// Each product shows the two faces that are multiplied. Until the roll is known, they are only named.
pub fn working(lines: &[u32], picked: Option<(usize, Emphasis)>) -> Html {
    const WIDE: i32 = 256;
    let (mut svg, mut says, roll) = (Svg::default(), Vec::new(), roll_in(lines));
    says.extend(roll.map(words::roll_says));
    for line in 2..=TOTAL {
        let y = 28 + 42 * (line as i32 - 2);
        svg.line(if line + 1 == TOTAL { "l-ink" } else { "l-feint" }, (0, y + 21), (WIDE, y + 21));
        if let Some((_, emphasis)) = picked.filter(|&(picked, _)| picked == line) {
            emphasis.frame(&mut svg, (WIDE - 62, y - 18), (58, 36));
        }
        let pair = roll.and_then(|roll| roll.pairs().get(line - 2).copied());
        for (side, (colour, x)) in [(WHITE, 38), (RED, 128)].into_iter().enumerate().filter(|_| line < TOTAL)
        {
            dice::face(&mut svg, colour, (x, y), 32, pair.map_or(0, |pair| [pair.0, pair.1][side]));
            svg.label("aside", (x + 20, y + 4), words::SIDES[line - 2][side]);
        }
        match line {
            TOTAL => svg.numeral("end t-soft", (WIDE - 70, y), 19, words::total()),
            _ => {
                svg.numeral("t-soft", (11, y), 18, line - 1);
                svg.numeral("", (104, y), 16, "×");
            }
        }
        let Some(number) = lines.get(line) else {
            svg.circle("s-spent", (WIDE - 33, y), 13);
            continue;
        };
        svg.numeral("t-secret", (WIDE - 33, y), 28, number);
        says.extend((line < TOTAL).then(|| html!("{}.", words::line(line - 1))));
        says.push(html!("{}: {}.", words::LINE_NAMES[line], number));
    }
    slip_of_paper(svg, (WIDE, 224), if says.is_empty() { words::empty_sheet() } else { joined(says, " ") })
}

/// Two whole dice on the table.
pub fn thrown(roll: Roll) -> Html {
    let mut svg = Svg::default();
    for ((colour, at), die) in [(WHITE, (112, 66)), (RED, (216, 84))].into_iter().zip(roll.0) {
        svg.layer("tumbles", |svg| dice::cube(svg, colour, at, die.top()));
    }
    svg.finish(150, words::roll_says(roll))
}

/// Where the four rectangles lie, with the white die's numbers across and the red die's down.
#[derive(Clone, Copy)]
pub struct Tray {
    pub roll: Roll,
    pub corner: (i32, i32),
    /// The side of one small square.
    pub unit: i32,
}

impl Tray {
    pub fn size(self, piece: usize) -> (i32, i32) {
        let (across, down) = self.roll.pairs()[piece];
        (self.unit * across as i32, self.unit * down as i32)
    }

    pub fn place(self, piece: usize) -> (i32, i32) {
        let ((across, down), (column, row)) = (self.size(0), [(0, 0), (1, 1), (0, 1), (1, 0)][piece]);
        (self.corner.0 + column * across, self.corner.1 + row * down)
    }

    /// In its place, with its area on it.
    pub fn draw_piece(self, svg: &mut Svg, piece: usize) {
        block(svg, colour(piece), self.place(piece), self.roll.pairs()[piece], self.unit);
    }

    /// The lengths along the top and down the left.
    pub fn draw_sides(self, svg: &mut Svg) {
        for piece in 0..2 {
            let ((x, y), (width, height), (across, down)) =
                (self.place(piece), self.size(piece), self.roll.pairs()[piece]);
            svg.numeral("", (x + width / 2, self.corner.1 - 12), 18, across);
            svg.numeral("t-slip", (self.corner.0 - 15, y + height / 2), 18, down);
        }
    }

    pub fn draw(self, svg: &mut Svg) {
        (0..4).for_each(|piece| self.draw_piece(svg, piece));
        self.draw_sides(svg);
    }
}

/// A piece's class.
pub fn colour(piece: usize) -> &'static str {
    if piece < 2 { "piece" } else { "piece mixed" }
}

/// A rectangle of small squares.
pub fn squares(svg: &mut Svg, class: &str, (x, y): (i32, i32), (across, down): (u32, u32), unit: i32) {
    let (width, height) = (unit * across as i32, unit * down as i32);
    let uprights = (1..across as i32).map(|line| html!("M{} {}v{}", x + unit * line, y, height));
    let levels = (1..down as i32).map(|line| html!("M{} {}h{}", x, y + unit * line, width));
    svg.layer(class, |svg| {
        svg.rounded("", (x, y), (width, height), 0);
        svg.path("", uprights.chain(levels).collect());
    });
}

/// The same, with its area on it.
pub fn block(svg: &mut Svg, class: &str, (x, y): (i32, i32), (across, down): (u32, u32), unit: i32) {
    let (width, height, area) = (unit * across as i32, unit * down as i32, across * down);
    squares(svg, class, (x, y), (across, down), unit);
    // A digit is about two thirds as wide as its size.
    let fitting = (3 * (width - 4) / (2 * area.to_string().len() as i32)).min(height - 2);
    svg.numeral("t-brass", (x + width / 2, y + height / 2), fitting.clamp(12, 22), area);
}

/// The whole rectangle. One piece may be ringed.
pub fn rectangles(roll: Roll, ringed: Option<usize>) -> Html {
    let [across, down] = roll.0.map(|die| die.faces() as i32 + 1);
    let (mut svg, unit) = (Svg::default(), (270 / across).min(189 / down).min(27));
    let tray = Tray { roll, corner: (172 - unit * across / 2, 26), unit };
    tray.draw(&mut svg);
    ringed.into_iter().for_each(|piece| svg.rounded("s-ring", tray.place(piece), tray.size(piece), 0));
    svg.finish(30 + unit * down, words::rectangles_say(roll))
}

pub fn nets() -> Html {
    html!(
        "<div class=\"cut-outs\">{}</div>",
        words::COLOURS.map(|name| dice::net(name, [1, 2, 3, 4, 5, 6], true)).into_iter().collect::<Html>()
    )
}

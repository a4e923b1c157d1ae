//! A page of a calendar, and a block of it with its rings and crossings-out.

use super::words;
use crate::engine::calendar::{Block, Grid, Month, SIZE, WEEK, magician};
use crate::lesson::prelude::*;
use crate::ui::markup::html::{Piece, joined};

const DAY: (i32, i32) = (44, 33);
/// Room for the six rows that a month may need.
pub const PAGE_HEIGHT: i32 = 62 + 6 * DAY.1;

/// The middle of a date on its page.
pub fn date_at(month: Month, date: u32) -> (i32, i32) {
    let (column, row) = month.place(date);
    (32 + DAY.0 * column as i32, 74 + DAY.1 * row as i32)
}

/// The sheet, with its rings at the top, and no dates.
pub fn draw_sheet(svg: &mut Svg, title: impl Piece, height: i32) {
    svg.rounded("s-paper edged", (6, 6), (316, height - 8), 4);
    svg.rounded("s-banner", (6, 6), (316, 30), 4);
    svg.numeral("t-banner", (164, 21), 18, title);
    svg.path("l-binding", html!("M52 2v12M276 2v12"));
}

/// Gives its height. A block may be boxed.
pub fn draw_page(
    svg: &mut Svg,
    month: Month,
    title: impl Piece,
    starts_on_sunday: bool,
    boxed: Option<u32>,
) -> i32 {
    let height = date_at(month, month.days()).1 + 21;
    svg.layer("calendar", |svg| {
        draw_sheet(svg, title, height);
        for column in 0..WEEK as usize {
            svg.label(
                "mid",
                (32 + DAY.0 * column as i32, 52),
                words::DAYS[(column + usize::from(!starts_on_sunday)) % 7],
            );
        }
        if let Some((x, y)) = boxed.map(|corner| date_at(month, corner)) {
            svg.rounded(
                "s-secret",
                (x - DAY.0 / 2, y - DAY.1 / 2),
                (SIZE as i32 * DAY.0, SIZE as i32 * DAY.1),
                6,
            );
        }
        (1..=month.days()).for_each(|date| svg.numeral("", date_at(month, date), 19, date));
    });
    height
}

/// Where a grid is drawn.
#[derive(Clone, Copy)]
pub struct Cells {
    pub corner: (i32, i32),
    pub pitch: (i32, i32),
    pub size: usize,
}

impl Cells {
    /// In the middle of a picture, at its top.
    pub fn centred(size: usize, pitch: (i32, i32)) -> Self {
        Self { corner: (164 - pitch.0 * size as i32 / 2, 2), pitch, size }
    }

    pub fn at(self, cell: usize) -> (i32, i32) {
        let (column, row) = ((cell % self.size) as i32, (cell / self.size) as i32);
        (
            self.corner.0 + self.pitch.0 * (2 * column + 1) / 2,
            self.corner.1 + self.pitch.1 * (2 * row + 1) / 2,
        )
    }

    pub fn bottom(self) -> i32 {
        self.corner.1 + self.pitch.1 * self.size as i32 + 2
    }

    /// Each ringed cell has its row and its column crossed out, if `is_crossing`.
    pub fn draw(self, svg: &mut Svg, labels: &[impl Piece], ringed: &[usize], is_crossing: bool) {
        let (Self { pitch: (across, down), size, .. }, last) = (self, self.size - 1);
        svg.layer("calendar", |svg| {
            for (x, y) in (0..size * size).map(|cell| self.at(cell)) {
                svg.rounded("s-paper day", (x - across / 2, y - down / 2), self.pitch, 0);
            }
            for (column, row) in ringed.iter().filter(|_| is_crossing).map(|cell| (cell % size, cell / size))
            {
                let ([left, right], [top, bottom]) = (
                    [0, last].map(|end| self.at(row * size + end)),
                    [0, last].map(|end| self.at(end * size + column)),
                );
                svg.line("l-crossed", (left.0 - across / 3, left.1), (right.0 + across / 3, right.1));
                svg.line("l-crossed", (top.0, top.1 - down / 3), (bottom.0, bottom.1 + down / 3));
            }
            for (cell, label) in labels.iter().enumerate() {
                let ((x, y), is_ringed) = (self.at(cell), ringed.contains(&cell));
                if is_ringed {
                    svg.rounded(
                        "s-secret",
                        (x - across / 2 + 3, y - down / 2 + 3),
                        (across - 6, down - 6),
                        down / 2,
                    );
                }
                svg.numeral(if is_ringed { "t-secret" } else { "" }, (x, y), (down / 2 + 2).min(22), label);
            }
        });
    }
}

pub fn grid_says(grid: &Grid, ringed: &[usize]) -> Html {
    let rows = joined(grid.0.chunks(grid.size()).map(list), "; ");
    if ringed.is_empty() {
        words::rows_say(rows)
    } else {
        words::ringed_says(rows, list(ringed.iter().map(|&cell| grid.0[cell])))
    }
}

/// The date that is so many days after c.
pub fn after_c(days: u32) -> Html {
    if days == 0 { html!("c") } else { html!("c + {}", days) }
}

/// The ringed numbers, as a sum.
pub fn sum(grid: &Grid, ringed: &[usize]) -> Html {
    html!("{} = {}", joined(ringed.iter().map(|&cell| grid.0[cell]), " + "), grid.total(ringed))
}

pub fn ringed(grid: &Grid, ringed: &[usize]) -> Html {
    let (mut svg, cells) = (Svg::default(), Cells::centred(grid.size(), (52, 40)));
    cells.draw(&mut svg, &grid.0, ringed, false);
    svg.finish(cells.bottom(), grid_says(grid, ringed))
}

/// The magician's short cut.
pub fn corners(block: Block) -> Html {
    let (mut svg, cells, grid) = (Svg::default(), Cells::centred(4, (46, 34)), block.grid());
    cells.draw(&mut svg, &grid.0, &[], false);
    for cell in [0, 15] {
        svg.tile(cells.at(cell), 16, grid.0[cell]);
    }
    let working = html!("({} + {}) × 2 = {}", grid.0[0], grid.0[15], magician::predict(block));
    svg.numeral("t-magic", (164, cells.bottom() + 18), 22, &working);
    svg.finish(cells.bottom() + 34, words::corners_say(working))
}

/// Pages to ring. They belong to no year.
pub fn months() -> Html {
    let page = |first: u32| {
        let (mut svg, month) = (Svg::default(), Month::new(31, first)?);
        draw_page(&mut svg, month, "", false, None);
        Some(svg.finish(PAGE_HEIGHT, words::page_says(month.days(), words::DAYS[(first as usize + 1) % 7])))
    };
    html!(
        "<div class=\"cut-outs\">{}</div>",
        [0, 1, 4, 5, 6, 2].into_iter().filter_map(page).collect::<Html>()
    )
}

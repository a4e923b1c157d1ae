//! A piece of paper with sums worked in columns, and the props that go with it.

pub mod words;

use crate::engine::digits::Digits;
use crate::ui::controls::button::button;
use crate::ui::controls::field::Entry;
use crate::ui::markup::html::{Html, html, joined};
use crate::ui::markup::svg::Svg;
use crate::ui::runtime::action::Act;
use crate::ui::runtime::view::{Shown, View, group, markup, named_group, views};

/// What stands in one column of a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Digit(u8),
    /// Still to be written.
    Blank,
    /// The next to be written.
    Cursor,
    /// Hidden under ink.
    Blot,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Emphasis {
    #[default]
    None,
    /// The spectator's secret.
    Secret,
    /// What the magician predicted.
    Magic,
    /// The line at fault.
    Faulty,
}

impl Emphasis {
    /// Draws what goes behind a line.
    pub fn frame(self, svg: &mut Svg, corner: (i32, i32), size: (i32, i32)) {
        match self {
            Self::None => {}
            Self::Secret => svg.rounded("s-secret", corner, size, 18),
            Self::Magic => svg.rounded("s-magic", corner, size, 2),
            Self::Faulty => svg.rounded("s-faulty", corner, size, 2),
        }
    }
}

#[derive(Clone, Default)]
pub struct Row {
    /// A word in the margin.
    pub aside: Html,
    pub sign: &'static str,
    /// From the left. They are set against the right-hand edge.
    pub cells: Vec<Cell>,
    /// Whether a half follows its last digit.
    pub has_half: bool,
    /// Small digits above the columns, from the right: what each is after borrowing, or what it is carried.
    pub jottings: Vec<Html>,
    /// Whether it is an answer, with a line ruled above it.
    pub ruled: bool,
    pub emphasis: Emphasis,
}

impl Row {
    pub fn of(number: &Digits) -> Self {
        Self { cells: number.digits().iter().copied().map(Cell::Digit).collect(), ..Self::default() }
    }

    pub fn blank(width: usize) -> Self {
        Self { cells: vec![Cell::Blank; width], ..Self::default() }
    }

    /// What has been typed so far, from the right, with the cursor before it.
    pub fn being_written(digits: &[u8], width: usize) -> Self {
        let mut row = Self::blank(width);
        let written = digits.iter().rev().copied().map(Cell::Digit).chain([Cell::Cursor]);
        row.cells.iter_mut().rev().zip(written).for_each(|(cell, written)| *cell = written);
        row
    }

    pub fn aside(self, aside: Html) -> Self {
        Self { aside, ..self }
    }

    pub fn signed(self, sign: &'static str) -> Self {
        Self { sign, ..self }
    }

    pub fn answer(self) -> Self {
        Self { ruled: true, ..self }
    }

    pub fn emphasised(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    fn half(&self) -> &'static str {
        if self.has_half { "½" } else { "" }
    }

    fn spoken(&self) -> Html {
        let cell = |cell: &Cell| match *cell {
            Cell::Digit(digit) => symbol(digit),
            Cell::Blot => words::blot(),
            Cell::Blank | Cell::Cursor => Html::default(),
        };
        let digits: Html = self.cells.iter().map(cell).collect();
        let number = if digits.is_empty() { words::blank() } else { html!("{}{}", digits, self.half()) };
        let number = if self.emphasis == Emphasis::Faulty { words::at_fault(number) } else { number };
        match (self.ruled, self.sign) {
            (true, _) => words::answer_row(number),
            (_, "+") => words::added_row(number),
            (_, "−") => words::subtracted_row(number),
            _ => words::plain_row(number),
        }
    }
}

/// A digit, with letters for those past 9.
pub fn symbol(digit: u8) -> Html {
    html!(
        "{}",
        char::from_digit(digit.into(), 36)
            .map(|symbol| String::from(symbol.to_ascii_uppercase()))
            .unwrap_or_default()
    )
}

/// A number with its leading zeros.
pub fn written(number: &Digits) -> Html {
    number.digits().iter().copied().map(symbol).collect()
}

/// Fraunces digits vary in width, so each has a cell of its own.
pub fn column_sum(rows: &[Row]) -> Html {
    const CELL: i32 = 36;
    let columns = rows
        .iter()
        .map(|row| row.cells.len() as i32 + i32::from(!row.sign.is_empty()))
        .max()
        .unwrap_or(0)
        .max(4);
    let width = 66 + CELL * columns;
    let x = |from_right: usize| width - 30 - CELL * from_right as i32;
    let mut ink = Svg::default();
    let mut y = -2;
    for row in rows {
        y += if row.jottings.is_empty() { 42 } else { 56 };
        ink.line("l-feint", (0, y + 21), (width, y + 21));
        if row.ruled {
            let above = y - if row.jottings.is_empty() { 21 } else { 35 };
            ink.line("l-ink", (x(columns as usize - 1) - 16, above), (width - 10, above));
        }
        let left = x(row.cells.len().max(1) - 1) - 21;
        row.emphasis.frame(&mut ink, (left, y - 18), (width - left - if row.has_half { 3 } else { 9 }, 36));
        ink.label("aside", (9, y + 4), &row.aside);
        ink.numeral("", (x(columns as usize - 1), y - 2), 26, row.sign);
        for (column, cell) in row.cells.iter().rev().enumerate() {
            let at = (x(column), y);
            match *cell {
                Cell::Digit(digit) => ink.numeral(
                    if row.emphasis == Emphasis::Magic { "t-brass" } else { "t-secret" },
                    at,
                    31,
                    symbol(digit),
                ),
                Cell::Blank => ink.circle("s-spent", at, 13),
                Cell::Cursor => ink.circle("s-secret", at, 15),
                Cell::Blot => ink.add(html!("<use href=\"#blot\" x=\"{}\" y=\"{}\"/>", at.0, at.1)),
            }
        }
        if row.has_half {
            ink.numeral("t-secret", (x(0) + 17, y), 14, row.half());
        }
        for (column, jotting) in row.jottings.iter().enumerate() {
            ink.numeral("t-slip", (x(column), y - 26), 15, jotting);
        }
    }
    slip_of_paper(ink, (width, y + 30), words::sum_says(joined(rows.iter().map(Row::spoken), ",")))
}

/// Some writing, on paper that is torn along its top.
pub fn slip_of_paper(ink: Svg, (width, height): (i32, i32), says: Html) -> Html {
    let torn: Html = (0..width / 9).map(|_| html!("l4.5-4 4.5 4")).collect();
    let mut svg = Svg::default();
    svg.path("s-paper", html!("M0 4{}H{}V{}H0z", torn, width, height));
    svg.add(ink.into_shapes());
    html!(
        "<div class=\"column-sum\" style=\"--wide:{}\">{}</div>",
        width,
        svg.finish_at((width, height), says)
    )
}

/// The paper, if there is any, and the props beside it, if there are any.
pub fn props_on_desk(paper: Html, props: Vec<View>) -> View {
    let paper = (!paper.is_empty()).then(|| markup("desk-paper", paper));
    group("desk", views![paper, (!props.is_empty()).then(|| group("desk-side", props))])
}

/// The key that rubs out the last thing typed, on any keypad.
pub fn rub_out_key(rub_out: impl Act) -> View {
    button(words::rub_out(), rub_out).icon_only("erase").class("btn").repeats().shown()
}

/// Keys that fill a field from the right, as a column sum is worked.
pub fn keypad(entry: Entry, submit: impl Act) -> View {
    let digit = |digit: u8| {
        button(html!("{}", digit), move || entry.set(format!("{digit}{}", entry.text()))).repeats().shown()
    };
    let mut keys: Vec<View> = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(digit).into();
    keys.insert(5, rub_out_key(move || entry.set(entry.text().chars().skip(1).collect())));
    keys.push(button(words::line_done(), submit).icon_only("tick").primary().shown());
    named_group("keypad", words::keypad(), keys)
}

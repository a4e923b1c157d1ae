//! Perform it yourself: the prompter, and "It went wrong".

use super::table::Table;
use super::words;
use crate::engine::parity_grid::mistakes::{Mishap, miscount_can_leave};
use crate::engine::parity_grid::{Grid, LAID, Line, Place, Places, SIDE, magician};
use crate::lesson::perform::prompter::{Prompt, Prompter, Secret};
use crate::lesson::perform::went_wrong::{self, report};
use crate::lesson::prelude::*;
use crate::props::cards::fan;
use crate::props::colours::magic;
use crate::ui::controls::hotspots::Press;

/// The spectator's square, as copied, and where the odd lines were found to cross.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Seen {
    theirs: Table,
    crossing: Place,
}

impl Default for Seen {
    fn default() -> Self {
        Self { theirs: Table::of(Grid::laid(LAID, LAID, |_| false)), crossing: Place::nth(0) }
    }
}

pub fn prompter() -> View {
    let prompter = Prompter::new(7);
    let seen = prompter.notes::<Seen>();
    let lines = move |name: Html, line: fn(usize) -> Line| {
        let pick = move |index: usize| {
            seen.update(|seen| match line(index) {
                Line::Row(row) => seen.crossing.row = row,
                Line::Column(column) => seen.crossing.column = column,
            });
            prompter.advance();
        };
        Some(pick_one("numbers flip-lines", name, (0..SIDE).map(|index| words::line(line(index))), pick))
    };
    prompter.figure(move |step| {
        let Seen { theirs, crossing } = seen.get();
        let grid = magician::add_border(theirs.grid);
        match step {
            0 => Prompt { picture: fan(&[None; LAID]), ..Prompt::new(words::say_lay(), words::do_lay()) },
            1 => {
                let copy = move |place: Place| {
                    seen.update(|seen| seen.theirs = theirs.handling(place));
                    seen.get().theirs.narrate_news();
                };
                let done = button(words::copied(), move || prompter.advance()).primary();
                let input = group(
                    "flip-copying",
                    views![theirs.view(Places::everything(), Press::Switches, copy), done],
                );
                Prompt { input: Some(input), ..Prompt::new(words::say_study(), words::do_copy()) }
                    .hiding(&[Secret::Act, Secret::Input])
            }
            2 => Prompt {
                picture: Table { shows_border: true, ..Table::of(grid) }.still(),
                cue: words::cue_border(words::face_up_among(grid, Places::such_that(Place::is_border))),
                ..Prompt::new(words::say_harder(), words::do_border())
            }
            .hiding(&[Secret::Act, Secret::Picture]),
            3 => Prompt { picture: fan(&[None]), ..Prompt::new(words::say_turn(), words::do_look_away()) },
            4 => Prompt {
                input: lines(words::odd_row(), Line::Row),
                ..Prompt::new(words::say_warm(), words::do_rows())
            }
            .hiding(&[Secret::Act]),
            5 => Prompt {
                input: lines(words::odd_column(), Line::Column),
                ..Prompt::new(words::say_warmer(), words::do_columns())
            }
            .hiding(&[Secret::Act]),
            _ => Prompt {
                picture: Table { claim: Some(crossing), ..Table::of(grid.turning(crossing)) }.still(),
                cue: match grid.is_up(crossing) {
                    true => words::cue_now_down(magic(words::place(crossing))),
                    false => words::cue_now_up(magic(words::place(crossing))),
                },
                ..Prompt::new(words::say_this_one(), words::do_reveal())
            },
        }
    })
}

pub fn went_wrong() -> View {
    const MOST: i32 = SIDE as i32;
    went_wrong::figure(&[(words::odd_rows, 0, MOST), (words::odd_columns, 0, MOST)], |[rows, columns]| {
        let (rows, columns) = (rows as usize, columns as usize);
        if rows % 2 != columns % 2 {
            return went_wrong::finding(words::miscounted());
        }
        let suspects = Mishap::ALL.into_iter().filter(|mishap| mishap.can_leave((rows, columns)));
        let closing = if (rows, columns) == (1, 1) { words::looks_sound() } else { words::next_time() };
        let miscount = miscount_can_leave((rows, columns)).then(words::cause_miscount);
        report(suspects.map(words::mishap).chain(miscount).collect(), closing)
    })
}

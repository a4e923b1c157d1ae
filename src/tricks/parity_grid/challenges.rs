//! Add the border, find the card, turn four unseen, and put back what fell.

use super::table::{Table, even_line, on_baize};
use super::words;
use crate::engine::parity_grid::magician::{self, Reading};
use crate::engine::parity_grid::mistakes::mark_evenness;
use crate::engine::parity_grid::questions::{Border, Fallen, Find, Unseen};
use crate::engine::parity_grid::{Grid, Place, Places, SIDE};
use crate::engine::question::Mark;
use crate::lesson::challenge::{Ask, Attempt, Challenge, Headline, Kind, Verdict, trial};
use crate::lesson::prelude::*;
use crate::lesson::words as common;
use crate::ui::controls::hotspots::Press;
use crate::ui::markup::html::joined;

pub static KINDS: [Kind; 4] =
    [Kind::of::<Find>(), Kind::of::<Border>(), Kind::of::<Fallen>(), Kind::of::<Unseen>()];

/// A board on which the `handled` cards can be laid and turned. With `before`, whatever differs is ringed.
fn board(table: Signal<Table>, handled: Places, before: Option<Grid>, attempt: Attempt) -> View {
    let handle = move |place: Place| {
        table.set(table.get().handling(place));
        table.get().narrate_news();
        attempt.reopen();
    };
    let now = table.get();
    let theirs = before.map(|before| now.grid.changes_from(before)).unwrap_or_default();
    on_baize(Table { theirs, ..now }.view(handled, Press::Switches, handle))
}

/// The verdict on a table whose lines should all be even.
fn evenness(grid: Grid, praise: (Headline, Html), trial: Html) -> Verdict {
    let first_odd = || {
        grid.odd_lines()
            .first()
            .map(|&line| words::first_odd(words::line(line), grid.count(line)))
            .unwrap_or_default()
    };
    Verdict::of(mark_evenness(grid), trial, |mark| match mark {
        Mark::Right => praise,
        Mark::Slip(slip) => (words::even_slip(slip), first_odd()),
        Mark::Wrong => (words::a_line_is_odd(), first_odd()),
    })
}

/// A question that is answered by filling every gap in `start`.
fn filling(
    attempt: Attempt,
    (title, brief): (Html, Html),
    hints: [Html; 3],
    start: Table,
    judge: impl Fn(Grid) -> Verdict + Send + Sync + 'static,
) -> Ask {
    let table = saved(start);
    let check = move || {
        let Table { grid, gaps, .. } = table.get();
        match gaps.count() {
            0 => attempt.answer(words::face_up_among(grid, start.gaps), judge(grid)),
            _ => attempt.remind(words::still_empty(words::places(gaps))),
        }
    };
    let board = move || {
        group("", views![board(table, start.gaps, None, attempt), text("note how", words::how_to_fill())])
    };
    Ask::new(title, brief, hints, board).checked_by(check)
}

impl Challenge for Border {
    fn title() -> Html {
        words::border()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let gaps = Places::such_that(Place::is_border);
        let answer = words::border_worked(words::face_up_among(magician::add_border(self.theirs), gaps));
        let judge = move |grid: Grid| {
            let after = grid.turning(self.turned);
            let result = match magician::read(after) {
                Reading::Turned(place) if place == self.turned => words::you_find_it(),
                Reading::Turned(place) => words::you_would_name(words::place(place)),
                _ => words::you_cannot_find_it(),
            };
            let picture = Table { theirs: self.turned.into(), ..Table::counted(after) }.still();
            let trial = trial(words::then_they_turn(words::place(self.turned)), result, picture);
            evenness(grid, (words::trap_set(), words::trap_set_detail()), trial)
        };
        let start = Table { gaps, ..Table::of(self.theirs.cut_to(SIDE, SIDE)) };
        let hints = [words::border_nudge(), words::border_hint(), answer];
        filling(attempt, (words::border_title(), words::border_brief()), hints, start, judge)
    }
}

impl Challenge for Find {
    fn title() -> Html {
        words::find()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let point = move |pointed: Place| {
            let even = even_line(self.table, pointed);
            let (right, name) = (pointed == self.turned, words::place(pointed));
            let picture = Table { claim: Some(pointed), ..Table::counted(self.table) }.still();
            let reply = if right { words::they_gasp() } else { words::they_deny() };
            let trial = trial(words::you_point_to(&name), reply, picture);
            let verdict = Verdict::of(self.mark(pointed), trial, |mark| match (mark, even) {
                (Mark::Slip(slip), _) => words::find_slip(slip),
                (_, Some(line)) => (
                    words::pointed_to_an_even_line(),
                    words::even_detail(words::line(line), self.table.count(line)),
                ),
                (_, None) => (words::found(), words::reading(self.table)),
            });
            attempt.answer(name, verdict);
        };
        let hints = [words::find_nudge(), words::find_hint(), words::reading(self.table)];
        let board = move || on_baize(Table::of(self.table).view(Places::everything(), Press::Answers, point));
        Ask::new(words::find_title(), words::find_brief(), hints, board)
    }
}

impl Challenge for Unseen {
    fn title() -> Html {
        words::unseen()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (table, first) = (saved(Table::of(self.table.turning(self.first))), words::place(self.first));
        let check = move || {
            let grid = table.get().grid;
            let theirs = grid.changes_from(self.table);
            if theirs.count() != Self::TURNS {
                return attempt.remind(words::turn_four(theirs.count()));
            }
            let says = match magician::read(grid) {
                Reading::Untouched => words::rival_fooled(),
                _ => words::rival_notices(),
            };
            let trial = trial(words::rival_looks(), says, Table { theirs, ..Table::counted(grid) }.still());
            attempt.answer(
                words::places(theirs),
                evenness(grid, (words::went_unseen(), words::unseen_detail()), trial),
            );
        };
        let worked = words::unseen_worked(&first, words::places(self.one_answer()));
        let hints = [words::unseen_nudge(&first), words::unseen_hint(), worked];
        let board =
            move || board(table, Places::everything().toggling(self.first), Some(self.table), attempt);
        Ask::new(words::unseen_title(), words::unseen_brief(first), hints, board)
            .playing(common::you_are_the_spectator())
            .checked_by(check)
    }
}

impl Challenge for Fallen {
    fn title() -> Html {
        common::repair()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let step = |(gap, line)| {
            let says = if self.table.is_up(gap) { words::must_be_up } else { words::must_be_down };
            says(words::line(line), words::place(gap))
        };
        let worked = joined(self.working().into_iter().map(step), " ");
        let judge = |grid: Grid| {
            let (rows, columns) = grid.oddness();
            let trial =
                trial(words::you_count(), words::odd_tally(rows, columns), Table::counted(grid).still());
            evenness(grid, (words::mended(), words::mended_detail()), trial)
        };
        let start = Table { gaps: self.gaps, ..Table::of(self.table) };
        let hints = [words::fallen_nudge(), words::fallen_hint(), worked];
        filling(attempt, (words::fallen_title(), words::fallen_brief()), hints, start, judge)
    }
}

//! The run that Why it works retells; and under Go further, the columns, the funnel, the swap, and every case.

use super::pictures::{self, GAP, MIRROR, TOTAL};
use super::words;
use crate::engine::reverse_add::{WIDTH, Working, formula, magician};
use crate::lesson::every_case::EveryCase;
use crate::lesson::prelude::*;
use crate::lesson::words as common;
use crate::props::paper::{Cell, Emphasis, column_sum, written};

/// The student's own number, if they typed it. One worked on paper is never known.
pub static RUN: OwnRun<u32> = OwnRun::or_example(|| 732);

pub fn retold() -> Working {
    Working::from(RUN.get())
}

pub fn beginning() -> Html {
    let working = retold();
    let (start, gap) = (written(&working.start), written(&working.gap.answer));
    if RUN.is_own() { words::own_beginning(start, gap) } else { words::example_beginning(start, gap) }
}

/// The two sums, a column at a time, for any number.
pub fn columns() -> View {
    const COLUMNS: usize = 2 * WIDTH;
    let (entry, worked) = (Entry::new("own-number"), saved(COLUMNS));
    let start = saved(RUN.get());
    let retell = move || match entry.read(100, 999).map(Working::from) {
        Some(working) if working.has_equal_ends() => entry.refuse(words::equal_ends(written(&working.start))),
        Some(working) => start.set(working.start.value()),
        None => {}
    };
    let commentary = move || commentary(&Working::from(start.get()), worked.get());
    narrate_changes(commentary);
    live(move || {
        let (mut rows, done) = (pictures::rows_with_jottings(&Working::from(start.get())), worked.get());
        let hide = |cells: &mut Vec<Cell>, written: usize| {
            cells.iter_mut().rev().skip(written).for_each(|cell| *cell = Cell::Blank)
        };
        hide(&mut rows[GAP].cells, done);
        hide(&mut rows[MIRROR].cells, if done > WIDTH { WIDTH } else { 0 });
        hide(&mut rows[TOTAL].cells, if done == COLUMNS { WIDTH + 1 } else { done.saturating_sub(WIDTH) });
        for (row, shown) in [(0, done), (TOTAL, (done + 1).saturating_sub(WIDTH))] {
            rows[row].jottings.iter_mut().skip(shown).for_each(|jotting| *jotting = Html::default());
        }
        if done == COLUMNS {
            rows[TOTAL].emphasis = Emphasis::Magic;
        }
        let label = if done == COLUMNS { words::column_by_column() } else { words::next_column() };
        let content = views![
            markup("picture", column_sum(&rows)),
            text("outcome steady", commentary()),
            group("actions", views![button(label, move || worked.set(done % COLUMNS + 1)).main().repeats()]),
            entry.number_field(words::try_your_own(), retell),
            button(common::use_this_number(), retell),
        ];
        numbered_figure(words::columns_title(), None::<View>, content)
    })
}

/// What happens in the column that has just been worked, from 1 to 6.
fn commentary(working: &Working, column: usize) -> Html {
    let ((top, bottom), gap) = (working.pair(), &working.gap.answer);
    let (first, last) = gap.ends();
    match column {
        1 => words::ones_borrow(top.column(0), bottom.column(0), top.column(0) + 10, last),
        2 => words::tens_borrow(top.column(1) + 9, bottom.column(1), gap.column(1)),
        3 => words::hundreds_left(top.column(2) - 1, bottom.column(2), first),
        4 => words::ones_add(last, first, last + first),
        5 => words::tens_add(gap.column(1), 2 * gap.column(1)),
        _ => words::hundreds_add(written(&working.start), first, last, written(&working.total.answer)),
    }
}

/// All 900 numbers, pouring through their gaps into one total.
pub fn funnel() -> View {
    let guess = Guess::default();
    let mut counts = [0; 10];
    (100..1000).for_each(|start| counts[Working::from(start).gap.answer.value() as usize / 99] += 1);
    live(move || {
        let (mut svg, all) = (Svg::default(), words::all_the_numbers(counts.iter().sum::<i32>()));
        svg.label("mid strong", (164, 13), &all);
        let picture = if guess.is_made() {
            pour(&mut svg, counts);
            let each =
                pictures::gaps().zip(&counts[1..]).map(|(gap, count)| words::reach(count, written(&gap)));
            svg.finish(256, words::funnel_says(list(each), counts[0]))
        } else {
            // One bar, since its parts could be counted.
            svg.rect("s-secret thin", (14, 22), (300, 22));
            svg.finish(50, all)
        };
        let reason = words::funnel_reason(written(&retold().start));
        let below = guess.view(words::funnel_question(), &words::FUNNEL_GUESSES, 0, reason);
        numbered_figure(words::funnel_title(), guess.again(), views![markup("picture", picture), below])
    })
}

/// `counts` says how many numbers have ends that are 0 apart, 1 apart, and so on.
fn pour(svg: &mut Svg, counts: [i32; 10]) {
    let mine = retold().gap.answer.value() as usize / 99;
    let x = |apart: usize| 16 + 33 * apart as i32;
    let mut left = 14;
    for (apart, count) in counts.into_iter().enumerate() {
        let (right, to) = (left + count / 3, x(apart));
        let class = if apart == 0 { "s-wanted" } else { "s-secret thin" };
        svg.rect(class, (left, 22), (right - left, 22));
        let band =
            html!("M{0} 44C{0} 84 {2} 74 {2} 114h8C{3} 74 {1} 84 {1} 44z", left, right, to - 4, to + 4);
        svg.path(if apart == mine { "s-theirs" } else { "s-band" }, band);
        svg.label("mid halo", (to, 108), count);
        svg.rect(class, (to - 15, 114), (31, 26));
        svg.numeral("t-secret", (to, 127), 14, written(&pictures::gap_for(apart)));
        let end = if apart == 0 { (to, 208) } else { (160 + 4 * apart as i32, 208) };
        svg.layer("drawn", |svg| {
            svg.thread(if apart == mine { "l-followed" } else { "l-thread" }, (to, 140), end)
        });
        left = right;
    }
    svg.numeral("t-soft", (x(0), 222), 20, 0);
    svg.label("", (0, 250), words::equal_ends_label());
    svg.rect("s-magic", (136, 206), (88, 40));
    svg.numeral("t-brass", (180, 226), 28, magician::PREDICTION);
}

/// Why the gap is so many 99s: the ends as hundred-squares and single counters, before and after the flip.
pub fn swap() -> View {
    let (first, last) = retold().pair().0.ends();
    let (first, last) =
        (Dial::new("swap-first", first.into(), (0, 9)), Dial::new("swap-last", last.into(), (0, 9)));
    let outcome = move || match first.get().abs_diff(last.get()) {
        0 => words::swap_nothing(),
        apart => words::swap_outcome(apart, formula::gap(first.get() as u8, last.get() as u8)),
    };
    narrate_changes(outcome);
    live(move || {
        let (more, fewer) = (first.get().max(last.get()) as i32, first.get().min(last.get()) as i32);
        let mut svg = Svg::default();
        for (y, holds, hundreds, ones) in [
            (20, words::larger_holds(more, fewer), more, fewer),
            (92, words::smaller_holds(fewer, more), fewer, more),
        ] {
            svg.label("", (0, y - 7), holds);
            for index in 0..hundreds {
                let (x, class) = (36 * index + 1, if index < fewer { "s-card" } else { "s-secret" });
                svg.rect(class, (x, y), (32, 32));
                svg.numeral(if index < fewer { "t-soft" } else { "t-secret" }, (x + 16, y + 16), 13, 100);
            }
            for index in 0..ones {
                svg.circle(if index < fewer { "s-card" } else { "s-theirs" }, (36 * index + 17, y + 42), 5);
            }
        }
        for index in fewer..more {
            svg.tile((36 * index + 17, 166), 15, 99);
        }
        let content = views![
            first.view(words::first_digit()),
            last.view(words::last_digit()),
            markup("picture", svg.finish(184, words::swap_says(more, fewer))),
            text("outcome", outcome()),
        ];
        numbered_figure(words::swap_title(), None::<View>, content)
    })
}

/// Case `n` is the number `100 + n`, and its outcome is the total.
pub static EVERY_CASE: EveryCase = EveryCase {
    title: words::every_case_title,
    cases: 900,
    batch: 30,
    act: |case| Working::from(100 + case as u32).total.answer.value(),
    picture: grid,
    summary: |totals| {
        let allowed =
            (100..).take(totals.len()).filter(|&start| !Working::from(start).has_equal_ends()).count();
        words::every_case_summary(reaching(totals, magician::PREDICTION), allowed, reaching(totals, 0))
    },
};

fn reaching(totals: &[u32], total: u32) -> usize {
    totals.iter().filter(|&&reached| reached == total).count()
}

/// A block for each hundred, a row for each ten.
fn grid(totals: &[u32]) -> Html {
    let corner = |block: i32| (4 + block % 3 * 110, 18 + block / 3 * 120);
    let mut svg = Svg::default();
    svg.cells(900, |case| {
        let ((x, y), case_in_block) = (corner(case as i32 / 100), case as i32 % 100);
        let class = match totals.get(case) {
            None => "s-waiting",
            Some(&magician::PREDICTION) => "s-magic thin",
            Some(0) => "s-ink",
            Some(_) => "s-slip",
        };
        (class, (x + case_in_block % 10 * 10, y + case_in_block / 10 * 10))
    });
    for block in 0..9 {
        svg.label(
            "",
            (corner(block).0, corner(block).1 - 4),
            words::block(100 * block + 100, 100 * block + 199),
        );
    }
    svg.finish(
        358,
        words::grid_says(totals.len(), reaching(totals, magician::PREDICTION), reaching(totals, 0)),
    )
}

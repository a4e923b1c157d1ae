//! Try it: the prediction is sealed when only one of the five rows exists.

use super::why::RUN;
use super::{pictures, words};
use crate::engine::digits::Digits;
use crate::engine::predicted_sum::{CLASSIC, add_up, magician};
use crate::engine::typed;
use crate::lesson::prelude::*;
use crate::lesson::show::{Moment, Steps};
use crate::lesson::words as common;
use crate::props::colours::reveal;
use crate::props::envelope::Envelope;
use crate::props::paper::{Emphasis, Row, column_sum, props_on_desk, written};

const TURNS: usize = 3;
const TOTAL_WIDTH: usize = CLASSIC.digits() + 1;
const TOTALS: (u32, u32) = (0, 9_999_999);

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Phase {
    #[default]
    Writing,
    OnPad,
    /// The pad checks their total, before the envelope is opened.
    Unsure,
    Opened,
    Checking,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Play {
    theirs: Vec<u32>,
    /// Fixed as soon as the first number is written.
    sealed: Option<u32>,
    /// The student's total, if they typed it. The magician never gets it.
    total: Option<u32>,
    phase: Phase,
}

#[derive(Clone, Copy)]
struct Show {
    steps: Steps<Play>,
    entry: Entry,
    envelope: Envelope,
}

pub fn figure() -> View {
    let steps = Steps::<Play>::resume();
    let show = Show {
        steps,
        entry: steps.field(Entry::lasting("row").explaining(words::too_long)),
        envelope: Envelope::new(move || _ = steps.now()),
    };
    steps.on_change(move || {
        let Play { theirs, phase, .. } = steps.now();
        if let Ok(all) = theirs[..].try_into() {
            RUN.set((phase != Phase::Checking).then_some(all));
        }
    });
    steps.figure(TURNS + 1, move |play| show.moment(play))
}

impl Play {
    fn rows(&self, typing: &str) -> Vec<Row> {
        let total = match (self.total, self.phase) {
            (Some(total), _) => Row::of(&Digits::decimal(total, 1)),
            (_, Phase::OnPad | Phase::Checking) => {
                Row::being_written(&typed::digits(typing).unwrap_or_default(), TOTAL_WIDTH)
            }
            _ => Row::blank(TOTAL_WIDTH),
        };
        let written = magician::perform(CLASSIC, &self.theirs);
        let mut rows = pictures::rows(CLASSIC, &written, total, words::AS_SPECTATOR);
        if self.theirs.len() < TURNS {
            rows[written.len()].emphasis = Emphasis::Secret;
        }
        rows
    }
}

impl Show {
    fn at_desk(self, play: &Play, patter: Html) -> Moment {
        let props = play
            .sealed
            .map(|sealed| self.envelope.sealed(sealed, words::sealed_after_one()))
            .unwrap_or_default();
        let bar = play.theirs.len() + 1;
        Moment::new(bar, common::step_of(bar, TURNS + 1), patter)
            .showing(props_on_desk(column_sum(&play.rows(&self.entry.text())), props))
    }

    /// Reads the field as a total, and goes on to `phase` with it.
    fn total_then(self, play: &Play, phase: Phase) -> impl Fn() + Clone + Send + Sync + 'static {
        let play = play.clone();
        move || {
            self.entry
                .read(TOTALS.0, TOTALS.1)
                .into_iter()
                .for_each(|total| self.steps.go(Play { total: Some(total), phase, ..play.clone() }))
        }
    }

    fn moment(self, play: Play) -> Moment {
        let (steps, turn) = (self.steps, play.theirs.len());
        match (play.phase, play.total) {
            (Phase::Writing, _) if turn < TURNS => self.writing(play),
            (Phase::Writing, total) => {
                let (on_pad, opened) = (
                    Play { phase: Phase::OnPad, ..play.clone() },
                    Play { phase: Phase::Opened, ..play.clone() },
                );
                let unsure = Play { phase: Phase::Unsure, ..play.clone() };
                let pad = match total {
                    None => button(common::work_it_out_here(), move || steps.go(on_pad.clone())),
                    Some(_) => button(common::check_my_sums(), move || steps.go(unsure.clone())),
                };
                let open = button(common::open_it(), move || steps.reveal(opened.clone())).primary();
                let reply = written(&magician::reply(&CLASSIC.row(play.theirs[TURNS - 1])));
                let moment = self.at_desk(
                    &play,
                    if total.is_some() { words::remember_it() } else { words::add_them_up(reply) },
                );
                moment.noting(words::say_it_aloud()).closing(group("actions", views![pad, open]))
            }
            (Phase::Unsure, total) => {
                let sum = add_up(&magician::perform(CLASSIC, &play.theirs));
                let (opened, afresh) = (
                    Play { phase: Phase::Opened, ..play.clone() },
                    Play { phase: Phase::OnPad, total: None, ..play.clone() },
                );
                match sum.first_misfit(total.unwrap_or_default()) {
                    None => self
                        .at_desk(&play, words::remember_it())
                        .noting(common::sums_are_right())
                        .closing(button(common::open_it(), move || steps.reveal(opened.clone())).primary()),
                    Some(column) => self
                        .at_desk(&play, html!("{}", words::COLUMN_MISFITS[column]))
                        .noting(words::add_it_again())
                        .closing(button(common::fix_it(), move || steps.go(afresh.clone())).primary()),
                }
            }
            (Phase::OnPad, _) => {
                let submit = self.total_then(&play, Phase::Writing);
                self.at_desk(&play, words::from_the_right()).on_keypad(
                    self.entry,
                    words::your_total(),
                    submit,
                )
            }
            (Phase::Opened, _) if steps.is_hushed() => {
                self.at_desk(&play, words::hush()).closing(steps.animation.skip_button())
            }
            (Phase::Opened, _) => {
                let (sealed, told) =
                    (play.sealed.unwrap_or_default(), vec![words::only_told(play.theirs[0])]);
                Moment::new(TURNS + 1, common::the_envelope(), words::i_wrote(sealed))
                    .showing(props_on_desk(
                        column_sum(&play.rows("")),
                        views![Envelope::opened(reveal(sealed), words::sealed_after_one())],
                    ))
                    .revealing(
                        steps
                            .after_reveal(told, Play { phase: Phase::Checking, ..play.clone() })
                            .missed(play.total.is_some_and(|total| total != sealed)),
                    )
            }
            (Phase::Checking, None) => Moment::new(TURNS + 1, common::the_envelope(), words::which_total())
                .showing(props_on_desk(column_sum(&play.rows(&self.entry.text())), Vec::new()))
                .typing(
                    self.entry,
                    words::your_total(),
                    common::check_this_line(),
                    self.total_then(&play, Phase::Checking),
                ),
            (Phase::Checking, Some(total)) => explanation(&play.theirs, total).closing(steps.try_again()),
        }
    }

    fn writing(self, play: Play) -> Moment {
        let patter = match play.theirs[..] {
            [] => words::write_a_number(),
            [_] => words::sealed_write_another(),
            [.., last] => words::mine_and_another(written(&magician::reply(&CLASSIC.row(last)))),
        };
        let moment = self.at_desk(&play, patter);
        let write = move || {
            let Some(number) = self.entry.read(0, CLASSIC.nines()) else { return };
            let theirs = [&play.theirs[..], &[number]].concat();
            self.steps.go(Play {
                theirs,
                sealed: play.sealed.or(Some(magician::predict(CLASSIC, number))),
                ..play.clone()
            });
        };
        moment.typing(self.entry, words::your_number(), common::write_it_down(), write)
    }
}

/// The first column, from the right, that the student's total does not fit.
fn explanation(theirs: &[u32], total: u32) -> Moment {
    let written = magician::perform(CLASSIC, theirs);
    let (sum, mut rows) = (add_up(&written), pictures::added(CLASSIC, &written, words::AS_SPECTATOR));
    let carried = |column: usize| {
        column.checked_sub(1).and_then(|before| sum.columns.get(before)).map_or(0, |before| before / 10)
    };
    rows[written.len()].jottings = (0..sum.columns.len())
        .map(|column| if carried(column) > 0 { html!("{}", carried(column)) } else { Html::default() })
        .collect();
    let (patter, detail) = match sum.first_misfit(total) {
        None => (words::but_it_is(total), words::every_column_fits()),
        Some(column) => {
            let made = sum.columns.get(column).copied().unwrap_or(0);
            (html!("{}", words::COLUMN_MISFITS[column]), words::column_detail(made, made % 10))
        }
    };
    Moment::new(TURNS + 1, common::the_envelope(), patter)
        .showing(props_on_desk(column_sum(&rows), Vec::new()))
        .noting(detail)
}

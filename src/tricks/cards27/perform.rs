//! Perform it yourself: the prompter, and "It went wrong".

use super::{pictures, words};
use crate::engine::cards27::mistakes::{Cause, Slip, causes};
use crate::engine::cards27::{CARDS, Destination, ROUNDS, magician};
use crate::engine::piles::Column;
use crate::widgets::handling::{dealing, pick_up_order, stacking_order};
use crate::widgets::prelude::*;
use crate::widgets::prompter::{Prompt, Prompter};
use crate::widgets::went_wrong::{self, report};
use crate::widgets::words as common;

/// What the spectator has said so far.
#[derive(Clone, Copy, Default)]
struct Heard {
    destination: Option<Destination>,
    column: [Option<Column>; ROUNDS],
}

/// The number, then a deal and a gather for each round, then the count.
pub fn prompter() -> View {
    const STEPS: usize = 2 + 2 * ROUNDS;
    let (prompter, heard) = (Prompter::new(STEPS), kept::<Heard>());
    prompter.figure(move |step| {
        let Some(destination) = heard.get().destination.filter(|_| step > 0) else {
            return ask_number(prompter, heard);
        };
        let (round, code) = ((step - 1) / 2, magician::code(destination));
        if round == ROUNDS {
            let place = destination.get();
            let picture = html!("<p class=\"big-number serif\">{}</p>", place);
            return Prompt {
                say: words::say_name_it(place),
                act: words::do_count(place),
                picture,
                ..Prompt::default()
            };
        }
        let Some(theirs) = heard.get().column[round].filter(|_| step % 2 == 0) else {
            return ask_column(prompter, heard, round);
        };
        let gather = code.0[round];
        let name = |column: Column| {
            if column == theirs {
                words::their_column(common::column(column))
            } else {
                words::other_column(common::column(column))
            }
        };
        let [first, second, third] = pick_up_order(theirs, gather).map(name);
        Prompt {
            say: html!("{}", words::GATHER_PATTER[round]),
            act: words::do_gather(first, second, third),
            picture: stacking_order(CARDS / 3, theirs, gather),
            cue: words::gather_cue(pictures::letters(code, Some(round)), common::gather_place(gather)),
            input: None,
        }
    })
}

fn ask_number(prompter: Prompter, heard: RwSignal<Heard>) -> Prompt {
    let call = move |place: usize| {
        heard.set(Heard { destination: Destination::new(place), ..Heard::default() });
        prompter.advance();
    };
    let input = Some(number_grid(words::number_called(), CARDS, call));
    Prompt { say: words::say_call(), act: words::do_call(), input, ..Prompt::default() }
}

fn ask_column(prompter: Prompter, heard: RwSignal<Heard>, round: usize) -> Prompt {
    let option = |column: Column| {
        let point = move || {
            heard.update(|heard| heard.column[round] = Some(column));
            prompter.advance();
        };
        button(html!("{}", common::column_title(column)), point).main().shown()
    };
    Prompt {
        say: html!("{}", words::DEAL_PATTER[round]),
        act: words::do_deal(),
        picture: dealing(CARDS / 3),
        input: Some(named_group(
            "actions options big",
            words::their_answer(),
            Column::ALL.map(option).into(),
        )),
        ..Prompt::default()
    }
}

pub fn went_wrong() -> View {
    went_wrong::figure(
        &[(words::they_called, 1, CARDS as u32), (words::it_was_at, 1, CARDS as u32)],
        |facts| {
            let [called, found] = [facts[0], facts[1]].map(|place| Destination::new(place as usize));
            called.zip(found).map(|(called, found)| diagnose(called, found)).unwrap_or_default()
        },
    )
}

fn diagnose(called: Destination, found: Destination) -> Html {
    let code = magician::code(called);
    let cause = |cause: Cause| match cause {
        Cause::Slip(Slip::ForgotTheOne) => words::cause_forgot(called.get()),
        Cause::Slip(Slip::WrongEnd) => words::cause_wrong_end(),
        Cause::Slip(Slip::UpsideDown) => words::cause_upside_down(),
        Cause::AlwaysFlipped => words::cause_always_flipped(),
        Cause::Flipped(round) => words::cause_flipped(round + 1),
        Cause::Misplaced(round, gather) => words::cause_misplaced(
            round + 1,
            common::gather_place(gather),
            common::gather_place(code.0[round]),
        ),
        Cause::WrongColumn(round) => words::cause_wrong_column(round + 1),
    };
    if called == found {
        return html!("<p>{}</p>", words::cause_the_count(called.get()));
    }
    report(
        causes(called, found).into_iter().map(cause).collect(),
        words::right_code(called.get(), pictures::spoken(code)),
    )
}

//! The prompter's steps for a trick with three columns: deal and ask, gather, and count.

use serde::{Deserialize, Serialize};

use super::ROUNDS;
use crate::declare_state;
use crate::engine::piles::{Column, Gather};
use crate::lesson::perform::prompter::{Prompt, Prompter, Secret};
use crate::lesson::words;
use crate::props::colours::big_number;
use crate::props::piles::handling::{dealing, pick_up_order, stacking_order};
use crate::ui::controls::button::button;
use crate::ui::markup::html::{Html, html};
use crate::ui::runtime::state::trick_state;
use crate::ui::runtime::view::{Shown, named_group};

/// Two for each round, and one for the count.
pub const STEPS: usize = 2 * ROUNDS + 1;

/// The column last pointed to, in each round.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Pointed([Option<Column>; ROUNDS]);
declare_state!(Pointed, "pointed");

/// The `step`th of the [`STEPS`], for a count to `place`. `cue` reminds the performer of one round's gather.
pub fn prompt(
    prompter: Prompter,
    step: usize,
    rows: usize,
    place: usize,
    gathers: [Gather; ROUNDS],
    cue: impl Fn(usize) -> Html,
) -> Prompt {
    let (pointed, round) = (trick_state::<Pointed>(), step / 2);
    if round >= gathers.len() {
        let picture = big_number(place);
        return Prompt { picture, ..Prompt::new(words::say_name_it(), words::do_count(place)) };
    }
    let Some(theirs) = pointed.get().0[round].filter(|_| step % 2 == 1) else {
        let option = |column: Column| {
            let point = move || {
                pointed.update(|pointed| pointed.0[round] = Some(column));
                prompter.advance();
            };
            button(html!("{}", words::column_title(column)), point).main().shown()
        };
        let input =
            Some(named_group("actions options big", words::their_answer(), Column::ALL.map(option).into()));
        return Prompt {
            picture: dealing(rows),
            input,
            ..Prompt::new(html!("{}", words::DEAL_PATTER[round]), words::do_deal(rows))
        };
    };
    let name = |column: Column| {
        if column == theirs {
            words::their_column(words::column(column))
        } else {
            words::other_column(words::column(column))
        }
    };
    let [first, second, third] = pick_up_order(theirs, gathers[round]).map(name);
    let (picture, cue) = (stacking_order(rows, theirs, gathers[round]), cue(round));
    Prompt {
        picture,
        cue,
        ..Prompt::new(html!("{}", words::GATHER_PATTER[round]), words::do_gather(first, second, third))
    }
    .hiding(&[Secret::Act, Secret::Picture])
}

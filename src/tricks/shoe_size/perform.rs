//! Perform it yourself: this year's constants, the prompter, and "It went wrong".

use super::checking::OLDEST;
use super::{pictures, words};
use crate::engine::shoe_size::magician::{self, LARGEST_SIZE};
use crate::engine::shoe_size::mistakes::causes;
use crate::engine::shoe_size::{LINES, Person, Script, Size};
use crate::lesson::perform::prompter::{Prompt, Prompter, Secret};
use crate::lesson::perform::went_wrong::{self, report};
use crate::lesson::prelude::*;
use crate::props::paper::{Emphasis, column_sum};
use crate::ui::markup::html::signed;
use crate::ui::runtime::saved::privately;

/// A number that depends on the year, and so is left blank until the page runs.
pub fn dated(number: fn(Script) -> i32) -> Html {
    html!(
        "<b class=\"dated\">{}</b>",
        pictures::this_year().map_or_else(|| html!("…"), |year| html!("{}", number(Script::classic(year))))
    )
}

/// The total holds an age, so it is never stored. After a reload it is asked for again.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Told {
    #[serde(skip)]
    total: Option<i32>,
}

/// A step for each line, one to hear the total, and the reveal.
pub fn prompter() -> View {
    let prompter = Prompter::new(LINES + 2);
    let (told, entry) =
        (prompter.notes::<Told>(), privately(|| prompter.field(Entry::new("prompt-total").signed())));
    let hear = move |step: usize| {
        if let Some(total) = entry.read_signed(-99_999, 999_999) {
            told.set(Told { total: Some(total) });
            if step == LINES {
                prompter.advance();
            }
        }
    };
    prompter.figure(move |step| match (step, told.get().total.map(|total| (total, magician::read(total)))) {
        (0..LINES, _) => {
            let script = pictures::todays_script();
            let say = if step == 4 {
                words::say_constants(script.constant(true), script.constant(false))
            } else {
                words::say(words::PATTER[step])
            };
            Prompt {
                picture: column_sum(&pictures::rows(&[], step, Emphasis::Secret)),
                ..Prompt::new(say, html!("{}", words::DOING[step]))
            }
        }
        (LINES, _) | (_, None) => Prompt::new(words::say_total(), words::do_total()).typing(
            entry,
            words::their_answer(),
            move || hear(step),
        ),
        (_, Some((total, Ok(reading)))) => {
            let cue = words::claim(pictures::halves(reading.size.halves()), reading.age);
            Prompt {
                picture: pictures::reading(total),
                cue,
                ..Prompt::new(words::say_reveal(), words::do_reveal()).hiding(&[Secret::Act, Secret::Picture])
            }
        }
        (_, Some((total, Err(_)))) => Prompt::new(words::say_impossible(), words::nobody_gets(signed(total))),
    })
}

pub fn went_wrong() -> View {
    privately(diagnosis)
}

fn diagnosis() -> View {
    went_wrong::figure(
        &[
            (words::their_size, 0, LARGEST_SIZE as i32),
            (words::their_age, 0, OLDEST),
            (words::their_total, -99_999, 99_999),
        ],
        |[size, age, total]| {
            let script = pictures::todays_script();
            // They may have used a half size, and the birthday is not known: try each.
            let sizes = [Size::whole(size as u8), Size::and_a_half(size as u8)];
            let mut found = Vec::new();
            for person in sizes
                .into_iter()
                .flat_map(|size| [true, false].map(|had| Person::aged(size, age, script.year, had)))
            {
                for cause in causes(script.year, person, total) {
                    if !found.contains(&cause) && (!person.size.has_half() || total == script.total(person)) {
                        found.push(cause);
                    }
                }
            }
            let right = script.total(Person::aged(sizes[0], age, script.year, true));
            if found.is_empty() && total == right {
                went_wrong::finding(words::nothing_wrong())
            } else {
                report(found.into_iter().map(words::cause).collect(), words::should_be(right))
            }
        },
    )
}

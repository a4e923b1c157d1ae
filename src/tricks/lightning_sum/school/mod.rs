//! School questions on sequences, collecting terms, and multiplying by 11.

pub mod chain;
mod words;

use super::pictures::eleven_lots;
use super::words::lots_say;
use crate::engine::algebra::Collect;
use crate::engine::lightning_sum::carried_on;
pub use crate::engine::lightning_sum::school::{Continue, TimesEleven};
use crate::engine::lightning_sum::school::{ContinueSlip, ElevenSlip};
use crate::lesson::school::pictured;
use crate::lesson::school::prelude::*;
pub use words::HEADLINES;

pub type LikeTerms = Collect<2>;

impl Challenge for Continue {
    fn title() -> Html {
        words::missing_terms()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (terms, gap) = (self.terms.clone(), self.gap);
        let method = match gap {
            0 => words::go_back(terms[3], terms[2], terms[1]),
            1 => words::use_a_letter(terms[0], terms[3], terms[1]),
            _ => words::go_on(terms[2], terms[3], terms[4]),
        };
        let hints = [
            words::look_at_three(),
            method.clone(),
            words::sequence_is(&method, list(carried_on(&terms[..2], terms.len()))),
        ];
        let shown: Vec<Option<u32>> = (0..terms.len())
            .map(|place| Some(terms[place]).filter(|_| !(gap..gap + 2).contains(&place)))
            .collect();
        let blanks = (gap..gap + 2)
            .map(|place| chain::blank(terms.len(), place, words::term(place + 1), terms[place]))
            .collect();
        let problem = Problem { attempt, title: words::fill_the_gaps(), brief: words::the_rule(), hints };
        problem.filled_in(
            move || chain::boxed(&shown),
            blanks,
            999,
            move |given| {
                let theirs = [&terms[..gap], &given, &terms[gap + 2..]].concat();
                let breaks_the_rule =
                    |place: usize| place >= 2 && theirs[place] != theirs[place - 2] + theirs[place - 1];
                Judged {
                    mark: self.mark(given).map(|slip| match slip {
                        ContinueSlip::EqualSteps => (words::equal_steps(), words::steps_grow()),
                        ContinueSlip::Doubled => (words::doubled_each(), words::the_rule()),
                    }),
                    result: match (0..theirs.len()).find(|&place| breaks_the_rule(place)) {
                        Some(place) => {
                            words::does_not_make(theirs[place - 2], theirs[place - 1], theirs[place])
                        }
                        None => words::rule_holds(),
                    },
                    picture: chain::filled(&theirs, breaks_the_rule),
                }
            },
        )
    }
}

impl Challenge for TimesEleven {
    fn title() -> Html {
        words::times_eleven()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (number, tenfold) = (self.0, 10 * self.0);
        let hints = [
            words::ten_and_one(),
            words::ten_lots_are(number, tenfold),
            words::eleven_worked(number, tenfold, self.answer()),
        ];
        let drawn = move |is_worked| {
            let mut svg = Svg::default();
            eleven_lots(&mut svg, number, if is_worked { 2 } else { 0 });
            svg.finish(96, lots_say(number))
        };
        let problem =
            Problem { attempt, title: words::work_out(number), brief: words::in_your_head(), hints };
        problem.typed(pictured(drawn(false)), 999_999, move |given| Judged {
            mark: self.mark(given).map(|slip| match slip {
                ElevenSlip::OnlyTen => (words::only_ten_lots(), words::ten_and_one()),
                ElevenSlip::AddedOne => (words::added_one(), words::a_whole_lot(number)),
                ElevenSlip::NoCarry => (words::lost_a_carry(), words::carry_the_ten(tenfold, number)),
                ElevenSlip::WrittenTwice => (words::wrote_it_twice(), words::only_one_digit()),
            }),
            result: words::divided_back(given, given / 11, given % 11),
            picture: drawn(true),
        })
    }
}

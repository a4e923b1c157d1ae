//! Choose a reply, count a table, and mend a ring.

use super::labs::links;
use super::pictures::{NAMES, Table, row, rows};
use super::words;
use crate::engine::winning_die::Die;
use crate::engine::winning_die::questions::{Count, CountSlip, Mend, MendSlip, Reply, ReplySlip};
use crate::lesson::challenge::Kind;
use crate::lesson::school::pictured;
use crate::lesson::school::prelude::*;

pub static KINDS: [Kind; 3] = [Kind::of::<Reply>(), Kind::of::<Count>(), Kind::of::<Mend>()];

fn table(dice: [Die; 2], colours: [usize; 2]) -> Table {
    Table { dice, colours, corner: (0, 0), pitch: 26 }
}

/// The wins, as a product for each pair of numbers that makes some.
fn counted([mine, theirs]: [Die; 2]) -> Html {
    let beaten = |number: u8| theirs.0.into_iter().filter(|&face| face < number).count();
    let parts = mine.kinds().into_iter().filter(|&(number, _)| beaten(number) > 0);
    html!(
        "{} = {}",
        joined(parts.map(|(number, faces)| html!("{} × {}", faces, beaten(number))), " + "),
        mine.wins_against(theirs)
    )
}

impl Challenge for Reply {
    fn title() -> Html {
        words::reply()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let Self { theirs, others } = self;
        let worked =
            words::reply_worked(list(others.map(|die| die.wins_against(theirs))), NAMES[self.answer() + 1]);
        let hints = [words::reply_nudge(), words::how_to_count(), worked];
        let problem = Problem { attempt, title: words::reply_title(), brief: words::reply_brief(), hints };
        let labels = NAMES[1..].iter().map(|name| words::take(*name)).collect();
        problem.picking(rows(&[&[theirs][..], &others].concat()), labels, move |place| Judged {
            mark: self.mark(place).map(|slip| match slip {
                ReplySlip::WrongWayRound => (words::that_one_loses(), words::how_to_count()),
                ReplySlip::HighestTotal => (words::went_by_the_total(), words::only_higher_counts()),
            }),
            result: words::wins_of(NAMES[place + 1], others[place].wins_against(theirs)),
            picture: table([others[place], theirs], [place + 1, 0]).picture(true),
        })
    }
}

impl Challenge for Count {
    fn title() -> Html {
        words::count()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let hints = [words::count_nudge(), words::how_to_count(), words::count_worked(counted(self.0))];
        let problem = Problem { attempt, title: words::count_title(), brief: words::count_brief(), hints };
        problem.typed(pictured(table(self.0, [0, 1]).picture(false)), 36, move |given| Judged {
            mark: self.mark(given).map(|slip| match slip {
                CountSlip::TheOthers => (words::counted_the_other(), words::count_nudge()),
                CountSlip::RepeatsIgnored => (words::repeats_ignored(), words::every_face_counts()),
                CountSlip::WithDraws => (words::counted_draws(), words::must_be_higher()),
            }),
            result: words::you_counted(given),
            picture: table(self.0, [0, 1]).picture(true),
        })
    }
}

impl Challenge for Mend {
    fn title() -> Html {
        words::mend()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (mut svg, mut says, blank) = (Svg::default(), Vec::new(), self.blank.0);
        for (place, three) in self.numbers.into_iter().enumerate() {
            let shown = |face: usize| {
                if (place, face / 2) == self.blank { html!("?") } else { html!("{}", three[face / 2]) }
            };
            row(&mut svg, place, 21 + 42 * place as i32, std::array::from_fn(shown));
            says.push(words::die_has(NAMES[place], joined((0..6).map(shown), ", ")));
        }
        let [before, die, next] = [2, 0, 1].map(|on| NAMES[(blank + on) % 3]);
        let worked = words::mend_worked(self.answer(), links(&self.with(self.answer())));
        let hints = [words::mend_nudge(die, next, before), words::mend_hint(), worked];
        let problem =
            Problem { attempt, title: words::mend_title(), brief: words::mend_brief(Self::HIGHEST), hints };
        problem.typed(pictured(svg.finish(126, joined(says, " "))), Self::HIGHEST.into(), move |given| {
            Judged {
                mark: self.mark(given as u8).map(|slip| match slip {
                    MendSlip::TooLow => (words::too_low(), words::does_not_beat(die, next)),
                    MendSlip::TooHigh => (words::too_high(), words::does_not_beat(before, die)),
                }),
                result: links(&self.with(given as u8)),
                picture: rows(&self.with(given as u8)),
            }
        })
    }
}

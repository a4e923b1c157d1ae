//! Follow a path, find a start that escapes, choose the best rules, and find a miscounted hop.

use super::table::{Marks, pressable, two_paths};
use super::{charts, words};
use crate::engine::kruskal_count::mistakes::first_misstep;
use crate::engine::kruskal_count::odds::{Tally, escapes};
use crate::engine::kruskal_count::questions::{Caught, Escape, Follow, Odds, OddsSlip, SHORT_ROW, Stumble};
use crate::engine::kruskal_count::{STARTS, Spread, magician};
use crate::engine::question::{Blame, Mark};
use crate::lesson::challenge::{Ask, Attempt, Challenge, Kind, Verdict, trial};
use crate::lesson::prelude::*;
use crate::lesson::words as common;

pub static KINDS: [Kind; 4] =
    [Kind::of::<Follow>(), Kind::of::<Stumble>(), Kind::of::<Odds>(), Kind::of::<Escape>()];

/// A short deal, whose cards are big enough to press.
fn short_board(spread: &Spread, card: impl Fn(usize) -> View) -> View {
    group("baize stage", views![group("hop-table", views![pressable(spread, SHORT_ROW, card)])])
}

fn short_picture(spread: &Spread, marks: Marks) -> Html {
    marks.still(spread, SHORT_ROW)
}

impl Challenge for Follow {
    fn title() -> Html {
        words::follow()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (spread, marked) = (self.spread(), saved(1_u32 << self.start));
        let path = move || (0..32).filter(|place| marked.get() >> place & 1 == 1).collect::<Vec<usize>>();
        let check = move || {
            let (spread, path) = (self.spread(), path());
            if path.len() == 1 {
                return attempt.remind(words::mark_some());
            }
            let (mark, end) = (self.mark(&path), path[path.len() - 1]);
            let misstep = first_misstep(&spread, &path);
            let at = misstep.unwrap_or(end);
            let picture =
                short_picture(&spread, Marks { mine: &path, counting: Some(at), ..Marks::default() });
            let ends = words::ends_on(common::card(spread.cards()[end]));
            let detail = words::hop(&spread, at);
            let verdict = Verdict::of(mark, trial(words::your_path(), ends, picture), |mark| match mark {
                Mark::Right => (words::followed(), detail),
                Mark::Slip(slip) => (words::slip(slip), detail),
                Mark::Wrong if at == end => (words::stopped_early(), detail),
                Mark::Wrong if spread.hop(at).is_none() => (words::went_past_the_end(), detail),
                Mark::Wrong => (words::miscounted(), detail),
            });
            attempt.answer(words::places(&path), verdict);
        };
        let board = move || {
            let (spread, path) = (self.spread(), path());
            let marks = Marks { mine: &path[..1], ..Marks::default() };
            short_board(&spread, |place| {
                let face = spread.cards()[place];
                let toggle = move || {
                    marked.update(|marked| *marked ^= 1 << place);
                    env().narrate(match marked.get() >> place & 1 {
                        1 => words::now_marked(common::card(face)),
                        _ => words::now_unmarked(common::card(face)),
                    });
                    attempt.reopen();
                };
                let card = marks.card(&spread, place);
                if place <= self.start {
                    return markup("", card);
                }
                button(card, toggle).class("hop-pick").pressed(path.contains(&place)).shown()
            })
        };
        let hints =
            [words::worths(), words::hop(&spread, self.start), words::whole_path(&spread, self.start)];
        let brief = words::follow_brief(common::card(spread.cards()[self.start]));
        Ask::new(words::follow_title(), brief, hints, board).checked_by(check)
    }
}

impl Challenge for Escape {
    fn title() -> Html {
        words::escape()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let start_on = move |number: usize| {
            let (spread, start) = (self.spread(), number - 1);
            let paths = two_paths(&spread, &spread.path(magician::START), &spread.path(start));
            let trial = trial(
                words::from_card(number),
                words::ends_on(common::card(spread.cards()[spread.end(start)])),
                paths,
            );
            let detail = words::fate(&spread, start);
            let verdict = Verdict::of(self.mark(start), trial, |mark| match mark {
                Mark::Right => (words::got_away(), detail),
                Mark::Slip(Caught::AtOnce) => (words::caught_at_once(), detail),
                Mark::Slip(Caught::At(_)) | Mark::Wrong => (words::caught_later(), detail),
            });
            attempt.answer(number, verdict);
        };
        let board = move || {
            let spread = self.spread();
            let marks = Marks { mine: &spread.path(magician::START), ..Marks::default() };
            let table = group("baize stage", views![marks.offering_starts(&spread, start_on)]);
            let starts = group("hop-starts", views![number_grid(words::your_start(), STARTS, start_on)]);
            group("", views![table, starts])
        };
        let spread = self.spread();
        let free = escapes(&spread).next().expect("the deal was drawn to have an escape");
        let hints = [
            words::escape_nudge(),
            words::escape_hint(),
            html!("{} {}", words::fates(&spread), words::whole_path(&spread, free)),
        ];
        Ask::new(words::escape_title(), words::escape_brief(), hints, board)
    }
}

impl Challenge for Odds {
    fn title() -> Html {
        words::odds()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let choose = move |chosen: usize| {
            let rules = self.offered[chosen];
            let rows = self.offered.map(|rules| (words::rules(rules), Tally::sample(rules, Self::DECKS)));
            let result = words::yours_worked(words::percent(rows[chosen].1.rate()));
            let trial = trial(words::deals_each(Self::DECKS), result, charts::gauges(&rows, chosen));
            let verdict = Verdict::of(self.mark(rules), trial, |mark| match mark {
                Mark::Right => (words::best_odds(), words::odds_hint()),
                Mark::Slip(OddsSlip::LongHops) => (words::long_hops(), words::long_hops_detail()),
                Mark::Slip(OddsSlip::FewCards) | Mark::Wrong => {
                    (words::few_cards(), words::few_cards_detail())
                }
            });
            attempt.answer(words::rules(rules), verdict);
        };
        let board = move || {
            let offers =
                self.offered.map(|rules| html!("<b>{}</b>{}", words::rules(rules), charts::strides(rules)));
            pick_one("hop-offers", words::the_rules(), offers, choose)
        };
        let hints = [words::odds_nudge(), words::odds_hint(), words::odds_worked(words::rules(self.best))];
        Ask::new(words::odds_title(), words::odds_brief(), hints, board)
    }
}

impl Challenge for Stumble {
    fn title() -> Html {
        common::repair()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let spread = self.spread();
        let worked = words::stumble_worked(words::hop(&spread, self.faulty));
        let hints = [words::stumble_nudge(), words::worths(), worked];
        let board = move || {
            let marks = Marks { theirs: &self.path, ..Marks::default() };
            short_board(&spread, |place| match self.path.windows(2).find(|hop| hop[0] == place) {
                Some(&[_, landing]) => {
                    let question = self.clone();
                    let blame = move || attempt.answer(place + 1, blaming(&question, place, landing));
                    button(marks.card(&spread, place), blame).class("hop-pick").shown()
                }
                _ if self.path.last() == Some(&place) => {
                    let remind = move || attempt.remind(words::no_hop_from_there());
                    button(marks.card(&spread, place), remind).class("hop-pick").shown()
                }
                _ => markup("", marks.card(&spread, place)),
            })
        };
        Ask::new(words::stumble_title(), words::stumble_brief(), hints, board)
    }
}

fn blaming(question: &Stumble, place: usize, landing: usize) -> Verdict {
    let (spread, mark) = (question.spread(), question.mark(place));
    let picture =
        short_picture(&spread, Marks { theirs: &question.path, counting: Some(place), ..Marks::default() });
    let trial =
        trial(words::counted_again(), words::they_hopped(landing - place, spread.worth(place)), picture);
    let detail = words::they_landed(words::hop(&spread, place), common::card(spread.cards()[landing]));
    Verdict::of(mark, trial, |mark| match mark {
        Mark::Right => (words::found_the_bad_hop(), detail),
        Mark::Slip(Blame::TooEarly) => (common::blamed_too_early(), detail),
        Mark::Slip(Blame::TooLate) | Mark::Wrong => (common::blamed_too_late(), detail),
    })
}

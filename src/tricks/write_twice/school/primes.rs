//! Pick out the primes.

use super::{Primes, words};
use crate::engine::factors::{is_prime, primes_of};
use crate::engine::write_twice::school::PrimeSlip;
use crate::lesson::school::prelude::*;

/// What a prime is: seven counters make only a line, and six make a rectangle.
fn lines_and_rectangles() -> Html {
    let mut svg = Svg::default();
    (0..7).for_each(|counter| svg.circle("s-secret thin", (30 + 18 * counter, 24), 7));
    (0..6).for_each(|counter| {
        svg.circle("s-secret thin", (226 + 18 * (counter % 3), 12 + 18 * (counter / 3)), 7)
    });
    svg.label("mid", (84, 56), words::seven_is_prime());
    svg.label("mid", (244, 56), words::six_is_not());
    svg.finish(62, words::counters_say())
}

impl Challenge for Primes {
    fn title() -> Html {
        words::prime_or_not()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let reason = |number: u32| match primes_of(number)[..] {
            [] => words::one_factor(),
            [_] => words::only_itself(number),
            [smallest, ..] => html!("{} × {}", smallest, number / smallest),
        };
        let not_prime = self.0.into_iter().filter(|&number| number > 1 && !is_prime(number));
        let worked = words::primes_worked(
            list(self.0.into_iter().filter(|&number| is_prime(number))),
            list(not_prime.map(|number| html!("{} = {}", number, reason(number)))),
        );
        let tried = (2..=self.0[5].isqrt().max(3)).filter(|&trial| is_prime(trial));
        let hints = [words::exactly_two_factors(), words::try_dividing(list(tried)), worked];
        let problem =
            Problem { attempt, title: words::which_are_prime(), brief: words::choose_every_prime(), hints };
        let candidates =
            self.0.map(|number| Candidate { label: html!("{}", number), reason: reason(number) });
        problem.choosing(lines_and_rectangles(), candidates.into(), self.answer(), move |chosen| {
            self.mark(chosen).map(|slip| match slip {
                PrimeSlip::AllOdd => (words::took_every_odd(), words::odd_may_split()),
                PrimeSlip::TookOne => (words::took_one(), words::exactly_two_factors()),
                PrimeSlip::LeftOutTwo => (words::left_out_two(), words::exactly_two_factors()),
                PrimeSlip::TooFewTried => (words::tried_too_few(), words::try_seven_too()),
            })
        })
    }
}

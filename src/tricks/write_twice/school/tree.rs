//! Write a number as a product of primes, on a tree that grows as they are chosen.

use super::super::pictures::{self, prime};
use super::{FactorTree, words};
use crate::engine::factors::{is_prime, primes_of};
use crate::engine::write_twice::school::TreeSlip;
use crate::lesson::school::prelude::*;
use crate::props::paper::rub_out_key;

/// Not all of them are prime.
const KEYS: [u32; 9] = [2, 3, 4, 5, 6, 7, 9, 11, 13];
const MOST_FACTORS: usize = 6;

/// From one level of the tree to the next.
const DROP: i32 = 42;

/// One side of the first split, and the factors that have been taken from it.
struct Branch {
    start: u32,
    taken: Vec<u32>,
}

impl Branch {
    fn rest(&self) -> u32 {
        self.start / self.taken.iter().product::<u32>()
    }

    /// Each factor goes down to the left, and what is left of the number goes to the right.
    fn draw(&self, svg: &mut Svg, (mut x, mut y): (i32, i32)) {
        let mut rest = self.start;
        for &factor in &self.taken {
            if factor == rest {
                return prime(svg, (x, y), factor);
            }
            svg.numeral("", (x, y), 23, rest);
            for end in [x - 24, x + 20] {
                svg.line("l-ink", (x, y + 13), (end, y + DROP - 17));
            }
            prime(svg, (x - 24, y + DROP), factor);
            (x, y, rest) = (x + 20, y + DROP, rest / factor);
        }
        svg.numeral("", (x, y), 23, rest);
    }
}

/// The first split is into two factors that are near each other. A factor that goes into neither end grows nothing.
fn branches(number: u32, factors: &[u32]) -> [Branch; 2] {
    let small = (2..=number.isqrt()).rfind(|&factor| number.is_multiple_of(factor)).unwrap_or(1);
    let mut branches = [small, number / small].map(|start| Branch { start, taken: Vec::new() });
    for &factor in factors {
        // An end that is the factor itself comes before one that must be split.
        let fitting = branches.iter_mut().filter(|branch| branch.rest().is_multiple_of(factor));
        if let Some(branch) = fitting.min_by_key(|branch| branch.rest() != factor) {
            branch.taken.push(factor);
        }
    }
    branches
}

/// It has room for the whole tree from the start, so that the keys under it stay still.
fn growing(number: u32, factors: &[u32]) -> Html {
    let (mut svg, branches) = (Svg::default(), branches(number, factors));
    svg.numeral("", (164, 14), 26, number);
    for (x, branch) in [94, 234].into_iter().zip(&branches) {
        svg.line("l-ink", (164, 30), (x, 45));
        branch.draw(&mut svg, (x, 62));
    }
    let [one, other] = &branches;
    let splits = primes_of(one.start).len().max(primes_of(other.start).len()) as i32 - 1;
    let mut says = words::split_says(number, one.start, other.start);
    let left: Vec<u32> = branches.iter().map(Branch::rest).filter(|&rest| rest > 1).collect();
    if !factors.is_empty() && !left.is_empty() {
        says = html!("{} {}", says, words::ends_left(list(left)));
    }
    svg.finish(80 + DROP * splits, says)
}

/// The pupil's factors in a row. Any that is not prime is split again.
fn product(factors: &[u32]) -> Html {
    let mut svg = Svg::default();
    for (place, &factor) in (0..).zip(factors) {
        let x = 164 + 27 * (2 * place + 1 - factors.len() as i32);
        if place > 0 {
            svg.numeral("", (x - 27, 20), 16, "×");
        }
        if is_prime(factor) {
            prime(&mut svg, (x, 20), factor);
        } else {
            svg.numeral("t-slip", (x, 20), 24, factor);
            for (side, part) in [-13, 13].into_iter().zip(primes_of(factor)) {
                svg.line("l-slip", (x, 36), (x + side, 52));
                svg.numeral("", (x + side, 66), 21, part);
            }
        }
    }
    svg.finish(82, words::factors_say(list(factors)))
}

impl Challenge for FactorTree {
    fn title() -> Html {
        words::factor_trees()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (number, factors) = (self.0, saved(Vec::<u32>::new()));
        let hints = [
            words::split_each_end(),
            words::stop_at_primes(),
            words::tree_worked(number, joined(self.answer(), " × ")),
        ];
        let problem =
            Problem { attempt, title: words::as_primes(number), brief: words::grow_the_tree(), hints };
        let so_far = move || match &factors.get()[..] {
            [] => words::choose_factors(),
            chosen => html!("{} = {}", number, joined(chosen, " × ")),
        };
        let change = move |change: &dyn Fn(&mut Vec<u32>)| {
            attempt.reopen();
            factors.update(change);
            env().narrate(so_far());
        };
        let board = move || {
            let add = move |factor: u32| {
                change(&|factors| factors.extend((factors.len() < MOST_FACTORS).then_some(factor)))
            };
            let mut keys: Vec<View> =
                KEYS.map(|factor| button(html!("{}", factor), move || add(factor)).repeats().shown()).into();
            keys.push(rub_out_key(move || change(&|factors| _ = factors.pop())));
            let parts = views![
                markup("picture", growing(number, &factors.get())),
                text("so-far serif", so_far()),
                named_group("numbers factor-keys", words::factors(), keys)
            ];
            group("", parts)
        };
        let judging = problem.clone();
        let check = move || {
            let given = factors.get();
            if given.is_empty() {
                return attempt.remind(words::choose_factors());
            }
            let mark = self.mark(given.clone()).map(|slip| match slip {
                TreeSlip::StoppedEarly => (words::stopped_too_soon(), words::stop_at_primes()),
                TreeSlip::NoRepeats => (words::dropped_a_repeat(), words::write_every_end()),
            });
            let is_right = mark.is_right();
            let judged = Judged {
                mark,
                result: words::they_make(given.iter().product::<u32>()),
                picture: if is_right { pictures::tree(number) } else { product(&given) },
            };
            attempt.answer(joined(&given, " × "), judging.verdict(judged));
        };
        problem
            .on(board)
            .checked_by(check)
            .solved_by(move || factors.set(self.answer()))
            .on_paper(words::finish_the_tree(), growing(number, &[]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_numbers_primes_finish_its_tree_from_either_end() {
        for number in (4..=1500).filter(|&number| !is_prime(number)) {
            let rising = primes_of(number);
            for primes in [rising.iter().rev().copied().collect(), rising] {
                assert_eq!(branches(number, &primes).map(|branch| branch.rest()), [1, 1], "{number}");
            }
        }
    }

    #[test]
    fn a_factor_goes_to_the_end_that_it_suits_best_or_to_none() {
        let taken = |number, factors: &[u32]| branches(number, factors).map(|branch| branch.taken);
        assert_eq!(taken(660, &[3, 2, 7, 4]), [vec![2], vec![3]]);
        // 24 splits into 4 and 6, and then 3 leaves an end that is 2.
        assert_eq!(taken(24, &[3, 2]), [vec![], vec![3, 2]]);
    }
}

//! What the school questions say.

use crate::ui::markup::html::{Html, html, sentences};

crate::headlines! {
    stopped_too_soon() = "One factor can still be split";
    dropped_a_repeat() = "A repeated prime is missing";
    took_every_odd() = "Odd does not mean prime";
    took_one() = "1 is not prime";
    left_out_two() = "2 is prime";
    tried_too_few() = "There is a larger factor to try";
    swapped_hcf_and_lcm() = "Factor and multiple are swapped";
    not_the_highest() = "There is a higher common factor";
    not_the_lowest() = "There is a lower common multiple";
}

sentences! {
    factor_trees() = "Factor trees";
    as_primes(number) = "Write {number} as a product of primes";
    grow_the_tree() = "A product is a multiplication. Choose primes, until they are at every end of the tree.";
    finish_the_tree() = "A product is a multiplication. Finish the tree, and use the primes at its ends.";
    ends_left(ends) = "Ends that are not yet used: {ends}.";
    split_says(number, one, other) = "The start of a factor tree: {number} splits into {one} and {other}.";
    factors() = "Factors";
    choose_factors() = "Choose the factors, one by one.";
    factors_say(factors) = "Your factors: {factors}. Any that is not prime is split again.";
    they_make(product) = "Your factors multiply to {product}";
    split_each_end() = "Split each number into two smaller ones that multiply to make it.";
    stop_at_primes() = "Keep splitting until every end is prime. 4, 6 and 9 can all be split.";
    write_every_end() = "Write a prime once for each time that it comes in the tree.";
    tree_worked(number, primes) = "Split until only primes are left. {number} = {primes}, in any order.";

    prime_or_not() = "Prime or not?";
    which_are_prime() = "Which of these are prime?";
    choose_every_prime() = "Choose every prime number.";
    seven_is_prime() = "7 is prime: only a line";
    six_is_not() = "6 is not: 2 × 3";
    counters_say() = "Seven counters make only a line, so 7 is prime. Six counters make a rectangle, so 6 is not.";
    one_factor() = "Only one factor";
    only_itself(number) = "Only 1 × {number}";
    exactly_two_factors() = "A prime has exactly two factors: 1 and itself.";
    try_dividing(primes) = "Try dividing each number by {primes}. If a smaller prime goes in exactly, it is not prime.";
    odd_may_split() = "An odd number can still be in another times table, as 15 is. Try 3, 5 and 7.";
    try_seven_too() = "2, 3 and 5 are not enough. Try 7 and 11 too.";
    primes_worked(primes, others) = "The primes are {primes}. These can be split: {others}.";

    hcf_and_lcm() = "HCF and LCM";
    find_the_hcf(one, other) = "Find the HCF of {one} and {other}";
    find_the_lcm(one, other) = "Find the LCM of {one} and {other}";
    hcf_means() = "The highest common factor is the largest number that divides both.";
    lcm_means() = "The lowest common multiple is the smallest number in both times tables.";
    empty_rings_say(one, other) = "Two empty rings that overlap, for the primes of {one} and of {other}.";
    rings_say(one, left, middle, other, right) = "Two rings of primes. Only in {one}: {left}. In both: {middle}. Only in {other}: {right}.";
    use_the_rings() = "Each ring holds one number’s primes. The primes that they share go in the middle.";
    multiply_the_middle() = "Multiply the primes that they share.";
    multiply_them_all() = "Multiply all the primes in the rings, using each shared one once.";
    factor_or_multiple() = "A factor goes into both numbers, so it is small. A multiple is in both times tables.";
    one_shared(first, second, answer) = "{first}, and {second}. They share only {answer}, so the answer is {answer}.";
    common_worked(first, second, method, primes, answer) = "{first}, and {second}. {method} {primes} = {answer}.";
}

/// `fails_for` is a number that it does not suit.
pub fn is_common(given: u32, wants_multiple: bool, fails_for: Option<u32>) -> Html {
    let kind = if wants_multiple { "multiple" } else { "factor" };
    match fails_for {
        _ if given == 0 => html!("The answer must be 1 or more"),
        Some(number) => html!("{} is not a {} of {}", given, kind, number),
        None => html!("{} is a {} of both", given, kind),
    }
}

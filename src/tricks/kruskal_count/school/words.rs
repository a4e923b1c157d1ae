//! What the school questions say.

use crate::ui::markup::html::sentences;

pub const SUITS: [&str; 4] = ["clubs", "diamonds", "hearts", "spades"];

crate::headlines! {
    only_the_count() = "That is only the count";
    over_the_rest() = "That compares it with the rest";
    upside_down() = "That fraction is upside down";
    everything_else() = "That is for everything else";
    equal_shares() = "That gives each outcome an equal share";
    averaged() = "That averages the two groups";
    only_one_part() = "That is only one part";
    the_other_outcome() = "That is for the other outcome";
    took_half() = "That is half of the tries";
    not_scaled_up() = "That has not been scaled up";
}

sentences! {
    frequency() = "Relative frequency";
    how_often_worked() = "How often did the trick work?";
    how_often_suit(suit) = "How often did {suit} come up?";
    tries_brief() = "A tick is a try that worked. Find the relative frequency of a tick.";
    suits_brief() = "A deck was shuffled and cut many times. Find that suit’s relative frequency.";
    groups_brief() = "Two groups tried it. Use all their results, to find the relative frequency of it working.";
    any_form() = "As a fraction, a decimal or a percentage";
    tries_say(worked, failed) = "Ticks: {worked}. Crosses: {failed}.";
    suits_say(clubs, diamonds, hearts, spades) = "A bar chart: clubs {clubs}, diamonds {diamonds}, hearts {hearts}, spades {spades}.";
    group_did(group, worked, failed) = "Group {group}: {worked} worked, {failed} failed";
    definition() = "Relative frequency is how many times it happened, divided by the number of tries.";
    worked_of(count, total) = "It worked {count} times in {total} tries.";
    suit_of(added, total, count) = "There were {added} = {total} cuts. That suit was {count} of them.";
    together(count, total) = "Together, it worked {count} times in {total} tries.";
    frequency_worked(counting, count, total, decimal, percent) = "{counting} So it is {count}/{total}, which is {decimal} or {percent}%.";
    percent_sign() = "If that is a percentage, it needs a % sign.";
    all_the_tries() = "The bottom of the fraction is all the tries, whatever happened in them.";
    read_again() = "That is how often it did not happen. Count the times that it did.";
    use_the_results() = "Relative frequency comes from the results, not from what should happen.";
    sizes_differ() = "The groups are different sizes. Add their results first, and then divide.";
    what_happened() = "What happened";
    never() = "0";
    always() = "1: always";
    compared_says(count, total) = "Two bars from 0 to 1. One shows {count} out of {total}, and the other shows your answer.";
    more_than_always() = "A relative frequency can’t be more than 1";
    matches_results(count, total) = "That is {count} in every {total}";
    too_often() = "That is more often than it happened";
    too_seldom() = "That is less often than it happened";

    expected() = "Expected number";
    how_many_stars() = "How many stars do you expect?";
    how_many_successes() = "How many times should it work?";
    how_many_failures() = "How many times should it fail?";
    bag_brief(tries) = "You take a counter without looking, and put it back. You do that {tries} times.";
    decimal_brief(tenths, tries) = "The probability that a trick works is 0.{tenths}. You try it {tries} times. How many times do you expect it to work?";
    sample_brief(worked, of, tries) = "A trick worked {worked} times in {of} tries. Estimate how many times it will fail in {tries} tries.";
    bag_says(counters, stars) = "A bag of {counters} counters. With a star: {stars}. The rest are plain.";
    tries(tries) = "{tries} tries";
    bar_says(tries, of, parts) = "A bar of {tries} tries, cut into {of} equal parts. Shaded parts: {parts}.";
    you_said(given) = "You said {given}";
    chance_times_tries() = "Find the probability of what is asked for. Multiply it by the number of tries.";
    chance_is(parts, of) = "The probability is {parts}/{of}.";
    divide_then_multiply(tries, of, parts) = "Divide {tries} by {of}, then multiply by {parts}.";
    expected_worked(chance, tries, of, each, parts, answer) = "{chance} Now {tries} ÷ {of} = {each}, and {each} × {parts} = {answer}. Expect about {answer}.";
    not_equally_likely(parts, of) = "There are two outcomes, but they are not equally likely. The probability is {parts}/{of}.";
    about_of(parts, of) = "Expect about {parts} in every {of}";
}

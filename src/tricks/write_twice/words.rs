//! Every sentence that this trick's figures say.

use crate::ui::markup::html::sentences;

pub const TAGS: [&str; 5] = ["", "twice", "÷ 7", "÷ 11", "÷ 13"];
pub const LINE_NAMES: [&str; 5] = ["First number", "Written twice", "After ÷ 7", "After ÷ 11", "After ÷ 13"];
pub const KEYS: [&str; 5] = ["", "Write it twice", "Divide by 7", "Divide by 11", "Divide by 13"];

pub const PATTER: [&str; 5] = [
    "Write any three-digit number. Keep it secret.",
    "Write it again, to make a six-digit number.",
    "I can’t see it. But I know that it divides by 7.",
    "Now divide by 11. There will be no remainder.",
    "Last, unlucky 13. I promise that it goes too.",
];
pub const NOTES: [&str; 5] = [
    "You will need a calculator, or use this pad.",
    "So 204 becomes 204204.",
    "Divide it by 7. Is anything left over?",
    "Divide your last answer.",
    "Divide your last answer by 13.",
];
pub const CHECKING: [&str; 5] = [
    "Oh! What was your first number?",
    "What did you get when you wrote it twice?",
    "And after you divided by 7?",
    "And after you divided by 11?",
    "And after you divided by 13?",
];
pub const PROMPTS: [(&str, &str); 6] = [
    (
        "“Write any three-digit number. Don’t let me see.”",
        "Hand over the paper and a calculator. Turn your back.",
    ),
    ("“Write it again beside itself, to make six digits.”", "Wait until they have finished."),
    (
        "“I have a feeling that lucky 7 goes into it exactly.”",
        "Let them divide. Ask if anything is left over.",
    ),
    ("“Now try 11. I think that goes too.”", "They divide their last answer."),
    ("“And unlucky 13? Surely not. Try it.”", "They divide once more."),
    ("“Look at your answer. Have you seen it before?”", "Turn round, and let them look at their first line."),
];

sentences! {
    tape_says(lines) = "A paper tape. {lines}";
    tape_line(name, number) = "{name}: {number}.";
    empty_tape() = "A paper tape with five empty lines.";
    with_remainder(answer, left) = "{answer} r {left}";
    tree_says(number, primes) = "A factor tree: {number} = {primes}.";

    prediction() = "your first number";
    sealed_first() = "Sealed before you chose";
    no_remainder(answer) = "That went exactly: {answer}.";
    look_at_it() = "Three divisions, all exact! Look at your last answer.";
    hush() = "Your last answer is…";
    you_ended_on(claim) = "Your last answer is {claim}!";
    needs_zeros(secret) = "The trick needs three digits. Write it as {secret}, and then {secret}{secret}.";
    same_order(secret, long) = "Write {secret} again in the same order, to get {long}.";
    written_twice_is(secret, long) = "{secret} written twice is {long}.";
    division_is(number, divisor, answer) = "{number} ÷ {divisor} is {answer}.";
    it_came_back(secret) = "You began with {secret}, and you ended with {secret}.";

    every_case_title() = "Every number from 000 to 999";
    squares_say(each, done) = "Each square stands for {each} numbers. Checked so far: {done}.";
    every_case_summary(right, all) = "For {right} of {all} numbers, all three divisions were exact, and the number came back.";
    lab_title() = "Make your own version";
    digits() = "Digits in the secret";
    times() = "Times that it is written";
    too_long_for_the_lab(most) = "That makes more than {most} digits. Make one of the two smaller.";
    pattern_is(long, secret, multiplier) = "{long} is {secret} × {multiplier}.";
    only_one_division(multiplier) = "{multiplier} is prime, so there is only one division.";
    divide_by(primes) = "So ask them to divide by {primes}.";

    copies_say(secret, times) = "The number {secret}, written {times} times.";
    sure() = "Sure divisors";
    sure_title(long) = "A friend writes {long}";
    sure_brief() = "The next friend will write other digits. Choose every divisor that can never fail.";
    sure_nudge() = "Every friend’s long number is 1001 times their own.";
    sure_hint() = "1001 = 7 × 11 × 13. Choose these primes, and any number made by multiplying two different ones.";
    sure_worked(divisors) = "Only factors of 1001 are sure. Here, those are {divisors}.";
    fails_for(long) = "Fails for {long}";
    is_a_factor(divisor, other) = "{divisor} × {other} = 1001";
    next_friend_differs() = "Those all divide this number, but the next friend will choose another. Use only factors of 1001.";
    products_work_too() = "Dividing by 7 and then by 11 is the same as dividing by 77. So two of the primes can be multiplied.";

    design() = "Design a trick";
    design_title(long) = "A new trick: {long}";
    design_brief(digits, times, given) = "A friend writes a {digits}-digit number {times} times. They divide by {given}. Which last division brings their number back?";
    design_nudge(one, times) = "Try the secret {one}. Write it {times} times. That shows what every secret is multiplied by.";
    design_hint(multiplier) = "The secret was multiplied by {multiplier}. The divisors must multiply to make that.";
    design_worked(multiplier, given, last) = "The secret was multiplied by {multiplier}. Now {multiplier} ÷ {given} = {last}, so divide by {last}.";
    some_is_undone(multiplier) = "Part of × {multiplier} has been undone already. Divide {multiplier} by what they have used.";
    not_by_zero() = "no answer";
    began_and_ended(secret, ending) = "They began with {secret}, and ended with {ending}";

    repair_title(secret) = "{secret} did not come back exactly";
    repair_brief() = "Your friend copied one line wrongly. Which is the first wrong line? The letter r means remainder.";
    repair_nudge() = "If you see a remainder, the mistake is above it. If you see none, check the last line.";
    repair_hint() = "Check the copy first. Then multiply each answer back, to see if it makes the line above.";
    repair_worked(tag, right) = "The line “{tag}” is wrong. {right}";

    their_first() = "Their first number";
    their_last() = "Their last answer, without decimals";
    nothing_wrong() = "That is their own number, so the trick worked.";
    cause_no_zeros() = "Their number has fewer than three digits, and they wrote it with no zeros in front.";
    cause_mirrored() = "They wrote the second copy backwards.";
    cause_skipped(divisor) = "They did not divide by {divisor}.";
    compare_lines() = "Compare their lines with these.";
    exact_cue() = "It always goes exactly";
    back_cue() = "It is their first number";

    show_secret() = "Turn your back. Your friend writes any three-digit number.";
    show_twice() = "They write it <b>again</b>, to make six digits.";
    show_divide(divisor) = "Promise that <b>{divisor}</b> goes in exactly. They divide, and it does.";
    show_back() = "Ask them to look at their last answer. It is the number that they began with!";
}

crate::headlines! {
    trusted_the_example() = "That works only for this number";
    missed_a_product() = "A sure divisor is missing";
    gave_the_multiplier() = "That is the whole multiplier";
    subtracted_the_divisors() = "That takes the divisors away";
}

//! Every sentence that this trick's figures say.

use crate::ui::markup::html::{Html, joined, sentences};

pub const LINES: [&str; 3] = ["The number", "Its digits, added", "The result"];
pub const SCRAMBLE: &str = "Its digits, mixed up";
pub const YOU_READ: &str = "You read out";
pub const YOU_CROSSED: &str = "You crossed out";
pub const THEY_READ: &str = "They read out";
pub const A_FRIEND_READS: &str = "A friend reads out";
pub const PATTER: [&str; 4] = [
    "Secretly write any big number.",
    "Add up its digits.",
    "Take that away from your big number.",
    "Cross out one digit of the result, but not a 0.",
];
pub const NOTES: [&str; 4] = [
    "Use three digits or more. A longer number is harder for me.",
    "For 352, that would be 3 + 5 + 2 = 10.",
    "Take care: I can’t see it to check.",
    "A 0 is nothing already. Remember the one you choose.",
];
pub const DOING: [&str; 4] = [
    "Ask for at least three digits, and turn away.",
    "Give an example if they look puzzled.",
    "Ask them to check it.",
    "Say that a 0 is nothing already.",
];
pub const CHECKING: [&str; 4] = [
    "Oh! Which number did you start with?",
    "What did its digits add up to?",
    "That fits. What was your result?",
    "That fits too. Which digit did you cross out?",
];
pub const STEPS: [&str; 3] = ["The adding", "The taking away", "The crossing out"];
pub const WENT_WRONG: [&str; 3] =
    ["The adding went wrong.", "The taking away went wrong.", "The crossing out went wrong."];
pub const WAYS: [&str; 2] = ["Its digit sum", SCRAMBLE];
pub const CAUSES: [&str; 2] = [
    "You gave what was left over after the nines, not what was missing.",
    "You went up to a multiple of 10, not of 9.",
];

pub fn both(results: impl Iterator<Item = u32>) -> Html {
    joined(results, " and ")
}

// Pictures
sentences! {
    laps_left_out(sum, laps, hours, over) = "{sum} = {laps} × {hours} + {over}";
    crossed_out() = "(crossed out)";
    multiples_head() = "<th scope=\"col\">A multiple of 9</th><th scope=\"col\">Its digits, added</th>";
    dial_says(hours, sum, reached, last, end) = "A dial with {hours} hours. The digits add to {sum}, which reaches {reached}. Going {last} more ends on {end}.";
}

// Try it
sentences! {
    too_many_digits(digits, most) = "That is {digits} digits, and there is room for {most}.";
    type_some_digits() = "Type some digits first.";
    too_short() = "Use three digits or more. A smaller number may leave nothing to read out.";
    tap_a_digit() = "Tap it.";
    your_result() = "Your result";
    zero_reason() = "To me, a missing 0 looks just like a missing 9. Any other digit works.";
    read_the_rest() = "Tell me the other digits, in any order.";
    class_digits() = "Type the digits, and press Enter";
    the_other_digits() = "The other digits";
    hush() = "One of them is missing… I can almost see it…";
    you_crossed(digit) = "The digit that you crossed out is {digit}.";
    only_those_digits() = "Just those other digits";
    it_is_too_small() = "Ah. That number is too small.";
    it_is_the_sum() = "The first mistake is in the digit sum.";
    sum_differs(sum) = "The digits add up to {sum}. Everyone makes mistakes!";
    it_is_the_subtraction() = "The first mistake is in the subtraction.";
    result_differs(result) = "It should be {result}. Everyone makes mistakes!";
    you_crossed_zero() = "Ah. You crossed out a 0.";
    it_is_the_reading() = "Your sums are right. The mistake is in the digits that you read out.";
    reading_differs(heard) = "I heard {heard}. I need each of the others, once.";
    that_is_it(digit) = "But {digit} is what I said!";
    every_line_fits() = "Every line of yours is right.";
}

// Why it works
sentences! {
    discover_title() = "Work it out yourself";
    the_missing_digit() = "The missing digit";
    discover_question() = "Their result is a multiple of 9. Which digit did they cross out?";
    discovered(sum) = "<b>You have found the method.</b> {sum}, which is a multiple of 9. No other digit fits.";
    not_discovered(sum) = "Then the digits would make {sum}. That is not a multiple of 9, so try another.";
    dial_title() = "Round a nine-hour dial";
    dial_outcome(sum, next, missing) = "{sum}. The next multiple of 9 is {next}, so <b>{missing}</b> is missing.";
    shedding_title() = "Each column is nines, and a digit left over";
    unshed_outcome(number, sum) = "{number} is made of nines, with these left over: {sum}.";
    shed_outcome(sum, result) = "Take the {sum} away, and only nines are left: <b>{result}</b>.";
    take_the_digits() = "Take away the digit sum";
    put_back() = "Put it back";
    try_your_own() = "Try your own number";
    every_case_title() = "100 to 9999, a hundred to a square";
    grid_says(run, hits) = "A square for each hundred numbers. So far {run} have been checked, and {hits} worked.";
    every_case_summary(hits, all, crossings) = "<b>{hits} of {all}</b> numbers worked, whichever digit was crossed out: {crossings} performances in all. Each square is a hundred numbers.";
    lab_title() = "Other rules";
    written_in(base) = "This slate is written in base {base}, so its 10 means {base}.";
    base() = "Base";
    take_away() = "Take away";
    another_number() = "Another number";
    lab_outcome(base, hours, sum, missing, written) = "In base {base} the dial has {hours} hours. The digits left add up to {sum} (in base ten), and need <b>{missing}</b> more. They crossed out {written}.";
}

// Challenge
sentences! {
    pick_one() = "Pick at least one first.";
    worked(sum, next, missing) = "{sum}, and the next multiple of 9 is {next}. So {missing} is missing.";
    missed_the_multiple_detail(sum, digit, total) = "{sum} + {digit} = {total}.";

    perform_title() = "Which digit is missing?";
    perform_brief() = "They took away their digit sum, and crossed out a digit that is not 0.";
    perform_nudge() = "Add up the digits that you hear.";
    perform_hint() = "Count on from their sum to the next multiple of 9.";
    said_zero_for_nine_detail() = "The sum is a multiple of 9 already, but they may not cross out 0. So go on to the next one.";
    gave_the_remainder_detail(sum, over) = "{sum} is {over} past a multiple of 9. You need to count on to the next one.";
    you_announce(digit) = "You say {digit}";
    they_reply(digit) = "“I crossed out {digit}.”";

    zero() = "Why not 0?";
    zero_title() = "You forgot to say “not 0”";
    zero_brief() = "This time they may have crossed out any digit at all. Pick every digit that it could be.";
    possible_digits() = "The digits that it could be";
    zero_nudge() = "With the missing digit, the sum must be a multiple of 9. Try each one.";
    zero_hint() = "Adding 0 changes nothing, and adding 9 goes once round the dial. Both fit only if the sum is a multiple of 9 already.";
    only_one(sum, digit) = "{sum}, so only {digit} fits.";
    twins(sum) = "{sum}, so both 0 and 9 fit, and nothing can tell them apart.";
    with_your_digits() = "With the digits that you picked";
    sum_would_be(digit, total) = "With {digit}, the sum is {total}.";

    repair_title() = "Find their mistake";
    repair_brief(announced, crossed) = "You said {announced}, but they had crossed out {crossed}. Here is their slate. Which step went wrong first?";
    the_faulty_step() = "The first step that is wrong";
    repair_nudge() = "Add the digits of their result. Is it a multiple of 9?";
    repair_hint() = "If it is, the sums are right, so look at what they crossed out. If not, do each sum again from the top.";
    sum_should_be(written, sum) = "They wrote {written}, but {sum}.";
    result_should_be(written, number, sum, result) = "They wrote {written}, but {number} − {sum} = {result}.";
    too_early_detail() = "That step is right. Look further down.";
    too_late_detail() = "That step follows correctly from the one above. The mistake is higher up.";
    their_digits() = "Their result, on the dial";
    whole_result(sum) = "All its digits: {sum}";

    rule_out() = "Wrong results";
    rule_out_title() = "Who made a mistake?";
    rule_out_brief() = "Four friends each took the digit sum from a three-digit number. Pick every result that can’t be right.";
    impossible_results() = "The impossible results";
    rule_out_nudge() = "First, every result must be a multiple of 9. But is that enough?";
    rule_out_hint() = "Each hundred leaves 99, and each ten leaves 9. So take out as many 99s as you can. What is left must be 9 times one digit.";
    rule_out_worked(results, reasons) = "These can’t be right: {results}. {reasons}";
    caught_them_detail() = "One is not a multiple of 9. The other is a multiple that no number gives.";
    searched() = "Every starting number, searched";
    where_it_comes_from() = "What leads there?";
    comes_from(result, source, sum) = "{result} is {source} − {sum}.";
    is_skipped(result, before, low, high) = "The result {result} is skipped: {before} leaves {low}, and the very next number leaves {high}.";
    no_multiple_of_nine(result, sum) = "The digits of {result} add to {sum}, so it is not a multiple of 9.";
}

// The demonstration
sentences! {
    show_number() = "Turn away. Your friend writes any number with three digits or more.";
    show_subtract() = "They add up its digits, and take that away from the number.";
    show_cross() = "They cross out one digit of the result. It must not be a 0.";
    show_listen() = "They read you the other digits, in any order. Add them up as you listen.";
    show_name(digit) = "Count on to the next multiple of 9. You need {digit} more, so say “{digit}”.";
}

// Perform it yourself
sentences! {
    say_read() = "“Read me the others slowly, in any order.”";
    say(patter) = "“{patter}”";
    do_listen() = "Tap each digit as you hear it.";
    that_is_all() = "That’s all";
    so_far(sum) = "Sum: <b>{sum}</b>";
    say_reveal() = "“One digit is hiding. I can just see its edge…”";
    do_reveal() = "Draw it in the air before you say it.";
    reveal_cue(sum, missing, next) = "{sum} + {missing} = {next}";
    they_added_to() = "The digits they read add to";
    you_said() = "The digit you said";
    it_really_was() = "The digit it really was";
    nothing_wrong() = "Then it worked!";
    cause_zero() = "They crossed out a 0, which looks just like a 9.";
    and_another_slip() = "The digits left should then make a multiple of 9. So there is another mistake, in a sum or in the reading out.";
    cause_their_sum() = "They made a mistake in their sums, so the result was not a multiple of 9.";
    cause_misread() = "They skipped a digit as they read, or read one twice.";
    cause_your_sum() = "You made a mistake in adding what they read.";
    should_be(sum, digit) = "For a sum of {sum}, the digit to name is {digit}.";
}

// Verdicts
crate::headlines! {
    named() = "You found the digit";
    both_digits_fit() = "That is why 0 is not allowed";
    no_doubt() = "Only one digit fits this time";
    caught_them() = "You found both mistakes";
    found_it() = "That is the mistake";
    missed_the_multiple() = "That does not make a multiple of 9";
    said_zero_for_nine() = "Say 9, not 0";
    gave_the_remainder() = "That is what is left over, not what is missing";
    up_to_ten() = "You went up to a multiple of 10";
    missed_the_twin() = "Another digit fits too";
    picked_zero_anyway() = "0 does not fit this time";
    allowed_every_multiple() = "Not every multiple of 9 can happen";
    ruled_out_a_possible_result(result) = "{result} can happen";
    allowed_an_impossible_result(result) = "{result} can’t happen";
}

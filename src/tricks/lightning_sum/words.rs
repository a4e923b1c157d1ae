//! Every sentence that this trick's figures say.

use crate::ui::markup::html::sentences;

pub const PATTER: [&str; 3] = [
    "Write two secret numbers, one under the other.",
    "Add the last two lines. Go on, to ten lines.",
    "Tell me just one of them: line 7.",
];
pub const NOTES: [&str; 2] = ["Numbers from 1 to 9 are easiest.", "So 2 and 5 go on with 7, 12 and 19."];
pub const PROMPTS: [(&str, &str); 4] = [
    (
        "“Write two small numbers, one under the other. Don’t let me see.”",
        "Hand over the paper. Turn your back.",
    ),
    (
        "“Add them, and write that underneath. Keep adding the last two, to ten lines.”",
        "Ask them to number the lines.",
    ),
    ("“Get your calculator ready. Read me just one line. Let’s say line 7.”", "Type what they say."),
    ("“Add all ten. I will race you. Go!”", "Let them start, and then say the total."),
];

sentences! {
    line(line) = "Line {line}";
    line_is(line, number) = "Line {line}: {number}.";
    total() = "Total";
    total_is(total) = "Total: {total}.";
    empty_sheet() = "A sheet with ten empty lines.";
    pad_adds() = "All ten, added";
    chain_says(terms) = "A row of numbers: {terms}.";
    missing() = "missing";
    lots_say(number) = "Ten lots of {number}, and one more lot.";

    add_them(above, last) = "Add {above} + {last}";
    tell_me() = "Tell the magician";
    the_total() = "The total";
    hush() = "All ten lines add up to…";
    they_add_to(total) = "Your ten lines add up to {total}!";
    check_me(total) = "All ten add up to {total}. Check me!";
    was_told(heard) = "Line 7 is {heard}";
    what_is_line(line) = "Let’s look together. What is on line {line}?";
    they_make(above, last, sum) = "{above} + {last} is {sum}.";
    all_fit(heard, total) = "Line 7 is {heard}, and all ten add up to {total}. Check what you told me, and your total.";

    every_case_title() = "Every pair of starts from 1 to 99";
    squares_say(done) = "Each square is one first number, with all 99 second numbers. Checked so far: {done}.";
    every_case_summary(right, all) = "For {right} of {all} pairs, the ten lines added up to 11 times line 7.";
    lab_title() = "More lines, or fewer";
    how_many_lines() = "Lines";
    lines_add_to(count, total) = "{count} lines add up to {total}.";
    short_cut(times, line, expression) = "That is {times} times line {line}, which is {expression}.";
    no_short_cut() = "That is not a multiple of any one line.";

    perform() = "Race the calculator";
    perform_title() = "What is the total?";
    perform_brief() = "Your friend has started to add these ten lines. Get there first.";
    perform_nudge() = "You need only one of the lines.";
    perform_hint() = "Multiply line 7 by 11. Take ten lots of it, and then one more lot.";
    perform_worked(heard, tenfold, total) = "Line 7 is {heard}. So the total is {tenfold} + {heard} = {total}.";
    count_to_seven() = "Use line 7. It is the fourth from the end.";
    one_more_lot(number) = "Eleven lots are ten lots, and one more lot. Add another {number}.";
    you_said(given, total) = "You said {given}, and the calculator says {total}";

    starts() = "Find the starts";
    starts_title() = "Which two numbers came first?";
    starts_brief(sixth, seventh) = "Line 6 is {sixth}, and line 7 is {seventh}. Work back to lines 1 and 2.";
    starts_nudge() = "Line 5 + line 6 makes line 7. So what is line 5?";
    starts_hint(seventh, sixth, fifth) = "Take away to go back. Line 5 is {seventh} − {sixth} = {fifth}. Keep going.";
    starts_worked(backwards, first, second) = "Going back from line 7, the lines are {backwards}. So line 1 is {first}, and line 2 is {second}.";
    go_back_once_more() = "Those are lines 2 and 3. Take away once more.";
    order_matters() = "Line 4 has one of line 1, but two of line 2. So their order matters.";
    starts_give(sixth, seventh) = "With your starts, lines 6 and 7 are {sixth} and {seventh}";

    repair_title(claim, total) = "You said {claim}, but it is {total}";
    repair_brief() = "Your friend added one line wrongly. Which one?";
    repair_nudge() = "Each line should be the two above it, added.";
    repair_hint() = "Start at line 5, and check each line in turn. The last digit is a quick first check.";
    repair_worked(line, right) = "Line {line} is wrong. {right}";

    they_said() = "The number that they read out";
    their_total() = "Their total";
    nothing_wrong(heard, total) = "{heard} × 11 is {total}, so the trick worked. Check your own multiplying.";
    cause_read_another(line) = "They read out line {line}, not line 7.";
    cause_left_out(line) = "They left line {line} out of their total.";
    cause_too_big(line, error) = "Line {line} was too big by {error}.";
    cause_too_small(line, error) = "Line {line} was too small by {error}.";
    compare_lines() = "Compare their lines with these.";
    total_cue(heard, total) = "{heard} × 11 = {total}";

    show_starts() = "Turn your back. Your friend writes any two small numbers.";
    show_adding() = "Each new line is <b>the two above it</b>, added.";
    show_ten() = "They go on until there are ten lines.";
    show_ask() = "Ask for just one of them: <b>line 7</b>.";
    show_multiply() = "In your head, <b>multiply it by 11</b>. That is ten lots, and one more lot.";
    show_race(total) = "They start to add all ten. Say {total} before they finish.";
}

crate::headlines! {
    used_another_line() = "That uses the wrong line";
    only_ten_times() = "That is only ten times line 7";
    stopped_a_line_early() = "That stops one line too soon";
    starts_swapped() = "They are the wrong way round";
}

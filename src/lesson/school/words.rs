//! What the school questions of every trick say.

use crate::engine::algebra::{DEEPEST, HIGHEST_POWER, NotAlgebra, Unfinished};
use crate::engine::typed::LONGEST;
use crate::ui::markup::html::{Html, html, list, sentences};

crate::headlines! {
    that_is_it() = "That is the answer";
    not_the_answer() = "That is not the answer";

    multiplied_one_term() = "Only one term was multiplied";
    divided_one_term() = "Only one term was divided";
    added_the_multiplier() = "That is adding, not multiplying";
    wrong_sign() = "The last sign is wrong";
    lost_the_square() = "The square is missing";
    took_one_term() = "Only part of the bracket was taken away";
    dropped_the_letter() = "The letter does not just disappear";
    joined_unlike_terms() = "Unlike terms were joined";
    lost_a_minus() = "A minus sign was lost";
    missed_a_lone_letter() = "A letter on its own was missed";
    squared_by_adding() = "Adding does not make a square";

    ones_on_the_left() = "The columns are the wrong way round";
    no_ones_column() = "The ones column is missing";
    headings_added() = "The headings grow by multiplying";
    read_as_base_ten() = "That reads it in base ten";
    added_the_digits() = "That only adds the digits";
    dropped_zeros() = "The zeros are missing";
    some_left_over() = "Some is still left over";
}

sentences! {
    your_answer() = "Your answer";
    your_answer_tested() = "Your answer, tested";
    fill_every_box() = "Write a number in every box.";
    candidates() = "Choose from these";
    choose_some() = "Choose at least one.";
    judged_rightly(right, all) = "You got {right} of the {all} right";
    that_line_is_right() = "That line follows from what is above it. The mistake comes later.";
    that_line_carries_it_on() = "That line only carries the mistake on. Look higher up.";

    // Fractions
    give_a_fraction() = "Write one fraction, decimal or percentage, such as 1/8 or 0.125 or 12.5%.";
    stray_in_a_fraction(character) = "I can’t read “<bdi>{character}</bdi>” here. Write it like 1/8 or 0.125 or 12.5%.";
    cannot_work_out() = "That is too long, or it divides by 0.";
    give_it_exactly() = "That is very close, but it has been rounded. Give it exactly, as a fraction.";

    // Algebra
    collect() = "Collect like terms";
    simplify(expression) = "Simplify {expression}";
    collect_them() = "Put the like terms together.";
    sign_goes_with_it() = "Each term keeps the sign in front of it.";
    collected_in_parts(one, other, answer) = "{one}, and {other}. Together they make {answer}.";
    only_like_terms() = "Only like terms can be joined. The two sorts stay apart in your answer.";
    lone_letter_is_one() = "A letter with no number in front counts as 1 of that letter.";
    adding_counts_letters() = "Adding only changes how many of a letter you have. A square comes from multiplying.";
    keys() = "Keys";
    squared() = "<span aria-hidden=\"true\"><i class=\"anything\"></i><sup>2</sup></span><span class=\"sr\">Squared</span>";
    read_as(written) = "I read: {written}";
    the_question() = "The question";
    they_agree(values) = "Try {values}. Both give the same.";
    they_differ(values) = "Try {values}. They are not the same.";
    too_big_to_show() = "huge";
    multiply_every_term(by) = "Multiply every term in the bracket by {by}.";
    divide_every_term(by) = "Divide every term in the bracket by {by}.";
    take_every_term() = "Take away every term in the second bracket. Each of them changes its sign.";
    sign_rules() = "One minus sign makes the answer negative. Two make it positive.";
    letter_times_itself() = "A letter times itself is that letter squared.";
    one_fewer(letter) = "Taking away {letter} leaves one {letter} fewer. The rest are still there.";
    unlike_terms() = "Only like terms can be joined. A letter and a plain number stay apart.";
    like_terms() = "Look for like terms: the same letter, or plain numbers.";
    number_in_front() = "Work on the numbers first, and then on any letters.";
    letter_stays() = "Write the number in front, with no × sign. A letter times itself is that letter squared.";
    begin_with(part) = "Begin with {part}. Then do the same to the rest.";
    worked_in_parts(parts, sum, answer) = "{parts}. So {sum} = {answer}.";
    worked(sum, answer) = "{sum} is written as {answer}.";
    without_brackets(opened) = "Without brackets it is {opened}. Now collect like terms.";
    collected(opened, answer) = "Without brackets it is {opened}. Collecting like terms gives {answer}.";

    // Other bases
    what_is_it_worth(digits, base) = "Change {digits} from {base} to base ten";
    write_it_in(number, base) = "Write {number} in {base}";
    each_column(base) = "Each column is worth {base} times the one on its right.";
    change_each_column() = "Tap a column to change its digit.";
    digit_in_each_column() = "Write a digit in each column.";
    chart_says(headings, digits) = "Columns headed {headings}. {digits}";
    column_holds(column, digit) = "Column {column} from the right holds {digit}";
    so_far(total) = "So far, that makes {total}.";
    head_the_columns(base) = "The right-hand column is worth 1. Multiply by {base} for each column to the left.";
    columns_are(headings) = "The columns are worth {headings}. Multiply each digit by its column’s worth, and add.";
    read_in_full(headings, sum, total) = "The columns are worth {headings}. So it is {sum} = {total}.";
    largest_first(headings) = "The columns are worth {headings}. Start on the left. How many of that column fit into your number? Take them away, then try the next column.";
    written_in_full(number, sum, digits) = "{number} = {sum}. With 0 in each empty column, that is {digits}.";
    ones_on_the_right() = "The ones column is on the right, just as in base ten.";
    zero_holds_a_place() = "An empty column needs a 0, or the digits before it lose their worth.";
    still_to_place(rest) = "You still have {rest} to place.";
    would_be(number, digits, base) = "{number} would be {digits} in {base}";
    too_much(number) = "{number} is more than these columns can hold";
    makes(sum, total) = "Your digits make {sum} = {total}";
}

pub fn base(base: u8) -> &'static str {
    if base == 2 { "binary" } else { "base three" }
}

pub fn what_was_done(is_chosen: bool, is_right: bool) -> &'static str {
    match (is_chosen, is_right) {
        (true, true) => "Chosen",
        (true, false) => "Not this one",
        (false, true) => "Left out",
        (false, false) => "Missed",
    }
}

pub fn unfinished(left_to_do: Unfinished) -> Html {
    let next = match left_to_do {
        Unfinished::Bracket => "Now expand the bracket.",
        Unfinished::Division => "Now do the division.",
        Unfinished::Product => {
            "Now work out the multiplication. A letter times itself is that letter squared."
        }
        Unfinished::Zero => "Now leave out the part that is 0.",
        Unfinished::LikeTerms => "Now collect the like terms.",
    };
    html!("That is equal, but not finished. {}", next)
}

pub fn not_algebra(cause: NotAlgebra, letters: &str) -> Html {
    let (first, all) = (String::from_iter(letters.chars().next()), list(letters.chars().map(String::from)));
    match cause {
        NotAlgebra::Empty => html!("Write your answer in the box."),
        NotAlgebra::TooLong => html!("That is more than {} characters. The answer is much shorter.", LONGEST),
        NotAlgebra::TooDeep => html!("I can read brackets only {} deep.", DEEPEST),
        NotAlgebra::PowerTooHigh => html!("I can read powers only up to {}.", HIGHEST_POWER),
        NotAlgebra::TooBig => html!("A number there is far too big."),
        NotAlgebra::OtherLetter(letter) => {
            html!("There is no {} in this question. Use only {}.", String::from(letter), all)
        }
        NotAlgebra::Stray(character) => {
            html!("I can’t read “<bdi>{}</bdi>” as algebra.", String::from(character))
        }
        NotAlgebra::Unclosed => html!("A bracket is opened, but never closed."),
        NotAlgebra::Unopened => html!("A bracket is closed, but never opened."),
        NotAlgebra::Incomplete => html!("A number or a letter is missing, beside a sign or in a bracket."),
        NotAlgebra::NumberAfterLetter => {
            html!("Put the number before its letter, as in 2{0}. For a power, write {0}² or {0}^2.", first)
        }
        NotAlgebra::TwoNumbers => html!("Two numbers have no sign between them."),
        NotAlgebra::NotWhole => html!("That has a fraction in it. This answer needs only whole numbers."),
    }
}

//! What the school questions say.

use crate::ui::markup::html::{Html, html, sentences};

crate::headlines! {
    two_odds() = "Odd plus odd is even";
    times_as_plus() = "Multiplying has its own rule";
    first_digit() = "That goes by the first digits";
    chose_even() = "Those are the even ones";
    made_odd() = "Every row is odd";
    counted_zeros() = "That counts the 0s, not the 1s";
    last_digit_of_total() = "That is the total’s last digit";
    not_tripled() = "Nothing was multiplied by 3";
}

sentences! {
    odd_or_even() = "Odd or even?";
    which_are_odd() = "Which answers are odd?";
    choose_the_odd(sums) = "Take each in turn. {sums}<br>So choose the odd ones.";
    without_working() = "Choose every one whose answer is odd. Do not work them out!";
    all_in_pairs() = "Even: all in pairs";
    one_left_over() = "Odd: one left over";
    pairs_say() = "An even number of counters is all in pairs. An odd number has one left over.";
    gives(parts, whole) = "{parts} is {whole}";
    last_digit_tells() = "Only the last digit tells you whether a number is odd or even.";
    adding_rule() = "Adding or taking away gives an odd answer when just one of the two numbers is odd.";
    times_rule() = "Multiplying gives an odd answer only when every number is odd.";
    leftovers_pair_up() = "Each odd number has one left over. Those two make a pair, or cancel, so the answer is even.";
    choose_the_others() = "You sorted them well. The question asks for the odd ones.";

    check_digit() = "Check digits";
    write_each() = "Write each row’s check digit";
    write_one() = "Write the check digit";
    even_ones_brief() = "End each row with 0 or 1, so that it has an even number of 1s.";
    ticket_brief() = "A ticket’s six digits must add up to a multiple of 10. What is the last one?";
    barcode_brief() = "Multiply each digit as shown, and add. The check digit takes that total up to a multiple of 10.";
    ticket() = "Magic show ticket";
    digits_say(digits) = "The digits so far: {digits}.";
    barcode_says(digits) = "A barcode. The digits so far: {digits}. From the left, they are multiplied by 3, 1, 3, 1 and so on.";
    check_of_row(row) = "Check digit for row {row}";
    the_check_digit() = "The check digit";
    count_the_ones() = "Count the 1s in each row. The 0s do not matter.";
    odd_gets_one() = "If a row’s count is odd, it needs one more 1. If it is even, write 0.";
    rows_worked(counts, digits) = "The counts of 1s are {counts}. Each odd count needs a 1, so the check digits are {digits}.";
    add_them_first() = "First add the digits that you can see.";
    multiply_first() = "Multiply the 1st, 3rd, 5th and 7th digits by 3. Then add everything.";
    how_many_more(total) = "The total so far is {total}. How many more make a multiple of 10?";
    made_up(sum, total, multiple, digit) = "{sum} = {total}. To make {multiple}, the check digit is {digit}.";
    what_is_needed() = "The check digit is what you must add, to reach a multiple of 10.";
    total_is(known, digit, total) = "The total is {known} + {digit} = {total}";
    stacks_say(stacks, over) = "Counters in stacks of 10. Full stacks: {stacks}. Left over: {over}.";
    even_rows(even, all) = "Even rows: {even} of {all}";
    ones_are(counts) = "With your digits, the counts of 1s are {counts}.";
}

pub fn parity(number: u32) -> Html {
    html!("{}", if number % 2 == 1 { "odd" } else { "even" })
}

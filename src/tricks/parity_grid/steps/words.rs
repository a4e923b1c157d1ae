//! What the steps' pictures say, and the reply to each try.

use crate::ui::markup::html::sentences;

// Making things even
pub const PARITIES: [&str; 2] = ["Even", "Odd"];
sentences! {
    row_says(row, cards) = "Row {row}: {cards}. ";
    next_row() = "Yes. Now count the white cards in the new row. Is that number odd or even?";
    one_left_over(count) = "There are {count}. Put them in pairs, and the gold one is left over. So which is it?";
    all_in_pairs(count) = "There are {count}. They go into pairs, with none left over. So which is it?";
    none_left_over() = "There are 0. An odd number leaves one over, and here nothing is left over. So which is it?";
    fill_every_space() = "Fill all five spaces first. Tap once for face up, or twice for face down.";
    row_is_odd(row, count) = "The face-up cards in {row} come to {count}, and that is odd. Tap its last card, to turn it over.";
    barcode_says(digits, last, sum) = "A barcode: {digits}, and last {last}. Its total is {sum}.";
    no_beep(so_far, digit, total) = "{so_far} + {digit} = {total}. That does not end in 0, so the shop’s scanner says no. Tap another digit.";
}

// Turning cards
sentences! {
    line_has(line, count) = "{line}: {count}";
    now_the_odd_lines() = "Some numbers have changed. Tap every number that is <b>odd</b> now.";
    one_more_line() = "Yes, that one is odd. There is one more odd number. Tap it.";
    still_even(count, line) = "There are {count} face up in {line}, so it is still even. Look for 1, 3 or 5.";
    an_even_line(count, line) = "There are {count} face up in {line}. That is even, so my card is not there. Find the odd row and the odd column.";
    not_a_crossing(card, line) = "{card} is in {line}, which is even. Tap it again, to take its ring off.";
    more_crossings(marked) = "You have marked {marked}. Tap every card where a blue row crosses a blue column.";
}

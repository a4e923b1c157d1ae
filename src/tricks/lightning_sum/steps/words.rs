//! What the steps say.

use crate::ui::markup::html::sentences;

pub const KEYS: [&str; 3] = ["+ a", "+ b", "Clear"];

sentences! {
    heap(a, b) = "{a} of a, and {b} of b.";
    build_next(line) = "Right. Now build line {line}, from the two lines above it.";
    pour_both(a, b) = "The two lines above have {a} of a and {b} of b between them. Clear it, and build that.";
    number_of(letter) = "The number of {letter}";
    how_many(letter, line) = "Yes. How many of {letter} are in line {line}? Type the number.";
    add_only(letter, above, last) = "Count only {letter}. The two lines above have {above} and {last} of it. Add those.";
    now_the_squares() = "Yes. Now add up the row for b. Type its total.";
    table_says(a, b) = "Line by line, the numbers of a are {a}. The numbers of b are {b}.";
    add_the_rest(first, rest) = "The first seven make {first}. Now add {rest}.";
    not_the_total(line, elevenfold) = "11 times line {line} is {elevenfold}. Tap another line.";
    lines_say(total) = "The ten lines, in letters. Their total is {total}.";
    one_more() = "Yes. Now add the last lot. Type the total.";
    one_column_left() = "To multiply by 10, move each digit one column to the left. Put a 0 in the ones.";
    add_one_lot(tenfold, heard) = "Work out {tenfold} + {heard}, and type that.";
}

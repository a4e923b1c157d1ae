//! What the school questions say.

use crate::ui::markup::html::{Html, html, sentences};

crate::headlines! {
    equal_steps() = "That goes up in equal steps";
    doubled_each() = "That doubles each term";
    only_ten_lots() = "That is only ten lots";
    added_one() = "That adds 1, not one more lot";
    lost_a_carry() = "A carry was lost";
    wrote_it_twice() = "That writes the number twice";
}

sentences! {
    missing_terms() = "Missing terms";
    fill_the_gaps() = "Find the two missing terms";
    the_rule() = "Each term is the two before it, added.";
    term(place) = "Term {place}";
    look_at_three() = "Look at three terms in a row. The first two make the third.";
    go_on(above, last, next) = "The next term is {above} + {last} = {next}. Then add the last two again.";
    go_back(fourth, third, second) = "Take away to go back. Term 2 is {fourth} − {third} = {second}.";
    use_a_letter(first, fourth, second) = "Use b for the second term. Then term 3 is {first} + b, and term 4 is {first} + 2b = {fourth}. So b is {second}.";
    sequence_is(method, terms) = "{method} The terms are {terms}.";
    steps_grow() = "In this sequence the steps are not equal. Each term is the two before it, added.";
    does_not_make(above, last, next) = "{above} + {last} does not make {next}";
    rule_holds() = "Every term fits the rule";

    times_eleven() = "Multiply by 11";
    work_out(number) = "Work out {number} × 11";
    in_your_head() = "Try it in your head, with no calculator.";
    ten_and_one() = "Eleven lots are ten lots, and one more lot.";
    ten_lots_are(number, tenfold) = "Ten lots of {number} are {tenfold}. Now add one more {number}.";
    eleven_worked(number, tenfold, answer) = "{number} × 11 = {tenfold} + {number} = {answer}.";
    a_whole_lot(number) = "The eleventh lot is a whole {number}, just like the other ten.";
    carry_the_ten(tenfold, number) = "In {tenfold} + {number}, a column makes ten or more. Carry 1 into the next column.";
    only_one_digit() = "That works only for one digit, as in 7 × 11 = 77. Use ten lots, and one more lot.";
}

pub fn divided_back(given: u32, answer: u32, left: u32) -> Html {
    if left == 0 {
        html!("{} is 11 lots of {}", given, answer)
    } else {
        html!("{} is 11 lots of {}, and {} more", given, answer, left)
    }
}

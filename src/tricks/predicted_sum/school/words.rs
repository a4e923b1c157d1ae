//! What the school questions say.

use crate::ui::markup::html::sentences;

crate::headlines! {
    each_made_ten() = "Every column was made up to 10";
    one_out() = "That is wrong by 1";
    empty_column() = "The first column needs a 9";
    no_jump_back() = "The small jump back is missing";
    jumped_on() = "The small jump went the wrong way";
    jumped_only_one() = "The small jump is more than 1";
    round_number_too_small() = "The round number lost a 0";
}

sentences! {
    make_up() = "Make up the number";
    make_it_up(number, target) = "Make {number} up to {target}";
    make_up_brief() = "Write the missing number, with one digit in each box.";
    sum_says(number, target) = "In columns: {number}, plus the missing number, makes {target}.";
    missing_digit(worth) = "Missing digit, {worth}s column";
    no_carrying() = "When the total is all nines, nothing is ever carried.";
    each_to_nine() = "Make each digit up to 9, the last one too.";
    nines_worked(pairs, answer) = "Each column makes 9: {pairs}. So the missing number is {answer}.";
    one_less(target, nines) = "{target} is 1 more than {nines}.";
    nines_then_one() = "Make each digit up to 9. Then add 1 to your answer.";
    round_worked(pairs, part, nines, answer) = "Each column makes 9: {pairs}. So {part} makes it up to {nines}. Add 1 more, to get {answer}.";
    tens_carry() = "A column that makes 10 carries 1 into the next. That makes the total too big.";
    empty_is_zero() = "An empty column counts as 0, and 0 + 9 = 9.";
    that_makes(total) = "That makes {total}";
    adding_says(number, answer, total) = "In columns, {number} plus {answer} is {total}.";

    add_nines() = "Add in your head";
    add(number, amount) = "Work out {number} + {amount}";
    take(number, amount) = "Work out {number} − {amount}";
    in_your_head() = "Do it in your head. Jump by a round number, then jump back a little.";
    jumps_say(start, long, turn, short, end) = "A number line. From {start}, a long jump of {long} lands on {turn}. A short jump of {short} lands on {end}.";
    just_short(amount, short, round) = "{amount} is {short} less than {round}.";
    add_then_take(round, short) = "Add {round}. That is {short} too many, so take away {short}.";
    take_then_add(round, short) = "Take away {round}. That is {short} too many, so add {short} back.";
    added(number, round, turn, short, answer) = "{number} + {round} = {turn}. Then {turn} − {short} = {answer}.";
    taken(number, round, turn, short, answer) = "{number} − {round} = {turn}. Then {turn} + {short} = {answer}.";
    that_is_a_jump_of(jump, number) = "Your answer is {jump} away from {number}";
}

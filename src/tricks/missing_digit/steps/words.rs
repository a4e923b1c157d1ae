//! What the steps' pictures say, and the reply to each try.

use crate::ui::markup::html::sentences;

// Multiples of 9
sentences! {
    results_says(results, across) = "The results {results}, as counters in rows of {across}.";
    some_left_over(result, across, over) = "{result} in rows of {across} leaves {over} over. Look at the red counters, and tap another length.";

    multiples_says() = "Four multiples of 9. ";
    adds_says(number, sum) = "For {number}, {sum}. ";
    digits_make(sum) = "Its digits make <b>{sum}</b>, and that fills whole rows of 9. Tap another number.";
    which_is_not() = "Now look at the three new numbers. One is <b>not</b> a multiple of 9. Add their digits, and tap it.";
    that_one_is(sum, number) = "{sum}, which is in the 9 times table. So {number} is a multiple of 9. Tap another.";

    heard_says(digits, total) = "The digits {digits}, and one hidden digit. Counters, in rows of 9: {total}.";
    never_nought() = "I did not let you cross out a 0. Which digit fills a row of 9?";
    not_a_full_row(sum, digit, total) = "{sum} + {digit} = {total}, which is not a multiple of 9. Count on from {sum} to the next multiple of 9.";
    does_not_fit(sum, digit, total) = "{sum} + {digit} = {total}, which is not a multiple of 9. Tap the {digit} again, to take it off.";
    pick_some() = "4 + 5 is 9. What could you add, and still have a multiple of 9? Tap it.";
    another_fits() = "That digit fits. But one more digit fits too! Try the biggest and the smallest.";
}

// Blocks
pub const PILES: [&str; 3] = ["The 99s", "The 9s", "The small counters"];
sentences! {
    block(place, worth) = "Block {place}: {worth}";
    piles_says(blocks, counters) = "Blocks: {blocks}. Small counters: {counters}.";
    leaves_nines(worth, left) = "{worth} is <b>{left} + 1</b>. The 1 joins the small counters. Tap each of the other big blocks.";
    no_nines_in_one() = "A small counter has no 9 inside it, so it stays there. Tap a blue 100 or a blue 10.";
    wrong_pile(worth, sum) = "That pile is worth {worth}. We take away only {sum}. Which pile is worth {sum}?";
    keep_the_counters() = "Those are the digit sum, which we want to look at. Take away the 99s and the 9s first.";
    still_nines(left, nines) = "That leaves {left}, which is {nines} × 9. So it is <b>still a multiple of 9</b>. Tap the other gold pile.";
    left_says(sum) = "The result, as 99s, 9s and small counters. What is left: {sum}.";
}

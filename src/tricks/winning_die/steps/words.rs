//! What the steps say.

use crate::ui::markup::html::sentences;

pub const ROLL_KEYS: [&str; 2] = ["Roll once", "Roll 100 times"];
pub const MATCH_KEYS: [&str; 2] = ["One roll", "A long match"];

sentences! {
    die(name) = "Die {name}";
    adds_to(name, total) = "The faces of {name} add up to {total}. That is not the highest total. Tap another die.";
    block(mine, theirs) = "{mine} against {theirs}";
    wins_there(mine, theirs) = "Yes, C’s {mine} beats D’s {theirs}. Tap another block where C is higher.";
    loses_there(mine, theirs) = "There, C has {mine} and D has {theirs}, so D wins. Tap another block.";
    wins(name) = "{name} wins";
    out_of(pairs) = "out of {pairs}";
    three_blocks() = "One block is 4 by 3, and two are 2 by 3. Add the three.";
    four_columns() = "B’s 3 beats every 2. That is four columns, with six squares in each.";
    what_beats(name) = "Yes! So is {name} the best? Tap the die that beats it in 24 pairs.";
    wins_only(mine, wins, theirs) = "{mine} wins {wins} of the 36 pairs against {theirs}. Tap a die that wins 24.";
    so_far(wins, rolls, enough) = "C has won {wins} of {rolls}. Keep rolling, until you have {enough} rolls.";
    which_is_safer() = "You have die C, and you must not lose. Which game do you ask for?";
    one_roll_is_risky() = "C loses one roll in three. But look at the bar: after many rolls, C is far ahead.";
    tally(wins, rolls) = "C has won {wins} of {rolls}";
    tally_says(wins, rolls) = "Rolls so far: {rolls}. C has won {wins}. A bar shows that, against a mark at two thirds.";
}

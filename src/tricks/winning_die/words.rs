//! Every sentence that this trick's figures say.

use crate::ui::markup::html::sentences;

pub const SIDES: [&str; 2] = ["You", "Me"];
pub const PROMPTS: [(&str, &str); 4] = [
    ("“Look at all four dice. You choose first, so take the best.”", "Let them read every face."),
    (
        "“Then I will have to manage with this one.”",
        "Take the die before theirs. Act as if you are not sure.",
    ),
    (
        "“The higher roll wins a point. First to seven wins.”",
        "Roll together, and keep the score. If you lose, say well played.",
    ),
    ("“Was my die better? Take it, and I will use another.”", "Choose second again, and play another match."),
];

sentences! {
    the_same_dice() = "The same four dice";
    die_has(name, faces) = "Die {name} has {faces}.";
    table_says(down, across) = "A table of all 36 pairs. Down the side: {down} Along the top: {across}";
    wins_in(name, wins) = "{name} is higher in {wins} of them.";
    beats() = "beats";
    one_beats(winner, loser) = "{winner} beats {loser}.";

    choose_first() = "You choose first. Take the best die.";
    six_faces() = "Each row shows the six faces of one die. Tap one.";
    take(name) = "Take {name}";
    has_die(side, name) = "{side}: die {name}";
    score_says(yours, mine) = "You have {yours}, and I have {mine}.";
    i_take(name, target) = "I’ll take {name}. The higher roll scores. First to {target} wins.";
    roll() = "Roll both dice";
    your_roll(yours, mine) = "Your {yours} beats my {mine}.";
    my_roll(mine, yours) = "My {mine} beats your {yours}.";
    the_result() = "The result";
    i_win() = "I win";
    you_win() = "You win";
    i_won(result, mine, yours) = "{result}, {mine} to {yours}! And you chose first.";
    you_won(result, yours, mine) = "{result}, {yours} to {mine}! I lose about one match in ten.";
    you_took(name) = "You took {name}";
    take_mine(name) = "Take my die, {name}, and play again";
    the_rolls() = "The rolls";
    really_random() = "Every roll was really random. I did not touch the dice.";
    rolls_were(rolls) = "With yours first, they were {rolls}.";

    against(mine, theirs) = "{mine} against {theirs}";
    wins_over(mine, theirs, wins) = "{mine} is higher than {theirs} in {wins} of 36 pairs.";
    every_case_title() = "Every pair of faces, round the ring";
    pairs_say(done) = "Four tables of 36 pairs. Checked so far: {done}.";
    every_case_summary(tables, all) = "In {tables} of {all} tables, I won exactly 24 of the 36 pairs.";
    matches_title() = "Experiment and theory";
    first_to() = "First to";
    exact_chance(top, bottom, percentage) = "My exact chance is {top}/{bottom}, or about {percentage}.";
    play_matches(matches) = "Play {matches} matches";
    matches_won(won, matches, lost) = "In these {matches} matches, I won {won} and lost {lost}.";
    share_says() = "A bar for the matches that I won, with a mark at my exact chance.";
    designer_title() = "Three dice of your own";
    faces_of(name) = "The six faces of die {name}";
    six_numbers() = "Write six whole numbers from 0 to 99, with spaces or commas between them.";
    check_the_ring() = "Check the ring";
    link(one, other, wins, losses) = "{one} against {other}: won {wins}, lost {losses}.";
    is_a_ring() = "It is a ring! A beats B, B beats C, and C beats A.";
    is_a_ring_backwards() = "It is a ring! B beats A, C beats B, and A beats C.";
    is_no_ring() = "That is not a ring yet. Change some faces.";

    reply() = "Choose your reply";
    reply_title() = "Your friend takes A";
    reply_brief() = "These are new dice. Which one wins most often against A?";
    reply_nudge() = "Look for a die that often beats A, even if only by a little.";
    how_to_count() = "For each face of one die, count the faces of the other that it beats. Add the six counts.";
    reply_worked(wins, name) = "Against A, the other three win {wins} of the 36 pairs. So take {name}.";
    only_higher_counts() = "A roll that wins by a lot still scores only one point. Count how often each die is higher.";
    wins_of(name, wins) = "{name} wins {wins} of the 36 pairs";

    count() = "Count the wins";
    count_title() = "How often does A win?";
    count_brief() = "A is down the side, and B is along the top. In how many of the 36 squares is A higher?";
    count_nudge() = "Go along each row. Count a square if the number at the side is higher than the one at the top.";
    count_worked(sum) = "Count A’s wins in blocks, as rows times squares in a row: {sum}.";
    every_face_counts() = "A number that is on four faces fills four rows. Count squares, not different numbers.";
    must_be_higher() = "When the two numbers are equal, nobody wins.";
    you_counted(given) = "You counted {given}. A wins in the shaded squares";

    mend() = "Mend the ring";
    mend_title() = "Two faces have worn off";
    mend_brief(highest) = "A must beat B, B must beat C, and C must beat A. Choose one number, up to {highest}, for both blank faces.";
    mend_nudge(die, next, before) = "It must be high enough for {die} to beat {next}, and low enough for {before} to beat {die}.";
    mend_hint() = "Each die has three numbers, so there are nine pairs. A die needs five of them. Count without the blank first.";
    mend_worked(number, links) = "One number that works is {number}. {links}";
    does_not_beat(one, other) = "With that number, {one} does not beat {other}.";

    their_highest() = "The highest number on their die";
    your_highest() = "The highest number on your die";
    wins_needed() = "Wins needed for the match";
    same_die() = "That is the same die for both of you. The four dice have highest numbers 4, 3, 6 and 5.";
    bad_luck(percentage) = "You chose well, and were unlucky. You will lose about {percentage} of such matches. A longer match is safer.";
    wrong_reply(mine, wins, theirs, right) = "Your {mine} wins only {wins} of 36 pairs against {theirs}. Next time, take {right}.";
    reply_cue(theirs, mine) = "for {theirs}, take {mine}";

    show_four() = "Put out all four dice. Let your friend read the faces.";
    show_they_take(name) = "They <b>choose first</b>. Here they take {name}, which has the sixes.";
    show_you_take(name) = "You take <b>the die before theirs</b> in the alphabet: {name}. If they take A, you take D.";
    show_roll() = "Roll together. The higher number scores, and the first to seven wins.";
    show_again(theirs, mine) = "Offer them your die, {theirs}. You take {mine}, and you will probably win again.";
}

crate::headlines! {
    that_one_loses() = "Their die beats that one";
    went_by_the_total() = "The highest total does not settle it";
    counted_the_other() = "Those are the other die’s wins";
    repeats_ignored() = "Repeated faces were counted once";
    counted_draws() = "A draw is not a win";
    too_low() = "That number is too low";
    too_high() = "That number is too high";
}

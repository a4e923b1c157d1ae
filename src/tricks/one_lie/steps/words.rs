//! What the steps' pictures say, and the reply to each try.

use crate::ui::markup::html::sentences;

// Four cards
sentences! {
    answered_card(card, value, answer) = "Card {card}, value {value}: {answer}";
    my_total() = "My total";
    total_says(sum) = "Four cards, with the values 1, 2, 4 and 8. My total: {sum}.";
    that_was_a_no() = "That card got a no, so I leave it out. Tap a card that got a yes.";
    total_so_far(total) = "I add the gold values. So far that makes <b>{total}</b>. Tap another card that got a yes.";
    another_decoy(value, named) = "That lie takes away {value}, so I say {named}. You fooled me, but not with 15. Lie about a different card.";
}

// Three circles
sentences! {
    fill_every_blank() = "Give all three blank cards an answer first. Tap once for Yes, or twice for No.";
    circle_is_odd(circle, count) = "The yeses in circle {circle} come to {count}, which is odd. Change the card that is only in circle {circle}.";
    now_the_odd_circles() = "Count the yeses in each circle again. Tap the name of every circle that is <b>odd</b> now, and check.";
    count_again(circle, count) = "The yeses in circle {circle} come to {count}. Is that odd? Make only the odd circles’ names blue.";
    wrong_card(card, circles, odd) = "Card {card} is inside {circles}. The lie is inside {odd}, and no other circle. Tap that card.";
    another_lie() = "Yes! Here are new answers, with a new lie. Tap the card that is inside every odd circle, and no even one.";

    no_lie() = "no lie";
    means_card(card) = "card {card}";
    patterns_says(meanings) = "Three circles, each odd or even. The patterns found so far mean: {meanings}.";
    a_new_pattern(meaning, left) = "That is new, and it points to <b>{meaning}</b>. Patterns still to find: {left}. Tap another circle.";
    seen_already(meaning) = "You have that pattern already. It means {meaning}. Change a different circle.";
}

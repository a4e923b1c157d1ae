// Each plays one step of the example run: wrongly, and then rightly. `says` waits for the reply to a try.
export const steps = [
  async ({ press, says, find }) => {
    await find(/Row 2, from the left: [^,]+, [^,]+, queen of hearts \(your card\)/);
    await press("Left column");
    await says(/not in the left column/);
    for (const name of ["Right column", "Top"]) await press(name);
    await find(/from the top: 2 of clubs, queen of hearts \(your card\), ace of spades/);
  },
  async ({ press, says }) => {
    for (const name of ["Row 1, middle", "Row 2, middle", "Row 3, middle", "Check"]) await press(name);
    await says(/You chose a column, but I deal across/);
    for (const name of ["Row 1, middle", "Row 3, middle", "Row 2, left", "Row 2, right", "Check"]) await press(name);
  },
  async ({ press, says, find }) => {
    await press("Top");
    await says(/they land in the top row/);
    await press("Bottom");
    await find(/Row 3, from the left: 2 of clubs, queen of hearts/);
  },
  async ({ press, says, find }) => {
    for (const name of ["Middle", "Bottom"]) await press(name);
    await says(/put 1 \+ 6 = 7 above it, so it is in place 8/);
    await find(/Send your card there with two pick-ups/);
    for (const name of ["Try again", "Bottom", "Middle"]) await press(name);
  },
  async ({ press, says, find }) => {
    await find(/Your card belongs in place 6/);
    for (const name of ["Block 1 worth 3", "Block 2 worth 3", "Check"]) await press(name);
    await says(/You made 6, the number called/);
    for (const name of ["Block 2 worth 3", "Block 1 worth 1", "Block 2 worth 1", "Check"]) await press(name);
  },
  async ({ press, says, find }) => {
    for (const name of ["Pick-up 1: top", "Pick-up 2: middle", "Pick-up 3: bottom", "Check"]) await press(name);
    await says(/It lands in place 22, not 6/);
    for (const name of ["Pick-up 1: bottom", "Pick-up 3: top", "Check"]) await press(name);
    await find(/after each pick-up: 20, 25, 18, 6/);
  },
  async ({ press, says, find }) => {
    await press(/in place 20$/);
    await says(/We have followed that card/);
    for (const place of [1, 14, 27]) await press(new RegExp(`in place ${place}$`));
    await find(/could be in: 27, 9, 3, 1/);
  },
];

export const explanation = [/I take 1 from your number/, /ones, threes and nines/, /Those blocks tell me/];
export const oddOne = [/secretly move it/, /I only move whole columns/];

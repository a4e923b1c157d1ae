// Each plays one step of the example run: wrongly, and then rightly. `says` waits for the reply to a try.
export const steps = [
  async ({ press, says }) => {
    for (const name of ["Place 7", "Check"]) await press(name);
    await says(/Place 7 is in the 7 cards on top/);
    for (let place = 7; place <= 14; place++) await press(`Place ${place}`);
    await press("Check");
  },
  async ({ press, says }) => {
    for (const name of [/^Row 3/, /^Row 4/, "Check"]) await press(name);
    await says(/could be number 13/);
    for (const name of [/^Row 5/, "Check"]) await press(name);
  },
  async ({ press, says }) => {
    for (const name of ["Place 9", "Place 10", "Place 11", "Check"]) await press(name);
    await says(/Place 9 is card number 2 in your column/);
    for (const name of ["Place 9", "Place 12", "Check"]) await press(name);
  },
  async ({ press, says }) => {
    for (const name of ["Row 4: 10, 11, 12", "Place 4"]) await press(name);
    await says(/Count the 7 cards on top/);
    await press("Place 11");
  },
  async ({ press, says, find }) => {
    await press("Place 12");
    await says(/Add 7 and 4/);
    await press("Place 11");
    await find(/8, 8, 8, 9, 9, 9, 10, 10, 10, 11, 11, 11, 12, 12, 12, 13, 13, 13, 14, 14, 14/);
  },
  async ({ press, says, find }) => {
    await press("Place 8");
    await says(/Place 8 goes to 10, and then to 11/);
    await press("Place 21");
    await find(/after each round: 21, 14, 12/);
  },
];

export const explanation = [/in the middle/, /fewer places/, /only place 11/];
export const oddOne = [/I remember the cards/, /I never look at the cards/];

// Each plays one step of the example run: wrongly, and then rightly. `says` waits for the reply to a try.
export const steps = [
  async ({ press, says }) => {
    await press("6");
    await says(/27 in rows of 6 leaves 3 over/);
    await press("9");
  },
  async ({ press, says, find }) => {
    for (const number of ["36", "558", "7893", "612"]) await press(number);
    await says(/6 \+ 1 \+ 2 = 9/);
    await find(/7 \+ 8 \+ 9 \+ 3 = 27/);
    await press("341");
  },
  async ({ press, says }) => {
    await press("3");
    await says(/12 \+ 3 = 15.*Count on from 12/);
    await press("6");
  },
  async ({ press, says, find }) => {
    await press("The small counters");
    await says(/has no 9 inside it/);
    for (const block of [1, 2, 3, 4, 5]) await press(new RegExp(`^Block ${block}`));
    await find(/99, 99, 99, 9, 9\. Small counters: 10/);
  },
  async ({ press, says, find }) => {
    await press("The 9s");
    await says(/That pile is worth 18/);
    await press("The small counters");
    await find(/325 − 10 = 315 = 35 × 9/);
  },
  async ({ press, says, find }) => {
    await press("The small counters");
    await says(/Those are the digit sum/);
    await press("The 99s");
    await find(/What is left: 18 = 2 × 9/);
    await press("The 9s");
    await find(/What is left: 3 \+ 1 \+ 5 = 9/);
  },
  async ({ press, says }) => {
    for (const name of ["9", "Check"]) await press(name);
    await says(/one more digit fits too/);
    for (const name of ["0", "Check"]) await press(name);
  },
];

export const explanation = [/leaves a multiple of 9/, /the digits of your result/, /The hidden digit/];
export const oddOne = [/you started with/, /I never learn your first number/];

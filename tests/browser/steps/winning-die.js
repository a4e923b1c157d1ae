export const steps = [
  async ({ press, says }) => {
    await press("Die B");
    await says(/add up to 18/);
    await press("Die C");
  },
  async ({ press, says }) => {
    await press("2 against 5");
    await says(/so D wins/);
    for (const block of ["2 against 1", "6 against 1", "6 against 5"]) await press(block);
  },
  async ({ type, says }) => {
    await type("C wins", 3);
    await says(/One block is 4 by 3/);
    await type("C wins", 24);
  },
  async ({ type, says }) => {
    await type("B wins", 12);
    await says(/four columns/);
    await type("B wins", 24);
  },
  async ({ press, says }) => {
    await press("Die D");
    await says(/D wins 18 of the 36 pairs against B/);
    for (const die of ["Die A", "Die D"]) await press(die);
  },
  async ({ press, find, says }) => {
    await press("Roll once");
    for (const rolls of [1, 101, 201]) {
      await find(new RegExp(`Rolls so far: ${rolls}\\. C has won \\d+`));
      await press("Roll 100 times");
    }
    await press("One roll");
    await says(/one roll in three/);
    await press("A long match");
  },
];

export const explanation = [/Each die is beaten/, /You choose first/, /probably win/];
export const oddOne = [/certain to win/, /rolls are random/];

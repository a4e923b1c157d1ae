// Each plays one step of the example run: wrongly, and then rightly. `says` waits for the reply to a try.
export const steps = [
  async ({ press, says }) => {
    await press("Digit 3: 2");
    await says(/That would put the 2 on the shoe/);
    for (const digit of ["Digit 1: 7", "Digit 2: 1", "Digit 3: 2"]) await press(digit);
  },
  async ({ press, type, says }) => {
    for (const name of ["× 5", "× 20"]) await press(name);
    await type("Boxes in all", 5 + 20);
    await says(/25 is 5 \+ 20/);
    for (const key of ["1", "0", "7", "Rub out", "0", "Check"]) await press(key);
  },
  async ({ press, says }) => {
    await press("The tens column");
    await says(/That makes 70, which is 7 × 10/);
    await press("The hundreds column");
  },
  async ({ press, says }) => {
    for (const tile of ["+ 50", "× 5"]) await press(tile);
    await says(/You added first, so 7 became 285\. It should become 85/);
    for (const tile of ["× 5", "+ 50", "The box"]) await press(tile);
  },
  async ({ type, says }) => {
    await type("20 × 5s", 100);
    await says(/Add the letter s/);
    await type("20 × 5s", "100s");
    await type("20 × 50", 50);
    await says(/There are 20 rows of 50.*size 7 gives 750, not 1700/);
    await type("20 × 50", "1,000");
  },
  async ({ type, says, numbers }) => {
    const [one, other] = await numbers(/two gold numbers: (\d+) and (\d+)/);
    await type(`${one} + ${other}`, other);
    await says(/That is only my number/);
    await type(`${one} + ${other}`, one + other);
    const [born, year] = await numbers(/A line from (\d+) to (\d+)/);
    await type(`${year} − ${born}`, year - born - 1);
    await says(new RegExp(`you reach ${year - 1}`));
    await type(`${year} − ${born}`, year - born);
  },
  async ({ press, says, find }) => {
    await press("age 99");
    await says(/I read size 5 and age 99 correctly/);
    await press("age 100");
    await find(/make 600\. I read size 6 and age 0, which is wrong/);
    await press("size 5½");
  },
];

export const explanation = [/is times 100/, /leaves two empty columns/, /put the age in/];
export const oddOne = [/bigger feet/, /never uses the size to guess the age/];

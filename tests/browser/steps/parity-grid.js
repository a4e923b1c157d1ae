// Each plays one step of the example run: wrongly, and then rightly. `says` waits for the reply to a try.
export const steps = [
  async ({ press, says }) => {
    for (const name of ["Odd", "Even", "Odd"]) await press(name);
    await says(/There are 0/);
    await press("Even");
  },
  async ({ press, says, read }) => {
    const rows = [...(await read()).matchAll(/row \d is ([a-z, ]+), empty/g)].map(([, cards]) => cards.split("up").length - 1);
    for (let row = 1; row <= 5; row++) await press(`F${row}, empty`);
    await press("Check");
    await says(/and that is odd/);
    for (const [row, count] of rows.entries()) if (count % 2 === 0) await press(`F${row + 1}, face up`);
    await press("Check");
  },
  async ({ press, says }) => {
    for (const name of [/^C2,/, /^row 1:/]) await press(name);
    await says(/in row 1, so it is still even/);
    for (const name of [/^row 2: [135]/, /^column C: [135]/]) await press(name);
  },
  async ({ press, says, read }) => {
    const lines = [...(await read()).matchAll(/(?:row|column) (\w) is ([a-z, ]+)/g)];
    const [row, column] = lines.filter(([, , cards]) => cards.split("up").length % 2 === 0).map(([, name]) => name);
    await press(new RegExp(`^F${row},`));
    await says(/in column F\. That is even/);
    await press(new RegExp(`^${column}${row},`));
  },
  async ({ press, says }) => {
    for (const name of [/^C2,/, "Check"]) await press(name);
    await says(/C2 is in column C, which is even/);
    for (const name of [/^C2,/, /^B2,/, /^D5,/, "Check"]) await press(name);
    await says(/You have marked 2/);
    for (const name of [/^B5,/, /^D2,/, "Check"]) await press(name);
  },
  async ({ press, says, numbers }) => {
    const [soFar] = await numbers(/Its total is (\d+) \+/);
    await press(String((11 - (soFar % 10)) % 10));
    await says(/does not end in 0/);
    await press(String((10 - (soFar % 10)) % 10));
  },
];

export const explanation = [/every row and column even/, /Turning a card/, /odd lines cross/];
export const oddOne = [/whole pattern/, /I remember nothing/];

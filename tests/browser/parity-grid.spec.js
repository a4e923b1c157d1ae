// What is particular to the flipped card.
import { furtherStudent, goFurther, openFurther } from "./support/path.js";
import { student } from "./support/student.js";
import { expect, expectAccessible, expectOneScreen, goToTab, open, openUnfolded, test } from "./support/test.js";
import { nameOf, spectate, table, turn } from "./tricks/parity-grid.js";

test.use({ hasTouch: true });

test.describe("the flipped card", { tag: "@parity-grid" }, () => {
  test("real coins are read from the final grid alone, by a page that never saw the first", async ({ page }) => {
    await open(page, "parity-grid/try.html");
    const ui = student(page, "touch", () => expectOneScreen(page));
    for (const name of ["Mix them up", "That’s my pattern", "You’ll peek! Use real coins"]) await ui.press(name);
    const coins = await table(ui);
    coins[4][1] ^= 1;
    await ui.press("I’ve turned one");
    expect((await table(ui)).flat()).toEqual(Array(36).fill(0));

    await page.evaluate(() => sessionStorage.clear());
    await open(page, "parity-grid/try.html");
    await ui.press("I have real coins laid out");
    for (const [row, cards] of coins.entries()) {
      for (const [column, isUp] of cards.entries()) if (isUp) await turn(ui, nameOf(row, column));
    }
    await ui.press("Find the one I turned");
    await expect(page.locator("[data-reveal]")).toHaveText("B5");
  });

  test("a bad copy, no turn and three turns all get honest answers", async ({ page }) => {
    await open(page, "parity-grid/try.html");
    const ui = student(page, "touch", () => expectOneScreen(page));
    await ui.press("I have real coins laid out");
    for (const card of ["A1", "C2"]) await turn(ui, card);
    await ui.press("Find the one I turned");
    await ui.find(/More than one has changed/);
    await ui.press("That’s not it");
    await turn(ui, "A1");
    await ui.find(/The first thing that doesn’t fit is C2/);

    for (const name of ["Try again", "That’s my pattern", "Now look away", "You can look now"]) await ui.press(name);
    await ui.find(/I don’t believe you turned any/);
    await ui.press("Undo the last step");
    for (const card of ["A1", "C1", "A4"]) await turn(ui, card);
    await ui.press("You can look now");
    await expect(page.locator("[data-reveal]")).toHaveText("C4");
    await ui.press("That’s not it");
    await turn(ui, "A1");
    await ui.find(/Also turned: C1, A4/);
  });

  test("the replay adds the border, and a rectangle frames a card and then hides", async ({ page }) => {
    await openFurther(page, "parity-grid/why.html");
    const ui = furtherStudent(page, "touch");
    await ui.press("Add my border");
    await ui.press("2");
    await ui.find(/Right!/);
    await ui.press("Turn the secret card");
    await expect.poll(ui.heard).toBe("The odd lines are row 2, with 3 face up, and column D, with 3. They cross at D2.");
    const lab = page.getByRole("group", { name: "Turn any cards" });
    for (const [card, reading] of [["B2", /cross at B2/], ["E2", /Odd rows: 0. Odd columns: 2/], ["B5", /cross at E5/], ["E5", /turned: 4. Every line is even/]]) {
      await lab.getByRole("button", { name: card }).tap();
      await expect.poll(ui.heard).toMatch(reading);
    }
  });

  test("the numbers in the prose are the ones that are acted out", async ({ page }) => {
    await openFurther(page, "parity-grid/why.html");
    const ui = furtherStudent(page, "touch");
    await ui.press("Check every case");
    await expect.poll(ui.heard).toBe("36 of 36 single cards were found, and 630 of 630 pairs were noticed.");
    const rows = await page.locator(".flip-census tr").evaluateAll((rows) => rows.slice(1).map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")));
    expect(rows).toEqual(["1 36 36 0 0", "2 630 0 0 630", "3 7,140 900 0 6,240", "4 58,905 0 225 58,680"]);
    for (const claim of ["those 11 cards", "each of the 36 cards", "all 630 pairs", "15 × 15 = 225", "4 × 225 = 900"]) {
      await expect(page.getByRole("main")).toContainText(claim);
    }
  });

  test("the odd rule breaks the corner of six rows by five, and two mistakes can pass a till", async ({ page }) => {
    await openFurther(page, "parity-grid/why.html");
    const ui = furtherStudent(page, "touch");
    await ui.type("Your columns", 4);
    await ui.find(/Both are even/);
    await ui.choose("Make every line", "Odd");
    await ui.find(/no corner works/);
    await ui.type("Your rows", 2);
    await ui.find(/Both are odd/);
    await expectAccessible(page);

    await ui.find(/6 \+ 7 \+ 3 \+ 8 \+ 6 \+ 8 \+ 3 \+ 9 = 50, which ends in 0/);
    for (let misreadings = 0; misreadings < 3; misreadings++) await ui.press(/^Digit 1:/);
    await ui.find(/= 59, which does not end in 0/);
    await ui.press(/^Digit 2:/);
    await ui.find(/the wrong product/);
  });

  test("an unfinished answer costs nothing, and It went wrong reads the odd lines", async ({ page }) => {
    const ui = student(page, "touch");
    for (const [kind, reminder] of [["border", /Still empty: F1/], ["unseen", /You have 1\./]]) {
      await open(page, `parity-grid/challenge.html#${kind}/1`);
      await ui.press("Check my answer");
      await ui.find(reminder);
      await expect(page.locator(".verdict")).toHaveCount(0);
    }
    await openUnfolded(page, "parity-grid/perform.html");
    await ui.type("How many rows are odd", 2, { enter: false });
    await ui.type("How many columns are odd", 1);
    await ui.find(/One of your counts is wrong/);
    await ui.type("How many columns are odd", 2);
    await ui.find(/border was the wrong way up[^]*They turned two cards/);
  });

  test("a run that was denied is not retold as the student’s, until the denial is undone", async ({ page }) => {
    await open(page, "parity-grid/try.html");
    const ui = student(page, "touch");
    await spectate(ui);
    for (const [presses, whose] of [
      [["That’s not it"], /An example run/],
      [["Undo the last step"], /Your run, replayed/],
      [["That’s not it", /^A1,/], /An example run/],
    ]) {
      for (const name of presses) await ui.press(name);
      await goToTab(page, "Why it works");
      await goFurther(page);
      await ui.find(whose);
      await goToTab(page, "Try it");
    }
  });

  test("the link to practise borders opens that kind of question", async ({ page }) => {
    await open(page, "parity-grid/perform.html");
    await page.getByRole("link", { name: "Add a few borders" }).click();
    await expect(page.getByRole("heading", { name: "Add the border" })).toBeVisible();
  });

  test("a miscounted line is suspected beside three turns", async ({ page }) => {
    await openUnfolded(page, "parity-grid/perform.html");
    const ui = student(page, "touch");
    await ui.type("How many rows are odd", 3, { enter: false });
    await ui.type("How many columns are odd", 1);
    await ui.find(/I can’t tell which[^]*three cards[^]*You miscounted one line/);
  });

  test("Hide takes every word about odd lines, and leaves the buttons", async ({ page }) => {
    await openUnfolded(page, "parity-grid/perform.html");
    const ui = student(page, "touch");
    for (const name of ["Next", "They match", "Next", "Next", "Hide", "row 3"]) await ui.press(name);
    await expect(page.locator(".prompter")).toContainText("Step 6 of 7");
    await expect(page.locator(".prompter")).not.toContainText(/odd|count/i);
  });
});

// What is particular to You may lie once.
import { readFileSync } from "node:fs";
import { expectDenialToDropTheRun } from "./support/denial.js";
import { furtherStudent, goFurther, openFurther } from "./support/path.js";
import { student } from "./support/student.js";
import { expect, expectAccessible, expectOneScreen, goToTab, open, openUnfolded, test } from "./support/test.js";
import { spectate } from "./tricks/one-lie.js";

const vectors = JSON.parse(readFileSync(new URL("../vectors/mind_reading.json", import.meta.url), "utf8")).hamming_7;

test.use({ hasTouch: true });

test.describe("you may lie once", { tag: "@one-lie" }, () => {
  for (const [number, lies, patter, retold] of [
    [0, [], /Your number is 0, and you never lied/, /and told no lie/],
    [6, [1], /Your number is 6, and you lied about card 1/, /and lied about card 1/],
  ]) {
    test(`${number} is named and retold for ${lies.length ? "a liar" : "an honest spectator"}`, async ({ page }) => {
      await open(page, "one-lie/try.html");
      const ui = student(page, "touch");
      await spectate(ui, { number, lies });
      await ui.find(patter);
      await ui.press("That’s not it");
      await ui.press(String(number));
      await ui.find(/But that is the number I named/);
      await expectOneScreen(page);
      await goToTab(page, "Why it works");
      await goFurther(page);
      await ui.find(retold);
    });
  }

  test("the replay counts each circle, and two lies mislead as the prose says", async ({ page }) => {
    await openFurther(page, "one-lie/why.html");
    const ui = furtherStudent(page, "touch");
    await ui.find(/You said yes to cards 1, 3 and 7/);
    for (const [name, outcome] of [
      ["Count circle A", /come to 3. That is odd/],
      ["Count circle B", /come to 2. That is even/],
      ["Count circle C", /come to 1. That is odd/],
      ["Find the lie", /Circles A and C are odd.*card 5/],
      ["Find the number", /1 \+ 2 \+ 8 = 11/],
    ]) {
      await ui.press(name);
      await expect.poll(ui.heard).toMatch(outcome);
    }
    const liar = student(page, "touch", undefined, page.getByRole("group", { name: "Tell me a lie" }));
    await liar.press(/^Card 1 /);
    await expect.poll(ui.heard).toMatch(/is 11, and you lied about card 1.”$/);
    await liar.press(/^Card 2 /);
    await expect.poll(ui.heard).toMatch(/is 10, and you lied about card 3.” You fooled me/);
    await expectAccessible(page);
  });

  test("the numbers in the prose are the ones that are acted out", async ({ page }) => {
    await openFurther(page, "one-lie/why.html");
    const ui = furtherStudent(page, "touch");
    await ui.press("Check every case");
    await expect.poll(ui.heard).toMatch(/^128 of 128 .* Boxes left empty: 0\./);
    await expect(page.locator(".liar-set.true")).toHaveCount(16);
    const { wrong } = vectors.two_lies;
    const claims = [`16 × 8 = ${16 * 8}`, `${wrong / 16} pairs`, `${wrong} of the ${wrong} cases`, `in ${2 ** 6} ways`, `16 × 7 = ${16 * 7}`, "I name 10"];
    for (const claim of claims) await expect(page.getByRole("main")).toContainText(claim);
    await expect(page.locator(".liar-alarms td:first-child")).toHaveText(["none", "A", "B", "A and B", "C", "A and C", "B and C", "A, B and C"]);
    for (const [cards, reach] of [[6, /8 numbers. Patterns not used: 1/], [15, /2,048 numbers.*perfect/], [24, /524,288/], [25, /1,048,576/], [32, /Choose 3 to 31 cards/]]) {
      await ui.type("How many cards", cards);
      await expect.poll(ui.heard).toMatch(reach);
    }
  });

  test("the cards to cut out are the right ones, and It went wrong finds the slip", async ({ page }) => {
    await openUnfolded(page, "one-lie/perform.html");
    const printed = await page.locator("#props .liar-card > div").evaluateAll((cards) => cards.map((card) => [...card.children].map((number) => Number(number.textContent))));
    expect(printed).toEqual(vectors.cards);
    const ui = student(page, "touch");
    await ui.type("Their real number", 11, { enter: false });
    await ui.type("The card they lied about", 5, { enter: false });
    await ui.type("The number you said", 9);
    await ui.find(/You believed the lie[^]*answer to card 1 was wrong too[^]*answer to card 4/);
    await ui.type("Their real number", 16);
    await ui.find(/16 is on no card/);
  });

  test("a run that was denied is not retold as the student’s, until the denial is undone", async ({ page }) => {
    await open(page, "one-lie/try.html");
    const ui = student(page, "touch");
    await spectate(ui);
    await expectDenialToDropTheRun(page, ui, { canForget: true });
  });

  for (const lies of [[1, 2, 5], [1, 2, 3, 4, 5, 6, 7]]) {
    test(`a dispute draws all ${lies.length} cards that it lists`, async ({ page }) => {
      await open(page, "one-lie/try.html");
      const ui = student(page, "touch");
      const number = await spectate(ui, { lies });
      for (const name of ["That’s not it", number]) await ui.press(name);
      await ui.find(new RegExp(`Look at cards ${lies.join(", ")}\\.`));
      await expect(page.locator(".liar-card > b")).toHaveText(lies.map((card) => `Card ${card}`));
      await expectOneScreen(page);
      await expectAccessible(page);
    });
  }

  test("on paper, the replay has counted its circles and found the lie", async ({ page }) => {
    await openFurther(page, "one-lie/why.html");
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await expect(page.getByRole("group", { name: "The lie detector" })).toContainText(/A: 3 yeses.*Circles A and C are odd/);
  });

  test("the printed key for the check cards gives all three answers", async ({ page }) => {
    await open(page, "worksheet.html#v1;one-lie:reprint;seed:1;n:4;same");
    await expect(page.locator("#keys .problem-set")).toContainText(Array(4).fill(/Card 1 (Yes|No), Card 2 (Yes|No), Card 4 (Yes|No)\./));
    await expect(page.locator("#keys")).not.toContainText(/\btap\b/i);
  });
});

// What is particular to the mind-reading cards.
import { student } from "./support/student.js";
import { button, expect, expectAccessible, expectOneScreen, open, test } from "./support/test.js";
import { spectate } from "./tricks/binary-cards.js";

test.use({ hasTouch: true });

test.describe("mind-reading cards", { tag: "@binary-cards" }, () => {
  test("no number is marked on the stage, and five noes get a graceful answer", async ({ page }) => {
    await open(page, "binary-cards/try.html");
    const looks = () => page.locator(".number-card span").evaluateAll((numbers) => new Set(numbers.map((number) => number.cloneNode().outerHTML)).size);
    const ui = student(page, "touch", async () => expect(await looks()).toBeLessThanOrEqual(1));
    await spectate(ui, { number: 0 });
    await expect(page.locator("[data-reveal]")).toHaveText("0");
    await ui.find(/Five noes!/);
    await expectOneScreen(page);
  });

  test("the candidates halve, and a hand counts to 31", async ({ page }) => {
    await open(page, "binary-cards/why.html");
    const ui = student(page, "keyboard");
    await ui.press("16");
    for (const left of [/from 16 to 31/, /from 16 to 23/, /from 16 to 19/, /from 18 to 19/, /leaves just one/]) {
      await ui.press("Next answer");
      await ui.find(left);
    }
    for (const finger of [/middle finger/, /ring finger/]) await ui.press(finger);
    expect(await ui.heard()).toBe("16 + 8 + 4 + 2 + 1 = 31, written 11111 in binary.");
    await ui.press("Count on by one");
    await ui.find(/written 00000/);
  });

  for (const [system, cards, largest, sheets] of [["Binary", 3, 7, 1], ["Binary", 7, 127, 2], ["Base three", 4, 80, 1], ["Fibonacci", 7, 33, 1]]) {
    test(`the maker prints ${cards} cards in ${system}`, async ({ page }) => {
      await open(page, "binary-cards/why.html");
      const ui = student(page, "touch");
      await ui.choose("Kind of cards", system);
      await ui.type("How many cards", cards);
      await expect(page.locator("#props .number-card")).toHaveCount(cards);
      await expect(page.locator("#props")).toContainText(`They think of 1 to ${largest}`);
      await expectAccessible(page);
      await page.evaluate(() => (window.print = () => {}));
      await button(page, "Print the props").click();
      expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(sheets);
    });
  }

  test("a deck outside the limits gets its reason, and It went wrong finds the card", async ({ page }) => {
    await open(page, "binary-cards/why.html");
    const ui = student(page, "touch");
    await ui.choose("Kind of cards", "Base three");
    await ui.find(/hundreds of numbers on each card/);
    await ui.type("How many cards", 8);
    await ui.find(/The maker takes 3 to 7 cards/);
    await open(page, "binary-cards/perform.html");
    await ui.type("Their real number", 19, { enter: false });
    await ui.type("The number you said", 17);
    await ui.find(/overlooked it on the 2 card/);
  });
});

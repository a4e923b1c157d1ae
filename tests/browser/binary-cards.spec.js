// What is particular to the mind-reading cards.
import { expectDenialToDropTheRun } from "./support/denial.js";
import { furtherStudent, openFurther } from "./support/path.js";
import { student } from "./support/student.js";
import { button, expect, expectAccessible, expectOneScreen, open, openUnfolded, ready, test } from "./support/test.js";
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
    await openFurther(page, "binary-cards/why.html");
    const ui = furtherStudent(page, "keyboard");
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
      await openFurther(page, "binary-cards/why.html");
      const ui = furtherStudent(page, "touch");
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
    await openFurther(page, "binary-cards/why.html");
    const ui = student(page, "touch");
    await ui.choose("Kind of cards", "Base three");
    await ui.find(/hundreds of numbers on each card/);
    await ui.type("How many cards", 8);
    await ui.find(/The maker takes 3 to 7 cards/);
    await openUnfolded(page, "binary-cards/perform.html");
    await ui.type("Their real number", 19, { enter: false });
    await ui.type("The number you said", 17);
    await ui.find(/did not see it on the 2 card/);
  });

  test("a run that was denied is not retold as the student’s, until the denial is undone", async ({ page }) => {
    await open(page, "binary-cards/try.html");
    const ui = student(page, "touch");
    await spectate(ui);
    await expectDenialToDropTheRun(page, ui, { canForget: true });
  });

  test("a wrong total blames no card that a slip in adding could excuse", async ({ page }) => {
    await open(page, "binary-cards/challenge.html#perform/1");
    const ui = student(page, "touch");
    for (const [total, headline] of [[20, "That is not the total of the yes cards"], [17, "Look again at the card that starts with 2"]]) {
      await ui.type(/You are thinking of/, total);
      await expect(page.locator(".verdict h3")).toHaveText(headline);
      await expect(page.locator(".verdict")).toContainText("check your adding");
    }
    await openUnfolded(page, "binary-cards/perform.html");
    await ui.type("Their real number", 19, { enter: false });
    await ui.type("The number you said", 20);
    await ui.find(/I can’t tell which[^]*More than one answer[^]*mistake in the adding/);
  });

  test("Hide, on the first step, leaves each number card in view and takes the total", async ({ page }) => {
    await openUnfolded(page, "binary-cards/perform.html");
    const [ui, prompter] = [student(page, "touch"), page.locator(".prompter")];
    for (const name of ["Hide", "Next", "Yes"]) await ui.press(name);
    await expect(prompter).toContainText("Step 3 of 7");
    await expect(prompter.locator(".number-card")).toBeVisible();
    await expect(prompter).not.toContainText("so far");
  });

  test("the link to the maker lands on it, and its cards go while it refuses", async ({ page }) => {
    await openUnfolded(page, "binary-cards/perform.html");
    await page.getByRole("link", { name: "card maker" }).click();
    await expect(page.getByRole("heading", { name: "Make your own cards" })).toBeInViewport();
    await ready(page);
    const ui = student(page, "touch");
    await ui.choose("Kind of cards", "Base three");
    for (const [cards, made] of [[6, 0], [4, 4], [9, 0]]) {
      await ui.type("How many cards", cards);
      await expect(page.locator("#props .number-card")).toHaveCount(made);
    }
  });

  test("on a desktop, the five cards and the answer's field share one screen", async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await open(page, "binary-cards/challenge.html#perform/1");
    await expect(page.getByRole("textbox", { name: /You are thinking of/ })).toBeInViewport({ ratio: 1 });
  });

  test("each printed key gives its whole answer", async ({ page }) => {
    for (const [kind, answer] of [
      ["perform", /They are thinking of \d+/],
      ["which", /starts with one of these: \d/],
      ["how-many", /the fewest is \d+/],
      ["misprint", /The wrong number is \d+/],
    ]) {
      await open(page, `worksheet.html#v1;binary-cards:${kind};seed:1;n:4;same`);
      await expect(page.locator("#keys .problem-set")).toContainText(Array(4).fill(answer));
      await expect(page.locator("#keys")).not.toContainText(/\btap\b/i);
    }
  });
});

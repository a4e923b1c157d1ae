// What is particular to Write it twice.
import { expectDiagnoses, expectLabs } from "./support/figures.js";
import { student } from "./support/student.js";
import { expect, expectQuestionToFit, open, test } from "./support/test.js";

test.use({ hasTouch: true });

test.describe("write it twice", { tag: "@write-it-twice" }, () => {
  test("a short number gets its zeros on the pad", async ({ page }) => {
    await open(page, "write-it-twice/try.html");
    const ui = student(page, "touch");
    await ui.press("Work it out here");
    await ui.type("Your number", 58);
    await ui.press("Write it twice");
    await ui.find(/Written twice: 058058/);
  });

  test("an example is not called the student's own number", async ({ page }) => {
    await open(page, "write-it-twice/why.html");
    await student(page, "touch").find(/Suppose that your number was 358/);
  });

  test("the first hint for a new trick gives the secret 1 its zeros", async ({ page }) => {
    await open(page, "write-it-twice/challenge.html#design/2");
    const ui = student(page, "touch");
    const [digits] = await ui.numbers(/writes a (\d)-digit number/);
    await ui.press("Hint");
    await ui.find(new RegExp(`Try the secret ${"1".padStart(digits, "0")}\\.`));
  });

  test("the lab finds the divisors of another pattern", ({ page }) =>
    expectLabs(page, "write-it-twice", [
      [{ "Times that it is written": 2 }, /101 is prime/],
      [{ "Digits in the secret": 4 }, /divide by 73(,| and) 137/],
      [{ "Times that it is written": 3 }, /more than 9 digits/],
    ]));

  test("It went wrong names a missing zero and a missed division", ({ page }) =>
    expectDiagnoses(page, "write-it-twice", [
      [{ "Their first number": 58, "Their last answer, without decimals": 5 }, /no zeros in front/],
      [{ "Their first number": 358, "Their last answer, without decimals": "4,654" }, /did not divide by 13/],
    ]));

  test("the workshop leads here", async ({ page }) => {
    await open(page, "workshop.html");
    await page.getByRole("link", { name: "Write it twice" }).tap();
    await expect(page).toHaveURL(/write-it-twice\/try\.html$/);
  });

  test("the factor tree grows with each prime, and its keys stay still", async ({ page }) => {
    await open(page, "write-it-twice/challenge.html#factor-tree/4821");
    const ui = student(page, "touch");
    const keysAt = async () => (await page.locator(".factor-keys").boundingBox()).y;
    await ui.find(/660 splits into 22 and 30/);
    const before = await keysAt();
    for (const [key, ends] of [["3", "22, 10"], ["2", "11, 10"], ["11", "10"], ["Rub out", "11, 10"]]) {
      await ui.press(key);
      await ui.find(new RegExp(`not yet used: ${ends}\\.`));
      expect(await keysAt()).toBe(before);
    }
  });

  test("the deepest factor tree fits a small phone", async ({ page }) => {
    await open(page, "write-it-twice/challenge.html#factor-tree/66");
    await student(page, "touch").find(/312 splits into 13 and 24/);
    await expectQuestionToFit(page);
  });

  test("a wrong count of copies is shown with what it really makes", async ({ page }) => {
    await open(page, "write-it-twice/why.html#step/2");
    const ui = student(page, "touch");
    for (const key of ["1000", "2"]) await ui.press(key);
    await ui.find(/716 = 2 × 358/);
  });
});

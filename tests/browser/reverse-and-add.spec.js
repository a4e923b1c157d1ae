// What is particular to 1089.
import { expectDenialToDropTheRun } from "./support/denial.js";
import { furtherStudent, goFurther, openFurther } from "./support/path.js";
import { student } from "./support/student.js";
import { expect, expectAccessible, expectOneScreen, goToTab, open, openUnfolded, test } from "./support/test.js";

test.use({ hasTouch: true });

test.describe("1089", { tag: "@reverse-and-add" }, () => {
  test("the ending is not given away before the reveal, except to a friend", async ({ page }) => {
    for (const path of ["index.html", "reverse-and-add/try.html"]) {
      await open(page, path);
      expect(await page.content()).not.toMatch(/\b1089\b/);
    }
    await student(page, "touch").press("Let a friend peek");
    await expect(page.locator(".envelope")).toContainText("1089");
    await expect(page.locator("[data-reveal]")).toHaveCount(0);
  });

  test("the scratch pad explains what it cannot use, keeps 099, and is retold", async ({ page }) => {
    await open(page, "reverse-and-add/try.html");
    const ui = student(page, "touch", () => expectOneScreen(page));
    await ui.press("Work it out here");
    const field = page.getByRole("textbox");
    await expect(field).toBeFocused();
    for (const [typed, cause] of [["454", /same backwards/], ["42", /that has 2/], ["1,089", /that has 4/], ["40½", /half/], ["abc", /can’t read/], ["-403", /must be from/]]) {
      await ui.type("Your number", typed);
      await expect(field).toHaveAccessibleDescription(cause);
      await expect(field).toHaveValue(typed);
    }
    await ui.type("Your number", " ４０３");
    await ui.type("403 − 304", "99");
    await ui.find(/099 \+ 990/);
    await expectAccessible(page);
    for (const key of ["9", "8", "7", "Rub out", "0", "1", "That’s my answer"]) await ui.press(key);
    await ui.find(/equals 099, plus 990, equals 1089/);
    await ui.press(/^I’ve said it/);
    await expect(page.locator("[data-reveal]")).toHaveText("1089");
    await expectOneScreen(page);
    await goToTab(page, "Why it works");
    await goFurther(page);
    await ui.find(/You chose 403\. The difference between it and its reverse is 099/);
  });

  test("a slip on the pad is left alone, and then found at once", async ({ page }) => {
    await open(page, "reverse-and-add/try.html");
    const ui = student(page, "keyboard");
    await ui.press("Work it out here");
    for (const [label, line] of [["Your number", 158], ["851 − 158", 707], ["707 + 707", 1414]]) await ui.type(label, line);
    await ui.press(/^I’ve said it/);
    await expect(page.locator("[data-primary]")).toHaveText("Find the mistake");
    await ui.press("Find the mistake");
    await ui.find(/first mistake is in the subtraction[^]*You got 707, but it should be 693.*has to borrow/);
    await expectOneScreen(page);
  });

  test("the sums can be checked and fixed before the envelope is opened, which gives nothing away", async ({ page }) => {
    await open(page, "reverse-and-add/try.html");
    const ui = student(page, "touch", () => expectOneScreen(page));
    for (const name of ["It’s written", "I’ve subtracted", "I’ve added", "Check my sums first"]) await ui.press(name);
    for (const [label, line] of [["Your number", 403], ["Your answer", 99], ["Your total", 198]]) await ui.type(label, line);
    await ui.find(/the second reverse is wrong/);
    expect(await page.content()).not.toMatch(/\b1089\b/);
    await ui.press("Fix it");
    await ui.type("099 + 990", 1089);
    await ui.press("Check my sums first");
    await ui.find(/Your sums are right/);
    await ui.press(/^I’ve said it/);
    await expect(page.locator(".told li")).toHaveText("Nothing at all");
  });

  test("the figures and labs answer to the student", async ({ page }) => {
    await openFurther(page, "reverse-and-add/why.html");
    const ui = furtherStudent(page, "keyboard");
    await ui.type(/Type your number/, 120);
    await ui.press("Work it column by column");
    await ui.find(/Borrow ten: 10 − 1 = 9/);
    await expect(page.getByRole("group", { name: "Every number at once" }).locator(".fig rect")).toHaveCount(1);
    await ui.press("Nine");
    await ui.find(/170 reach 099, 150 reach 198/);
    await ui.find(/reaches 1067, which we would write as 567/);
    await ui.type("Base", 16);
    await ui.find(/reaches 10EF, which we would write as 4335/);
    await ui.choose("Digits", "4");
    await ui.find(/reach 9999, \d+ reach 10890, \d+ reach 10989/);
  });

  test("what cannot be read costs no attempt, and the set exercises come first", async ({ page }) => {
    await open(page, "reverse-and-add/challenge.html");
    const ui = student(page, "touch");
    await ui.find(/They choose 851/);
    await ui.type(/^The difference$/, "six");
    await expect(page.locator(".verdict")).toHaveCount(0);
    for (const [label, line] of [[/^The difference$/, 693], ["The reverse", 396], ["The total", "1 089"]]) await ui.type(label, line);
    await ui.find(/Right first time/);
    await ui.press("Next question");
    await ui.find(/They choose 403/);
    for (const [label, line] of [[/^The difference$/, 99], ["The reverse", 99], ["The total", 198]]) await ui.type(label, line);
    await ui.find(/The zero in 099 was left out/);
  });

  test("It went wrong names the dropped zero, and equal ends", async ({ page }) => {
    await openUnfolded(page, "reverse-and-add/perform.html");
    const ui = student(page, "touch");
    await ui.type("The total they got", 198, { enter: false });
    await ui.type("The number they chose", 403);
    await ui.find(/The zero in 099 was left out/);
    await ui.type("The number they chose", 404);
    await ui.find(/same backwards/);
  });

  test("a run that was denied is not retold", async ({ page }) => {
    await open(page, "reverse-and-add/try.html");
    const ui = student(page, "touch");
    await ui.press("Work it out here");
    for (const [label, line] of [["Your number", 732], ["732 − 237", 495], ["495 + 594", 1089]]) await ui.type(label, line);
    await ui.press(/^I’ve said it/);
    await expectDenialToDropTheRun(page, ui);
  });

  test("the pad says which way it writes, and the slip finder rings the student's own line", async ({ page }) => {
    await open(page, "reverse-and-add/try.html");
    const ui = student(page, "touch", () => expectOneScreen(page));
    await ui.press("Work it out here");
    await ui.type("Your number", 732);
    await ui.find(/These keys write from the right: ones first/);
    for (const key of ["4", "9", "5", "That’s my answer"]) await ui.press(key);
    await ui.type("594 + 495", 1089);
    for (const name of [/^I’ve said it/, "That’s not it"]) await ui.press(name);
    await ui.find(/equals 594 \(the line at fault\)/);
  });

  test("a wrong answer that would reach 1089 is not played out as a success", async ({ page }) => {
    const ui = student(page, "touch");
    for (const [kind, lines, result] of [
      ["gap/123456", [["The whole difference", 891]], /That makes \d+, but the larger number is \d+/],
      ["ends/4821", [["The whole difference", "099"]], /You have [09] where they have \d/],
      ["perform/0", [[/^The difference$/, 594], ["The reverse", 495], ["The total", 1089]], /1089 is right, but the ringed line is not/],
    ]) {
      await open(page, `reverse-and-add/challenge.html#${kind}`);
      for (const [label, line] of lines) await ui.type(label, line);
      await expect(page.locator(".verdict.wrong .result")).toHaveText(result);
    }
    await ui.type("The reverse", 396, { enter: false });
    await expect(page.locator(".verdict")).toHaveCount(0);
  });

  test("the notes give the total for two digits", async ({ page }) => {
    await open(page, "reverse-and-add/notes.html");
    await expect(page.locator("dd").last()).toContainText("It is 99.");
  });
});

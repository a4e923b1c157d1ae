// Homework comes back: hand-ins, and what the markbook makes of them.
import { readFileSync } from "node:fs";
import { handIn, manyHandIns, paste } from "./support/hand-in.js";
import { student } from "./support/student.js";
import { KEY, button, expect, expectAccessible, fillStorage, open, openAfresh, pdfPages, ready, seedEntropy, stored, test } from "./support/test.js";
import { challenges } from "./tricks/shoe-size.js";

const BOOK = "sleightless.markbook";
const rows = (page) => page.locator("[data-pupil]");
const report = (page) => page.locator(".intake-report");
const choose = (page, files) => page.getByLabel("Choose or drop files").setInputFiles(files.map(([name, buffer]) => ({ name, mimeType: "text/plain", buffer })));

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

test("the whole loop: set, thirty pupils with known slips, hand in, markbook, CSV, follow-up", async ({ page }) => {
  test.slow();
  const ui = student(page, (control) => control.dispatchEvent("click"));
  await seedEntropy(page, 1);
  await open(page, "teachers.html");
  await page.getByRole("link", { name: "Homework: Shoe size and age" }).click();
  for (const kind of ["Perform", /^Half/, /^Update/, "Mend the wrong line"]) await ui.press(kind);
  await page.getByRole("textbox", { name: "Number of questions" }).fill("2");
  await page.getByRole("textbox", { name: /^A title/ }).fill("8B");
  const link = await page.getByRole("textbox", { name: "The link for your students" }).inputValue();

  const names = ["Zoë Müller", "李明", "سارة", "=1+1", '<b>"Al", Jo</b>', ...Array.from({ length: 25 }, (_, place) => `Pupil ${place + 6}`)];
  const quickly = async (control) => {
    await page.waitForFunction(() => !document.documentElement.dataset.settling);
    await control.evaluate((it) => (it.focus(), it.click()));
  };
  const [pupil, texts] = [student(page, quickly), []];
  for (const [place, name] of names.entries()) {
    // Each has their own questions, the same on every run.
    await seedEntropy(page, place + 40);
    await openAfresh(page, link);
    await pupil.type(/^Your name/, name);
    // Six slip on the first question, and eighteen on the second. Nine of those put it right.
    for (const [kind, isWrong, corrects] of [["announce", place < 6, false], ["next-line", place >= 12, place % 2]]) {
      await pupil.find(kind === "announce" ? /Question 1 of/ : /Question 2 of[^]*Your answer/);
      await challenges[kind](pupil, !isWrong);
      if (isWrong && corrects) await challenges[kind](pupil, true);
      await pupil.press(!isWrong || corrects ? "Next question" : "Leave this one, and go on");
    }
    texts.push(await page.locator("[data-hand-in]").inputValue());
    await page.evaluate(() => localStorage.clear());
  }
  expect(texts[13]).toMatch(/^8B: 1 of 2 right first time, 2 of 2 right in the end\n[^]*Made by Pupil 14, and not checked\.\nhttp\S+#[a-z0-9]{40,100}$/);

  await openAfresh(page, "markbook.html");
  const mail = (text) => `On Tuesday, a pupil wrote:\n> ${text.replace(/(.{60})/g, "$1\n").replaceAll("\n", "\r\n> ")}.\n`;
  await paste(page, texts.map(mail).join("\n"));
  await expect(report(page)).toHaveText("Found 30 hand-ins.");
  await expect.poll(() => rows(page).evaluateAll((all) => all.map((row) => row.dataset.pupil).toSorted())).toEqual(names.toSorted());
  await expect(page.locator(".figures b")).toHaveText(["30", "60%", "75%"]);
  await expect(page.locator(".skills li")).toHaveText([/Write the next line.*40% first time · 70% in the end/, /Predict.*80% first time · 80% in the end/]);
  await expect(page.locator(".slip")).toHaveText([/^18 pupils “Unlike terms were joined”/, /^6 pupils “.*needs two columns”/]);
  await expectAccessible(page);

  await button(page, /^Example.*Unlike terms/).click();
  await button(page, "Show the answer").click();
  await expect(page.locator(".sample-answer")).toBeVisible();
  expect(await page.locator("body").innerText()).not.toMatch(/Pupil \d|Zoë/);
  await expectAccessible(page);
  await button(page, "Back to the marks").click();

  const csv = await download(page, "Save as CSV");
  const lines = csv.text.split("\r\n");
  expect([csv.name, lines.length, lines[0].slice(0, 8)]).toEqual(["8B marks.csv", 32, '\ufeff"Name",']);
  for (const start of ['"Zoë Müller",1,1,1,2,0,1,"Wrong: ', `"'=1+1",1,`, '"Pupil 14",1,1,2,2,1,0,"Right first time","Corrected: Unlike terms were joined"']) {
    expect(lines.filter((line) => line.startsWith(start)), start).toHaveLength(1);
  }
  expect((await download(page, /semicolons/)).text).toContain('"李明";1;1;1;2;');
  expect(Math.max(...(await pdfPages(page, "Print")))).toBeLessThanOrEqual(3);

  await page.getByRole("link", { name: "Set a follow-up homework" }).click();
  await expect(page.getByRole("textbox", { name: "The link for your students" })).toHaveValue(/title:Follow%2Dup%3A%208B;shoe-size:next-line;seed/);
});

test("a sitting from the first release resumes, is put right, is named, and is handed in", async ({ page }) => {
  const record = readFileSync(new URL("../fixtures/export-v1.txt", import.meta.url), "utf8").replace(/end\n$/, "");
  await open(page, "index.html");
  await page.evaluate(([key, record]) => localStorage.setItem(key, record), [KEY, record]);
  await openAfresh(page, `homework.html#${record.match(/keep\thomework\t(\S+)/)[1]}`);
  await page.evaluate(() => (navigator.share = async ({ text }) => void (window.shared = text)));
  await button(page, /^Carry on|^See the summary/).click();
  const ui = student(page, "keyboard");
  while (!/Finished/.test((await ui.find(/Finished|Leave this one/))[0])) await ui.press("Leave this one, and go on");
  await ui.press("Hand in");
  await ui.find(/Type your name/);
  await ui.type(/^Your name/, "Anna");
  await ui.press("Change my name");
  await ui.type(/^Your name/, "Ana Brown");
  await ui.press("Send with an app");
  const text = await page.locator("[data-hand-in]").inputValue();
  expect(await page.evaluate(() => window.shared)).toBe(text);
  await page.reload();
  await expect(page.locator("[data-hand-in]")).toHaveValue(text);

  await openAfresh(page, text.split("\n").at(-1));
  await expect(report(page)).toHaveText("Found 1 hand-in, from Ana Brown.");
  await expect(page.locator(".slip").first()).toContainText(record.match(/=([^|\n]+)/)[1]);
  expect(page.url()).toMatch(/markbook\.html$/);
});

test("repeats count once, later attempts stand beside the first, and sets are kept apart", async ({ page }) => {
  await open(page, "markbook.html");
  const first = handIn({ name: "Ana", marks: "fwc-" });
  await page.getByRole("textbox", { name: /^Paste/ }).fill([handIn({ name: "Ben", marks: "ff", title: "9C" }), first, handIn({ name: "ANA", marks: "ffff", go: 2 }), first].join(" "));
  await expect(report(page)).toHaveText("Found 4 hand-ins. 1 is a repeat, and counts once. They are for 2 homeworks, which are kept apart.");
  await expect(rows(page)).toHaveText([/^Ana1 of 42 of 4.*Attempt 2: 4 of 4/]);
  await page.reload();
  await page.getByLabel("Homework", { exact: true }).selectOption({ label: "9C (set 4821): 1 handed in" });
  await expect(rows(page)).toHaveText([/^Ben2 of 2/]);
  await button(page, "Remove this homework’s marks").click();
  await button(page, "Yes, remove").click();
  await expect(rows(page)).toHaveText([/^Ana/]);
});

test("two pupils with one name are pointed out, and can be parted", async ({ page }) => {
  await open(page, "markbook.html");
  await paste(page, ["fwff", "ffwf"].map((marks) => handIn({ name: "Sam", marks })).join("\n"));
  await expect(rows(page)).toHaveText([/Two pupils with one name/]);
  await button(page, "Sam").click();
  await expectAccessible(page);
  await button(page, "Change the name").last().click();
  await student(page, "keyboard").type(/^Whose is this/, "Sam King");
  await expect(page.locator("[data-pupil] th")).toHaveText(["Sam", "Sam King"]);
});

test("what cannot be read is listed with its cause, from text and from files in any encoding", async ({ page }) => {
  await open(page, "markbook.html");
  const [ana, ben, cy] = ["Ana", "Ben", "Cy"].map((name) => handIn({ name, marks: "ffff" }));
  await paste(page, `${ana.slice(0, -9)}\n${handIn({ name: "Di", marks: "f", kinds: ["juggling:drop"] })}\nMade by the student, and not checked.`);
  await expect(page.locator(".unread li")).toHaveText([/^Line 1, probably from Ana\. The link was cut/, /^Line 3\. This summary has no link/, /^Di: .*newer Sleightless/]);
  await paste(page, `${ana.slice(0, 50)}…`, `<a href="${ana}">a link</a>`);
  await expect(report(page)).toHaveText("Found 1 hand-in, from Ana.");
  await choose(page, [["excel.csv", Buffer.from(`Zoë;"${ben}"\r\n`, "latin1")], ["wide.txt", Buffer.from(`\ufeff${cy}`, "utf16le")], ["photo.jpg", Buffer.from([255, 216, 0])]]);
  await expect(report(page)).toContainText(/^Found 2 hand-ins\. 1 could not be read:photo\.jpg: there is no hand-in/);
  await paste(page, "Hello");
  await expect(report(page)).toContainText("No hand-ins found");
  await expect(rows(page)).toHaveCount(3);
});

test("a dropped file is read, and a link opened in another tab appears here too", async ({ page, context }) => {
  await open(page, "markbook.html");
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "form.csv"));
    return data;
  }, handIn({ name: "Ana", marks: "ff" }));
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
  await expect(rows(page)).toHaveCount(1);
  await open(await context.newPage(), `${handIn({ name: "Ben", marks: "ff" })}.`);
  await expect(rows(page)).toHaveCount(2);
});

test("a class list shows who is missing, and serves the same class's next homework", async ({ page }) => {
  await open(page, "markbook.html");
  const class8B = (title) => ["zoe brown", "Ben", "Visitor"].map((name) => handIn({ name, title, marks: "ff" })).join("\n");
  await paste(page, class8B("Week 1"));
  await button(page, "Add a class list").click();
  await page.getByRole("textbox", { name: /^Class list/ }).fill("Brown, Zoë\nBen\tLi\nCy Hill\n");
  await button(page, "See who is missing").click();
  await expect(page.locator(".register .names")).toHaveText(["Cy Hill", "Visitor", "Ben as Ben Li"]);
  await paste(page, class8B("Week 2"));
  await expect(page.locator(".results-head h2")).toHaveText("Week 2");
  await expect(page.locator(".missing")).toContainText("Not handed in: 1 of 3");
  expect((await download(page, "Save as CSV")).text).toContain('"Cy Hill",,');
});

test("names are apart from progress, and one button forgets them", async ({ page }) => {
  await open(page, handIn({ name: "Ana", marks: "ff" }));
  await expect(rows(page)).toHaveCount(1);
  expect(await stored(page)).toBeNull();
  await openAfresh(page, "progress.html");
  await button(page, /^Forget/).click();
  await button(page, /^Yes/).click();
  await openAfresh(page, handIn({ name: "Ben", marks: "ff" }));
  await expect(rows(page)).toHaveCount(2);
  await button(page, "Forget every name and mark").click();
  await button(page, "Yes, forget them").click();
  await expect(page.locator("body")).not.toContainText(/Ana|Ben/);
  await page.reload();
  await ready(page);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("the stored markbook of version 1 opens whole; a later one, or full storage, loses nothing", async ({ page }) => {
  const withStored = async (text) => {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [BOOK, text]);
    await openAfresh(page, "markbook.html");
  };
  await open(page, "markbook.html");
  await withStored(readFileSync(new URL("../fixtures/markbook-v1.txt", import.meta.url), "utf8"));
  await expect(page.locator("[data-pupil] th")).toHaveText(["Ana Brown", "Zoë 李"]);
  await expect(page.locator(".missing")).toContainText("سارة");
  await fillStorage(page);
  for (const name of ["Cy", "Di"]) await paste(page, handIn({ name, marks: "ff" }));
  await expect(report(page)).toContainText("won’t let me save");
  await expect(rows(page)).toHaveCount(2);
  await page.reload();
  await withStored("sleightless-markbook\t2\nnew\n");
  await paste(page, handIn({ name: "Cy", marks: "ff" }));
  await expect(report(page)).toContainText("newer Sleightless");
  expect(await stored(page, BOOK)).toBe("sleightless-markbook\t2\nnew\n");
});

test("it takes 2,000 hand-ins, and refuses one more, or more than 5 MB", async ({ page }) => {
  await open(page, "markbook.html");
  await paste(page, manyHandIns(2000));
  await expect(rows(page)).toHaveCount(2000);
  await paste(page, handIn({ name: "One more", marks: "ff" }));
  await expect(report(page)).toContainText("holds 2000 hand-ins at most");
  await choose(page, [["big.csv", Buffer.alloc(5 * 2 ** 20 + 1, " ")]]);
  await expect(report(page)).toContainText("more than 5 MB");
});

// Courses, puzzles of several moves, several learners on one device, and what teachers get.

import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect, headline, press, square, test } from "./fixtures.js";

const coachPanel = (page) => page.locator(".coach-panel");
const faults = async (page) =>
  (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations;

async function become(page, name) {
  await page.locator(".learner").click();
  await page.getByLabel("A new name").fill(name);
  await press(page, "Add");
  await expect(page.locator(".learner")).toHaveText(name);
}

test("a child takes a lesson, and the teacher sees who has done what", async ({ visit }) => {
  const page = await visit("/learn");
  await become(page, "=Inês, 2B");
  expect(await faults(page)).toEqual([]);
  await page.getByRole("link", { name: "Cats and Dogs" }).click();
  await page.getByRole("link", { name: "Begin" }).click();
  for (const [at, answer] of ["b2", "c3", "c1", "c2", "b3"].entries()) {
    await expect(page).toHaveURL(new RegExp(`cats-first.${at + 1}$`));
    if (at === 1) await press(page, "Hint");
    await page.locator(`main:not([inert]) [data-square=${answer}]`).click();
    await expect(page.locator(".steps .star:is(.solved, .helped)")).toHaveCount(at + 1);
    await page.getByRole("link", { name: "Next" }).click();
  }
  await expect(page.locator(".lesson-end .star.solved")).toHaveCount(4);
  await press(page, "Play");
  await expect(headline(page)).toHaveText("Your turn");
  await page.goto("/");
  await expect(page.getByRole("link", { name: /Cats and Dogs.*5 of 45/ })).toBeVisible();

  await page.goto("/learn/cats-and-dogs");
  await become(page, "Rui");
  await expect(page.getByText("0 of 45 done")).toBeVisible();
  await page.goto("/learners");
  await expect(page.getByRole("row", { name: /Inês/ })).toContainText("5/5");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download as CSV"),
  ]);
  const csv = await readFile(await download.path(), "utf8");
  expect(csv).toContain(`"'=Inês, 2B","Cats and Dogs","Your first cat",5,5,4,"",0\r\n`);
});

test("a wrong try is shown failing, and a right one is answered until the game is won @server", async ({
  visit,
}) => {
  const page = await visit("/lesson/gomoku-open-four.1");
  await square(page, "h2").click();
  await expect(coachPanel(page)).toContainText("not it");
  await press(page, "Back to the position");
  await square(page, "c6").click();
  await expect(coachPanel(page)).toContainText("Go on");
  expect(await faults(page)).toEqual([]);
  await square(page, "c9").click();
  await expect(coachPanel(page)).toContainText("Black wins");
  await expect(page.locator(".steps .star.helped")).toHaveCount(1);
});

test("the game that ends a lesson leads on to the next @server", async ({ visit }) => {
  const page = await visit("/lesson/snort-first.end");
  await press(page, "Play");
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await press(page, "Next lesson");
  await expect(page).toHaveURL(/snort-last/);
});

test("a worksheet has its answers on a sheet of their own @server", async ({ visit }) => {
  const page = await visit("/worksheet/lasca-shots");
  await expect(page.locator(".questions .board")).toHaveCount(5);
  await expect(page.locator(".paper").first()).not.toContainText("e3-d4");
  await expect(page.locator(".paper").last()).toContainText("e3-d4 a5xc3 d4xb2");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".paper").last()).toHaveCSS("break-before", "page");
  await expect(page.locator("body > header")).toBeHidden();
});

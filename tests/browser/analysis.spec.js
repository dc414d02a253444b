// The analysis board, its studies and the position editor.

import AxeBuilder from "@axe-core/playwright";
import { expect, headline, openTab, PHONE, press, square, test } from "./fixtures.js";

const moves = (page) => page.locator(".tree button");
const current = (page) => page.locator(".tree [aria-current]");
const comment = (page) => page.getByLabel("Comment", { exact: true });
const saved = (page) => expect(page.locator(".save-state")).toHaveText(/^Saved as study/);
const violations = async (page) =>
  (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations;
const paste = (page, text) =>
  page.locator("main:not([inert])").evaluate((main, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    main.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

async function play(page, squares) {
  for (const name of squares.split(" ")) {
    await square(page, name).click();
    await expect(current(page)).toHaveText(name);
  }
}

async function savedFile(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return Buffer.concat(await (await file.createReadStream()).toArray());
}

test("a tree is built, annotated and reordered, and is there after a reload @server", async ({
  visit,
}) => {
  const page = await visit("/");
  await page.getByRole("link", { name: "Analyse" }).click();
  await page.getByRole("link", { name: "Gomoku", exact: true }).click();
  await page.getByRole("switch", { name: "Engine" }).uncheck();
  await play(page, "h8 i9 j10");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await play(page, "g7");
  await comment(page).pressSequentially("<b>bold</b> & {odd}");
  await page.getByLabel("Title").fill("<i>Mine</i>");
  await square(page, "c3").click({ button: "right" });
  await press(page, "Draw arrows and circles");
  await square(page, "a1").dragTo(square(page, "d4"));
  await press(page, "Promote this variation");
  await saved(page);
  await expect(page).toHaveURL(/analysis\/1~2$/);
  expect(await violations(page)).toEqual([]);

  await page.reload();
  await expect(moves(page)).toHaveText(["h8", "g7", "i9", "j10"]);
  await expect(page.locator(".tree .comment")).toHaveText("<b>bold</b> & {odd}");
  await expect(page.locator(".overlay .markup")).toHaveCount(2);
  await press(page, "Number the stones");
  await expect(page.locator(".overlay .number[data-place=g7]")).toHaveText("2");
  await press(page, "Turn the board");
  await expect(page.getByRole("gridcell").first()).toHaveAttribute("data-square", "o1");
  await moves(page).nth(2).click();
  await page.keyboard.press("Delete");
  await press(page, "Delete");
  await saved(page);
  await press(page, "Share");
  const sgf = String(await savedFile(page, ".sgf"));
  expect(sgf).toMatch(/;B\[hh\];W\[gi\]C\[<b>bold<\/b> & \{odd\}\]CR\[cm\]AR\[ao:dl\]\s*\)/);
  const png = await savedFile(page, "Picture (.png)");
  expect([png.readUInt32BE(16), png.length > 50_000]).toEqual([1400, true]);

  const link = await page.getByLabel(/^Link to a copy/).inputValue();
  const friend = await visit("/");
  await friend.evaluate((url) => location.assign(url), link);
  await expect(moves(friend)).toHaveText(["h8", "g7"]);
  await friend.goto("/analysis/lasca");
  await paste(friend, link);
  await expect(current(friend)).toHaveText("h8");
  await page.goto("/history/studies");
  await expect(page.locator(".entries strong")).toHaveText("<i>Mine</i>");
});

test("the engine's lines are previewed, added and played on", async ({ visit }) => {
  const page = await visit("/analysis/gomoku");
  await play(page, "h8 a1 i8 a2 j8 a4");
  await expect(page.locator(".engine .chance").first()).toHaveText("wins");
  await expect(page.locator(".engine")).toContainText("proven against any defence");
  await expect(page.locator(".overlay .candidate.first")).toHaveText("✓");
  await page
    .getByRole("button", { name: /^Preview/ })
    .first()
    .click();
  await expect(page.locator(".five")).toHaveCount(5);
  await expect(moves(page)).toHaveCount(6);
  await page.locator(".engine .chance").first().click();
  await expect(moves(page)).toHaveCount(9);
  await page.keyboard.press("ArrowLeft");
  await press(page, "Play from here");
  await page.getByLabel("Opponent").selectOption("level1");
  await press(page, "Start the game");
  await expect(headline(page)).toHaveText("Your turn");
  await expect(page.locator(".stone")).toHaveCount(8);
});

test("two tabs on one study lose nothing", async ({ visit, server, faults }) => {
  const first = await visit("/analysis/snort");
  await first.getByRole("switch", { name: "Engine" }).uncheck();
  await play(first, "a1");
  await saved(first);
  const second = await openTab(first.context(), server, faults);
  await second.goto("/analysis/1~1");
  await expect(current(second)).toHaveText("a1");
  for (const [page, move] of [
    [first, "c3"],
    [second, "e5"],
  ]) {
    await comment(page).fill(`try ${move}`);
    await play(page, move);
    await saved(page);
  }
  await first.reload();
  for (const page of [first, second]) {
    await expect(moves(page)).toHaveText(["a1", "c3", "e5"]);
    await expect(page.locator(".tree .comment")).toContainText("try c3");
    await expect(page.locator(".tree .comment")).toContainText("try e5");
  }
});

test("an edit waits for a connection that has broken", { tag: "@server" }, async ({ visit }) => {
  const page = await visit("/analysis/snort");
  await play(page, "a1");
  await saved(page);
  await page.route(/edits/, (route) => route.abort());
  await comment(page).fill("kept");
  await expect(page.locator(".heading .warning")).toContainText("not saved yet");
  await page.unroute(/edits/);
  await saved(page);
  await page.reload();
  await expect(page.locator(".tree .comment")).toHaveText("kept");
});

test("a paste opens a file, a list of moves or a position", async ({ visit }) => {
  const page = await visit("/analysis/snort");
  await paste(page, "1. a1 c3 2. e5");
  await expect(current(page)).toHaveText("e5");
  await paste(page, "x../.../..o x");
  await expect(page.getByRole("gridcell")).toHaveCount(9);
  await paste(page, "(;GM[4]SZ[9];B[ee]LB[aa:Q](;W[ff])(;W[dd]C[quiet]))");
  await expect(moves(page)).toHaveText(["e5", "f4", "d6"]);
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/link~.*~1$/);
  await page.reload();
  await expect(page.locator(".overlay .letter")).toHaveText("Q");
  await play(page, "a1");
  await saved(page);
  await page.reload();
  await expect(moves(page)).toHaveText(["e5", "f4", "d6", "a1"]);
  await paste(page, "nonsense");
  await expect(page.locator(".toasts")).not.toBeEmpty();
  await page.goto("/history");
  await paste(page, "game: lasca\nmoves: c3-d4");
  await expect(page.locator(".entries")).toContainText("Lasca");
});

test("the editor says what is wrong with a position @server", async ({ visit }) => {
  const page = await visit("/editor/snort", PHONE);
  await square(page, "a1").tap();
  await page.locator(".brushes button").nth(1).tap();
  await square(page, "a2").tap();
  await expect(page.locator(".controls .warning")).toContainText("a2");
  await page.waitForFunction(() => JSON.stringify(history.state).includes('"a2","o"'));
  await page.reload();
  await expect(page.locator(".controls .warning")).toContainText("a2");
  await press(page, "Clear");
  await press(page, "Undo");
  await page.locator(".brushes button").nth(1).tap();
  await square(page, "a2").tap();
  await square(page, "c3").tap();
  await expect(page.locator(".controls .warning")).toBeEmpty();
  expect(await violations(page)).toEqual([]);
  await press(page, "Analyse");
  await expect(page.locator(".tree")).toBeVisible();
  await expect(page.locator(".stone")).toHaveCount(2);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.goto("/editor/lasca");
  await square(page, "d4").tap();
  await expect(page.locator(".controls .warning")).toContainText("11");
});

test("painted numbers give the odds, and entered cards their chances @server", async ({
  visit,
}) => {
  const page = await visit("/editor/mines");
  await page.getByLabel("The position as text").fill("???/??? 2");
  await press(page, "Set");
  await expect(page.getByRole("gridcell")).toHaveCount(6);
  await square(page, "a1").dragTo(square(page, "c1"), { steps: 4 });
  await expect(page.locator(".controls .warning")).toContainText("No layout fits");
  for (const key of ["ArrowRight", "2"]) await page.keyboard.press(key);
  await expect(page.locator(".engine .chance")).toHaveText(["safe"]);
  await page.locator(".proof button").first().click();
  await expect(page.locator(".mark.lit").first()).toBeVisible();

  await page.goto("/editor/brisca");
  await press(page, "Clear");
  for (const card of ["1o", "2c", "4e", "5b", "3c"])
    await page.locator(`[data-card="${card}"]`).click();
  await expect(page.getByLabel("The position as text")).toHaveValue(
    "hand 1o 2c 4e; trump 5b; played 3c",
  );
  await expect(page.locator(".card > .mark")).toHaveCount(3);
  await press(page, "Analyse");
  await page.locator(".hand button[data-card='2c']").click();
  await expect(current(page)).toHaveText("2 of copas");
  await expect(page.locator(".hand.far button")).toHaveCount(3);
});

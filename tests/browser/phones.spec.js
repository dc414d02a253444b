// Playing on a small screen: nothing is hidden, cut off or hit by mistake.

import { atPly, expect, ME, PHONE, press, sitDown, square, test, turn, type } from "./fixtures.js";

const UPRIGHT = PHONE.viewport;
const SIDEWAYS = { width: 640, height: 360 };
const RANDOM = { kind: "bot", bot: "random" };

/** The pairs of a card table's parts that lie on each other, and the parts that leave the felt. */
const overlaps = (page) =>
  page.locator(".felt").evaluate((felt) => {
    const zones = ".score, .hand, .stock, .trick, .last-trick, .banner";
    const parts = [...felt.querySelectorAll(".score, .trick, .card, p, .swap")].filter((it) =>
      it.checkVisibility(),
    );
    const depth = (a, b) => {
      const [one, other] = [a.getBoundingClientRect(), b.getBoundingClientRect()];
      return Math.min(
        ...[one.right - other.left, other.right - one.left],
        ...[one.bottom - other.top, other.bottom - one.top],
      );
    };
    const zone = (part) => part.closest(zones);
    // The box of a card that lies askew is a little larger than the card.
    const pairs = parts.flatMap((a, at) =>
      parts
        .slice(at + 1)
        .filter((b) => zone(a) !== zone(b) && depth(a, b) > 4)
        .map((b) => `${zone(a).className} on ${zone(b).className}`),
    );
    const { bottom } = felt.getBoundingClientRect();
    const fallen = parts.filter((it) => it.getBoundingClientRect().bottom > bottom);
    return [...new Set([...pairs, ...fallen.map((it) => `${zone(it).className} outside`)])];
  });

async function expectNoOverlap(page) {
  for (const size of [SIDEWAYS, { width: 1280, height: 720 }, UPRIGHT]) {
    await page.setViewportSize(size);
    await expect.poll(() => overlaps(page), `at ${size.width}`).toEqual([]);
    if (size === SIDEWAYS) await expect(page.locator(".hand.near")).toBeInViewport({ ratio: 1 });
  }
}

test("Minesweeper's Flag tells what it does, and lasts for one board", async ({ visit }) => {
  const page = await visit("/", PHONE);
  const flag = page.getByRole("button", { name: "Flag" });
  await sitDown(page, { game: "mines:size=9,mines=35" });
  await square(page, "e5").tap();
  await atPly(page, 1);
  await flag.tap();
  await expect(page.locator(".status")).toContainText("a long press opens the square");
  await page.setViewportSize(SIDEWAYS);
  await page.locator("[role=gridcell].covered").first().tap();
  await expect(page.locator("[role=gridcell].flag")).toHaveCount(1);
  await expect(flag).toHaveAttribute("aria-pressed", "true");

  await press(page, "New");
  await press(page, "Cancel");
  await atPly(page, 2);
  await press(page, "New");
  await press(page, "New board");
  await atPly(page, 0);
  await expect(flag).toHaveAttribute("aria-pressed", "false");
  await expect(page.locator(".status")).toContainText("a long press sets a flag");
});

test("nothing on a card table covers anything else, not even a deal's score", async ({ visit }) => {
  const page = await visit("/", PHONE);
  await sitDown(page, { game: "bisca:hand=9" });
  await expectNoOverlap(page);
  await sitDown(page, { game: "sueca:match=9", seats: [ME, RANDOM, RANDOM, RANDOM] });
  for (let legal = await turn(page); page.state.ply < 40; ) {
    const { ply } = page.state;
    await page.locator(`button[data-card="${legal[0]}"]`).press("Enter");
    legal = await turn(page, ply);
  }
  await expect(page.getByText("That deal ended").first()).toBeVisible();
  await expectNoOverlap(page);
});

test("the home page fits a phone in Portuguese, in a wide font", async ({ visit }) => {
  const page = await visit("/", { ...PHONE, locale: "pt-PT" });
  await page.locator(".home").waitFor();
  const width = await page.evaluate(() => {
    Object.assign(document.documentElement.style, { fontFamily: "DejaVu Sans, Verdana" });
    return document.documentElement.scrollWidth;
  });
  expect(width).toBeLessThanOrEqual(UPRIGHT.width);
});

test("an enlarged board scrolls to the bot's reply and to a hint", async ({ visit }) => {
  const page = await visit("/", PHONE);
  const scrollAway = () => page.locator(".board").evaluate((board) => board.scrollTo(0, 0));
  await sitDown(page, { game: "gomoku:size=25", seats: [ME, { kind: "bot", bot: "level1" }] });
  await press(page, "Enlarge");
  await scrollAway();
  await page.getByText("Play by keyboard").click();
  await page.getByLabel("Type a move").fill("u4");
  await page.keyboard.press("Enter");
  await turn(page, 1);
  await expect(page.locator("[role=gridcell].last")).toBeInViewport({ ratio: 0.9 });
  await press(page, "Hint");
  await expect(page.locator(".mark").first()).toBeAttached();
  await scrollAway();
  await press(page, "Show the move");
  await expect(page.locator(".mark.best")).toBeInViewport({ ratio: 0.9 });
});

test("a branching Lasca capture is dragged jump by jump, even if the phone is turned", async ({
  visit,
}) => {
  const page = await visit("/", { viewport: UPRIGHT });
  await sitDown(page, { game: "lasca", seats: [ME, ME] });
  await type(page, "g3-f4 e5xg3 c3-d4 a5-b4 d2-c3 b4xd2 e1xc3 g3xe1 c3-b4");
  await square(page, "a3").click();
  await expect(page.locator(".held")).toHaveCount(0);
  await square(page, "e1").dragTo(square(page, "c3"));
  await page.setViewportSize({ width: UPRIGHT.height, height: UPRIGHT.width });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(page.locator(".target")).toHaveCount(2);
  await square(page, "c3").dragTo(square(page, "e5"));
  await expect(page.locator(".moves li").last()).toHaveText("e1xc3xe5");

  await square(page, "e5").click();
  const caption = page.locator(".caption");
  await expect(caption).toHaveText("e5: a black officer on 4 white soldiers");
  const isWhole = await caption.evaluate((line) => {
    line.append(" on a white officer".repeat(5));
    return line.scrollWidth <= line.clientWidth && line.scrollHeight <= line.clientHeight;
  });
  expect(isWhole).toBe(true);
});

test("a short phone shows a hint and a verdict together with the board", async ({ visit }) => {
  const page = await visit("/", { ...PHONE, viewport: { width: 375, height: 667 } });
  // A real click would have Playwright scroll the page first.
  const tap = (name) => page.getByRole("button", { name }).dispatchEvent("click");
  await sitDown(page, { game: "cats-and-dogs", seats: [ME, ME], allow_hints: true });
  await type(page, "d4 f6 a1 b6");
  await page.evaluate(() => scrollTo(0, 0));
  await tap("Hint");
  await expect(page.locator(".mark").first()).toBeAttached();
  await expect(page.getByRole("button", { name: "Show the move" })).toBeInViewport({ ratio: 1 });
  for (const mark of await page.locator(".mark").all()) await expect(mark).toBeInViewport();

  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator(".review-summary")).toBeVisible();
  await tap("Next mistake");
  await expect(page.locator(".coach-panel p").first()).toBeInViewport({ ratio: 1 });
  await expect(square(page, "a8")).toBeInViewport({ ratio: 1 });
});

test("History keeps its filter from tab to tab, and after a reload", async ({ visit }) => {
  const page = await visit("/history", PHONE);
  await page.getByRole("combobox").first().selectOption("renju");
  await page.getByRole("link", { name: "Results" }).click();
  await expect(page.getByRole("link", { name: "Results" })).toHaveAttribute("aria-current", "page");
  await expect(page.locator(".nothing")).toHaveText("There is nothing here for Renju.");
  await page.reload();
  await expect(page.locator(".nothing")).toHaveText("There is nothing here for Renju.");
});

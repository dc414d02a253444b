// Minesweeper under a mouse, a finger and the keys, and over a slow connection.

import { atPly, expect, headline, PHONE, press, sitDown, square, steer, test } from "./fixtures.js";

const isCovered = async (page, name) =>
  /covered/.test(await square(page, name).getAttribute("class"));

async function begin(page, server, game) {
  await sitDown(page, { game });
  await square(page, "e5").click();
  await atPly(page, 1);
  return server.minefield(page);
}

test("a mouse opens on release, flags and chords", async ({ visit, server }) => {
  const page = await visit("/");
  const { mines, safe } = await begin(page, server, "mines:size=9,mines=25");
  for (const mine of mines) await square(page, mine).click({ button: "right" });
  await atPly(page, 26);
  await expect(page.getByTitle("Mines left")).toHaveText("Mines left0");

  const covered = async () => {
    const names = await page
      .locator(".covered")
      .evaluateAll((all) => all.map((one) => one.dataset.square));
    return safe.filter((name) => names.includes(name));
  };
  const [held] = await covered();
  await square(page, held).hover();
  await page.mouse.down();
  await expect(square(page, held)).toHaveClass(/down/);
  await page.mouse.move(1, 1);
  await page.mouse.up();
  await expect(square(page, held)).toHaveClass("covered");

  const isNear = (a, b) =>
    Math.abs(a.charCodeAt(0) - b.charCodeAt(0)) < 2 && Math.abs(a[1] - b[1]) < 2;
  const chords = [
    (cell) => cell.click(),
    (cell) => cell.click({ button: "middle" }),
    async (cell) => {
      await cell.hover();
      for (const act of ["down", "up"]) {
        for (const button of ["right", "left"]) await page.mouse[act]({ button });
      }
    },
  ];
  for (let ply = 27, left = await covered(); left.length > 0; left = await covered()) {
    const number = safe.find(
      (name) => !left.includes(name) && left.some((other) => isNear(name, other)),
    );
    await (number ? chords[ply % 3](square(page, number)) : square(page, left[0]).click());
    await atPly(page, ply++);
    expect(page.state.moves).toEqual([number ? `chord:${number}` : left[0]]);
  }
  await expect(headline(page)).toHaveText("Cleared");
  await expect(page.locator(".status")).toContainText("3BV/s");
});

test("the keys flag, lose and start again", async ({ visit, server }) => {
  const page = await visit("/");
  const { mines } = await begin(page, server, "mines:size=9,mines=25");
  await steer(page, mines[0]);
  await page.keyboard.press("f");
  await expect(page.getByRole("log")).toContainText(`${mines[0]}: flag.`);
  await steer(page, mines[1]);
  await page.keyboard.press("Enter");
  await expect(headline(page)).toHaveText("Lost");
  await page.keyboard.press("n");
  await expect(page.locator(".covered")).toHaveCount(81);
  await atPly(page, 0);
});

test("a flag does not start the timer, and Continue does not reset it", async ({ visit }) => {
  const page = await visit("/");
  const seconds = async () => Number(await page.getByRole("timer").textContent());
  await sitDown(page, { game: "mines:size=9,mines=25" });
  await square(page, "a1").click({ button: "right" });
  await atPly(page, 1);
  await page.waitForTimeout(1500);
  expect(await seconds()).toBe(0);
  await square(page, "e5").click();
  await atPly(page, 2);
  expect(await seconds()).toBe(0);
  await expect.poll(seconds).toBeGreaterThanOrEqual(3);
  await page.goto("/");
  await page.locator(".shortcuts button").click();
  await atPly(page, 2);
  const resumed = await seconds();
  expect(resumed).toBeGreaterThanOrEqual(3);
  await expect.poll(seconds).toBeGreaterThan(resumed);
});

test("a finger flags by a long press, or by the switch", async ({ visit, server }) => {
  const page = await visit("/", PHONE);
  const { mines } = await begin(page, server, "mines:size=9,mines=25");
  const { x, y } = await square(page, mines[0]).boundingBox();
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + 9, y: y + 9 }],
  });
  await atPly(page, 2);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await press(page, "Flag");
  await square(page, mines[1]).tap();
  await atPly(page, 3);
  await expect(page.locator("[role=gridcell].flag")).toHaveCount(2);
});

test("20 clicks a second at 100 ms of latency lose none, even when the connection drops @server", async ({
  visit,
  server,
}) => {
  let cut;
  const slow = (page) =>
    page.routeWebSocket(/socket/, (near) => {
      const far = near.connectToServer();
      let isCut = false;
      near.onMessage((text) => setTimeout(() => isCut || far.send(text), 50));
      far.onMessage((text) => setTimeout(() => isCut || near.send(text), 50));
      cut = () => {
        isCut = true;
        return Promise.all([near.close(), far.close()]);
      };
    });
  const page = await visit("/", {}, slow);
  const { mines, safe } = await begin(page, server, "mines:size=16,mines=90");
  const clicks = [];
  for (const [at, mine] of mines.slice(0, 50).entries())
    clicks.push([mine, "right"], [safe[at], "left"]);
  const boxes = await Promise.all(clicks.map(([name]) => square(page, name).boundingBox()));
  const began = Date.now();
  for (const [at, [, button]] of clicks.entries()) {
    await page.mouse.click(boxes[at].x + 9, boxes[at].y + 9, { button });
    if (at === 50) await cut();
    await new Promise((resolve) => setTimeout(resolve, began + 50 * at - Date.now()));
  }
  await expect(page.locator(".down")).toHaveCount(0);
  await page.reload();
  await expect(page.locator("[role=gridcell].flag")).toHaveCount(50);
  for (const name of safe.slice(0, 50)) expect(await isCovered(page, name)).toBe(false);
});

test("a board without a guess is laid at the first click, or the page says why not", async ({
  visit,
}) => {
  const page = await visit("/");
  await sitDown(page, { game: "mines:size=2,mines=1,start=safe,guess=never" });
  await square(page, "a1").click();
  await expect(page.getByText("that needs no guess was found").first()).toBeVisible();
  await expect(page.locator(".covered")).toHaveCount(4);
  await sitDown(page, { game: "mines:expert,mines=170,guess=never" });
  await square(page, "h8").click();
  await expect(square(page, "h8")).toHaveClass(/n0/);
});

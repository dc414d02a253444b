// Minesweeper against the clock: a replay with its review, a drill, and a race.

import { expect, ME, PHONE, press, sitDown, square, test } from "./fixtures.js";

test("a replay plays in real time, and its review leads to the stall and a drill", async ({
  visit,
}) => {
  const page = await visit("/");
  await page.getByRole("link", { name: "History" }).click();
  await page.locator("input[type=file]").setInputFiles("tests/formats/files/stall.avf");
  await page.locator(".entries a").click();
  await press(page, "Move 3: 4.00 s");
  await expect(page.locator(".coach-panel")).toContainText("so b4 is safe");
  await page.getByLabel("Speed of the replay").selectOption("8");
  await press(page, "Play through");
  await expect(page.locator(".status")).toContainText("7.10 s · 3BV 12");
  await expect(page.locator(".pointer .tip")).toHaveAttribute("d", /^M\d+ \d+h0$/);

  await page.getByRole("link", { name: "Drill the slowest patterns" }).click();
  await press(page, "Start");
  for (let place = 1; place <= 9; place++) {
    await expect(page.locator("h1")).toHaveText(`Drill ${place}/9`);
    await page.locator(".actions").getByRole("button", { name: /^Next/ }).click();
  }
  await expect(page.getByText("1-2-1: none of 3 right at the first try.")).toBeVisible();
});

test("a level keeps its pace beside the player", async ({ visit }) => {
  const page = await visit("/");
  await sitDown(page, { game: "mines:intermediate", seats: [ME] });
  await page.getByLabel("Race against").selectOption("level5");
  await square(page, "h8").click();
  await expect(page.locator(".pace-figures")).toContainText(/3BV \d+ of \d+/);
  await expect(page.locator(".bars progress").last()).not.toHaveAttribute("value", "0");
});

test("friends race on one board", { tag: "@server" }, async ({ visit }) => {
  const ana = await visit("/");
  await press(ana, "Race friends: Minesweeper");
  await expect(ana.getByText("Invite friends to race")).toBeVisible();
  const rui = await visit(ana.url(), PHONE);
  await rui.getByLabel("Your name").fill("Rui");
  await press(rui, "Join the race");
  await expect(ana.locator(".racers")).toHaveText("YouRui");
  await press(ana, "Start the race");
  for (const page of [rui, ana]) {
    await expect(square(page, "e5")).toHaveClass(/open/);
    await press(page, "Resign");
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await expect(ana.locator(".bars")).toContainText("gave up");
  }
  await expect(rui.getByRole("link", { name: "Replay and pace" })).toBeVisible();
  await press(rui, "Rematch");
  await expect(ana.getByRole("button", { name: "Start the race" })).toBeVisible();
});

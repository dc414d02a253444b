// Games that travel in links.

import { atPly, expect, headline, ME, press, sitDown, square, test, type } from "../fixtures.js";

const linkOn = (page) => page.getByLabel("The link to this game").inputValue();

test("two friends play a whole game by sending links", async ({ visit }) => {
  const ana = await visit("/");
  await press(ana, "With a friend: Gomoku");
  const bea = await visit("/");
  const links = [];
  for (const [ply, move] of "a1 b1 a2 b2 a3 b3 a4 b4 a5".split(" ").entries()) {
    const [mover, friend] = ply % 2 ? [bea, ana] : [ana, bea];
    await atPly(mover, ply);
    await square(mover, move).click();
    await atPly(mover, ply + 1);
    links.push(await linkOn(mover));
    expect(mover.state.legal).toEqual([]);
    await friend.evaluate((link) => location.assign(link), links.at(-1));
    await atPly(friend, ply + 1);
    await expect(friend.getByLabel("The link to this game")).toBeHidden();
  }
  await expect(headline(ana)).toHaveText(/You w/);
  await expect(headline(bea)).toHaveText(/Black w/);

  // An old link takes nothing back.
  await bea.goto(links[2]);
  await atPly(bea, 9);
  await expect(bea.locator(".toasts")).toContainText("That link is old");
  for (const page of [ana, bea]) {
    await page.goto("/history");
    await expect(page.getByRole("listitem")).toHaveText([/9 moves/]);
  }
});

/** Makes a move in a game by link, and returns the link to send. */
async function linkAfter(page, move, ply) {
  await atPly(page, ply - 1);
  await square(page, move).click();
  await atPly(page, ply);
  return linkOn(page);
}

test("a friend is told their side, gives a name, and cannot replace a move unnoticed", async ({
  visit,
}) => {
  const ana = await visit("/");
  await press(ana, "With a friend: Gomoku");
  const first = await linkAfter(ana, "h8", 1);
  const bea = await visit(first);
  await expect(bea.locator(".toasts")).toContainText("You play White");
  await bea.getByRole("textbox", { name: "Your name" }).fill("Bea");
  await bea.keyboard.press("Enter");
  await expect(bea.locator(".players.near")).toContainText("Bea");
  await ana.goto(await linkAfter(bea, "h9", 2));
  await expect(ana.locator(".players.far")).toContainText("Bea");

  await ana.goto(await linkAfter(await visit(first), "a1", 2));
  await expect(ana.locator(".toasts")).toContainText("kept as a separate game");
});

test("a game that was stored without its table goes on by link again", async ({ visit }) => {
  const ana = await visit("/");
  await press(ana, "With a friend: Gomoku");
  const link = await linkAfter(ana, "h8", 1);
  const bea = await visit(link.replace("#/move/", "#/game/"));
  await press(bea, "Add to my history");
  await press(bea, "Continue");
  await atPly(bea, 1);
  expect(bea.state.is_by_link).toBe(false);
  await bea.goto(link);
  await expect(headline(bea)).toHaveText("Your turn");
  await ana.goto(await linkAfter(bea, "h9", 2));
  await atPly(ana, 2);
});

test("a shared position opens at its move, and is stored only when asked", async ({ visit }) => {
  const page = await visit("/");
  await sitDown(page, { game: "lasca", seats: [ME, ME] });
  await type(page, "c3-d4 e5xc3");
  await page.goto("/history/1");
  await press(page, "Back one move");
  await press(page, "Share");
  const link = await linkOn(page);

  const friend = await visit(link);
  await expect(headline(friend)).toHaveText("Move 1 of 2");
  await friend.goto("/history");
  await expect(friend.getByText("There is nothing here yet.")).toBeVisible();
  await friend.goto(link);
  await press(friend, "Add to my history");
  await press(friend, "Continue");
  await atPly(friend, 2);

  await friend.goto(link.slice(0, -12));
  await expect(friend.getByText("This link is incomplete")).toBeVisible();
});

test("what needs a server says so, and how to start one", async ({ visit }) => {
  const page = await visit("/");
  await press(page, "With a friend: Brisca");
  await expect(page.locator(".toasts")).toContainText(/needs a server.*ludoteca serve --lan/);
  await page.goto("/history");
  await press(page, "Use on another device");
  await expect(page.getByRole("dialog")).toContainText(/needs a server.*ludoteca serve --lan/);
});

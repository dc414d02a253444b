// People who share one device in a card game.

import {
  atPly,
  doubleTap,
  expect,
  ME,
  PHONE,
  press,
  sitDown,
  tapOnSight,
  test,
} from "./fixtures.js";

const BOT = { kind: "bot", bot: "level1" };
const hand = (page) => page.locator(".hand.near button");
const curtainButton = (page) => page.getByRole("button", { name: "Show my cards" });
const sent = (page, type) => page.sent.filter((message) => message.type === type);

async function expectCurtain(page) {
  await expect(page.getByText(/Pass the device to/)).toBeVisible();
  await expect(page.locator(".hand [data-card]")).toHaveCount(0);
  expect(page.state.view.hand).toEqual([]);
}

async function playCard(page) {
  await curtainButton(page).click();
  await hand(page).first().click();
}

test("a hand stays hidden after a move, a take-back, a reload and a rematch", async ({ visit }) => {
  const page = await visit("/", PHONE);
  await sitDown(page, { game: "brisca", seats: [ME, ME] });
  await expectCurtain(page);
  await playCard(page);
  await expectCurtain(page);
  for (const change of [
    () => press(page, "Take back"),
    () => page.reload(),
    async () => {
      await press(page, "Resign");
      await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
      await press(page, "Rematch");
    },
  ]) {
    await curtainButton(page).click();
    await expect(hand(page)).toHaveCount(3);
    await change();
    await expectCurtain(page);
  }
});

test("the names turn with the table, and the curtain's button comes into sight", async ({
  visit,
}) => {
  const page = await visit("/", PHONE);
  await sitDown(page, { game: "brisca", seats: [ME, ME] });
  for (let ply = 0; ply < 2; ply++) {
    await expect(curtainButton(page)).toBeInViewport({ ratio: 0.9 });
    await expect(page.locator(".players.near .to-move")).toHaveCount(1);
    await curtainButton(page).click();
    await hand(page)
      .first()
      .evaluate((card) => card.scrollIntoView({ block: "start" }));
    await hand(page).first().click();
    await atPly(page, ply + 1);
  }
});

test("no hand shows while a bot moves between two people", async ({ visit }) => {
  const page = await visit("/", { reducedMotion: "no-preference" });
  await sitDown(page, { game: "brisca:players=3", seats: [ME, BOT, ME] });
  // The leader is drawn by lot, so play until the first seat has handed the turn to the bot.
  const states = () => page.received.map((text) => JSON.parse(text)).filter(({ view }) => view);
  while (!states().some(({ to_move, ply }) => to_move === 1 && ply > 0)) {
    await expect(
      curtainButton(page).or(page.locator(".hand [aria-disabled=false]")).first(),
    ).toBeVisible();
    const { ply, curtain } = page.state;
    if (curtain !== null) await curtainButton(page).click();
    await hand(page).first().click();
    await expect
      .poll(async () => Number(await page.locator("main").getAttribute("data-ply")))
      .toBeGreaterThan(ply);
  }
  await expectCurtain(page);
  for (const { view, to_move } of states()) {
    if (view.hand.length > 0) expect(view.seat).toBe(to_move);
  }
});

for (const [screen, options] of [
  ["a phone", PHONE],
  ["a phone on its side", { ...PHONE, viewport: { width: 740, height: 360 } }],
  ["a desk", {}],
]) {
  test(`the curtain's button does not lie over the hand on ${screen}`, async ({ visit }) => {
    const page = await visit("/", options);
    for (const [game, count] of [
      ["brisca", 2],
      ["sueca", 4],
    ]) {
      await sitDown(page, { game, seats: Array(count).fill(ME) });
      const { y, height } = await curtainButton(page).boundingBox();
      expect(y + height).toBeLessThan((await page.locator(".hand.near").boundingBox()).y);
      await doubleTap(curtainButton(page));
      await doubleTap(hand(page).last());
      await atPly(page, 1);
      await expectCurtain(page);
    }
    expect([sent(page, "reveal").length, sent(page, "move").length]).toEqual([2, 2]);
  });
}

test("neither the cards nor the curtain take a tap just as they appear", async ({ visit }) => {
  const page = await visit("/");
  await sitDown(page, { game: "brisca", seats: [ME, ME] });
  await tapOnSight(page, ".hand.near button");
  await curtainButton(page).click();
  await expect(hand(page).first()).toBeEnabled();
  expect(sent(page, "move")).toEqual([]);

  await tapOnSight(page, ".curtain button");
  await hand(page).first().click();
  await expect(curtainButton(page)).toBeEnabled();
  expect(sent(page, "reveal")).toHaveLength(1);
  await expectCurtain(page);
});

test("the coach tells nothing while the curtain is down", async ({ visit }) => {
  const page = await visit("/");
  await sitDown(page, { game: "brisca", seats: [ME, ME], allow_hints: true });
  const hint = page.getByRole("button", { name: "Hint" });
  await expect(hint).toBeDisabled();
  await curtainButton(page).click();
  await hint.click();
  await expect(page.locator(".coach-panel")).not.toBeEmpty();
  await hand(page).first().click();
  await expectCurtain(page);
  await expect(hint).toBeDisabled();
  await expect(page.locator(".coach-panel")).toBeEmpty();
});

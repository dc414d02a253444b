// Several browsers at one table.

import {
  atPly,
  expect,
  headline,
  ME,
  OPEN,
  PHONE,
  playOut,
  press,
  readQrCode,
  sitDown,
  square,
  test,
} from "./fixtures.js";

const NAME = "<img src=x onerror=a()>";

async function invite(visit, host, options) {
  const friend = await visit(await host.getByLabel("The link to this table").inputValue(), options);
  await friend.getByLabel("Your name").fill(NAME);
  await friend.getByRole("button", { name: /^Play as/ }).click();
  await expect(host.locator(".players.far")).toContainText(NAME);
  return friend;
}

test("a friend joins by the link; they take back, resign and play again @server", async ({
  visit,
}) => {
  const host = await visit("/");
  await press(host, "With a friend: Gomoku");
  await expect(host.getByText("Only this computer can open the link")).toBeVisible();
  const friend = await invite(visit, host, PHONE);
  await square(host, "h8").click();
  await expect(square(friend, "h8")).toHaveAccessibleName("h8, Black");
  await press(host, "Take back");
  await press(friend, "Accept");
  await expect(square(host, "h8")).toHaveAccessibleName("h8, empty");

  await press(host, "Resign");
  await host.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(headline(friend)).toHaveText("You won");
  await expect(headline(host)).toHaveText(`${NAME} won`);
  await press(friend, "Rematch");
  await press(host, "Accept");
  await expect(headline(friend)).toHaveText("Your turn");
});

test("the QR code holds the link that others can open @server", async ({ visit, server }) => {
  await server.kill();
  await server.start("--public-url", "https://games.example");
  const page = await visit("/");
  await press(page, "With a friend: Lasca");
  await page.waitForURL(/\/t\//);
  const link = `https://games.example${new URL(page.url()).pathname}`;
  expect(await readQrCode(page)).toBe(link);
  await expect(page.getByLabel("The link to this table")).toHaveValue(link);
});

test("a reload and a killed server bring back the seat, and a waiting move counts once @server", async ({
  visit,
  server,
}) => {
  const host = await visit("/");
  await press(host, "With a friend: Gomoku");
  const friend = await invite(visit, host);
  await square(host, "h8").click();
  await atPly(friend, 1);
  await friend.reload();
  await expect(headline(friend)).toHaveText("Your turn");

  await server.kill();
  await expect(friend.getByRole("status")).toHaveText("Reconnecting…");
  await square(friend, "h9").click();
  await server.start();
  await expect(host.getByRole("status")).toHaveText("Connected");
  await expect(headline(host)).toHaveText("Your turn");
  for (const page of [host, friend])
    await expect(page.locator(".moves li")).toHaveText(["h8", "h9"]);
});

test("a page that slept through a move catches up when it gets the focus @server", async ({
  visit,
}) => {
  let isAsleep = false;
  const dozing = (page) =>
    page.routeWebSocket(/socket/, (near) =>
      near.connectToServer().onMessage((text) => isAsleep || near.send(text)),
    );
  const host = await visit("/");
  await sitDown(host, { game: "gomoku", seats: [ME, ME] });
  const watcher = await visit(host.url(), {}, dozing);
  await expect(host.getByText("1 spectator")).toBeVisible();
  await atPly(watcher, 0);
  isAsleep = true;
  await square(host, "h8").click();
  await expect.poll(() => watcher.state.ply).toBe(1);
  isAsleep = false;
  await watcher.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(watcher.locator(".moves li")).toHaveText(["h8"], { timeout: 5_000 });
});

test("no frame to an opponent or a spectator holds a card that they may not see @server", async ({
  visit,
}) => {
  const host = await visit("/");
  await sitDown(host, { game: "brisca:match=off", seats: [ME, OPEN] });
  const watcher = await visit(host.url());
  const friend = await invite(visit, host);
  const playCards = (page) =>
    playOut(page, (card) => page.locator(`.hand [data-card="${card}"]`).click());
  await Promise.all([host, friend].map(playCards));
  await atPly(watcher, 40);

  const states = (page) =>
    page.received.map((text) => JSON.parse(text)).filter(({ type }) => type === "state");
  const { played, trump } = host.state.view;
  const movers = Object.fromEntries(
    states(host).flatMap((state) => state.moves.map((card, at) => [card, state.movers[at]])),
  );
  for (const [page, seat] of [
    [host, 0],
    [friend, 1],
    [watcher, null],
  ]) {
    expect(states(page).length).toBeGreaterThan(40);
    for (const text of page.received) {
      const { worths, ...frame } = JSON.parse(text);
      const open = [trump, ...played.slice(0, frame.ply ?? 0)];
      const named = new Set(JSON.stringify(frame).match(/\b\d{1,2}[oceb]\b/g));
      const hidden = [...named].filter((card) => !open.includes(card));
      // All that a frame may add to the open cards is one hand: cards that this seat went on to play.
      expect(hidden.filter((card) => movers[card] !== seat)).toEqual([]);
      expect(hidden.length).toBeLessThanOrEqual(3);
      expect(text).not.toMatch(/seed|position|\d{8}/);
    }
  }
});

test("no frame of a running Minesweeper game holds a mine @server", async ({ visit }) => {
  const host = await visit("/");
  await sitDown(host, { game: "mines:expert" });
  const watcher = await visit(host.url());
  await atPly(watcher, 0);
  await square(host, "h8").click();
  await atPly(watcher, 1);
  for (const text of [...host.received, ...watcher.received])
    expect(text).not.toMatch(/[*!]|seed|layout|":\d{8}/);
});

async function gather(visit, game, names) {
  const host = await visit("/");
  const seats = names.map((_, at) => (at ? OPEN : ME));
  await sitDown(host, { game, name: names[0], seats });
  const pages = [host];
  for (const name of names.slice(1)) {
    const page = await visit(host.url());
    await page.getByLabel("Your name").fill(name);
    await page
      .getByRole("button", { name: /^Play as/ })
      .first()
      .click();
    await expect.poll(() => page.state.you.length).toBe(1);
    pages.push(page);
  }
  return pages;
}

const offer = (page) => page.locator(".offer p");

test("an offer says how many moves it takes back, and who has yet to agree @server", async ({
  visit,
}) => {
  const names = ["Ana", "Bea", "Caio"];
  const pages = await gather(visit, "brisca:players=3,match=off", names);
  await expect.poll(() => pages[0].state.to_move).not.toBe(null);
  // The leader is drawn by lot.
  const seats = [0, 1, 2].map((turn) => (pages[0].state.to_move + turn) % 3);
  const [first, second, third] = seats.map((seat) => pages[seat]);
  const [asker, , last] = seats.map((seat) => names[seat]);
  const others = names.filter((name) => name !== asker).join(" and ");
  await first.locator(".hand button").first().click();
  await press(first, "Take back");
  await expect(offer(first)).toHaveText(
    `You have asked to take back one move. ${others} have yet to agree.`,
  );
  await press(first, "Cancel");
  await second.locator(".hand button").first().click();
  await atPly(first, 2);
  await press(first, "Take back");
  const request = `${asker} asks to take back 2 moves.`;
  await expect(offer(second)).toHaveText(`${request} ${last} has yet to agree too.`);
  await press(second, "Accept");
  await expect(offer(second)).toHaveText(`${request} ${last} has yet to agree.`);
  await expect(offer(third)).toHaveText(request);
  await press(third, "Accept");
  await expect(first.getByRole("log")).toContainText("2 moves were taken back.");
});

test("letting a bot cover keeps a rematch offer @server", async ({ visit }) => {
  const names = ["Ana", "Bea", "Caio", "Duda"];
  const [ana, bea, caio, duda] = await gather(visit, "sueca:match=off", names);
  await press(ana, "Resign");
  await ana.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await duda.goto("/about");
  await press(ana, "Rematch");
  await press(bea, "Accept");
  await expect(offer(ana)).toContainText("Caio and Duda have yet to agree.");
  await press(ana, "Let a bot play");
  await expect(offer(ana)).toHaveText("You have offered a rematch. Caio has yet to agree.");
  await press(caio, "Accept");
  await expect.poll(() => ana.state.round).toBe(1);
});

test("four phones pick partners and play Sueca, and a bot covers for one who leaves @server", async ({
  visit,
}) => {
  const host = await visit("/", PHONE);
  await sitDown(host, {
    game: "sueca:match=off",
    name: "Ana",
    seats: [ME, ...Array(3).fill(OPEN)],
  });
  const phones = [host];
  for (const [name, seat] of [
    ["Bea", "North, with Ana"],
    ["Caio", "West"],
    ["Duda", "East, with Caio"],
  ]) {
    const page = await visit(host.url(), PHONE);
    await page.getByLabel("Your name").fill(name);
    await press(page, `Play as ${seat}`);
    await expect.poll(() => page.state.you.length).toBe(1);
    phones.push(page);
  }
  await expect(host.locator(".score.far")).toHaveText([/Caio/, /Bea.*partner/, /Duda/]);

  const playUntil = async (players, isDone) => {
    while (!isDone()) {
      const page = players.find(({ state }) => state.legal.length > 0);
      if (!page) await host.waitForTimeout(50);
      else {
        const { ply, legal } = page.state;
        await page
          .locator(`button[data-card="${legal[0]}"][aria-disabled=false]`)
          .tap({ position: { x: 8, y: 30 } });
        await expect.poll(() => page.state.ply).toBeGreaterThan(ply);
      }
    }
  };
  await playUntil(phones, () => host.state.ply >= 4);
  await phones[3].goto("/about");
  await press(host, "Let a bot play");
  await playUntil(phones.slice(0, 3), () => host.state.ply >= 12);
  await phones[3].goto(host.url());
  await expect.poll(() => host.state.seats[1].covered).toBe(false);
  await playUntil(phones, () => host.state.outcome);
  await expect(host.locator(".status")).toContainText(/You and Bea \d+, Duda and Caio \d+/);
});

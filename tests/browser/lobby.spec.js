// A table before its game starts.

import {
  doubleTap,
  expect,
  headline,
  ME,
  OPEN,
  PHONE,
  press,
  sitDown,
  stallable,
  tapOnSight,
  test,
} from "./fixtures.js";

const seat = (page, title) => page.getByRole("group", { name: title, exact: true });
const action = (page, title, name) => seat(page, title).getByRole("button", { name });
const occupants = (page) => page.locator(".seats bdi");

async function hostSueca(visit, seats = [ME, OPEN, OPEN, OPEN]) {
  const host = await visit("/");
  await sitDown(host, { game: "sueca", name: "Ana", seats });
  return host;
}

test("a guest sits, changes seat, takes a new name and stands up @server", async ({ visit }) => {
  const host = await hostSueca(visit);
  const guest = await visit(host.url(), PHONE);
  await expect(guest.getByLabel("The link to this table")).toBeHidden();
  await guest.getByLabel("Your name").fill("Bea");
  await press(guest, "Play as East");
  await expect(occupants(host)).toHaveText(["Ana", "Bea", "Open seat", "Open seat"]);
  await action(guest, "North", "Move here").click();
  await expect(occupants(host)).toHaveText(["Ana", "Open seat", "Bea", "Open seat"]);
  await guest.getByLabel("Your name").fill("<b>Bia</b>");
  await guest.keyboard.press("Enter");
  await expect(seat(host, "North")).toContainText("<b>Bia</b>");

  // Leaving the field renames, which must not swallow the tap that left it.
  await guest.getByLabel("Your name").fill("Beatriz");
  await action(guest, "West", "Move here").click();
  await expect(occupants(host)).toHaveText(["Ana", "Open seat", "Open seat", "Beatriz"]);
  await press(guest, "Stand up");
  await expect(headline(host)).toHaveText("Waiting for 3 players");
});

test("a second person at one device is added by an action of its own @server", async ({
  visit,
}) => {
  const host = await hostSueca(visit);
  await host.getByText("Add a person on this device").click();
  await host.getByLabel("Their name").fill("Bea");
  await press(host, "Add as North");
  await expect(occupants(host)).toHaveText(["Ana", "Open seat", "Bea", "Open seat"]);
  expect(host.state.you).toEqual([0, 2]);
  await expect(host.getByLabel("Your name")).toHaveValue("Ana");
  await expect(host.getByRole("button", { name: "Move here" })).toHaveCount(0);
});

test("a bot is seated and removed, and a double tap does neither by accident @server", async ({
  visit,
}) => {
  const host = await hostSueca(visit);
  await doubleTap(action(host, "East", "Let a bot play"));
  await expect(headline(host)).toHaveText("Waiting for 2 players");
  await doubleTap(action(host, "East", "Remove the bot"));
  await expect(headline(host)).toHaveText("Waiting for 3 players");

  const guest = await visit(host.url());
  await tapOnSight(guest, "[aria-label=North] button:not(.primary):last-child");
  await doubleTap(action(guest, "East", "Play as"));
  await expect(action(guest, "East", "Stand up")).toBeEnabled();
  expect(guest.state.you).toEqual([1]);
  expect(guest.state.seats.some(({ bot }) => bot)).toBe(false);
});

test("on a stalled connection, taps on two seats take one @server", async ({ visit }) => {
  const host = await hostSueca(visit);
  const connection = stallable();
  const guest = await visit(host.url(), {}, connection.prepare);
  await expect(action(guest, "East", "Play as")).toBeEnabled();
  connection.stall();
  await action(guest, "East", "Play as").click();
  await guest.waitForTimeout(700);
  await action(guest, "West", "Play as").click({ force: true });
  connection.release();
  await expect(action(guest, "East", "Stand up")).toBeEnabled();

  connection.stall();
  await action(guest, "North", "Let a bot play").click();
  await guest.waitForTimeout(700);
  await action(guest, "West", "Let a bot play").click({ force: true });
  connection.release();
  await expect(action(guest, "North", "Remove the bot")).toBeEnabled();
  expect(host.state.seats.map(({ open }) => open)).toEqual([false, false, false, true]);
});

test("the tap that starts the game is not followed by a move @server", async ({ visit }) => {
  const host = await visit("/");
  await sitDown(host, { game: "gomoku", seats: [ME, OPEN] });
  await doubleTap(host.getByRole("button", { name: "Let a bot play" }));
  await expect(headline(host)).toHaveText("Your turn");
  expect(host.sent.map(({ type }) => type)).not.toContain("move");
});

test("a host with no seat sees the link, and finds the table again from home @server", async ({
  visit,
}) => {
  const host = await hostSueca(visit, [OPEN, OPEN, OPEN, OPEN]);
  const url = host.url();
  await expect(host.getByLabel("The link to this table")).toHaveValue(url);
  await host.goto("/");
  await host.getByRole("link", { name: /Sueca.*4 open seats/ }).click();
  await expect(host).toHaveURL(url);
});

test("typing a name goes on while another guest sits @server", async ({ visit }) => {
  const host = await hostSueca(visit);
  const [typist, other] = [await visit(host.url()), await visit(host.url())];
  for (const page of [typist, host]) {
    await page.getByLabel("Your name").fill("");
    await page.keyboard.type("Mar");
  }
  await press(other, "Play as East");
  for (const page of [typist, host]) {
    await expect(headline(page)).toHaveText("Waiting for 2 players");
    await page.keyboard.type("ta");
    await expect(page.getByLabel("Your name")).toHaveValue("Marta");
  }
});

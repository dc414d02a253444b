// A visitor's token, the link that carries it to another device, and the owner's link.

import {
  expect,
  headline,
  ME,
  OPEN,
  PHONE,
  press,
  readQrCode,
  sitDown,
  test,
  type,
} from "./fixtures.js";

const storedToken = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("token")));
const entries = (page) => page.locator(".entries li");
/** Changes the last character to another that a secret may hold. */
const mistype = (text) => text.slice(0, -1) + (text.endsWith("0") ? "1" : "0");

async function withGame(visit, game, options) {
  const page = await visit("/", options);
  await sitDown(page, { game, seats: [ME, ME] });
  await type(page, "a1");
  return page;
}

test("the cookie restores lost storage, and storage restores a lost cookie @server", async ({
  visit,
}) => {
  const page = await withGame(visit, "gomoku");
  const token = await storedToken(page);
  await page.context().clearCookies();
  await page.goto("/about");
  await expect.poll(async () => JSON.stringify(await page.context().cookies())).toContain(token);
  await page.evaluate(() => localStorage.clear());
  await page.goto("/history");
  await expect(entries(page)).toHaveCount(1);
  expect(await storedToken(page)).toBe(token);
});

test("a link carries games and seats to another device @server", async ({ visit, server }) => {
  await server.kill();
  await server.start("--public-url", "https://games.example");
  const laptop = await withGame(visit, "gomoku");
  const table = laptop.url();
  await laptop.goto("/history");
  await press(laptop, "Use on another device");
  await expect(laptop.getByText("Keep this link secret")).toBeVisible();
  const path = `/#visitor=${await storedToken(laptop)}`;
  await expect(laptop.getByLabel("Your secret link")).toHaveValue(`https://games.example${path}`);
  expect(await readQrCode(laptop)).toBe(`https://games.example${path}`);

  const phone = await withGame(visit, "snort", PHONE);
  const [oldToken, oldTable] = [await storedToken(phone), phone.url()];
  await sitDown(phone, { game: "lasca", seats: [ME, OPEN] });
  await phone.goto(path);
  await press(phone, "Cancel");
  expect(phone.url()).not.toContain("visitor");
  expect(await storedToken(phone)).toBe(oldToken);

  await phone.goto(path);
  await press(phone, "Share games");
  await expect(phone.getByRole("alert")).toContainText("including one from this browser");
  await phone.evaluate(() => localStorage.clear());
  for (const page of [phone, laptop]) {
    await page.goto("/history");
    await expect(entries(page)).toHaveCount(2);
    for (const url of [table, oldTable]) {
      await page.goto(url);
      await expect(headline(page)).toHaveText(/to move/);
      expect(page.state.you).toEqual([0, 1]);
    }
    await page.goto("/");
    await page.getByRole("link", { name: /Lasca.*1 open seat/ }).click();
    await expect(page.getByRole("button", { name: "Stand up" })).toBeVisible();
  }
});

test("without a shared address, the page says how to start the server @server", async ({
  visit,
}) => {
  const page = await visit("/history");
  await press(page, "Use on another device");
  await expect(page.getByRole("dialog")).toContainText("ludoteca serve --lan");
});

test("a mistyped link to another device changes nothing @server", async ({ visit }) => {
  const right = await storedToken(await withGame(visit, "gomoku"));
  const page = await withGame(visit, "snort");
  const own = await storedToken(page);
  for (const wrong of [mistype(right), right.slice(0, -3), "ñ <b>", ""]) {
    await page.goto(`/#visitor=${wrong}`);
    await press(page, "Share games");
    await expect(page.getByRole("dialog")).toContainText("Nothing has changed");
    expect(await storedToken(page)).toBe(own);
    expect(JSON.stringify(await page.context().cookies())).toContain(own);
  }
  await page.goto("/history");
  await expect(entries(page)).toHaveText([/Snort/]);
});

test("a mistyped owner's link does not replace a good one @server", async ({ visit, server }) => {
  await withGame(visit, "gomoku");
  const owner = await visit(server.ownerLink);
  await expect(owner.locator(".home")).toBeVisible();
  await owner.goto(mistype(server.ownerLink));
  await expect(owner.getByRole("dialog")).toContainText("It is not the owner's link");
  expect(owner.url()).not.toContain("owner");
  await owner.goto("/history");
  await expect(entries(owner)).toHaveCount(1);
});

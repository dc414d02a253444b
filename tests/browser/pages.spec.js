// The pages around the games, and how all of them look to axe.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import {
  expect,
  headline,
  ME,
  OPEN,
  PHONE,
  press,
  sitDown,
  square,
  test,
  type,
} from "./fixtures.js";

test("the options make the game that was asked for, or say why not @server", async ({ visit }) => {
  const page = await visit("/");
  await page.getByRole("link", { name: "Options: Snort" }).click();
  await page.getByLabel("Width").fill("20");
  await expect(page.locator("main").getByRole("alert")).toContainText("from 1 to 12");
  await page.getByLabel("Width").fill("5");
  await page.getByLabel("O", { exact: true }).selectOption("me");
  await page.getByLabel("Clock").selectOption("3+2");
  await page.getByLabel("Your name").fill("Ana");
  await press(page, "Start the game");
  await expect(headline(page)).toHaveText("Ana to move");
  await expect(page.getByRole("gridcell")).toHaveCount(35);
  await expect(page.getByRole("timer")).toHaveText(["3:00", "3:00"]);
});

test("a game is replayed and exported, and another browser imports it", async ({ visit }) => {
  const page = await visit("/");
  await sitDown(page, { game: "gomoku", seats: [ME, ME] });
  await type(page, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
  await page.getByRole("link", { name: "Replay" }).click();
  await press(page, "The start");
  await page.keyboard.press("ArrowRight");
  await expect(headline(page)).toHaveText("Move 1 of 9");
  await expect(square(page, "a1")).toHaveAccessibleName("a1, Black");
  await expect(square(page, "b1")).toHaveAccessibleName("b1, empty");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, ".sgf")]);
  const file = { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };

  const other = await visit("/history");
  await expect(other.getByText("There is nothing here yet.")).toBeVisible();
  const files = [file, { name: "list.txt", buffer: Buffer.from("eggs") }];
  await other
    .locator("[type=file]")
    .setInputFiles(files.map((one) => ({ ...one, mimeType: "text/plain" })));
  await expect(other.getByRole("status")).toContainText(
    /gomoku-1.sgf: Stored as game \d.*list.txt: There is no game.*Nothing from this file was stored/,
  );
  await expect(other.getByRole("listitem")).toHaveText([/Gomoku.*Black won.*Game \d/]);
});

test("the owner's link shows every visitor's games @server", async ({ visit, server }) => {
  const page = await visit("/");
  await sitDown(page, { game: "gomoku", seats: [ME, ME] });
  await type(page, "a1");
  const owner = await visit(server.ownerLink);
  await owner.getByRole("link", { name: "History" }).click();
  await expect(owner.locator(".entries li")).toHaveCount(1);
  expect(owner.url()).not.toContain("owner");
});

test("an import can name the rules and the encoding, and a game is deleted", async ({ visit }) => {
  const page = await visit("/history");
  await page.getByText("Import options").click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption({ label: "Renju" });
  await page.getByLabel("Encoding of names").selectOption("windows-1250");
  await page.getByText("Import options (2 set)").click();
  await page.locator("[type=file]").setInputFiles("tests/formats/files/cp1250.psq");
  await page.getByRole("link", { name: /Renju.*Jiří/i }).click();
  await press(page, "Delete");
  await press(page, "Cancel");
  await press(page, "Delete");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.locator(".toasts")).toHaveText(/Deleted game 1/);
  await expect(page.getByText("There is nothing here yet.")).toBeVisible();
});

test("a win at the first click has its result and its best time @server", async ({ visit }) => {
  const page = await visit("/");
  await sitDown(page, { game: "mines:size=3x3,mines=8,start=safe" });
  await square(page, "b2").click();
  await expect(page.locator(".status")).toContainText("0.00 s");
  await page.goto("/history/times");
  await expect(page.getByRole("cell", { name: "0.00" })).toBeVisible();
});

test("a fault in a page is not blamed on the connection @server", async ({ browser, server }) => {
  // This page is meant to fail, so it is not one that `visit` watches.
  const page = await browser.newPage({ baseURL: server.url });
  await page.route("**/statistics", (route) => route.fulfill({ json: {} }));
  await page.goto("/history/times");
  await expect(page.getByText("This page has a fault of its own")).toBeVisible();
  await server.kill();
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.getByText("The server does not answer")).toBeVisible();
  await page.close();
});

test("each part is one step from any page, and a person without a name is You @server", async ({
  visit,
}) => {
  const page = await visit("/rules/snort");
  await page.setViewportSize({ width: 320, height: 640 });
  const step = (name) => page.locator("body > header").getByRole("link", { name }).click();
  for (const name of ["Learn", "Puzzles", "Analyse", "History"]) {
    await step(name);
    await expect(page.locator("main h1")).toHaveText(name);
  }
  await step("Analyse");
  await page.getByRole("link", { name: "Lasca" }).click();
  await expect(page.locator(".engine")).toBeVisible();
  await step("Play");
  await page.getByRole("button", { name: "Play: Gomoku" }).click();
  await page.locator("[role=gridcell][data-square=h8]").dblclick();
  await expect(page.getByRole("button", { name: "Take back" })).toBeEnabled();
  await step("History");
  await expect(page.locator("main li").first()).toContainText("You, Casual");
});

test("a wrong link says what is wrong", async ({ visit }) => {
  const page = await visit("/t/nosuchtable");
  await expect(page.getByText(/There is no such table|not in this browser/)).toBeVisible();
  await page.goto("/rules/chess");
  await expect(page.getByText("There is no such page")).toBeVisible();
});

test("the first load of a page is under 200 KB @server", async ({ visit }) => {
  const measure = async (path, ready) => {
    let bytes = 0;
    const page = await visit(path, {}, async (page) => {
      const network = await page.context().newCDPSession(page);
      network.on("Network.loadingFinished", ({ encodedDataLength }) => {
        bytes += encodedDataLength;
      });
      await network.send("Network.enable");
    });
    await page.locator(ready).first().waitFor();
    await page.waitForLoadState("networkidle");
    console.log(`${ready}: ${bytes} bytes`);
    expect(bytes).toBeGreaterThan(20_000);
    expect(bytes).toBeLessThan(200_000);
    return page;
  };
  const home = await measure("/", ".home");
  await press(home, "With a friend: Brisca");
  await home.waitForURL(/\/t\//);
  await measure(home.url(), ".cards");
});

for (const [name, options] of [
  ["a phone in the dark", { ...PHONE, colorScheme: "dark" }],
  ["a desk in the light", { colorScheme: "light" }],
]) {
  test(`axe finds nothing serious, and nothing is too wide, on ${name} @server`, async ({
    visit,
  }) => {
    const page = await visit("/", options);
    const check = async () => {
      await page.locator("h1").waitFor();
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      expect
        .soft(
          serious.map(({ id, nodes }) => [id, nodes[0].html]),
          page.url(),
        )
        .toEqual([]);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, page.url()).toBeLessThanOrEqual(page.viewportSize().width);
    };
    for (const [game, moves] of [
      ["snort:cats-and-dogs", "d4"],
      ["lasca", "c3-d4"],
      ["gomoku:size=5", "a1 b1 a2 b2 a3 b3 a4 b4 a5"],
    ]) {
      await sitDown(page, { game, seats: [ME, ME], clock: { seconds: 600 } });
      await type(page, moves);
      await check();
    }
    for (const table of [
      { game: "mines" },
      { game: "brisca" },
      { game: "brisca", seats: [ME, ME] },
      { game: "sueca", seats: [ME, OPEN, { kind: "bot" }, OPEN] },
      { game: "snort", seats: [OPEN, ME] },
    ]) {
      await sitDown(page, table);
      await check();
    }
    const paths = [
      "",
      "puzzle",
      "new/gomoku",
      "rules/lasca",
      "rules/brisca",
      "history",
      "history/results",
      "history/3",
      "about",
    ];
    for (const path of paths) {
      await page.goto(`/${path}`);
      await check();
    }
  });
}

// Hints, reviews, puzzles and languages.

import AxeBuilder from "@axe-core/playwright";
import { expect, headline, ME, press, script, sitDown, square, test, type } from "./fixtures.js";

const coachPanel = (page) => page.locator(".coach-panel");
const faults = async (page) =>
  (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations;

for (const [game, moves, nudge] of [
  ["snort:size=5", "a1 c3", /Look among the lit squares/],
  ["lasca", "c3-d4 e5xc3", /Look at the column/],
  ["gomoku", "h8 a1 i8 a2 j8", /threatens a four|lit three/],
  ["mines:expert", "h8", /safe|guess/],
  ["brisca:match=off", "", /still to be won/],
]) {
  test(`${game} has a hint in two steps, and a review`, async ({ visit, server }) => {
    const page = await visit("/");
    const seats = game.startsWith("mines") ? [ME] : [ME, moves ? ME : { kind: "bot" }];
    await sitDown(page, { game, seats, allow_hints: true });
    if (moves) await type(page, moves);
    await press(page, "Hint");
    await expect(coachPanel(page)).toHaveText(nudge);
    await press(page, "Show the move");
    await expect(coachPanel(page)).toHaveText(/^Play /);
    await expect(page.locator(".mark.best").first()).toBeVisible();

    const { best } = JSON.parse(page.received.findLast((text) => text.includes('"nudge"')));
    await type(page, seats.length > 1 ? best : (await server.minefield(page)).mines[0]);
    await expect(page.locator(".mark")).toHaveCount(0);
    if (seats.length > 1) {
      await press(page, "Resign");
      const { x, width } = await page.getByRole("dialog").boundingBox();
      expect(x + width / 2).toBeCloseTo(page.viewportSize().width / 2, -1);
      await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    }
    await page.getByRole("link", { name: "Review" }).click();
    await expect(page).toHaveURL(/review/);
    await expect(coachPanel(page)).toHaveText(/ was /);
    await expect(page.locator(".graph .curve")).toHaveAttribute("d", /^M\d/);
  });
}

test("a mistake is explained, tried again and played out", async ({ visit }) => {
  const page = await visit("/");
  await sitDown(page, { game: "snort:size=3", seats: [ME, ME] });
  await expect(page.getByRole("button", { name: "Hint" })).toBeHidden();
  await type(page, "a2 c2 a1 c3 a3 c1");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(coachPanel(page)).toContainText("a2 was a blunder");
  await expect(page.getByText("The game turned at move 1")).toBeVisible();
  await expect(page.locator(".better")).toHaveText("Better was b2.");
  await expect(square(page, "b2").locator(".mark.best")).toBeVisible();
  expect(await faults(page)).toEqual([]);
  await press(page, "Show the better line");
  await expect(square(page, "b2")).toHaveClass(/stone/);
  await press(page, "Retry my mistakes");
  await square(page, "b1").click();
  await expect(coachPanel(page)).toContainText("not it");
  await expect(square(page, "b1")).toHaveClass(/stone/);
  await press(page, "Back to the position");
  await square(page, "b2").click();
  await expect(coachPanel(page)).toContainText("That is right");
  await expect(square(page, "b2")).toHaveClass(/stone/);
  expect(await faults(page)).toEqual([]);
  await press(page, "Play from here");
  await expect(headline(page)).toHaveText("Your turn");
});

test("a game played on from an import or a puzzle has the visitor's own name @server", async ({
  visit,
}) => {
  const page = await visit("/new/gomoku");
  await page.getByLabel("Your name").fill("Ana");
  await page.goto("/history");
  const buffer = Buffer.from("(;FF[4]GM[4]SZ[9]PB[Kato]PW[Sato]RE[B+R];B[ee];W[aa];B[fe];W[ai])");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.sgf", mimeType: "text/plain", buffer });
  await expect(page.getByRole("link", { name: /Kato/ })).toBeVisible();
  for (const path of ["/review/1", "/puzzle/snort-easy-1"]) {
    await page.goto(path);
    await press(page, "Play from here");
    await expect(page.locator(".players.near")).toContainText("Ana");
  }
});

test("the odds lie over the covered squares, and a puzzle keeps its address @server", async ({
  visit,
}) => {
  const page = await visit("/");
  await sitDown(page, { game: "mines:expert" });
  await press(page, "Odds");
  await type(page, "h8");
  await expect(page.locator(".mark.risk")).toHaveCount(await page.locator(".covered").count());

  await page.goto("/puzzle/mines");
  await press(page, "Hint");
  await page.reload();
  await press(page, "Hint");
  await press(page, "Show the move");
  await page.locator("[data-square]:has(.mark.best)").click();
  await expect(coachPanel(page)).toContainText("That is right");
});

test("a count takes the plural of its language @server", async ({ visit }) => {
  for (const [locale, expected] of [
    ["en", ["0 moves", "1 move", "2 moves"]],
    ["es", ["0 jugadas", "1 jugada", "2 jugadas"]],
    ["it", ["0 mosse", "1 mossa", "2 mosse"]],
    // In Brazil, zero would be singular.
    ["pt-BR", ["0 jogadas", "1 jogada", "2 jogadas"]],
  ]) {
    const page = await visit("/", { locale });
    const [counts, offer] = await page.evaluate(
      async (url) => {
        const { say } = await import(url);
        const counts = [0, 1, 2].map((count) => say("page-moves", { count }));
        return [counts, say("page-offer-takeback", { who: "{$count} $&", count: 2 })];
      },
      await script(page, "contents.js"),
    );
    expect(counts).toEqual(expected);
    expect(offer).toMatch(/^\{\$count\} \$& .* 2 /);
  }
});

test("the language follows the browser, until another is chosen", async ({ visit }) => {
  const page = await visit("/", { locale: "pt-BR" });
  await expect(page.locator("html")).toHaveAttribute("lang", "pt");
  // The choice stays open while a slow page arrives under it.
  await page.route("**/pages/home.js", async (route) => {
    await press(page, "Idioma");
    await route.continue();
  });
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator("h1")).toHaveText("Cinco jogos clássicos");
  await press(page, "Español");
  await expect(page.getByRole("heading", { name: "Buscaminas" })).toBeVisible();
});

// Each game to its end, by pointer and by keyboard.

import {
  atPly,
  expect,
  headline,
  ME,
  PHONE,
  playOut,
  press,
  sitDown,
  square,
  steer,
  test,
  turn,
  type,
} from "./fixtures.js";

const QUICK = { kind: "bot", bot: "mcts:nodes=300" };
const OVER = /won|draw/;

test("Snort is one click from home, and is played to its end", async ({ visit }) => {
  const page = await visit("/");
  await press(page, "Play: Snort");
  await expect(headline(page)).toHaveText("Your turn");
  await square(page, "d4").click();
  await turn(page, 1);
  await expect(page.getByRole("log")).toContainText(/Casual \(level 2\) played \w+\. Your turn\./);
  const [, theirs] = await page.locator(".moves li").allTextContents();
  await square(page, theirs).click();
  await expect(page.getByRole("alert")).toHaveText(`${theirs} already holds O's stone.`);
  await playOut(page, (move) => square(page, move).click());
  await expect(headline(page)).toHaveText(OVER);
});

test("Cats and Dogs speaks of cats and dogs", async ({ visit }) => {
  const page = await visit("/");
  await sitDown(page, { game: "snort:cats-and-dogs", seats: [ME, ME] });
  await square(page, "d4").click();
  await expect(headline(page)).toHaveText("Dogs to move");
  await expect(square(page, "c4")).toHaveAccessibleName("c4, saved for Cats");
  await square(page, "c4").click();
  await expect(page.getByRole("alert")).toHaveText("A cat and a dog may not stand side by side.");
});

for (const game of ["snort:size=4", "gomoku:size=9", "lasca"]) {
  test(`${game} is played to its end by keyboard alone`, async ({ visit }) => {
    const page = await visit("/");
    await sitDown(page, { game, seats: [QUICK, ME] });
    await playOut(page, async (move) => {
      const { ply } = page.state;
      for (const name of move.split(/[-x]/)) {
        // A capture is played as soon as only one fits.
        if (page.state.ply > ply) break;
        await steer(page, name);
        await page.keyboard.press("Enter");
      }
    });
    await expect(headline(page)).toHaveText(OVER);
  });
}

test("a Lasca column is dragged, read, and captures jump by jump", async ({ visit }) => {
  const page = await visit("/", { reducedMotion: "no-preference" });
  await sitDown(page, { game: "lasca", seats: [ME, ME] });
  await square(page, "c3").dragTo(square(page, "d4"));
  await atPly(page, 1);
  await square(page, "a5").dragTo(square(page, "b4"));
  await expect(page.getByRole("alert")).toHaveText("A capture is compulsory: e5xc3.");
  await type(
    page,
    "e5xc3 b2xd4 f6-e5 d4xf6 g7xe5 e3-d4 c5xe3 f2xd4 b6-c5 d4xb6 a7xc5 a1-b2 a5-b4 c3xa5 c5-d4",
  );
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.hops = [];
    Element.prototype.animate = function (frames, options) {
      window.hops.push(frames.at(-1).transform);
      return animate.call(this, frames, options);
    };
  });
  await square(page, "e3").click();
  await square(page, "a7").click();
  await expect(square(page, "a7")).toHaveAccessibleName("a7, a white officer on 2 black soldiers");
  expect(await page.evaluate(() => window.hops)).toEqual([
    "translate(200px, 200px)",
    "translate(0px, 0px)",
  ]);
});

test("Brisca is played to its end by keyboard, with each trick left in sight", async ({
  visit,
}) => {
  const page = await visit("/", { reducedMotion: "no-preference" });
  await sitDown(page, { game: "brisca:suits=2,match=off" });
  await playOut(page, async () => {
    const shown = page.getByRole("group", { name: "Last trick" }).getByRole("img");
    await expect(shown).toHaveCount(page.state.ply < 2 ? 0 : 2);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
  });
  await expect(headline(page)).toHaveText(OVER);
  expect(page.state.outcome.points.reduce((a, b) => a + b)).toBe(60);
});

test("a seat's piece follows its colour, and not its number @server", async ({ visit }) => {
  const swapColours = (page) =>
    page.routeWebSocket(/socket/, (near) =>
      near.connectToServer().onMessage((text) => {
        const message = JSON.parse(text);
        for (const seat of message.seats ?? []) seat.colour = 1 - seat.colour;
        near.send(JSON.stringify(message));
      }),
    );
  const page = await visit("/", {}, swapColours);
  await sitDown(page, { game: "gomoku", seats: [ME, QUICK] });
  await expect(page.locator(".players.near .piece")).toHaveClass(/white/);
  await expect(page.locator(".players.far .piece")).toHaveClass(/black/);
  await expect(page.locator(".board")).toHaveAttribute("data-mover", "o");
});

test("on a torus a finger aims and confirms, and a row crosses the seam", async ({ visit }) => {
  const page = await visit("/", PHONE);
  await sitDown(page, { game: "gomoku:wrap=true", seats: [ME, ME] });
  await type(page, "n8 a1 o8 a2 a8 a3 b8 a4");
  await square(page, "c8").tap();
  await press(page, "Play c8");
  await expect(headline(page)).toHaveText("Black won");
  await expect(page.locator(".ghosts .five")).toHaveCount(4);
});

// Gomoku's opening rules, and passing.

import { atPly, expect, headline, ME, press, sitDown, square, test } from "./fixtures.js";

const strip = (page) => page.locator(".opening-strip");

async function play(page, ...moves) {
  for (const move of moves) {
    const { ply } = page.state;
    await (/^[a-o]\d+$/.test(move) ? square(page, move).click() : press(page, move));
    await atPly(page, ply + 1);
  }
}

test("swap2 is one click from home, and the bot takes the better colour", async ({ visit }) => {
  const page = await visit("/");
  await press(page, "Swap2");
  await expect(strip(page)).toContainText("You: place a black stone anywhere");
  await play(page, "h8", "a1");
  await square(page, "i8").click();
  await expect(page.locator(".moves li").nth(3)).toHaveText("Black");
  await expect(headline(page)).toHaveText("Your turn");
  await square(page, "j8").click();
  await expect(square(page, "j8")).toHaveAccessibleName("j8, White");
});

test("Soosõrv-8 shows each step, and two passes draw @server", async ({ visit }) => {
  const page = await visit("/");
  await sitDown(page, { game: "renju:opening=soosyrv", seats: [ME, ME] });
  await play(page, "h8");
  await expect(page.locator(".allowed")).toHaveCount(8);
  await square(page, "a1").click();
  await expect(page.getByRole("alert")).toContainText("outside the central 3x3");
  await play(page, "h9", "h7");
  await expect(strip(page)).toContainText("Player 2: choose Black or White");
  await expect(strip(page)).toContainText("Shogetsu");
  await play(page, "White", "h10", "2 fifth moves", "White", "g8");
  await expect(square(page, "g8")).toHaveAccessibleName(/offered/);
  await expect(square(page, "i8")).toHaveClass(/forbidden/);
  await play(page, "g7", "g7", "a1", "Pass");
  await expect(square(page, "g8")).toHaveAccessibleName("g8, empty");
  await expect(strip(page)).toContainText("another would draw");
  await play(page, "Pass");
  await expect(headline(page)).toHaveText(/draw/i);
});

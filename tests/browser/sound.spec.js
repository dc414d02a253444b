// The sounds of a game, counted by the tones that the page starts.

import { atPly, expect, ME, press, sitDown, square, test } from "./fixtures.js";

const countTones = (page) =>
  page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });

test("a move, a capture and an ending sound, until the switch is turned off", async ({ visit }) => {
  const page = await visit("/", {}, countTones);
  const sound = page.getByRole("switch", { name: "Sound" });
  const tones = () => page.evaluate(() => window.tones);
  const move = async (from, to, ply) => {
    await square(page, from).click();
    await square(page, to).click();
    await atPly(page, ply);
  };
  await sitDown(page, { game: "lasca", seats: [ME, ME] });
  await move("c3", "d4", 1);
  expect(await tones()).toBe(1);
  await move("e5", "c3", 2);
  expect(await tones()).toBe(3);

  await sound.click();
  await page.reload();
  await expect(sound).not.toBeChecked();
  await move("b2", "d4", 3);
  expect(await tones()).toBe(0);

  await sound.click();
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect.poll(tones).toBeGreaterThanOrEqual(3);
});

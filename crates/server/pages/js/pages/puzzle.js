// A puzzle. Its address names the game, the grade and the seed, so it can be sent to a friend.

import { Refusal } from "../api.js";
import { exercise } from "../coach/exercise.js";
import { gameOf, say } from "../contents.js";
import { href } from "../deployment.js";
import { h } from "../dom.js";
import { replacePath } from "../router.js";

/** @import {Page} from "../types.js" */

const GRADES = ["easy", "medium", "hard"];
const newSeed = () => String(Math.floor(Math.random() * 1e6));

/** @type {Page} */
export function page(rest, signal) {
  const [name, grade = GRADES[0], seed = newSeed()] = rest.split("-");
  const game = gameOf(name);
  if (!game || !GRADES.includes(grade) || !/^\d{1,15}$/.test(seed))
    throw new Refusal(say("page-missing"));
  replacePath(`/puzzle/${name}-${grade}-${seed}`);
  /** @param {string} other */
  const address = (other) => href(`/puzzle/${name}-${other}-${newSeed()}`);
  const grades = GRADES.map((other) =>
    h(
      "a",
      { href: address(other), "aria-current": other === grade && "page" },
      say(`puzzle-${other}`),
    ),
  );
  const frame = {
    subtitle: say("puzzle-number", { seed }),
    next: h("a", { class: "button", href: address(grade) }, say("puzzle-next")),
    more: h("nav", { class: "tabs", "aria-label": say("puzzle-title") }, ...grades),
  };
  return exercise({ game: game.spec, grade, seed: Number(seed) }, frame, signal);
}

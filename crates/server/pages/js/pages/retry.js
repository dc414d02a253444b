// A game's mistakes, one after another. The address has the game's number, and the plies of the remaining mistakes.

import { Refusal } from "../api.js";
import { exercise } from "../coach/exercise.js";
import { say } from "../contents.js";
import { href } from "../deployment.js";
import { h } from "../dom.js";

/** @import {Page} from "../types.js" */

/** @type {Page} */
export function page(rest, signal) {
  if (!/^\d+(-\d+)+$/.test(rest)) throw new Refusal(say("page-missing"));
  const [id, ply, ...later] = rest.split("-").map(Number);
  const [path, label] =
    later.length > 0
      ? [`/retry/${[id, ...later].join("-")}`, say("review-next-fault")]
      : [`/review/${id}`, say("review-title")];
  const subtitle = say("page-mistakes-left", { number: ply + 1, count: later.length });
  return exercise(
    { id, ply },
    { subtitle: () => subtitle, next: h("a", { class: "button", href: href(path) }, label) },
    signal,
  );
}

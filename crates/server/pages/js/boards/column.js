// A Lasca column seen from the side, so that every piece in it shows. A square is 100 units wide.

import { say } from "../contents.js";
import { svg } from "../dom.js";

const [RADIUS, TILT] = [39, 17];
const STAR = "M0-20 5.9-8.1 19-6.2 9.5 3.1 11.8 16.2 0 10-11.8 16.2-9.5 3.1-19-6.2-5.9-8.1Z";

/** @param {string} piece */
const isOfficer = (piece) => piece === piece.toUpperCase();

/**
 * @param {string} piece
 * @param {number} top
 * @param {number} thickness
 */
function disc(piece, top, thickness) {
  const arc = `a${RADIUS} ${TILT} 0 0 0 ${2 * RADIUS} 0`;
  const band = { class: "band", d: `M${-RADIUS} ${top + thickness / 2}${arc}` };
  return svg(
    "g",
    { class: piece.toLowerCase() },
    svg("path", { class: "rim", d: `M${-RADIUS} ${top}v${thickness}${arc}v${-thickness}Z` }),
    isOfficer(piece) && svg("path", { ...band, "stroke-width": thickness * 0.5 }),
    svg("ellipse", { class: "face", cy: top, rx: RADIUS, ry: TILT }),
  );
}

/**
 * A tall column reaches into the square above it, which is never played on.
 * @param {string} pieces From the top.
 */
export function drawColumn(pieces) {
  const thickness = Math.min(15, 100 / pieces.length);
  const height = thickness * pieces.length;
  const top = Math.min(28, height / 2 + 4) - height;
  const discs = [...pieces].map((piece, depth) => disc(piece, top + depth * thickness, thickness));
  discs[0].append(
    isOfficer(pieces[0])
      ? svg("path", { class: "star", d: STAR, transform: `translate(0 ${top + 1})scale(1.25 .62)` })
      : svg("ellipse", { class: "ring", cy: top, rx: RADIUS * 0.62, ry: TILT * 0.6 }),
  );
  const shadow = { class: "shadow", cy: top + height + 3, rx: RADIUS + 3, ry: TILT + 1 };
  return [svg("ellipse", shadow), ...discs.reverse()];
}

/**
 * A column in words, from the top, with like pieces counted together.
 * @param {string} pieces
 */
export function nameColumn(pieces) {
  const runs = (pieces.match(/(.)\1*/g) ?? []).map((run) => {
    const side = say(`page-lasca-${run[0].toLowerCase()}`);
    const values = { side, count: run.length };
    if (isOfficer(run)) return say(run[1] ? "page-lasca-officers" : "page-lasca-officer", values);
    return say(run[1] ? "page-lasca-soldiers" : "page-lasca-soldier", values);
  });
  return runs.reduce((upper, lower) => say("page-lasca-over", { upper, lower }));
}

// A program's screen in tmux, as HTML.

import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";

const [COLUMNS, ROWS] = [84, 28];
const [PAPER, INK] = ["#16171d", "#d8d8d8"];
const BASIC = `#000 #c44 #4a4 #cb4 #48d #b5b #4bb #ccc
  #777 #f66 #6d6 #fe6 #6af #e8e #6ee #fff`.split(/\s+/);

/** One of a terminal's 256 colours. @param {number} index */
function indexed(index) {
  if (index < 16) return BASIC[index];
  const level = (place) => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / place) % 6];
  return `rgb(${index < 232 ? [36, 6, 1].map(level) : Array(3).fill(8 + 10 * (index - 232))})`;
}

/**
 * Applies the numbers of one "select graphic rendition" sequence.
 * @param {{ink?: string, paper?: string, bold?: boolean, dim?: boolean, reverse?: boolean}} style
 * @param {number[]} codes
 */
function restyled(style, [code, ...rest]) {
  if (code === undefined) return style;
  const layer = code >= 40 && (code < 50 || code >= 100) ? "paper" : "ink";
  let change = { 1: { bold: true }, 2: { dim: true }, 7: { reverse: true } }[code];
  if (code === 38 || code === 48) {
    const [kind, ...values] = rest.splice(0, rest[0] === 5 ? 2 : 4);
    change = { [layer]: kind === 5 ? indexed(values[0]) : `rgb(${values})` };
  } else if (code >= 30) {
    change = { [layer]: code % 10 === 9 ? undefined : BASIC[(code % 10) + (code >= 90 ? 8 : 0)] };
  }
  return restyled(code === 0 ? {} : { ...style, ...change }, rest);
}

/** @param {string} screen */
function toHtml(screen) {
  let [style, html] = [{}, ""];
  for (const part of `0m${screen}`.split("\u001b[")) {
    const end = part.indexOf("m");
    style = restyled(style, part.slice(0, end).split(";").map(Number));
    const colours = [style.ink ?? INK, style.paper ?? PAPER];
    const [ink, paper] = style.reverse ? colours.reverse() : colours;
    const faded = `color-mix(in srgb, ${ink} ${style.dim ? 60 : 100}%, ${paper})`;
    const css = `color: ${faded}; background: ${paper}; font-weight: ${style.bold ? 700 : 400}`;
    for (const letter of part.slice(end + 1)) {
      const cell = `<i style="${css}; font-style: normal">&#${letter.codePointAt(0)};</i>`;
      html += letter === "\n" ? '<i style="grid-column: -2"></i>' : cell;
    }
  }
  const grid = `display: grid; grid: auto-flow 20px / repeat(${COLUMNS}, 10px) 0; white-space: pre`;
  const font = '16px/20px "DejaVu Sans Mono"';
  return `<div style='${grid}; font: ${font}; padding: 8px; background: ${PAPER}'>${html}</div>`;
}

/**
 * The screen of `command`, a moment after `keys` have been typed.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} env
 * @param {string} keys
 */
export async function terminalHtml(command, env, keys) {
  const options = { env: { ...env, COLORTERM: "truecolor", LANG: "C.UTF-8" }, encoding: "utf8" };
  const socket = ["-u", "-f", "/dev/null", "-S", `${env.LUDOTECA_HOME}/tmux-${command.at(-1)}`];
  /** @param {string[]} args */
  const tmux = (...args) => execFileSync("tmux", [...socket, ...args], options);
  tmux("new-session", "-d", "-x", `${COLUMNS}`, "-y", `${ROWS}`, ...command);
  try {
    for (const key of keys) {
      await setTimeout(2000);
      tmux("send-keys", key);
    }
    await setTimeout(1000);
    return toHtml(tmux("capture-pane", "-p", "-e", "-N"));
  } finally {
    tmux("kill-server");
  }
}

// The board as a PNG. A browser draws HTML only inside an SVG image, and such an image can load nothing,
// so every style and every piece of art is put into it.

import { h } from "../dom.js";

/** The longer side of the picture, in pixels. */
const SIDE_PX = 1400;

/** @param {string} url */
const fetchText = async (url) => (await fetch(url)).text();
/** @param {string} image */
const dataUrl = (image) => `data:image/svg+xml,${encodeURIComponent(image)}`;

/** @param {CSSStyleSheet} sheet */
async function withArt({ cssRules, href }) {
  const parts = [...cssRules]
    .map(({ cssText }) => cssText)
    .join("\n")
    .split(/url\("(.+?)"\)/);
  const embed = async (/** @type {string} */ file) =>
    `url("${dataUrl(await fetchText(new URL(file, href ?? "").href))}")`;
  return (await Promise.all(parts.map((part, at) => (at % 2 ? embed(part) : part)))).join("");
}

/**
 * @param {HTMLElement} stage
 * @returns {Promise<Blob>}
 */
export async function picture(stage) {
  /** @type {(selector: string) => HTMLElement} */
  const part = (selector) => stage.querySelector(selector) ?? stage;
  const { offsetWidth: width, offsetHeight: height } = part(".frame, .felt");
  const sheets = await Promise.all([...document.styleSheets].map(withArt));
  const ownRules = `
    :root { color-scheme: ${getComputedStyle(stage).colorScheme}; background: none }
    * { animation: none !important }
    .board { --side: ${part("[role=gridcell]").offsetWidth}px; max-width: none; margin: 0 }
    .felt.felt { aspect-ratio: auto; height: ${height}px }
    :is(.frame, .felt.felt) { box-shadow: none }`;
  const serializer = new XMLSerializer();
  let board = serializer.serializeToString(part(".board, .cards"));
  const sprites = new Set(
    [...stage.querySelectorAll(".felt use")].map(
      (it) => it.getAttribute("href")?.split("#")[0] ?? "",
    ),
  );
  for (const url of sprites) {
    board = `${board.replaceAll(`${url}#`, "#")}<svg width="0" height="0">${await fetchText(url)}</svg>`;
  }
  const scale = SIDE_PX / Math.max(width, height);
  const image = new Image();
  image.src = dataUrl(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <style>${serializer.serializeToString(new Text(sheets.join("\n") + ownRules))}</style>
    <foreignObject width="${width}" height="${height}">${board}</foreignObject></svg>`);
  await image.decode();
  const canvas = h("canvas", {
    width: Math.round(width * scale),
    height: Math.round(height * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("the canvas is empty")))),
  );
}

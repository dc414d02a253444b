// Links that hold a whole game or study. The record is in the fragment, which a browser
// sends to no server. It is compressed by zlib, whose checksum shows when a link was cut short.

import { api, Refusal } from "./api.js";
import { say } from "./contents.js";
import { href } from "./deployment.js";
import { button, h, icon } from "./dom.js";
import { dialog } from "./notices.js";
import { copyableLink } from "./share.js";

/** The longest record in a link: above that of any game that is played here. */
export const MAX_RECORD_BYTES = 1_000_000;

/**
 * A record as text for an address: in base64url, without padding.
 * @param {Blob} record
 */
export async function pack(record) {
  const packed = new Response(record.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = Array.from(new Uint8Array(await packed.arrayBuffer()), (it) =>
    String.fromCharCode(it),
  );
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The record that `text` holds.
 * @param {string} text
 */
export async function unpack(text) {
  let length = 0;
  const limit = new TransformStream({
    transform(chunk, output) {
      length += chunk.length;
      if (length > MAX_RECORD_BYTES) throw new RangeError("the record is too long");
      output.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (it) =>
      it.charCodeAt(0),
    );
    const record = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(record.pipeThrough(limit)).text();
  } catch {
    throw new Refusal(say("site-bad-link"));
  }
}

/**
 * A link with the buttons that pass it on. It ends in a number, since programs that find links in a
 * message may drop a final dash.
 * @param {"move" | "game"} page
 * @param {Blob} record
 * @param {number} ply
 */
async function sendableLink(page, record, ply) {
  const url = new URL(href(`/${page}/${await pack(record)}~${ply}`), location.href).href;
  const send = () => navigator.share({ url });
  const sender = "share" in navigator && button("", send, icon("link"), say("site-send"));
  return h("div", "invitation", copyableLink(url, say("site-game-link")), sender);
}

/**
 * The link by which a friend answers the last move.
 * @param {string} record
 * @param {number} ply
 */
export function moveLink(record, ply) {
  return sendableLink("move", new Blob([record]), ply);
}

/**
 * Shows the link to a stored game, at the position after `ply` moves.
 * @param {number} id
 * @param {number} ply
 */
export async function showGameLink(id, ply) {
  dialog(say("site-share-title"), await sendableLink("game", await api.exportGame(id), ply));
}

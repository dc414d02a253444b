// A link with a friend's move. It brings the game up to date, and leads to its table.

import { callJson } from "../browser/service.js";
import { unpack } from "../game-link.js";
import { toast } from "../notices.js";
import { replacePath } from "../router.js";
import { loadLocal } from "../storage.js";

/** @import {LinkedGame} from "../protocol.js" */

/** @type {import("../types.js").Page} */
export async function page(rest, signal) {
  const record = await unpack(rest.split("~")[0]);
  /** @type {LinkedGame} */
  const { id, code, notice } = await callJson({
    keep_link: { record, name: loadLocal("name", "") },
  });
  signal.throwIfAborted();
  if (notice) toast(notice);
  replacePath(code ? `/t/${code}` : `/history/${id}`);
  if (code) return (await import("./table.js")).page(code, signal);
  return (await import("./replay.js")).page(String(id), signal);
}

// A game that someone has shared by a link. It is stored only if the visitor asks.

import { callJson } from "../browser/service.js";
import { say } from "../contents.js";
import { button, icon } from "../dom.js";
import { unpack } from "../game-link.js";
import { navigate } from "../router.js";
import { replayPage } from "./replay.js";

/** @import {LinkedGame} from "../protocol.js" */

/** @type {import("../types.js").Page} */
export async function page(rest, signal) {
  const [packed, ply] = rest.split("~");
  const record = await unpack(packed);
  const keep = async () => {
    /** @type {LinkedGame} */
    const { id } = await callJson({ keep_link: { record, name: null } });
    await navigate(`/history/${id}`);
  };
  const source = {
    load: (/** @type {number} */ from) => callJson({ preview: { record, from } }),
    ply: /^\d+$/.test(ply) ? Number(ply) : undefined,
    subtitle: say("site-shared-game"),
    actions: () => [button("primary", keep, icon("import"), say("site-keep"))],
  };
  return replayPage(source, signal);
}

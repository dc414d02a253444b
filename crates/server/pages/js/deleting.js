// Deleting a game or a study from the history.

import { api } from "./api.js";
import { say } from "./contents.js";
import { askToConfirm, toast } from "./notices.js";
import { navigate, replacePath } from "./router.js";

/**
 * Asks, deletes it, and goes to the list that it was in.
 * @param {number} id
 * @param {boolean} isStudy
 */
export function askToDelete(id, isStudy) {
  const [list, question, done] = isStudy
    ? ["/history/studies", say("page-study-delete", { id }), say("page-study-deleted", { id })]
    : ["/history", say("delete-question", { count: 1, id }), say("delete-done", { count: 1, id })];
  askToConfirm(question, say("delete-title"), async () => {
    await api.deleteGame(id);
    // Going back must not lead to what is gone.
    replacePath(list);
    await navigate(list);
    toast(done);
  });
}

// Bringing squares into sight, on a board that is enlarged or larger than the screen.

/**
 * The smallest rectangle around some elements.
 * @param {Element[]} elements
 */
function bounds(elements) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const [left, top] = [
    Math.min(...boxes.map(({ left }) => left)),
    Math.min(...boxes.map(({ top }) => top)),
  ];
  const [right, bottom] = [
    Math.max(...boxes.map(({ right }) => right)),
    Math.max(...boxes.map(({ bottom }) => bottom)),
  ];
  return new DOMRect(left, top, right - left, bottom - top);
}

/** @type {(outer: DOMRect, inner: DOMRect) => boolean} */
const contains = (outer, inner) =>
  inner.left >= outer.left &&
  inner.right <= outer.right &&
  inner.top >= outer.top &&
  inner.bottom <= outer.bottom;

/**
 * Scrolls the squares to the middle of an enlarged board, if any of them is hidden.
 * @param {Element[]} squares If they do not all fit, the first is shown.
 */
export function scrollBoardTo(squares) {
  const board = squares[0]?.closest(".board");
  if (!board) return;
  const frame = board.getBoundingClientRect();
  for (const group of [squares, squares.slice(0, 1)]) {
    const wanted = bounds(group);
    if (contains(frame, wanted)) continue;
    board.scrollBy(
      (wanted.left + wanted.right - frame.left - frame.right) / 2,
      (wanted.top + wanted.bottom - frame.top - frame.bottom) / 2,
    );
  }
}

/**
 * Scrolls the board, and then the page by as little as brings the squares onto the screen.
 * @param {Element[]} squares If they do not all fit, the first is shown.
 */
export function scrollPageTo(squares) {
  scrollBoardTo(squares);
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const square of squares.toReversed()) {
    if (contains(screen, square.getBoundingClientRect())) continue;
    square.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/**
 * Scrolls the page down until an element is on the screen, but not so far that any of the others leaves it.
 * @param {Element} element
 * @param {Element[]} others
 */
export function scrollDownTo(element, others) {
  const margin = 6;
  const wanted = element.getBoundingClientRect().bottom + margin - innerHeight;
  scrollBy(0, Math.max(0, Math.min(wanted, bounds(others).top - margin)));
}

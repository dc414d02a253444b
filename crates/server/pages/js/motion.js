// Movement, for those who have not asked to be spared it.

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {number} duration
 * @param {KeyframeAnimationOptions} options
 */
export async function animate(element, keyframes, duration, options = {}) {
  if (calm.matches) return;
  element.animate(keyframes, { duration, easing: "ease-in-out", ...options });
  // An animation does not finish in a hidden tab, but a timer does.
  await pause(duration);
}

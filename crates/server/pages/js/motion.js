// Animations. They are skipped when the system asks for reduced motion.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} ms */
export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {number} duration
 * @param {KeyframeAnimationOptions} options
 */
export async function animate(element, keyframes, duration, options = {}) {
  if (reducedMotion.matches) return;
  element.animate(keyframes, { duration, easing: "ease-in-out", ...options });
  // An animation does not finish in a hidden tab, but a timer does.
  await sleep(duration);
}

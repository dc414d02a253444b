// The sounds of a game, synthesised with Web Audio, and the switch that silences them.

import { say } from "./contents.js";
import { icon, iconButton, set, setChildren } from "./dom.js";
import { loadLocal, saveLocal } from "./storage.js";

/** @typedef {"move" | "capture" | "win" | "loss" | "draw"} Sound */
/**
 * @typedef {object} Tone
 * @property {number} delay Seconds from the start of the sound.
 * @property {number} seconds How long it takes to die away.
 * @property {number} hertz
 * @property {number} endHertz The pitch to which it slides.
 * @property {number} gain Its peak, where 1 is full scale.
 */

/** A tone that began at full volume would click. */
const ATTACK_SECONDS = 0.004;
const SILENT_GAIN = 0.0001;

/**
 * A piece put down on wood.
 * @type {(delay: number, hertz: number) => Tone}
 */
const knock = (delay, hertz) => ({ delay, seconds: 0.09, hertz, endHertz: hertz / 2, gain: 0.16 });

/**
 * Notes one after another. They begin once the sound of the last move is over.
 * @type {(...pitches: number[]) => Tone[]}
 */
const chime = (...pitches) =>
  pitches.map((hertz, at) => {
    return { delay: 0.2 + 0.13 * at, seconds: 0.6, hertz, endHertz: hertz, gain: 0.07 };
  });

/** @type {Record<Sound, Tone[]>} */
const TONES = {
  move: [knock(0, 520)],
  capture: [knock(0, 760), knock(0.07, 440)],
  win: chime(523, 659, 784),
  loss: chime(440, 349, 294),
  draw: chime(440, 440),
};

/** @type {AudioContext | undefined} */
let context;

const isOn = () => loadLocal("sound", true);

/** A browser starts audio only during a click or a key press, and may suspend it again later. */
function unlock() {
  if (!isOn() || !window.AudioContext) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

/**
 * Plays a sound, unless the switch is off or the visitor has not yet touched the page.
 * @param {Sound} sound
 */
export function playSound(sound) {
  // A suspended context would keep the tones, and play them all at once when it resumed.
  if (!isOn() || context?.state !== "running") return;
  for (const { delay, seconds, hertz, endHertz, gain } of TONES[sound]) {
    const start = context.currentTime + delay;
    const oscillator = new OscillatorNode(context, { type: "triangle", frequency: hertz });
    const envelope = new GainNode(context, { gain: 0 });
    oscillator.frequency.setValueAtTime(hertz, start);
    oscillator.frequency.exponentialRampToValueAtTime(endHertz, start + seconds);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(SILENT_GAIN, start + seconds);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + seconds);
  }
}

/** A button that turns the sounds on and off. This browser remembers the choice. */
export function soundSwitch() {
  const control = iconButton("sound", say("page-sound"), () => {
    saveLocal("sound", !isOn());
    show();
    unlock();
    playSound("move");
  });
  const show = () => {
    setChildren(control, icon(isOn() ? "sound" : "muted"));
    return set(control, { role: "switch", "aria-checked": String(isOn()) });
  };
  return show();
}

for (const type of ["pointerdown", "pointerup", "keydown"]) addEventListener(type, unlock, true);
// The click that opened the table came before this module was loaded.
if (navigator.userActivation?.hasBeenActive) unlock();

// The window's sounds, from the recipes of data/sounds/synthesize.py.

import { settings } from "./state/settings.js";

const SILENT = 0.0001;
const RATE = 44100;
/** After this many times its decay, a tone is not heard any more. */
const DECAYS = 7;

/** @typedef {{from: number, to?: number, gain: number, decay: number, delay?: number}} Tone */

/** @type {AudioContext | undefined} */
let context;

/**
 * A sine that glides from one pitch to another while it dies away.
 * @param {OfflineAudioContext} audio
 * @param {Tone} tone
 */
function strike(audio, { from, to = from, gain, decay, delay: start = 0 }) {
  const oscillator = new OscillatorNode(audio, { frequency: from });
  const volume = new GainNode(audio, { gain: SILENT });
  oscillator.frequency.setTargetAtTime(to, start, decay / 2);
  volume.gain.setTargetAtTime(gain, start, 0.001);
  volume.gain.setTargetAtTime(SILENT, start + 0.004, decay);
  oscillator.connect(volume).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + DECAYS * decay);
}

/**
 * @param {number} semitones above middle C
 * @param {number} decay
 * @param {number} delay
 */
function bell(semitones, decay, delay) {
  const from = 261.63 * 2 ** (semitones / 12);
  return [
    { from, gain: 0.22, decay, delay },
    { from: 2 * from, gain: 0.07, decay: decay / 2, delay },
  ];
}

const SOUNDS = {
  place: [{ from: 360, to: 700, gain: 0.25, decay: 0.024 }],
  explode: [
    { from: 330, to: 70, gain: 0.35, decay: 0.07 },
    { from: 1300, to: 1800, gain: 0.04, decay: 0.04 },
  ],
  beam: [
    { from: 1960, to: 260, gain: 0.14, decay: 0.13 },
    { from: 2960, to: 390, gain: 0.06, decay: 0.09 },
  ],
  turn: [...bell(16, 0.1, 0), ...bell(21, 0.16, 0.11)],
  win: [
    ...[7, 12, 16, 19].flatMap((note, i) => bell(note, 0.14, 0.1 * i)),
    ...[0, 16, 19, 24].flatMap((note, i) => bell(note, 0.3, 0.46 + 0.015 * i)),
  ],
};

/** @param {Tone[]} tones */
function record(tones) {
  const seconds = Math.max(...tones.map(({ decay, delay = 0 }) => delay + DECAYS * decay));
  const audio = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
  for (const tone of tones) strike(audio, tone);
  return audio.startRendering();
}

/** @type {Map<string, Promise<AudioBuffer>>} made before the first chain, which has no time to spare */
const recordings = new Map();

function unlock() {
  if (!settings.sound) return;
  (context ??= new AudioContext()).resume();
  for (const [name, tones] of Object.entries(SOUNDS))
    if (!recordings.has(name)) recordings.set(name, record(tones));
}

/** A page may only start its sound in a tap, and again in one after the phone has slept. */
export function unlockSoundOnInput() {
  for (const type of ["click", "touchend", "keydown"])
    addEventListener(type, unlock, { capture: true, passive: true });
}

/** @param {keyof typeof SOUNDS} name */
export async function playSound(name) {
  if (!settings.sound || context?.state !== "running") return;
  const source = new AudioBufferSourceNode(context, { buffer: await recordings.get(name) });
  source.connect(context.destination);
  source.start();
}

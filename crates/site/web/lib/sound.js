// Every sound is synthesised, so there is nothing to download. Muting stops vibration too.

import { recall, remember } from "./storage.js";

/** @type {AudioContext | undefined} */
let audio;

export const isMuted = () => recall("muted", /** @type {boolean} */ (false));

/** @param {boolean} muted */
export const setMuted = (muted) => remember("muted", muted);

// A browser lets a page make sound only from a gesture, and a phone takes that back when it sleeps.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

/**
 * One struck note.
 * @param {number} hertz
 * @param {{at?: number, length?: number, loud?: number, wave?: OscillatorType, slide?: number}} [shape]
 */
function strike(hertz, { at = 0, length = 0.3, loud = 0.15, wave = "sine", slide = 1 } = {}) {
  if (audio?.state !== "running" || isMuted()) return;
  const start = audio.currentTime + at;
  const [tone, level] = [new OscillatorNode(audio, { type: wave }), new GainNode(audio, { gain: 0 })];
  tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz * slide, start + length);
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(loud, start + 0.003);
  level.gain.exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(level).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

/** @type {(notes: number[], gap: number) => void} */
function tune(notes, gap) {
  for (const [index, hertz] of notes.entries()) strike(hertz, { at: index * gap, length: 0.5, wave: "triangle" });
}

export const sounds = {
  turn() {
    tune([659, 988], 0.11);
    if (!isMuted() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([70, 50, 70]);
  },
  knock: (at = 0) => strike(260, { at, length: 0.09, loud: 0.3, slide: 0.4 }),
  rattle() {
    for (let clack = 0; clack < 12; clack++) {
      const at = clack * 0.035 + Math.random() * 0.03;
      strike(900 + Math.random() * 1600, { at, length: 0.03, loud: 0.07, wave: "triangle", slide: 0.6 });
    }
    sounds.knock(0.5);
  },
  call() {
    strike(150, { length: 0.35, loud: 0.4, slide: 0.3 });
    for (const hertz of [196, 277]) strike(hertz, { length: 0.7, loud: 0.06, wave: "sawtooth" });
  },
  /** Each die counted is a semitone higher. @param {number} count */
  count: (count) => strike(392 * 2 ** (Math.min(count, 24) / 12), { length: 0.14, wave: "triangle" }),
  pop: () => strike(500, { length: 0.08, loud: 0.08, slide: 2 }),
  win: () => tune([523, 659, 784, 1047], 0.09),
  lose: () => tune([311, 262, 208], 0.16),
};

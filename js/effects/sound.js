// A few synthesised sounds, so that there is nothing to download.
import { state } from "../state.js";

/** Each note is its start and length in seconds, and its pitch in hertz. */
const SOUNDS = {
  roll: [0, 0.06, 0.11, 0.19, 0.27].map((start, index) => [start, 0.04, 260 + (index % 3) * 70]),
  hold: [[0, 0.05, 520]],
  score: [660, 880].map((pitch, index) => [index * 0.08, 0.14, pitch]),
  cheer: [523, 659, 784, 1047].map((pitch, index) => [0.3 + index * 0.1, 0.3, pitch]),
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (!state.settings.sound || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  for (const [start, length, frequency] of SOUNDS[name]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

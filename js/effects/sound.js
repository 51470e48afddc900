// Sound and vibration. The sounds are synthesised, so that there is nothing to download.
import { state } from "../state.js";
import { between } from "./stage.js";

/** Each tune is its notes, in semitones above C5, a tenth of a second apart. */
const TUNES = {
  score: [4, 9],
  zero: [-12],
  bonus: [4, 7, 12],
  win: [0, 4, 7, 12],
  yacht: [0, 4, 7, 12, 16],
  record: [0, 4, 7, 12, 7, 12, 16, 19],
  served: [-5, 0, 4, 7, 0, 4, 7, 12, 4, 7, 12, 16, 19, 24],
};
const C5 = 523.25;

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;

/** @param {number[]} vibration */
function start(vibration) {
  if (!state.settings.sound) return;
  // A browser refuses, and complains, until the page has been touched.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(vibration);
  if (!window.AudioContext) return;
  context ??= new AudioContext();
  context.resume().catch(() => {});
  return context;
}

/**
 * A source that dies away, as anything struck does.
 * @param {AudioScheduledSourceNode} source
 * @param {{delay: number, length: number, volume: number}} stroke in seconds, and from 0 to 1
 * @param {AudioNode} [output]
 */
function strike(source, { delay, length, volume }, output = source) {
  const at = source.context.currentTime + delay;
  const envelope = new GainNode(source.context);
  envelope.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + length);
  output.connect(envelope).connect(source.context.destination);
  source.start(at);
  source.stop(at + length);
}

/**
 * A die's knock: a burst of noise that rings at one pitch, over the table's thud.
 * @type {(audio: AudioContext, delay: number, volume: number) => void}
 */
function knock(audio, delay, volume) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
    noise.copyToChannel(
      noise.getChannelData(0).map(() => between(-1, 1)),
      0,
    );
  }
  const burst = new AudioBufferSourceNode(audio, { buffer: noise });
  const ring = new BiquadFilterNode(audio, {
    type: "bandpass",
    frequency: between(1700, 3600),
    Q: 5,
  });
  strike(burst, { delay, length: 0.045, volume: 2 * volume }, burst.connect(ring));
  strike(new OscillatorNode(audio, { frequency: between(150, 230) }), {
    delay,
    length: 0.06,
    volume: volume / 4,
  });
}

/** @param {number[]} landings in milliseconds. Each die rattles, bounces and lands. */
export function rattle(landings) {
  const audio = start([12, 50, 12, 50, 18]);
  if (!audio) return;
  for (const landing of landings) {
    knock(audio, between(0, 0.12), 0.3);
    knock(audio, (0.62 * landing) / 1000, 0.8);
    knock(audio, landing / 1000, 0.45);
  }
}

export function click() {
  const audio = start([8]);
  if (audio) knock(audio, 0, 0.5);
}

/** @param {keyof typeof TUNES} name */
export function chime(name, delayMs = 0) {
  const notes = TUNES[name];
  const audio = start([0, delayMs, 12 * notes.length]);
  if (!audio) return;
  notes.forEach((note, order) => {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: C5 * 2 ** (note / 12) });
    strike(tone, { delay: delayMs / 1000 + order / 10, length: 0.5, volume: 0.16 });
  });
}

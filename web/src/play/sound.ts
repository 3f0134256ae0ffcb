// Quiet sounds, made from a few fading tones.
import { settings } from "../storage/settings";

type Tone = [startS: number, hertz: number, lengthS: number];

// biome-ignore format: a sound reads best on one line.
const SOUNDS = {
  dice: [[0, 1250, 0.03], [0.06, 940, 0.03], [0.11, 1400, 0.025], [0.19, 1050, 0.04]],
  land: [[0, 330, 0.08], [0, 880, 0.025]],
  hit: [[0, 660, 0.05], [0.07, 196, 0.2]],
  end: [[0.25, 392, 0.45], [0.39, 494, 0.45], [0.53, 587, 0.8]],
} satisfies Record<string, Tone[]>;
const VOLUME = 0.09;

export type Sound = keyof typeof SOUNDS;

let context: AudioContext | undefined;

function strike(audio: AudioContext, [startS, frequency, lengthS]: Tone): void {
  const start = audio.currentTime + startS;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const fade = new GainNode(audio, { gain: 0 });
  fade.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME, start + 0.003)
    .exponentialRampToValueAtTime(0.0001, start + lengthS);
  tone.connect(fade).connect(audio.destination);
  tone.start(start);
  tone.stop(start + lengthS);
}

export function playSound(sound: Sound): void {
  // Before the first touch a browser holds sounds back, and would let them all out later.
  if (!settings.value.sound || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  try {
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => undefined);
    for (const tone of SOUNDS[sound]) strike(context, tone);
  } catch {
    // Audio is blocked or missing: the game goes on in silence.
  }
}

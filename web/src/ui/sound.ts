// Quiet sounds, made from a few fading tones.
import { isOn, type Toggle } from "../core/storage/settings";

export const SOUND: Toggle = { key: "sound", byDefault: true };

type Tone = [startS: number, hertz: number, lengthS: number];

// biome-ignore format: a sound reads best on one line.
const SOUNDS = {
  dice: [[0, 1250, 0.03], [0.06, 940, 0.03], [0.11, 1400, 0.025], [0.19, 1050, 0.04]],
  land: [[0, 330, 0.08], [0, 880, 0.025]],
  hit: [[0, 660, 0.05], [0.07, 196, 0.2]],
  hurry: [[0, 1047, 0.1], [0.16, 1047, 0.1]],
  win: [[0.3, 523, 0.3], [0.41, 659, 0.3], [0.52, 784, 0.3], [0.66, 1047, 1], [0.66, 659, 1]],
  loss: [[0.3, 330, 0.5], [0.58, 294, 0.5], [0.86, 220, 1]],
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

function wake(): void {
  if (!isOn(SOUND) || !navigator.userActivation?.isActive) return;
  try {
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => undefined);
  } catch {
    // Audio is blocked or missing: the game goes on in silence.
  }
}

/** iOS starts audio only inside a tap, and stops it again for a call or a locked screen. */
export function startSoundInTaps(): void {
  for (const type of ["pointerup", "touchend", "click", "keydown"]) addEventListener(type, wake, true);
}

export function playSound(sound: Sound): void {
  if (!context || !isOn(SOUND) || document.hidden) return;
  // Unless a tap is starting it, stopped audio would hold the sounds back and let them all out later.
  if (context.state !== "running" && !navigator.userActivation.isActive) return;
  for (const tone of SOUNDS[sound]) strike(context, tone);
}

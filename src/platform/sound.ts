import type { Note } from '../store/platform';
import { logError } from './log';

const VOLUME = 0.16;
const ATTACK_SECONDS = 0.008;
const SILENT = 0.0001;

let context: AudioContext | undefined;

/**
 * Synthesises notes. Sound is a courtesy, so a device that cannot play it stays silent.
 * With no notes it only opens the device, which is too slow to leave to a tap.
 */
export function playNotes(notes: readonly Note[]): void {
  try {
    context ??= new AudioContext();
    if (notes.length > 0) wakeSound();
    for (const note of notes) playNote(context, note);
  } catch (error) {
    logError(error);
    context = undefined;
  }
}

/** A call suspends audio, and only a tap may wake it. Waiting for that would delay the tap. */
export function wakeSound(): void {
  if (context?.state !== 'running') context?.resume().catch(logError);
}

function playNote(audio: AudioContext, { hertz, start, length, wave }: Note): void {
  const begins = audio.currentTime + start;
  const oscillator = new OscillatorNode(audio, { type: wave, frequency: hertz });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(SILENT, begins)
    .exponentialRampToValueAtTime(VOLUME, begins + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENT, begins + length);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(begins);
  oscillator.stop(begins + length);
}

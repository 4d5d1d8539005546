import type { GameStore } from '../../../store/game-store';
import type { Note } from '../../../store/platform';
import { afterNextFrame } from '../frames';

/** A voice's overtones: each one's pitch, loudness and length, against the note's own. */
const VOICES = {
  bell: [
    [1, 1, 1],
    [2, 0.35, 0.6],
    [4.2, 0.12, 0.25],
  ],
  // The uneven overtones of a struck block.
  clack: [
    [1, 0.9, 1],
    [2.76, 0.5, 0.5],
    [5.4, 0.3, 0.3],
  ],
  hum: [
    [1, 1, 1],
    [0.5, 0.4, 1.2],
  ],
} as const;

/** Notes are semitones above middle C, played `gap` seconds apart. */
interface Feedback {
  readonly voice: keyof typeof VOICES;
  readonly notes: readonly number[];
  readonly gap: number;
  readonly length: number;
  /** Milliseconds of vibration and of rest, in turn. */
  readonly buzz?: readonly number[];
}

const FEEDBACK = {
  pick: { voice: 'clack', notes: [14], gap: 0, length: 0.07 },
  release: { voice: 'clack', notes: [7], gap: 0, length: 0.07 },
  match: { voice: 'bell', notes: [12, 19], gap: 0.055, length: 0.26, buzz: [12] },
  nice: { voice: 'bell', notes: [12, 19], gap: 0.05, length: 0.34, buzz: [18] },
  great: { voice: 'bell', notes: [12, 16, 19], gap: 0.045, length: 0.36, buzz: [26] },
  amazing: { voice: 'bell', notes: [7, 12, 16, 19], gap: 0.04, length: 0.4, buzz: [20, 30, 20] },
  unstoppable: {
    voice: 'bell',
    notes: [0, 7, 12, 16, 19],
    gap: 0.035,
    length: 0.45,
    buzz: [30, 30, 30],
  },
  lastPair: {
    voice: 'bell',
    notes: [0, 7, 12, 16, 19, 24],
    gap: 0.045,
    length: 0.6,
    buzz: [40, 30, 60],
  },
  refuse: { voice: 'hum', notes: [-3, -6], gap: 0.08, length: 0.12, buzz: [15, 40, 15] },
  tool: { voice: 'bell', notes: [16, 21], gap: 0.07, length: 0.18 },
  shuffle: { voice: 'clack', notes: [4, 9, 7, 12, 9, 16, 11], gap: 0.04, length: 0.07 },
  hurry: { voice: 'clack', notes: [21, 21, 21], gap: 0.16, length: 0.1, buzz: [30, 130, 30] },
  win: {
    voice: 'bell',
    notes: [12, 16, 19, 24, 19, 24, 28, 31],
    gap: 0.1,
    length: 0.8,
    buzz: [40, 60, 40, 60, 120],
  },
  loss: { voice: 'hum', notes: [7, 4, 0, -5], gap: 0.17, length: 0.35, buzz: [140] },
} satisfies Record<string, Feedback>;

export type FeedbackName = keyof typeof FEEDBACK;

const MIDDLE_C_HERTZ = 261.63;
/** A pentatonic scale, so that every step of a combo sounds in tune. */
const RISING_SEMITONES = [0, 2, 4, 7, 9, 12, 14, 16, 16, 16, 16, 19];

/** Plays a sound and a vibration, as far as the settings allow. `rise` raises the pitch. */
export function giveFeedback(
  { settings, platform }: GameStore,
  name: FeedbackName,
  rise = 0,
): void {
  const { voice, notes, gap, length, buzz }: Feedback = FEEDBACK[name];
  const raised = RISING_SEMITONES[Math.min(rise, RISING_SEMITONES.length - 1)] ?? 0;
  // Squared, so that equal steps of the slider sound about equal.
  const volume = (settings.volume / 100) ** 2;
  // Each overtone costs an oscillator, and in a quick run of bells only the last one's are heard.
  const plainNotes = voice === 'bell' && gap < 0.05 ? notes.length - 1 : 0;
  const overtones = (semitones: number, index: number): Note[] =>
    VOICES[voice].slice(0, index < plainNotes ? 1 : undefined).map(([pitch, loudness, lasts]) => ({
      hertz: pitch * MIDDLE_C_HERTZ * 2 ** ((semitones + raised) / 12),
      start: index * gap,
      length: length * lasts,
      wave: voice === 'hum' ? 'triangle' : 'sine',
      loudness: volume * loudness,
    }));
  const play = (): void => platform.speaker.play(notes.flatMap(overtones));
  if (settings.sound && volume > 0) afterNextFrame(play);
  if (settings.vibration && buzz) platform.vibrate?.(buzz);
}

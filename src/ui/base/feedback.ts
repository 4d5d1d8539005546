import type { GameStore } from '../../store/game-store';
import type { Note } from '../../store/platform';

/** Notes are semitones above middle C, played `gap` seconds apart. */
interface Feedback {
  readonly notes: readonly number[];
  readonly gap: number;
  readonly length: number;
  readonly wave?: Note['wave'];
  readonly buzz?: readonly number[];
}

const FEEDBACK = {
  pick: { notes: [12], gap: 0, length: 0.07 },
  release: { notes: [7], gap: 0, length: 0.07 },
  match: { notes: [12, 19], gap: 0.055, length: 0.2, buzz: [12] },
  lastPair: { notes: [12, 16, 19, 24], gap: 0.05, length: 0.3, buzz: [25] },
  refuse: { notes: [-5, -8], gap: 0.08, length: 0.12, wave: 'triangle', buzz: [15, 40, 15] },
  tool: { notes: [16, 21], gap: 0.07, length: 0.14 },
  shuffle: { notes: [4, 9, 7, 12, 9, 16], gap: 0.04, length: 0.08, wave: 'triangle' },
  hurry: { notes: [21, 21, 21], gap: 0.16, length: 0.08, buzz: [30, 130, 30] },
  win: { notes: [12, 16, 19, 24, 19, 24, 28], gap: 0.1, length: 0.45, buzz: [30, 60, 30, 60, 80] },
  loss: { notes: [7, 4, 0, -5], gap: 0.17, length: 0.35, wave: 'triangle', buzz: [140] },
} satisfies Record<string, Feedback>;

export type FeedbackName = keyof typeof FEEDBACK;

const MIDDLE_C_HERTZ = 261.63;
/** A pentatonic scale, so that every step of a combo sounds in tune. */
const RISING_SEMITONES = [0, 2, 4, 7, 9, 12, 14, 16];

/** Plays a sound and a vibration, as far as the settings allow. `rise` raises the pitch. */
export function giveFeedback(
  { settings, platform }: GameStore,
  name: FeedbackName,
  rise = 0,
): void {
  const { notes, gap, length, wave = 'sine', buzz }: Feedback = FEEDBACK[name];
  const raised = RISING_SEMITONES[Math.min(rise, RISING_SEMITONES.length - 1)] ?? 0;
  const toNote = (semitones: number, index: number): Note => ({
    hertz: MIDDLE_C_HERTZ * 2 ** ((semitones + raised) / 12),
    start: index * gap,
    length,
    wave,
  });
  if (settings.sound) platform.speaker.play(notes.map(toNote));
  if (settings.vibration && buzz) platform.vibrate?.(buzz);
}

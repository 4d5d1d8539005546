import * as v from 'valibot';
import { TIMERS } from '../core/mode';
import { PICTURE_SETS } from '../core/pictures';
import { shortText, wholeNumber } from '../core/schemas';
import { FORMAT_VERSION } from './version';

export const THEMES = ['auto', 'light', 'dark'] as const;
export const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'] as const;
export const BACKGROUNDS = [
  'meadow',
  'hearts',
  'pebbles',
  'waves',
  'snow',
  'bamboo',
  'rain',
  'lanterns',
  'breeze',
  'mountains',
  'ripples',
  'stars',
] as const;

export type Language = (typeof LANGUAGES)[number];
export type Background = (typeof BACKGROUNDS)[number];

/** Each mode checks its own options; this only keeps them small and flat. */
const optionsSchema = v.pipe(
  v.record(shortText(20), v.union([shortText(20), wholeNumber(), v.boolean()])),
  v.maxEntries(20),
);

export const settingsSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  sound: v.boolean(),
  vibration: v.boolean(),
  theme: v.picklist(THEMES),
  language: v.picklist(['auto', ...LANGUAGES]),
  timer: v.picklist(TIMERS),
  coach: v.boolean(),
  /** `auto` lets each level and mode choose. */
  pictures: v.picklist(['auto', ...PICTURE_SETS]),
  background: v.picklist(['auto', ...BACKGROUNDS]),
  /** Goes into challenge links. */
  name: shortText(40),
  /** Until the first pair, boards teach. */
  isNewcomer: v.boolean(),
  /** The last choices on each mode's set-up screen. */
  options: v.pipe(v.record(shortText(20), optionsSchema), v.maxEntries(20)),
});

export type Settings = Readonly<v.InferOutput<typeof settingsSchema>>;
export type Options = Settings['options'][string];

export const DEFAULT_SETTINGS: Settings = {
  version: FORMAT_VERSION,
  sound: true,
  vibration: true,
  theme: 'auto',
  language: 'auto',
  timer: 'normal',
  coach: false,
  pictures: 'auto',
  background: 'auto',
  name: '',
  isNewcomer: true,
  options: {},
};

import * as v from 'valibot';
import type { Data } from '../core/format';
import { TIMERS, type Timer } from '../core/mode';
import { PICTURE_SETS, type PictureSet } from '../core/pictures';
import {
  type Schema,
  eachOrDefault,
  idSchema,
  isData,
  listOf,
  shortText,
  wholeNumber,
} from '../core/schemas';
import { LANGUAGES, type Language } from '../locales/languages';

export const THEMES = ['auto', 'light', 'dark'] as const;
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
  'mist',
  'keys',
  'sparks',
  'scales',
] as const;

export type Background = (typeof BACKGROUNDS)[number];

/** The settings as this release understands them. */
export interface Settings {
  readonly sound: boolean;
  /** In percent. */
  readonly volume: number;
  readonly vibration: boolean;
  readonly theme: (typeof THEMES)[number];
  readonly language: Language | 'auto';
  readonly timer: Timer;
  readonly coach: boolean;
  readonly lightsTwins: boolean;
  /** Games with no countdown or rival hide their clock, par, score and combos. */
  readonly isCalm: boolean;
  readonly isEasyOnEyes: boolean;
  /** `auto` lets each level and mode choose. */
  readonly pictures: PictureSet | 'auto';
  /** Mahjong tiles show a number or a letter in the corner. */
  readonly hasCornerIndex: boolean;
  readonly background: Background | 'auto';
  /** The ids of the rewards in use, or empty. */
  readonly material: string;
  readonly linkEffect: string;
  /** The number of the postcard on the menu. At 0 it follows the Journey. */
  readonly postcard: number;
  /** Goes into challenge links. */
  readonly name: string;
  /** Until the first pair, boards teach. */
  readonly isNewcomer: boolean;
  /** The ways to slide and the marks that have been taught. */
  readonly seenRules: readonly string[];
  /** The last choices on each mode's set-up screen, which that mode checks. */
  readonly options: Data;
}

const SCHEMAS: { readonly [Key in keyof Settings]: Schema<Settings[Key]> } = {
  sound: v.boolean(),
  volume: wholeNumber(0, 100),
  vibration: v.boolean(),
  theme: v.picklist(THEMES),
  language: v.picklist(['auto', ...LANGUAGES]),
  timer: v.picklist(TIMERS),
  coach: v.boolean(),
  lightsTwins: v.boolean(),
  isCalm: v.boolean(),
  isEasyOnEyes: v.boolean(),
  pictures: v.picklist(['auto', ...PICTURE_SETS]),
  hasCornerIndex: v.boolean(),
  background: v.picklist(['auto', ...BACKGROUNDS]),
  material: idSchema,
  linkEffect: idSchema,
  postcard: wholeNumber(),
  name: shortText(40),
  isNewcomer: v.boolean(),
  seenRules: listOf(idSchema, 100),
  options: v.custom<Data>(isData),
};

export const DEFAULT_SETTINGS: Settings = {
  sound: true,
  volume: 70,
  vibration: true,
  theme: 'auto',
  language: 'auto',
  timer: 'normal',
  coach: false,
  lightsTwins: false,
  isCalm: false,
  isEasyOnEyes: false,
  pictures: 'auto',
  hasCornerIndex: true,
  background: 'auto',
  material: '',
  linkEffect: '',
  postcard: 0,
  name: '',
  isNewcomer: true,
  seenRules: [],
  options: {},
};

/** Reads stored settings. A value that this release does not know falls back for its field alone. */
export const settingsIn = eachOrDefault(SCHEMAS, DEFAULT_SETTINGS);

/** Whether each of these values would be read back as it is. */
export function areValidSettings(changes: Partial<Settings>): boolean {
  const keys = Object.keys(changes) as (keyof Settings)[];
  return keys.every((key) => v.is(SCHEMAS[key], changes[key]));
}

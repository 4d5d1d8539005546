import { itemAt, range } from '../../../core/lists';
import { type Random, pickOne, randomBelow, seededRandom, shuffled } from '../../../core/random';
import { type Landscape, type Picture, type Ridge, blend } from '../postcards/landscape';
import { CARD, type Outline } from '../postcards/outlines';
import { STARS } from './details';
import * as art from './pictures';

interface Hour extends Pick<Landscape, 'sky' | 'shade'> {
  readonly sun: string;
  /** How much of the sky's top colour the land takes on. */
  readonly dusk: number;
}

interface Country {
  readonly ground: string;
  /** The colour of far ridges, if it is another. */
  readonly distance?: string;
  /** For the two far ridges, and for the two near ones. */
  readonly far: readonly Outline[];
  readonly near: Outline;
  readonly landmarks: readonly string[];
  readonly animals: readonly string[];
}

const NIGHT_DUSK = 0.55;

// prettier-ignore
const HOURS: readonly Hour[] = [
  { sky: ['#4fb0ee', '#b0e2fb', '#fdf8e0'], sun: '#fffbe2', shade: '#0c3550', dusk: 0 },
  { sky: ['#38b5b8', '#a5e6d4', '#fbfbd8'], sun: '#fffde8', shade: '#07383e', dusk: 0.05 },
  { sky: ['#f08fb0', '#ffc9c4', '#fff2d4'], sun: '#fffaf0', shade: '#4c1234', dusk: 0.1 },
  { sky: ['#e9873f', '#fbc56e', '#fff0bd'], sun: '#fff8dc', shade: '#40200a', dusk: 0.15 },
  { sky: ['#6f62d2', '#d79ad8', '#ffd9c8'], sun: '#fff1dc', shade: '#291655', dusk: 0.3 },
  { sky: ['#5c1c4c', '#d4503e', '#ffc066'], sun: '#ffe6a0', shade: '#3c0c22', dusk: 0.45 },
  { sky: ['#090c34', '#232d7c', '#5f74c8'], sun: '#f4f3ff', shade: '#0e0f3a', dusk: NIGHT_DUSK },
  { sky: ['#04222e', '#0c5560', '#56b79c'], sun: '#f0fff4', shade: '#06282e', dusk: NIGHT_DUSK },
];

// prettier-ignore
const COUNTRIES: readonly Country[] = [
  { ground: '#3a9d4f', far: ['hills', 'peaks'], near: 'hills', landmarks: [art.tree, art.house, art.circus], animals: [art.sheep, art.horse, art.tulip] },
  { ground: '#245c48', far: ['pines', 'peaks'], near: 'pines', landmarks: [art.pine, art.tent], animals: [art.deer, art.mushroom, art.goat] },
  { ground: '#d3944a', distance: '#a8481f', far: ['cliffs', 'hills'], near: 'hills', landmarks: [art.palm, art.temple], animals: [art.camel, art.rock, art.turtle] },
  { ground: '#eef6ff', distance: '#4a6fb5', far: ['peaks', 'pines'], near: 'hills', landmarks: [art.pine, art.house], animals: [art.penguin, art.snowman, art.deer] },
  { ground: '#147fae', far: ['towers', 'clouds'], near: 'waves', landmarks: [art.sailboat, art.whale], animals: [art.dolphin, art.swan, art.fish] },
  { ground: '#4f8a3c', far: ['towers', 'hills'], near: 'hills', landmarks: [art.castle, art.gate], animals: [art.cat, art.rice, art.duck] },
];

const FLYERS = [art.cloud, art.kite, art.eagle, art.balloon];

/** From far to near: the highest level, how much lower it may run, and the horizon's share of its colour. */
const DEPTHS = [
  { top: 66, range: 50, haze: 0.5 },
  { top: 108, range: 32, haze: 0.34 },
  { top: 146, range: 16, haze: 0.16 },
  { top: 170, range: 12, haze: 0 },
] as const;

function ridgeAt(depth: 0 | 1 | 2 | 3, hour: Hour, country: Country, random: Random): Ridge {
  const { top, range: spread, haze } = DEPTHS[depth];
  const isFar = depth < 2;
  const near = depth === 3 && country.near === 'pines' ? 'hills' : country.near;
  const outline = isFar ? pickOne(country.far, random) : near;
  const isRugged = ['peaks', 'cliffs', 'towers'].includes(outline);
  // High and low by turns, or peaks would be slopes.
  const levels = range((isRugged ? 7 : 3) + randomBelow(3, random)).map((index) =>
    Math.round(top + spread * (((index + depth + 1) % 2) * 0.6 + 0.4 * random())),
  );
  const ground = blend((isFar && country.distance) || country.ground, hour.sky[0], hour.dusk);
  return [outline, blend(ground, hour.sky[1], haze), levels];
}

/** The same on every phone. */
export function endlessLandscape(chapter: number): Landscape {
  const random = seededRandom(chapter);
  // By turns, so that 48 chapters in a row have 48 pairings.
  const country = itemAt(COUNTRIES, chapter % COUNTRIES.length);
  const hour = itemAt(HOURS, (3 * chapter + Math.floor(chapter / 24)) % HOURS.length);
  const isNight = hour.dusk === NIGHT_DUSK;
  const isMirrored = random() < 0.5;
  const across = (x: number): number =>
    (isMirrored ? CARD.width - x : x) + randomBelow(24, random) - 12;
  const standing = (url: string, x: number, y: number, size: number): Picture => [
    url,
    across(x),
    y,
    random() < 0.5 ? size : -size,
  ];
  const animals = shuffled(country.animals, random).slice(0, 2);
  const ridge = (depth: 0 | 1 | 2 | 3): Ridge => ridgeAt(depth, hour, country, random);
  return {
    sky: hour.sky,
    shade: hour.shade,
    sun: [across(220), 36 + randomBelow(30, random), 13 + randomBelow(10, random), hour.sun],
    inSky: isNight ? STARS : [],
    ridges: [ridge(0), ridge(1), ridge(2), ridge(3)],
    pictures: [
      standing(isNight ? art.comet : pickOne(FLYERS, random), 100, 62, 40),
      standing(pickOne(country.landmarks, random), 66, 184, 76),
      ...animals.map((url, index) =>
        standing(url, 168 + 76 * index, 188 + 5 * index, 38 - 8 * index),
      ),
    ],
  };
}

import { itemAt } from '../../core/lists';
import { SHARD_MS, flyingShards, risingCaption, scatter, wave } from './bursts';
import { easeOut, humps, mix, progress } from './easing';
import { blockedLine, bolt, pathOf } from './lines';
import { KEY_FLIGHT_MS, LIFT } from './moving-piece';
import { COUNT_MS, countedSteps } from './numbers';
import type { Effect, PairEffect, Spot, Style, Tier } from './scene';
import type { Frame } from './frame';
import { type Shape, pointOf } from './shape';

/** How long an effect lasts, and what it draws at each age. */
export interface EffectAnimation {
  readonly ms: number;
  shapes(frame: Frame, age: number): Shape[];
}

/** The beats of a pair, in milliseconds: the bolt arrives, the tiles burst, and each thing is gone. */
const PAIR = { strike: 70, burst: 110, tilesGone: 210, boltGone: 320, end: 580 };
const LAST_PAIR_MS = 1000;
const BLOCKED = { drawn: 160, end: 1700 };
/** A card has turned over by then. */
const CHEER_DELAY_MS = 200;

const colourOf = ({ colours, linkEffect }: Style, tier: Tier): string =>
  linkEffect?.colours[tier] ?? colours[`combo-${tier}`];

/** Undefined for an effect that only moves pieces. */
export function animationOf(effect: Effect): EffectAnimation | undefined {
  switch (effect.type) {
    case 'pair':
      return pairAnimation(effect);
    case 'cheer': {
      const burst = burstAt(effect.spots, effect.tier, false);
      return {
        ms: CHEER_DELAY_MS + SHARD_MS,
        shapes: (frame, age) => burst(frame, age - CHEER_DELAY_MS),
      };
    }
    case 'blocked':
      return {
        ms: BLOCKED.end,
        shapes: (frame, age) =>
          blockedLine(frame, effect.route, frame.style.isStill ? 1 : progress(age, BLOCKED.drawn)),
      };
    default:
      return undefined;
  }
}

function pairAnimation(effect: PairEffect): EffectAnimation {
  const { faces, opens, route, tier, isLast, caption, counted } = effect;
  const ends = [itemAt(route, 0), itemAt(route, route.length - 1)] as const;
  const burst = burstAt(ends, tier, isLast, faces[0]);
  const ms = counted ? COUNT_MS : isLast ? LAST_PAIR_MS : PAIR.end;
  const kind = faces[0] === undefined ? 'key' : 'tile';
  const emphasis = isLast ? 5 : tier;

  const shapes = (frame: Frame, age: number): Shape[] => {
    const { layout, style, sprites } = frame;
    const { isStill, isEasyOnEyes } = style;
    const colour = colourOf(style, tier);
    const all: Shape[] = [];
    if (isStill || age < PAIR.boltGone) {
      const reached = isStill ? 1 : mix(0.35, 1, progress(age, PAIR.strike));
      const faded = isStill ? 0 : progress(age - PAIR.tilesGone, PAIR.boltGone - PAIR.tilesGone);
      const width = (1 + 0.08 * emphasis) * (1 - faded ** 2);
      const spark = isStill || isEasyOnEyes || style.linkEffect ? undefined : Math.floor(age / 50);
      all.push(bolt(frame, pathOf(frame, route, reached), { colour, width, spark }));
    }
    if (!isStill && age < PAIR.tilesGone) {
      const swell = easeOut(progress(age, PAIR.burst)) * 0.1;
      const gone = progress(age - PAIR.burst, PAIR.tilesGone - PAIR.burst);
      const size = layout.cell * (LIFT.scale + swell) * (1 - gone ** 2);
      for (const [end, spot] of ends.entries()) {
        const [x, y] = pointOf(layout, spot);
        const at = [x, y - LIFT.rise * layout.cell] as const;
        all.push(sprites.shape({ kind, face: faces[end], mark: 'chosen' }, style, { at, size }));
      }
    }
    all.push(...burst(frame, age - PAIR.burst));
    if (!isStill && age < KEY_FLIGHT_MS) {
      const done = progress(age, KEY_FLIGHT_MS);
      all.push(...opens.map((to, index) => flyingKey(frame, itemAt(ends, index % 2), to, done)));
    }
    if (counted) all.push(...countedSteps(frame, counted, age));
    if (caption) {
      const over = pointOf(layout, ends[1]);
      const size = 0.46 + 0.05 * emphasis;
      all.push(risingCaption(frame, { text: caption, over, size, colour }, progress(age, ms)));
    }
    return all;
  };
  return { ms, shapes };
}

/** It flies in an arc, and shrinks to the size of a padlock. */
function flyingKey({ layout, style, sprites }: Frame, from: Spot, to: Spot, done: number): Shape {
  const along = (axis: 0 | 1): number => mix(from[axis], to[axis], done ** 2);
  const at = pointOf(layout, [along(0), along(1) - 0.6 * humps(done)]);
  return sprites.shape({ kind: 'key' }, style, { at, size: layout.cell * mix(1, 0.5, done) });
}

/** Shards and rings, which grow with the tier. The last pair has the most, in every colour. */
function burstAt(
  spots: readonly Spot[],
  tier: Tier,
  isLast: boolean,
  face = -1,
): EffectAnimation['shapes'] {
  const [count, force] = isLast ? [40, 3] : [7 + 2 * tier, 1 + 0.12 * tier];
  const scattered = spots.map((spot) => ({ spot, shards: scatter(count, force) }));
  const ms = isLast ? LAST_PAIR_MS - PAIR.burst : SHARD_MS;

  return (frame, age) => {
    const { style } = frame;
    if (style.isStill || style.isEasyOnEyes) return [];
    const colour = colourOf(style, tier);
    const paints =
      isLast || style.linkEffect
        ? ([0, 1, 2, 3, 4] as const).map((each) => colourOf(style, each))
        : [colour, style.colours.tile, frame.sprites.tintOf(face) ?? colour, colour];
    return scattered.flatMap(({ spot, shards }) => [
      ...wave(frame, spot, isLast ? 3.2 : 0.75 + 0.12 * tier, colour, progress(age, ms * 0.6)),
      ...flyingShards(frame, spot, shards, paints, progress(age, ms)),
    ]);
  };
}

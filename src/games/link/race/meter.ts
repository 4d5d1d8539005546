import type { Racer } from './racer';
import type { ComboRule } from './terms';

/** How near a racer is to the next prop. */
export interface MeterReading {
  /** From 0 to 1. */
  readonly share: number;
  /** At the most: combos take fewer. */
  readonly pairsToGo: number;
}

interface Filling {
  readonly filled: number;
  readonly earnsProp: boolean;
}

/** What the pair that a racer has just played does. A full meter waits for a free slot. */
export function fillingOf({ terms, combo, props, meter }: Racer): Filling {
  const hasRoom = props.includes(undefined);
  if (!('meter' in terms)) {
    return { filled: 0, earnsProp: hasRoom && byCombo(combo.length - 1, terms).pairsToGo === 1 };
  }
  const filled = meter.filled + (combo.length > 1 ? terms.meter.comboFill : terms.meter.pairFill);
  const earnsProp = hasRoom && filled >= meter.size;
  return { filled: Math.min(earnsProp ? filled - meter.size : filled, meter.size), earnsProp };
}

/** Nothing, once the board may end before the next prop comes. */
export function readMeter(racer: Racer): MeterReading | undefined {
  const reading = readingOf(racer);
  return reading.pairsToGo < racer.tilesLeft / 2 ? reading : undefined;
}

function readingOf({ terms, combo, meter: { filled, size } }: Racer): MeterReading {
  if (!('meter' in terms)) return byCombo(combo.length, terms);
  const pairsToGo = Math.max(1, Math.ceil((size - filled) / terms.meter.pairFill));
  return { share: filled / size, pairsToGo };
}

function byCombo(combo: number, { firstPropCombo, pairsBetweenProps }: ComboRule): MeterReading {
  const [done, size] =
    combo < firstPropCombo
      ? [combo, firstPropCombo]
      : [(combo - firstPropCombo) % pairsBetweenProps, pairsBetweenProps];
  return { share: done / size, pairsToGo: size - done };
}

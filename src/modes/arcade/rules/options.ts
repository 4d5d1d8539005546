import * as v from 'valibot';
import { eachOrDefault } from '../../../core/schemas';

export interface ArcadeOptions {
  readonly isBig: boolean;
}

export const arcadeOptionsIn = eachOrDefault<ArcadeOptions>(
  { isBig: v.boolean() },
  { isBig: false },
);

export const categoryOf = ({ isBig }: ArcadeOptions): string =>
  `arcade/${isBig ? 'big' : 'normal'}`;

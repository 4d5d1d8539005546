import type { Schema } from './schemas';

/** Stored or received data that has not been checked yet. */
export type Data = Readonly<Record<string, unknown>>;

/**
 * Turns data of one version into the next. The data is untrusted, so a step parses what it reads
 * and may let that throw.
 */
export type Upgrade = (data: Data) => Data;

/** A kind of data that players keep, and all that it takes to read any version of it. */
export interface Format<Value> {
  /** The first step leads from version 1 to version 2, and so on. */
  readonly upgrades: readonly Upgrade[];
  /** Checks the latest version. */
  readonly schema: Schema<Value>;
}

/** The version that a chain of upgrades ends at, and that this release writes. */
export const latestVersion = (upgrades: readonly Upgrade[] = []): number => upgrades.length + 1;

/** The step to a version that has the same shape, but that older releases would misread. */
export const unchanged: Upgrade = (data) => data;

import * as v from 'valibot';
import { type Data, type Format, latestVersion, unchanged } from '../../core/format';
import { isData } from '../../core/schemas';
import { DEFAULT_SETTINGS } from '../settings';

const MAX_DEPTH = 5;
const MAX_JSON_LENGTH = 20_000;

/** Version 2 may hold values that version 1's reader would take for damage. */
const upgrades = [unchanged];

/**
 * Stored settings are kept as they come, so that what a later release put there survives this one.
 * They need only be small, and more than an empty shell.
 */
export const settingsFormat: Format<Data> = {
  upgrades,
  schema: v.custom<Data>(
    (data) =>
      isData(data) &&
      Object.keys(data).length > 1 &&
      isShallow(data, MAX_DEPTH) &&
      JSON.stringify(data).length <= MAX_JSON_LENGTH,
  ),
};

export const FIRST_SETTINGS: Data = { version: latestVersion(upgrades), ...DEFAULT_SETTINGS };

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return typeof value !== 'bigint';
  return depth > 0 && Object.values(value).every((each) => isShallow(each, depth - 1));
}

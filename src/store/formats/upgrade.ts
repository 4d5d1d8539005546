import { isValiError } from 'valibot';
import { type Data, type Format, type Upgrade, latestVersion } from '../../core/format';
import { checked, isData } from '../../core/schemas';

/** Why data cannot be used: it is from a later release, or it fits no version. */
export type Unreadable = 'newer' | 'damaged';

/**
 * Applies the steps from a version to the latest. It works in memory and stores nothing, so a kill
 * leaves the old data as it was.
 */
export function upgrade(
  data: unknown,
  version: unknown,
  upgrades: readonly Upgrade[] = [],
): Data | Unreadable {
  if (typeof version !== 'number' || !isData(data)) return 'damaged';
  if (version > latestVersion(upgrades)) return 'newer';
  if (version < 1 || !Number.isInteger(version)) return 'damaged';
  try {
    return upgrades.slice(version - 1).reduce((older, step) => step(older), data);
  } catch (error) {
    // Any other error is the step's own fault, and must not get good data set aside.
    if (isValiError(error)) return 'damaged';
    throw error;
  }
}

/** Reads untrusted data of any version, which it states under `version`. */
export function readVersioned<Value extends object>(
  { upgrades, schema }: Format<Value>,
  data: unknown,
): Value | Unreadable {
  const upgraded = upgrade(data, isData(data) && data.version, upgrades);
  if (typeof upgraded === 'string') return upgraded;
  return checked(schema, { ...upgraded, version: latestVersion(upgrades) }) ?? 'damaged';
}

import * as v from 'valibot';
import type { Upgrade } from '../../../core/format';
import { wholeNumber } from '../../../core/schemas';

/** Version 1 numbered the rules and the sets in these orders. They are history, and never change. */
const RULES_OF_VERSION_1 =
  'still down up left right split-x split-y close-x close-y shear-x shear-y ' +
  'down-left down-right up-left up-right outward inward';
const SETS_OF_VERSION_1 = 'fruit snacks animals nature travel play home letters';

function idAt(ids: string, number: unknown): string | undefined {
  const list = ids.split(' ');
  return list[v.parse(wholeNumber(0, list.length - 1), number)];
}

const withIds: Upgrade = (payload) => {
  const setup = v.parse(v.looseObject({}), payload.setup);
  const rule = idAt(RULES_OF_VERSION_1, setup.rule);
  const pictures = idAt(SETS_OF_VERSION_1, setup.pictures);
  return { ...payload, setup: { ...setup, rule, pictures } };
};

/** The steps of a challenge link's payload. */
export const CHALLENGE_UPGRADES: readonly Upgrade[] = [withIds];

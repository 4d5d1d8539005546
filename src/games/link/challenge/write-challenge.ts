import { tidyName } from '../../../core/names';
import { latestVersion } from '../../../core/format';
import { STAND_IN_SET } from '../../../core/pictures';
import type { LinkPosition } from '../play/link-mode';
import { MAX_CODE_LENGTH, encodeCode } from './envelope';
import { encodePayload } from './payload';
import { CHALLENGE_UPGRADES } from './upgrades';

/** The code for a cleared board, unless it is too long for a link. */
export function writeChallenge({ run, state }: LinkPosition, name: string): string | undefined {
  const { helped, history } = state;
  const { pictures } = run.setup;
  const setup = { ...run.setup, pictures: pictures === 'photos' ? STAND_IN_SET : pictures };
  const payload = { setup, name: tidyName(name), helped, moves: history.done };
  const code = encodeCode(latestVersion(CHALLENGE_UPGRADES), encodePayload(payload));
  return code.length <= MAX_CODE_LENGTH ? code : undefined;
}

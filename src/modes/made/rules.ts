import * as v from 'valibot';
import { shortText } from '../../core/schemas';
import { MAX_CODE_LENGTH } from '../../games/link/challenge/envelope';
import { inNotation } from '../../games/link/deal/dealer';
import { MAX_MESSAGE_LENGTH, MAX_TITLE_LENGTH } from '../../games/link/made/draft';
import { readMadeBoard } from '../../games/link/made/made-link';
import { linkMode } from '../../games/link/play/link-mode';
import { boardOutcome } from '../../games/link/play/outcome';
import { LINK_SETUP_ENTRIES, type LinkSetup } from '../../games/link/play/state';
import { RELAXED_TERMS } from '../../games/link/play/terms';

export interface MadeSetup extends LinkSetup {
  readonly code: string;
  readonly title: string;
  readonly message: string;
  /** Its maker is trying it out. */
  readonly isTrial: boolean;
}

/** Goes before the code in the variant of a trial. */
export const TRIAL = 'try/';

/** A board that a player has made. Its variant is its code. */
export const madeMode = linkMode<MadeSetup>(() => RELAXED_TERMS, {
  id: 'made',
  setupSchema: v.object({
    ...LINK_SETUP_ENTRIES,
    code: shortText(MAX_CODE_LENGTH),
    title: shortText(MAX_TITLE_LENGTH),
    message: shortText(MAX_MESSAGE_LENGTH),
    isTrial: v.boolean(),
  }),

  create({ variant }) {
    const made = readMadeBoard(variant.replace(TRIAL, ''));
    if ('fault' in made) throw new RangeError(`Not a made board: ${made.fault}`);
    const { rule, pictures, title, message } = made.draft;
    return {
      ...inNotation(made.deal),
      rule,
      pictures,
      title,
      message,
      code: made.code,
      isTrial: variant.startsWith(TRIAL),
    };
  },

  isSameGame: (saved, wanted) => saved.code === wanted.code && saved.isTrial === wanted.isTrial,
  // A trial gives way to the next without a question.
  hasBegun: ({ state, run }) => state.hasPaired && !run.setup.isTrial,
  outcome: (position) => boardOutcome('made', position),
});

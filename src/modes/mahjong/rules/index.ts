import * as v from 'valibot';
import { FACES_PER_SET } from '../../../core/pictures';
import { randomSeed } from '../../../core/random';
import { parseSize } from '../../../core/size';
import { inNotation } from '../../../games/link/deal/dealer';
import { withFacesRenamed } from '../../../games/link/deal/relabel';
import { type LinkMode, linkMode } from '../../../games/link/play/link-mode';
import { withOwnFormerTerms } from '../../../games/link/play/former-terms';
import { LINK_SETUP_ENTRIES, type LinkSetup } from '../../../games/link/play/state';
import { RELAXED_TERMS, type Terms } from '../../../games/link/play/terms';
import type { RemoteThinker } from '../../../games/link/thinker';
import { type MahjongOptions, OPTION_ENTRIES, categoryOf, mahjongOptionsIn } from './options';

export type MahjongSetup = LinkSetup & MahjongOptions;

const COPIES_PER_FACE = 4;
/** Only the time counts. */
const TERMS: Terms = { ...RELAXED_TERMS, pairPoints: 0, hasCombos: false };

/** The thinker deals, so that a big board costs no frame. */
export function mahjongMode(thinker: RemoteThinker): LinkMode<MahjongSetup> {
  return linkMode<MahjongSetup>(() => TERMS, {
    id: 'mahjong',
    upgrades: [withOwnFormerTerms(() => ({ pairPoints: 0, hasCombos: false }))],
    carriesClock: true,
    setupSchema: v.object({ ...LINK_SETUP_ENTRIES, ...OPTION_ENTRIES }),

    async create({ options: chosen, random, signal }) {
      const options = mahjongOptionsIn(chosen);
      const size = parseSize(options.size);
      const rule = options.hasGravity ? 'down' : 'still';
      const faces = (size.width * size.height) / COPIES_PER_FACE;
      const order = { rule, faces, difficulty: options.difficulty } as const;
      const deal = await thinker.ask('dealRectangle', [size, order, randomSeed(random)], {
        signal,
      });
      // A smaller board has another part of the set each time.
      const board = withFacesRenamed(deal.board, random, FACES_PER_SET);
      return { ...options, ...inNotation({ ...deal, board }), rule, pictures: 'mahjong' };
    },

    outcome({ run, state, status }) {
      const won = status === 'won';
      const category = categoryOf(run.setup, state.helped);
      return { category, won, timeMs: run.elapsed, ranked: won ? {} : undefined };
    },
  });
}

import * as v from 'valibot';
import { FACES_PER_SET } from '../../../core/pictures';
import { parseSize } from '../../../core/size';
import { dealRectangle, inNotation } from '../../../games/link/deal/dealer';
import { withFacesRenamed } from '../../../games/link/deal/relabel';
import { linkMode } from '../../../games/link/play/link-mode';
import { LINK_SETUP_ENTRIES, type LinkSetup } from '../../../games/link/play/state';
import { RELAXED_TERMS, type Terms } from '../../../games/link/play/terms';
import { type MahjongOptions, OPTION_ENTRIES, categoryOf, mahjongOptionsIn } from './options';

export type MahjongSetup = LinkSetup & MahjongOptions;

const COPIES_PER_FACE = 4;
/** Only the time counts. */
const TERMS: Terms = { ...RELAXED_TERMS, pairPoints: 0, hasCombos: false };

export const mahjong = linkMode<MahjongSetup>(() => TERMS, {
  id: 'mahjong',
  setupSchema: v.object({ ...LINK_SETUP_ENTRIES, ...OPTION_ENTRIES }),

  create(request) {
    const options = mahjongOptionsIn(request.options);
    const size = parseSize(options.size);
    const rule = options.hasGravity ? 'down' : 'still';
    const faces = (size.width * size.height) / COPIES_PER_FACE;
    const { board, proof } = dealRectangle(size, { ...options, rule, faces }, request.random);
    // A smaller board has another part of the set each time.
    const deal = { board: withFacesRenamed(board, request.random, FACES_PER_SET), proof };
    return { ...options, ...inNotation(deal), rule, pictures: 'mahjong' };
  },

  outcome({ run, state, status }) {
    const won = status === 'won';
    const category = categoryOf(run.setup, state.helped);
    return { category, won, timeMs: run.elapsed, ranked: won ? {} : undefined };
  },
});

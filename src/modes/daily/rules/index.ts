import * as v from 'valibot';
import { dayNumber } from '../../../core/dates';
import { FACES_PER_SET, type PictureSet } from '../../../core/pictures';
import { type Random, pickOne, randomSeed, seededRandom } from '../../../core/random';
import { parseBoard } from '../../../games/link/board/notation';
import { dealRectangle, inNotation } from '../../../games/link/deal/dealer';
import { withFacesRenamed } from '../../../games/link/deal/relabel';
import { DAY_START_ENTRIES, type DayStart, dayOutcome } from '../../../games/link/play/day';
import { type LinkMode, boardProgress, linkMode } from '../../../games/link/play/link-mode';
import { parMsOf } from '../../../games/link/play/par';
import { withOwnFormerTerms } from '../../../games/link/play/former-terms';
import { LINK_SETUP_ENTRIES, type LinkSetup } from '../../../games/link/play/state';
import { RELAXED_TERMS, type Terms } from '../../../games/link/play/terms';
import type { RemoteThinker, Urgency } from '../../../games/link/thinker';
import {
  type DayCharacter,
  type DayRecipe,
  PLAIN_SIZE,
  characterOf,
  plainRule,
  recipeOf,
} from './week';

export type DailySetup = LinkSetup & DayStart;

const PLAIN_FACES = 12;

/** A list of its own, because a new set must not change a day that others have played. */
const SETS: PictureSet[] = ['fruit', 'snacks', 'animals', 'nature', 'travel', 'play', 'home'];

/** The board of a day before the weekdays had characters. */
export function plainBoard(date: string): LinkSetup {
  const random = seededRandom(dayNumber(date));
  const rule = plainRule(date);
  const deal = dealRectangle(
    PLAIN_SIZE,
    { rule, faces: PLAIN_FACES, difficulty: 'normal' },
    random,
  );
  return { ...inNotation(deal), rule, pictures: pickOne(SETS, random) };
}

/** What can be known of a day's board without dealing it. Its draws go on in `random`. */
function planOf(
  date: string,
  character: DayCharacter,
): { recipe: DayRecipe; seed: number; pictures: PictureSet; random: Random } {
  const random = seededRandom(dayNumber(date));
  const seed = randomSeed(random);
  const pictures = character === 'mahjong' ? character : pickOne(SETS, random);
  return { recipe: recipeOf(date, character), seed, pictures, random };
}

async function boardWithCharacter(
  date: string,
  character: DayCharacter,
  thinker: RemoteThinker,
  urgency: Urgency,
): Promise<LinkSetup> {
  const { recipe, seed, pictures, random } = planOf(date, character);
  const deal = await thinker.ask('dealAimed', [recipe, seed], urgency);
  // Another part of the mahjong set each week.
  const board =
    character === 'mahjong' ? withFacesRenamed(deal.board, random, FACES_PER_SET) : deal.board;
  return { ...inNotation({ ...deal, board }), rule: recipe.rule, pictures };
}

/** Dealing is slow, so all else about a day must fit first. */
function mayHaveBoard(date: string, setup: LinkSetup): boolean {
  const character = characterOf(date);
  if (!character) return setup.rule === plainRule(date);
  const {
    recipe: { rule, layout },
    pictures,
  } = planOf(date, character);
  const { width, height } = parseBoard(setup.board);
  const hasItsSize = typeof layout === 'string' || (layout[0] === width && layout[1] === height);
  return hasItsSize && rule === setup.rule && pictures === setup.pictures;
}

/** The first of some dates that has this board. */
export async function dateWithBoard(
  setup: LinkSetup,
  dates: readonly string[],
  thinker: RemoteThinker,
): Promise<string | undefined> {
  for (const date of dates.filter((each) => mayHaveBoard(each, setup))) {
    const character = characterOf(date);
    const own = character
      ? await boardWithCharacter(date, character, thinker, {})
      : plainBoard(date);
    if (own.board === setup.board) return date;
  }
  return undefined;
}

const termsFor = (setup: DailySetup): Terms => ({ ...RELAXED_TERMS, parMs: parMsOf(setup) });

const withFormerPar = withOwnFormerTerms((setup) => ({
  parMs: parMsOf(v.parse(v.object(LINK_SETUP_ENTRIES), setup)),
}));

/** A day's board depends on its date alone. */
export function dailyMode(thinker: RemoteThinker): LinkMode<DailySetup> {
  return linkMode(termsFor, {
    id: 'daily',
    upgrades: [withFormerPar],
    setupSchema: v.object({ ...LINK_SETUP_ENTRIES, ...DAY_START_ENTRIES }),

    create({ variant, today, zone, signal }) {
      const date = variant || today;
      const character = characterOf(date);
      const onItsDay = (board: LinkSetup): DailySetup => ({
        ...board,
        date,
        onTime: date === today,
        zone,
      });
      return character
        ? boardWithCharacter(date, character, thinker, { signal }).then(onItsDay)
        : onItsDay(plainBoard(date));
    },

    // A past day has an address of its own, so that a reload does not swap it for today.
    variantOf: ({ date, onTime }) => (onTime ? '' : date),
    isSameGame: (saved, wanted) => saved.date === wanted.date,
    progress: (position) => ({ ...boardProgress(position), date: position.run.setup.date }),

    dayOf: ({ date }) => date,
    outcome: (position) => dayOutcome(position, position.run.setup),
  });
}

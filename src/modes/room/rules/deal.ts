import { RACING_PICTURES } from '../../../core/pictures';
import { type Random, pickOne, randomSeed } from '../../../core/random';
import { parseSize } from '../../../core/size';
import { type Board, countTiles } from '../../../games/link/board/board';
import { formatBoard } from '../../../games/link/board/notation';
import { type Deal, deal } from '../../../games/link/deal/dealer';
import { fullLayout } from '../../../games/link/deal/layout';
import { SHAPE_IDS, shapeOutline } from '../../../games/link/deal/shapes';
import type { ActOf } from './acts';
import type { Choices, TeamSize } from './choices';
import { type Room, nextRoundNumber } from './room';

const RACE_SIZES = { small: '6x6', medium: '6x8', large: '8x10' } as const;
/** A shape may have this many tiles more or fewer than its size's rectangle. */
const SHAPE_LEEWAY = 6;
const COPIES = 4;

/** The host's entry that starts the next round. */
export function dealRound(room: Room, random: Random): ActOf<'start'> {
  const { game } = room.choices;
  const { rule, hasProps } =
    game === 'race' ? room.choices : ({ rule: 'still', hasProps: false } as const);
  const { board, proof } = dealBoard(layoutsFor(room.choices, room.teamSize), rule, random);
  const setup = {
    board: formatBoard(board),
    proof: proof.map(([from, to]): [number, number] => [from, to]),
    rule,
    hasProps,
    pictures: pickOne(RACING_PICTURES, random),
    seed: randomSeed(random),
  };
  return { type: 'start', round: nextRoundNumber(room), game, setup };
}

/** Sliding tiles would turn a shape into a heap, so they fill a rectangle. */
function layoutsFor({ game, size, rule }: Choices, teamSize: TeamSize): Board[] {
  const rectangle = fullLayout(parseSize(game === 'race' ? RACE_SIZES[size] : teamSize));
  if (game === 'team' || rule !== 'still') return [rectangle];
  const isAlike = (shape: Board): boolean =>
    Math.abs(countTiles(shape) - countTiles(rectangle)) <= SHAPE_LEEWAY;
  return [rectangle, ...SHAPE_IDS.map(shapeOutline).filter(isAlike)];
}

function dealBoard(layouts: readonly Board[], rule: Choices['rule'], random: Random): Deal {
  const layout = pickOne(layouts, random);
  const faces = Math.ceil(countTiles(layout) / COPIES);
  const dealt = deal({ layout, rule, faces, difficulty: 'normal' }, random);
  if (!dealt) throw new RangeError('A layout needs an even number of tiles');
  return dealt;
}

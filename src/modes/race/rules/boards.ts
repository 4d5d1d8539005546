import { type Random, pickOne } from '../../../core/random';
import { type Board, countTiles } from '../../../games/link/board/board';
import { formatBoard } from '../../../games/link/board/notation';
import { deal } from '../../../games/link/deal/dealer';
import { type Shape, drawnLayout, shapeOutline } from '../../../games/link/deal/shapes';
import type { LeagueId } from './leagues';
import { WIDE_SHAPES } from './wide-shapes';

const outlines = (...shapes: Shape[]): Board[] => shapes.map(shapeOutline);

const LARGEST = WIDE_SHAPES.diamond.map(drawnLayout);

/** A faster league has more tiles, so that its races still last a minute. */
export const LAYOUTS: Record<LeagueId, readonly Board[]> = {
  wood: outlines('arrow', 'boat', 'bow', 'cat', 'crown', 'diamond', 'mushroom', 'heart'),
  bronze: outlines('bell', 'butterfly', 'goblet', 'hourglass', 'rabbit', 'rocket', 'star', 'leaf'),
  silver: outlines('castle', 'egg', 'frame', 'ghost', 'shield', 'trophy', 'owl', 'scroll'),
  gold: WIDE_SHAPES.gold.map(drawnLayout),
  jade: WIDE_SHAPES.jade.map(drawnLayout),
  diamond: LARGEST,
  master: LARGEST,
};

/** A board of one of the league's shapes, in the notation. */
export function dealBoard(league: LeagueId, random: Random): string {
  const layout = pickOne(LAYOUTS[league], random);
  const copies = league === 'wood' ? 6 : 4;
  const faces = Math.ceil(countTiles(layout) / copies);
  const dealt = deal({ layout, rule: 'still', faces, difficulty: 'normal' }, random);
  if (!dealt) throw new RangeError('A shape needs an even number of tiles');
  return formatBoard(dealt.board);
}

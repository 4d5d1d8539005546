import type { Random } from '../../../core/random';
import { type Board, countTiles } from '../board/board';
import { type Rule, settled } from '../board/movement';
import { positionKey } from '../board/notation';
import { type Deal, deal } from './dealer';
import type { Difficulty } from './difficulties';
import { fullLayout, withObstacles } from './layout';
import { type MarkCounts, withMarks } from './marking';
import { type Shape, shapeLayout } from './shapes';

/** What goes into a board. Stones and ice are scattered at random, on top of any in its shape. */
export interface Recipe extends MarkCounts {
  /** A shape, or the columns and rows of a full rectangle. */
  readonly layout: Shape | readonly [width: number, height: number];
  /** `still` unless given. */
  readonly rule?: Rule;
  readonly stones?: number;
  readonly ice?: number;
  /** One for every four tiles unless given. */
  readonly faces?: number;
}

const TILES_PER_FACE = 4;

export const layoutOf = ({ layout }: Recipe): Board =>
  typeof layout === 'string'
    ? shapeLayout(layout)
    : fullLayout({ width: layout[0], height: layout[1] });

export const usualFaces = (layout: Board): number => Math.ceil(countTiles(layout) / TILES_PER_FACE);

/** Whether a layout is at rest under a rule, and so is dealt as it is drawn. */
export const keepsShape = (layout: Board, rule: Rule): boolean =>
  positionKey(settled(layout, rule)) === positionKey(layout);

/** Deals nothing if no clear was found, or no place for a mark that the recipe asks for. */
export function dealRecipe(
  recipe: Recipe,
  difficulty: Difficulty,
  random: Random,
): Deal | undefined {
  const { rule = 'still', stones = 0, ice = 0 } = recipe;
  const layout = withObstacles(layoutOf(recipe), { stones, ice }, random);
  const plain = deal(
    { layout, rule, faces: recipe.faces ?? usualFaces(layout), difficulty },
    random,
  );
  return plain && withMarks(plain, rule, recipe, random);
}

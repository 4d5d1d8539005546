import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { columnOf, rowOf } from '../../../core/size';
import { type Board, isTile, placesWhere } from '../../../games/link/board/board';
import type { BoardOptions } from '../../../games/link/deal/free-board';
import { type Shape, shapeOutline } from '../../../games/link/deal/shapes';

const names = (): Record<Shape, string> => ({
  arrow: msg('Arrow'),
  bell: msg('Bell'),
  boat: msg('Boat'),
  boot: msg('Boot'),
  bottle: msg('Bottle'),
  bow: msg('Bow'),
  butterfly: msg('Butterfly'),
  castle: msg('Castle'),
  cat: msg('Cat'),
  cross: msg('Cross'),
  crown: msg('Crown'),
  diamond: msg('Diamond'),
  die: msg('Die'),
  egg: msg('Egg'),
  fish: msg('Fish'),
  flag: msg('Flag'),
  frame: msg('Frame'),
  ghost: msg('Ghost'),
  goblet: msg('Goblet'),
  hammer: msg('Hammer'),
  heart: msg('Heart'),
  hourglass: msg('Hourglass'),
  house: msg('House'),
  iceCream: msg('Ice cream'),
  iceCube: msg('Ice cube'),
  key: msg('Key'),
  ladder: msg('Ladder'),
  letterE: msg('Letter E'),
  letterH: msg('Letter H'),
  magnet: msg('Magnet'),
  mountain: msg('Mountain'),
  mushroom: msg('Mushroom'),
  owl: msg('Owl'),
  rabbit: msg('Rabbit'),
  robot: msg('Robot'),
  rocket: msg('Rocket'),
  shield: msg('Shield'),
  skull: msg('Skull'),
  snowman: msg('Snowman'),
  stairs: msg('Stairs'),
  tree: msg('Tree'),
  umbrella: msg('Umbrella'),
  moon: msg('Moon'),
  cloud: msg('Cloud'),
  mask: msg('Mask'),
  acorn: msg('Acorn'),
  leaf: msg('Leaf'),
  question: msg('Question mark'),
  padlock: msg('Padlock'),
  chest: msg('Chest'),
  gate: msg('Gate'),
  vase: msg('Vase'),
  pagoda: msg('Pagoda'),
  scroll: msg('Scroll'),
  candle: msg('Candle'),
  bomb: msg('Bomb'),
  lightning: msg('Lightning'),
  flame: msg('Flame'),
  star: msg('Star'),
  volcano: msg('Volcano'),
  lantern: msg('Lantern'),
  anchor: msg('Anchor'),
  kite: msg('Kite'),
  trophy: msg('Trophy'),
  knot: msg('Knot'),
  dragon: msg('Dragon'),
});

export const shapeName = (shape: BoardOptions['shape']): string =>
  shape === 'rectangle' ? msg('Rectangle') : names()[shape];

/** A shape as a choice: its silhouette, and its name for screen readers. */
export function describeShape(shape: BoardOptions['shape']): TemplateResult | string {
  if (shape === 'rectangle') return shapeName(shape);
  return html`${renderOutline(shapeOutline(shape))}
    <span class="spoken">${shapeName(shape)}</span>`;
}

export function renderOutline(board: Board): TemplateResult {
  const squares = placesWhere(board.cells, isTile).map(
    (place) => `M${columnOf(board, place)} ${rowOf(board, place)}h1v1h-1z`,
  );
  return html`
    <svg width="36" height="40" viewBox="0 0 ${board.width} ${board.height}" aria-hidden="true">
      <path fill="currentColor" d=${squares.join('')}></path>
    </svg>
  `;
}

import { msg } from '@lit/localize';
import fuseIcon from 'icon:bomb';
import faceDownIcon from 'icon:eye-off';
import keyIcon from 'icon:key-round';
import stoneIcon from 'icon:mountain';
import shapeIcon from 'icon:shapes';
import iceIcon from 'icon:snowflake';
import { type TemplateResult, html } from 'lit';
import {
  type Cell,
  EMPTY,
  STONE,
  hasFuse,
  isFaceDown,
  isFrozen,
  isLocked,
} from '../../../games/link/board/board';
import { RULES } from '../../../games/link/board/movement';
import { parseBoard } from '../../../games/link/board/notation';
import { icon } from '../../../ui/kit/icon';
import { renderRule } from '../../../ui/play/link/rule-names';
import { LEVELS } from '../rules/levels';

interface Sign {
  readonly level: number;
  render(): TemplateResult;
}

const TILES: readonly (readonly [
  isOne: (cell: Cell) => boolean,
  icon: string,
  name: () => string,
])[] = [
  [(cell) => cell === EMPTY, shapeIcon, () => msg('Shapes')],
  [(cell) => cell === STONE, stoneIcon, () => msg('Stones')],
  [isFrozen, iceIcon, () => msg('Ice')],
  [isFaceDown, faceDownIcon, () => msg('Face-down tiles')],
  [isLocked, keyIcon, () => msg('Locks and keys')],
  [hasFuse, fuseIcon, () => msg('Fuses')],
];

const BOARDS = LEVELS.map(({ board }) => parseBoard(board));

/** They are read from the levels themselves, so they follow a level that changes. */
const SIGNS: readonly Sign[] = [
  ...TILES.map(([isOne, markup, name]) => ({
    level: 1 + BOARDS.findIndex(({ cells }) => cells.some(isOne)),
    render: () => html`<span>${icon(markup)} ${name()}</span>`,
  })),
  ...RULES.filter((rule) => rule !== 'still').map((rule) => ({
    level: 1 + LEVELS.findIndex((level) => level.rule === rule),
    render: () => renderRule(rule),
  })),
];

/** The ways to slide and the tiles that a level is the first to have. */
export const newIn = (level: number): TemplateResult[] =>
  SIGNS.filter((sign) => sign.level === level).map((sign) => sign.render());

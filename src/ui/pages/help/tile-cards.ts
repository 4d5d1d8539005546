import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import type { Pair } from '../../../games/link/board/board';
import { RULES } from '../../../games/link/board/movement';
import type { Pictures } from '../../kit/look/pictures';
import { MARK_LESSONS } from '../../play/link/mark-guide';
import { renderRule } from '../../play/link/rule-names';
import { exampleBoard } from './picture-parts';

function example(
  pictures: Pictures | undefined,
  caption: string,
  board: string,
  pair: Pair,
): TemplateResult {
  return html`
    <figure>
      ${exampleBoard(pictures, board, pair)}
      <figcaption>${caption}</figcaption>
    </figure>
  `;
}

export function linkingCard(pictures: Pictures | undefined): TemplateResult {
  return html`
    <section class="card">
      <h2>${msg('How to link')}</h2>
      <p>
        ${msg('Tap two equal tiles. They clear if a line with at most two turns joins them through empty cells. Clear every tile to win.')}
      </p>
      <div class="routes">
        ${example(pictures, msg('No turn'), 'BCDE-A..A-DEBC', [4, 7])}
        ${example(pictures, msg('One turn'), 'A..B-CD.E-EBAD', [0, 10])}
        ${example(pictures, msg('Two turns'), 'A.BC-D.EB-C..A', [0, 11])}
        ${example(pictures, msg('Round the outside'), 'ABCA-DEFB-CFDE', [0, 3])}
        ${example(pictures, msg('Blocked: it would need three turns'), 'A.BC-D..E-CBAD', [0, 10])}
      </div>
    </section>
  `;
}

export function obstaclesCard(pictures: Pictures | undefined): TemplateResult {
  return html`
    <section class="card">
      <h2>${msg('Stones, ice and sliding')}</h2>
      <div class="lessons">
        ${example(pictures, msg('Stones never move, and they block routes.'), 'B..C-A**A-CDDB', [4, 7])}
        ${example(pictures, msg('Ice thaws when you clear a tile next to it.'), 'bCDe-A..A-EdcB', [4, 7])}
      </div>
      <p>
        ${msg('On some boards the tiles slide after each pair. The sign above the board shows which way:')}
      </p>
      <p class="rules">${RULES.map((rule) => renderRule(rule))}</p>
    </section>
  `;
}

export function marksCard(pictures: Pictures | undefined): TemplateResult {
  const [fuses, locks, faceDown] = MARK_LESSONS;
  return html`
    <section class="card">
      <h2>${msg('Face-down tiles, locks and fuses')}</h2>
      <div class="lessons">
        ${example(pictures, faceDown.words(), '_B_CDE-A.._A-D_EB_C', [4, 7])}
        ${example(pictures, locks.words(), '=BC=DE-+..+-DE=B=C', [4, 7])}
        ${example(pictures, fuses.words(), 'BC(9)DE-(2)A..A-DEBC', [4, 7])}
      </div>
      <p>
        ${msg('A fuse counts pairs, not seconds. At 0 it is a dead end: undo, rewind, or shuffle to put out every fuse.')}
      </p>
    </section>
  `;
}

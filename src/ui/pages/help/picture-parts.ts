// What the modes build their pictures in Help from. `mode-picture.css` styles it all.

import { type TemplateResult, html } from 'lit';
import { range } from '../../../core/lists';
import type { Pair } from '../../../games/link/board/board';
import { parseBoard } from '../../../games/link/board/notation';
import { emoji } from '../../kit/icon';
import type { PictureSource, Pictures } from '../../kit/look/pictures';
import { styled } from '../../kit/styled';
import { marking } from '../../board/link-board';

/** The examples use `A` to `F`, which come with the page. */
const EXAMPLE_FACES = 6;

export const examplePictures = (source: PictureSource): Pictures | undefined =>
  source.forGame('fruit', { faces: range(EXAMPLE_FACES) });

export function exampleBoard(
  pictures: Pictures | undefined,
  notation: string,
  pair?: Pair,
): TemplateResult {
  return html`
    <link-board
      picture
      .board=${parseBoard(notation)}
      .joined=${pair}
      .marks=${marking(pair, 'chosen')}
      .pictures=${pictures}
    ></link-board>
  `;
}

/** Lines that stand beside a board. */
export const panel = (...lines: unknown[]): TemplateResult =>
  html`<div class="panel">${lines}</div>`;

export const line = (...parts: unknown[]): TemplateResult => html`<div class="line">${parts}</div>`;

/** `isOpposite` turns it to face someone across the table. */
export const captioned = (picture: unknown, caption: unknown, isOpposite = false): TemplateResult =>
  html`<div class="captioned ${isOpposite ? 'opposite' : ''}">${picture}${line(caption)}</div>`;

/** A bar that is filled this far, with a face at its tip if it has one. */
export function bar(percent: number, colour: string, face?: string): TemplateResult {
  const style = styled(`width: ${percent}%; background: ${colour}`);
  return html`<div class="bar"><i ${style}>${face && emoji(face)}</i></div>`;
}

export interface Runner {
  readonly name: string;
  readonly picture?: string;
  readonly percent: number;
  readonly isPlayer?: boolean;
}

/** How far each has come, as in a race. */
export function lanes(runners: readonly Runner[]): TemplateResult {
  const lane = ({ name, picture, percent, isPlayer }: Runner): TemplateResult =>
    html`<span>${name}</span>${bar(percent, isPlayer ? 'var(--badge)' : '#cba6f7', picture)}`;
  return html`<div class="panel lanes">${runners.map(lane)}</div>`;
}

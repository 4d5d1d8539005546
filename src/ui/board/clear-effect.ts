import { type TemplateResult, html, render } from 'lit';
import { type Board, type Pair, cellAt, faceOf } from '../../games/link/board/board';
import { findRoute } from '../../games/link/board/links';
import type { GridView } from './grid-view';
import type { Pictures } from '../base/pictures';
import { styled } from '../base/styled';
import { renderRoute } from './route-line';

/** A pair that has just been removed, and how much of a fuss to make of it. */
export interface Clear {
  readonly before: Board;
  readonly pair: Pair;
  readonly caption?: string;
  readonly flourish: 'match' | 'combo' | 'last';
}

const EFFECT_MS = 700;

/**
 * Draws the route for the next frame, and resolves after it, as the pair begins to pop. Setting up
 * the animations any sooner would hold that frame back.
 */
export async function playClear(
  { before, pair, caption, flourish }: Clear,
  layer: Element,
  view: GridView,
  pictures: Pictures,
): Promise<void> {
  const route = renderRoute(findRoute(before, pair) ?? [], view);
  const effect = layer.appendChild(document.createElement('div'));
  render([route], effect);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  const leaving = (place: number): TemplateResult => html`
    <div class="tile chosen" ${styled(view.positionOf(place))}>
      <img src=${pictures.url(faceOf(cellAt(before, place)))} alt="" />
    </div>
  `;
  const gain = caption && renderCaption(caption, pair[1], view);
  effect.className = `popping ${flourish}`;
  render([route, pair.map(leaving), gain], effect);
  setTimeout(() => effect.remove(), EFFECT_MS);
}

function renderCaption(text: string, place: number, view: GridView): TemplateResult {
  // It can be wider than a cell, and must not run off the screen.
  const [x] = view.spotOf(place);
  const side = x === 0 ? 'start' : x === view.columns - 1 ? 'end' : 'center';
  const style = `${view.positionOf(place)}; justify-content: ${side}`;
  return html`<div class="tile caption" ${styled(style)}><b>${text}</b></div>`;
}

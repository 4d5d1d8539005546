import { msg, str } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { type Pair, cellAt } from '../../games/link/board/board';
import { findRoute } from '../../games/link/board/links';
import { positionInWords } from '../../ui/board/cell-grid';
import { GridView } from '../../ui/board/grid-view';
import '../../ui/board/link-board';
import type { Marks } from '../../ui/board/link-board';
import type { BoardEffect } from '../../ui/board/link-effects';
import { faceName } from '../../ui/board/tile-words';
import type { Pictures } from '../../ui/kit/look/pictures';
import type { Stop } from './study';

interface Shown {
  readonly stop: Stop;
  readonly pictures: Pictures;
  readonly isTurned: boolean;
  /** A replay gives no answer away before its time. */
  readonly isPlaying: boolean;
  readonly effects: readonly BoardEffect[];
}

/** The pairs that are drawn dotted: the better one, or at a stall and at the end all that were open. */
function othersAt({ moment, open, isStall, loss }: Stop): readonly Pair[] {
  if (loss) return [loss.better];
  const isFound = (pair: Pair): boolean => pair.every((place) => moment?.pair.includes(place));
  return isStall || !moment ? open.filter((pair) => !isFound(pair)) : [];
}

export function renderStopBoard(shown: Shown, onTap: () => void): TemplateResult {
  const { stop, pictures, isTurned, isPlaying, effects } = shown;
  const { board, loss } = stop;
  const found = isPlaying ? undefined : stop.moment?.pair;
  const others = isPlaying ? [] : othersAt(stop);
  const marks: Marks = new Map([
    ...others.flat().map((place) => [place, 'twin'] as const),
    ...(found ?? []).map((place) => [place, loss ? 'wrong' : 'chosen'] as const),
  ]);
  return html`
    <link-board
      label=${msg('Board')}
      .board=${board}
      .pictures=${pictures}
      .marks=${marks}
      .joined=${found}
      .reaches=${others.map((pair) => ({ place: pair[1], route: findRoute(board, pair) ?? [] }))}
      .effects=${effects}
      ?turned=${isTurned}
      @pick=${onTap}
    ></link-board>
  `;
}

/** The same for a screen reader, with the pair that was found first. */
export function renderStopPairs({ stop, pictures, isTurned }: Shown): TemplateResult {
  const view = new GridView(stop.board, isTurned);
  const tile = (place: number): string => {
    const name = faceName(cellAt(stop.board, place), pictures);
    return msg(str`${name}, ${positionInWords(view, place)}`);
  };
  const pairs = [...(stop.moment ? [stop.moment.pair] : []), ...othersAt(stop)];
  return html`
    <ul class="spoken" aria-label=${msg('The pairs that are drawn')}>
      ${pairs.map((pair) => html`<li>${pair.map(tile).join(' – ')}</li>`)}
    </ul>
  `;
}

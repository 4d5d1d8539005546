import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Pair } from '../../games/link/board/board';
import { RULES } from '../../games/link/board/movement';
import { parseBoard } from '../../games/link/board/notation';
import { emoji } from '../base/icon';
import { picturesNow, preferredSet } from '../base/pictures';
import { CATALOG, type CatalogEntry } from '../catalog';
import '../link/board-picture';
import { renderRule } from '../link/rule-names';
import { Page, pageStyles } from '../parts/page';
import helpCss from './help-screen.css?inline';
import { helpFor } from './help-topics';

@customElement('help-screen')
export class HelpScreen extends Page {
  static override styles = pageStyles(helpCss);

  /** The mode that the player came from. */
  @property() topic = '';

  protected heading(): string {
    return msg('Help');
  }

  protected content(): TemplateResult {
    // The other games do not follow Link's rules, so their own help comes first.
    const first = CATALOG.filter(({ id, group }) => id === this.topic && group === 'more');
    const rest = CATALOG.filter((entry) => !first.includes(entry));
    rest.sort((a, b) => Number(b.id === this.topic) - Number(a.id === this.topic));
    return html`${first.map(renderTopic)} ${renderBasics()} ${rest.map(renderTopic)}
    ${renderObstacles()} ${renderTools()}`;
  }
}

function renderExample(caption: string, board: string, pair?: Pair): TemplateResult {
  return html`
    <figure>
      <board-picture
        .board=${parseBoard(board)}
        .pair=${pair}
        .pictures=${picturesNow(preferredSet('fruit'))}
      ></board-picture>
      <figcaption>${caption}</figcaption>
    </figure>
  `;
}

function renderBasics(): TemplateResult {
  return html`
    <section class="card">
      <h2>${msg('How to link')}</h2>
      <p>
        ${msg('Tap two equal tiles. They clear if a line with at most two turns joins them through empty cells. Clear every tile to win.')}
      </p>
      <div class="examples">
        ${renderExample(msg('No turn'), 'BCDE-A..A-DEBC', [4, 7])}
        ${renderExample(msg('One turn'), 'A..B-CD.E-EBAD', [0, 10])}
        ${renderExample(msg('Two turns'), 'A.BC-D.EB-C..A', [0, 11])}
        ${renderExample(msg('Round the outside'), 'ABCA-DEFB-CFDE', [0, 3])}
        ${renderExample(msg('Blocked: it would need three turns'), 'A.BC-D..E-CBAD', [0, 10])}
      </div>
    </section>
  `;
}

function renderObstacles(): TemplateResult {
  return html`
    <section class="card">
      <h2>${msg('Stones, ice and sliding')}</h2>
      <div class="examples">
        ${renderExample(msg('Stones never move, and they block routes.'), 'B..C-A**A-CDDB', [4, 7])}
        ${renderExample(msg('Ice thaws when you clear a tile next to it.'), 'bCDe-A..A-EdcB', [4, 7])}
      </div>
      <p>
        ${msg('On some boards the tiles slide after each pair. The sign above the board shows which way:')}
      </p>
      <p class="rules">${RULES.map((rule) => renderRule(rule))}</p>
    </section>
  `;
}

function renderTools(): TemplateResult {
  return html`
    ${renderPoints(msg('When you are stuck'), [
      msg('Every board starts winnable, but the order of your pairs can lose it.'),
      msg('Hint marks a pair that keeps the win open. Undo takes back your last pair.'),
      msg('At a dead end, shuffle for free or rewind to the last position that can be won.'),
      msg(
        'Coach, in Settings, shows whether you can still win. Watch it solve, on the pause sheet, plays a copy of your board.',
      ),
      msg('Hint, Coach, Rewind and Watch mark a result as helped.'),
    ])}
    ${renderPoints(msg('Keyboard'), [
      msg('Arrow keys move, Enter or Space picks, and Escape pauses.'),
      msg('In Snake, steer with the arrow keys or W, A, S and D.'),
    ])}
  `;
}

function renderTopic(entry: CatalogEntry): unknown {
  const points = helpFor(entry.id);
  return points && renderPoints(html`${emoji(entry.emblem)} ${entry.name()}`, points);
}

function renderPoints(title: unknown, points: readonly string[]): TemplateResult {
  return html`
    <section class="card">
      <h2>${title}</h2>
      <ul>
        ${points.map((point) => html`<li>${point}</li>`)}
      </ul>
    </section>
  `;
}

import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Pair } from '../../games/link/board/board';
import { RULES } from '../../games/link/board/movement';
import { parseBoard } from '../../games/link/board/notation';
import { type Services, watchServices } from '../base/context';
import { AppElement, stylesFrom } from '../base/element';
import { emoji } from '../base/icon';
import { PictureSource, type Pictures } from '../base/pictures';
import '../board/board-picture';
import cardsCss from '../kit/cards.css?inline';
import '../kit/page-frame';
import { MARK_LESSONS } from '../link/mark-guide';
import { renderRule } from '../link/rule-names';
import type { ListedMode, ModeHelp } from '../mode-listing';
import helpCss from './help-screen.css?inline';

/** The examples use `A` to `F`. */
const EXAMPLE_FACES = 6;

export interface HelpTopic {
  readonly entry: ListedMode;
  readonly help: ModeHelp;
}

export async function loadTopics(services: Services): Promise<HelpTopic[]> {
  const loading = (await services.listModes()).map(async (entry) =>
    entry.help ? [{ entry, help: (await entry.help()).help }] : [],
  );
  return (await Promise.all(loading)).flat();
}

@customElement('help-screen')
export class HelpScreen extends AppElement {
  static override styles = stylesFrom(cardsCss, helpCss);

  /** The mode that the player came from. */
  @property() mode = '';
  @property({ attribute: false }) topics: readonly HelpTopic[] = [];

  private readonly pictureSource = new PictureSource(this, watchServices(this));

  protected override render(): TemplateResult {
    const { topics } = this;
    const pictures = this.pictureSource.forGame('fruit', EXAMPLE_FACES);
    const isOwn = ({ entry }: HelpTopic): boolean => entry.id === this.mode;
    // The other games do not follow Link's rules, so their own help comes first.
    const first = topics.filter((topic) => isOwn(topic) && topic.help.hasOwnRules);
    const rest = topics.filter((topic) => !first.includes(topic));
    rest.sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
    return html`
      <page-frame columns heading=${msg('Help')}>
        ${first.map(renderTopic)} ${renderBasics(pictures)} ${rest.map(renderTopic)}
        ${renderObstacles(pictures)} ${renderMarks(pictures)} ${renderTools(topics)}
      </page-frame>
    `;
  }
}

function renderExample(
  pictures: Pictures | undefined,
  caption: string,
  board: string,
  pair?: Pair,
): TemplateResult {
  return html`
    <figure>
      <board-picture
        .board=${parseBoard(board)}
        .pair=${pair}
        .pictures=${pictures}
      ></board-picture>
      <figcaption>${caption}</figcaption>
    </figure>
  `;
}

function renderBasics(pictures: Pictures | undefined): TemplateResult {
  return html`
    <section class="card tall">
      <h2>${msg('How to link')}</h2>
      <p>
        ${msg('Tap two equal tiles. They clear if a line with at most two turns joins them through empty cells. Clear every tile to win.')}
      </p>
      <div class="examples">
        ${renderExample(pictures, msg('No turn'), 'BCDE-A..A-DEBC', [4, 7])}
        ${renderExample(pictures, msg('One turn'), 'A..B-CD.E-EBAD', [0, 10])}
        ${renderExample(pictures, msg('Two turns'), 'A.BC-D.EB-C..A', [0, 11])}
        ${renderExample(pictures, msg('Round the outside'), 'ABCA-DEFB-CFDE', [0, 3])}
        ${renderExample(pictures, msg('Blocked: it would need three turns'), 'A.BC-D..E-CBAD', [0, 10])}
      </div>
    </section>
  `;
}

function renderObstacles(pictures: Pictures | undefined): TemplateResult {
  return html`
    <section class="card">
      <h2>${msg('Stones, ice and sliding')}</h2>
      <div class="examples">
        ${renderExample(pictures, msg('Stones never move, and they block routes.'), 'B..C-A**A-CDDB', [4, 7])}
        ${renderExample(pictures, msg('Ice thaws when you clear a tile next to it.'), 'bCDe-A..A-EdcB', [4, 7])}
      </div>
      <p>
        ${msg('On some boards the tiles slide after each pair. The sign above the board shows which way:')}
      </p>
      <p class="rules">${RULES.map((rule) => renderRule(rule))}</p>
    </section>
  `;
}

function renderMarks(pictures: Pictures | undefined): TemplateResult {
  const [fuses, locks, faceDown] = MARK_LESSONS;
  return html`
    <section class="card">
      <h2>${msg('Face-down tiles, locks and fuses')}</h2>
      <div class="examples">
        ${renderExample(pictures, faceDown.words(), '_B_CDE-A.._A-D_EB_C', [4, 7])}
        ${renderExample(pictures, locks.words(), '=BC=DE-+..+-DE=B=C', [4, 7])}
        ${renderExample(pictures, fuses.words(), 'BC(9)DE-(2)A..A-DEBC', [4, 7])}
      </div>
      <p>
        ${msg('A fuse counts pairs, not seconds. At 0 it is a dead end: undo, rewind, or shuffle to put out every fuse.')}
      </p>
    </section>
  `;
}

function renderTools(topics: readonly HelpTopic[]): TemplateResult {
  return html`
    ${renderPoints(msg('When you are stuck'), [
      msg('Every board starts winnable, but the order of your pairs can lose it.'),
      msg(
        'Hint marks a pair that keeps the win open. Undo takes back your last pair, and Redo plays it again.',
      ),
      msg('At a dead end, shuffle for free or rewind to the last position that can be won.'),
      msg(
        'Coach, in Settings, shows whether you can still win. Watch it solve, on the pause sheet, plays a copy of your board.',
      ),
      msg(
        'Hint, Shuffle, Rewind or its losing pair, Coach, lit twins and Watch count as help for as long as you play that board. Undo and automatic shuffles do not.',
      ),
    ])}
    ${renderPoints(msg('Seeing better'), [
      msg('Pinch or turn the mouse wheel to zoom a board, and drag to move it.'),
      msg('Easy on the eyes, in Settings, brings bold shapes, strong outlines and larger text.'),
    ])}
    ${renderPoints(msg('Keyboard'), [
      msg('Arrow keys move, Enter or Space picks, and Escape pauses.'),
      msg(
        'H is Hint, U is Undo, R is Redo, S is Shuffle and T buys time. Plus and minus zoom, and 0 fits the board.',
      ),
      msg('Ctrl+Z or Cmd+Z undoes too, and with Shift it redoes.'),
      ...topics.flatMap(({ help }) => help.keys?.() ?? []),
    ])}
  `;
}

function renderTopic({ entry, help }: HelpTopic): TemplateResult {
  return renderPoints(html`${emoji(entry.emblem)} ${entry.name()}`, help.points(), help.guide?.());
}

function renderPoints(title: unknown, points: readonly string[], guide?: unknown): TemplateResult {
  return html`
    <section class="card">
      <h2>${title}</h2>
      <ul>
        ${points.map((point) => html`<li>${point}</li>`)}
      </ul>
      ${guide}
    </section>
  `;
}

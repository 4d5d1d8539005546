import { msg } from '@lit/localize';
import coachIcon from 'icon:eye';
import helpedIcon from 'icon:info';
import hintIcon from 'icon:lightbulb';
import shuffleIcon from 'icon:shuffle';
import { type TemplateResult, html } from 'lit';
import { icon } from '../../kit/icon';

export const bullets = (points: readonly string[]): TemplateResult => html`
  <ul>
    ${points.map((point) => html`<li>${point}</li>`)}
  </ul>
`;

export function stuckCard(): TemplateResult {
  const tool = (markup: string, words: string): TemplateResult =>
    html`<li>${icon(markup)}${words}</li>`;
  return html`
    <section class="card">
      <h2>${msg('When you are stuck')}</h2>
      <p>${msg('Every board starts winnable, but the order of your pairs can lose it.')}</p>
      <ul class="tools">
        ${tool(hintIcon, msg('Hint marks a pair that keeps the win open. Undo takes back your last pair, and Redo plays it again.'))}
        ${tool(shuffleIcon, msg('At a dead end, shuffle for free or rewind to the last position that can be won.'))}
        ${tool(coachIcon, msg('Coach, in Settings, shows whether you can still win. Watch it solve, on the pause sheet, plays a copy of your board.'))}
        ${tool(helpedIcon, msg('Hint, Shuffle, Rewind or its losing pair, Coach, lit twins, Watch and Review count as help for as long as you play that board. Undo and automatic shuffles do not.'))}
      </ul>
    </section>
  `;
}

export function seeingCard(): TemplateResult {
  return pointsCard(msg('Seeing better'), [
    msg('Pinch or turn the mouse wheel to zoom a board, and drag to move it.'),
    msg('Easy on the eyes, in Settings, brings clearer pictures, strong outlines and larger text.'),
  ]);
}

export function keyboardCard(keysOfModes: readonly string[]): TemplateResult {
  return pointsCard(msg('Keyboard'), [
    msg('Arrow keys move, Enter or Space picks, and Escape pauses.'),
    msg(
      'H is Hint, U is Undo, R is Redo, S is Shuffle and T buys time. Plus and minus zoom, and 0 fits the board.',
    ),
    msg('Ctrl+Z or Cmd+Z undoes too, and with Shift it redoes.'),
    ...keysOfModes,
  ]);
}

function pointsCard(title: string, points: readonly string[]): TemplateResult {
  return html`
    <section class="card">
      <h2>${title}</h2>
      ${bullets(points)}
    </section>
  `;
}

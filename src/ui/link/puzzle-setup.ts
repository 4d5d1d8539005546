import { msg } from '@lit/localize';
import puzzleUrl from 'emoji:puzzle-piece';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { GRADES } from '../../games/link/grades';
import {
  type PuzzleOptions,
  type PuzzleSetup,
  puzzleOptionsSchema,
} from '../../games/link/modes/puzzle';
import { emoji } from '../base/icon';
import { OptionsPage } from '../parts/setup-page';
import { puzzle } from './puzzle';

@customElement('puzzle-setup')
export class PuzzleSetupPage extends OptionsPage<PuzzleSetup, PuzzleOptions> {
  protected readonly mode = puzzle;
  protected readonly schema = puzzleOptionsSchema;

  protected heading(): string {
    return msg('Puzzle');
  }

  protected content(): TemplateResult {
    return html`
      <section class="card centred">
        ${emoji(puzzleUrl)}
        <p>${msg('Small boards where order matters. Each can be won, but rarely by luck.')}</p>
      </section>
      <section class="card">${this.renderOption('grade', msg('Grade'), GRADES)}</section>
    `;
  }
}

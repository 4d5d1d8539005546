import { msg } from '@lit/localize';
import puzzleUrl from 'emoji:puzzle-piece';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { GRADES } from '../../games/link/deal/grades';
import { type PuzzleOptions, type PuzzleSetup, puzzleOptionsSchema } from './rules';
import { emoji } from '../../ui/base/icon';
import { OptionsPage } from '../../ui/parts/setup-page';
import { puzzle } from './presentation';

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

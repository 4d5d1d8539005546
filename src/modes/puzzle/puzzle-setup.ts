import { msg, str } from '@lit/localize';
import puzzleUrl from 'emoji:puzzle-piece';
import checkIcon from 'icon:check';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { moveTabStop } from '../../ui/input/one-tab-stop';
import { watchServices } from '../../ui/kit/services';
import { AppElement, stylesFrom } from '../../ui/kit/element';
import { emoji, icon } from '../../ui/kit/icon';
import cardsCss from '../../ui/kit/parts/cards.css?inline';
import { optionName } from '../../ui/kit/words/option-names';
import '../../ui/kit/parts/page-frame';
import { ModeOptions } from '../../ui/play/mode-options';
import { NewGame } from '../../ui/play/new-game';
import { RUNGS, isSolved, nextRung, rungsSolved } from './progress';
import puzzleCss from './puzzle-setup.css?inline';
import { GRADES_AND_LADDER, puzzleMode, puzzleOptionsIn } from './rules';
import { RUNG_COUNT } from './rules/rungs';

@customElement('puzzle-setup')
export class PuzzleSetupPage extends AppElement {
  static override styles = stylesFrom(cardsCss, puzzleCss);

  private readonly services = watchServices(this);
  private readonly options = new ModeOptions(this.services, 'puzzle', puzzleOptionsIn);
  private readonly newGame = new NewGame(this, this.services, () =>
    puzzleMode(this.services.thinker, () => this.nextRung),
  );

  protected override render(): TemplateResult {
    const rung = this.nextRung;
    const label =
      this.options.chosen.grade === 'ladder' ? msg(str`Start puzzle ${rung}`) : undefined;
    return html`
      <page-frame columns heading=${msg('Puzzle')} .action=${this.newGame.action(label)}>
        <section class="card centred">
          ${emoji(puzzleUrl)}
          <p>${msg('Small boards where order matters. Each can be won, but rarely by luck.')}</p>
        </section>
        <section class="card">
          ${this.options.renderChoice('grade', msg('Grade'), GRADES_AND_LADDER)}
        </section>
        ${this.renderLadder()}
      </page-frame>
      ${this.newGame.renderSheet?.()}
    `;
  }

  private get nextRung(): number {
    return nextRung(this.services.store.records);
  }

  private renderLadder(): TemplateResult {
    const solved = rungsSolved(this.services.store.records);
    const next = this.nextRung;
    return html`
      <section class="card across">
        <div>
          <h2>${optionName('ladder')} · ${msg(str`${solved} of ${RUNG_COUNT}`)}</h2>
          <p class="soft">
            ${msg('The same for everyone, and harder at each step. Keys come at 21, and fuses at 41.')}
          </p>
        </div>
        <div class="rungs" @keydown=${moveTabStop}>
          ${RUNGS.map((rung) => this.renderRung(rung, rung === next))}
        </div>
      </section>
    `;
  }

  private renderRung(rung: number, isNext: boolean): TemplateResult {
    const { store } = this.services;
    const isDone = isSolved(store.records, rung);
    const start = (): void => {
      store.rememberOptions('puzzle', { grade: 'ladder' });
      void this.newGame.start(String(rung));
    };
    return html`
      <button
        class="button rung ${isDone ? 'solved' : ''}"
        tabindex=${isNext ? 0 : -1}
        aria-label=${isDone ? msg(str`Puzzle ${rung}, solved`) : msg(str`Puzzle ${rung}`)}
        aria-current=${ifDefined(isNext ? 'step' : undefined)}
        @click=${start}
      >
        ${rung}${isDone ? icon(checkIcon) : nothing}
      </button>
    `;
  }
}

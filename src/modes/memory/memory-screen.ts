import { msg, str } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { itemAt } from '../../core/lists';
import type { MemoryMove, MemorySetup, MemoryState } from '../../games/memory/game';
import type { Moved } from '../../store/session';
import { announce } from '../../ui/base/announcer';
import { cue } from '../../ui/base/feedback';
import { type Reading, countdownReading, pairsReading } from '../../ui/parts/timer-bar';
import { figure, frame, timerBar } from '../../ui/play/frame';
import { GameScreen, gameStyles } from '../../ui/play/game-screen';
import { hearts } from '../../ui/play/hearts';
import './card-grid';

@customElement('memory-screen')
export class MemoryScreen extends GameScreen<MemorySetup, MemoryState, MemoryMove> {
  static override styles = gameStyles();

  private showedMiss = false;

  protected override render(): TemplateResult {
    const { state, position, ticked } = this.session;
    const limit = state.setup.mistakeLimit;
    return frame({
      corner: this.renderPauseButton(),
      heading: msg('Memory'),
      detail: limit && hearts(describeMistakes(state), limit - state.mistakes, limit),
      figure: figure(msg('Pairs'), state.matched.size / 2),
      bar: timerBar(ticked, () => this.reading()),
      board: html`
        <card-grid
          class="board"
          label=${msg('Cards')}
          .state=${state}
          .pictures=${this.pictures}
          ?paused=${this.isPaused}
          ?revealed=${position.status === 'lost'}
          @pick=${this.onPick}
        ></card-grid>
      `,
      line: this.renderLine(usualLine(state)),
    });
  }

  protected override updated(): void {
    const { turned } = this.session.state;
    // A miss has turned back, and what was said of it would give its card away.
    if (this.showedMiss && turned.length === 0) announce('');
    this.showedMiss = turned.length === 2;
  }

  protected override onMove({ move, before, after }: Moved<MemoryState, MemoryMove>): void {
    const name = this.pictures.name(itemAt(after.setup.cards, move));
    if (after.matched.size > before.matched.size) {
      cue(this.session.isPlaying ? 'match' : 'lastPair', before.matched.size / 2);
      announce(msg(str`${name}. A match.`));
    } else if (after.turned.length === 1) {
      cue('pick');
      announce(name);
    } else {
      const isMistake = after.mistakes > before.mistakes;
      cue(isMistake ? 'refuse' : 'release');
      announce(`${msg(str`${name}. No match.`)} ${isMistake ? describeMistakes(after) : ''}`);
    }
  }

  private onPick({ detail: place }: CustomEvent<number>): void {
    if (this.isInPlay) this.session.play(place);
  }

  private reading(): Reading {
    const { run, state } = this.session.position;
    const { limitMs, cards } = run.setup;
    return limitMs === null
      ? pairsReading(state.matched.size / 2, cards.length / 2, run.elapsed)
      : countdownReading(Math.max(0, limitMs - run.elapsed), limitMs);
  }
}

function describeMistakes({ mistakes, setup: { mistakeLimit } }: MemoryState): string {
  return mistakeLimit === null
    ? msg(str`Mistakes ${mistakes}`)
    : msg(str`Mistakes ${mistakes} of ${mistakeLimit}`);
}

function usualLine(state: MemoryState): string | undefined {
  if (state.tries === 0) return msg('Turn two cards at a time and find the pairs.');
  return state.mistakes > 0 ? describeMistakes(state) : undefined;
}

import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { range } from '../../../core/lists';
import { AppElement, stylesFrom } from '../../../ui/kit/element';
import type { AppEvent } from '../../../ui/kit/events';
import { afterNextFrame } from '../../../ui/kit/frames';
import '../../../ui/play/game-frame';
import screenCss from '../../../ui/play/game-screen.css?inline';
import { MatchView } from '../../../ui/play/match-view';
import type { RacerLook } from '../../../ui/play/race/racer-look';
import '../../../ui/play/race/react-button';
import type { Reactions } from '../../../ui/play/race/reactions';
import '../../../ui/play/race/rival-boards';
import type { LiveRace } from './live-match';
import liveCss from './live-screen.css?inline';

/**
 * A race for one who only watches.
 *
 * @fires pause
 * @fires react
 */
@customElement('race-gallery')
export class RaceGallery extends AppElement {
  static override styles = stylesFrom(screenCss, liveCss);

  @property({ attribute: false }) match!: LiveRace;
  @property({ attribute: false }) looks: readonly RacerLook[] = [];
  @property({ attribute: false }) reactions!: Reactions;
  @property() detail = '';
  @property({ attribute: false }) line: string | undefined;

  private readonly view = new MatchView(this);

  /** There is no board to take the focus. */
  protected override firstUpdated(): void {
    afterNextFrame(() => this.renderRoot.querySelector('button')?.focus());
  }

  protected override render(): TemplateResult {
    const { state, round } = this.match;
    return html`
      <game-frame heading=${msg('Room')} ?hidesTools=${round.isOver}>
        ${this.view.renderPauseButton('corner', true)}
        <span slot="detail">${this.detail}</span>
        <rival-boards
          large
          .racers=${state}
          .looks=${this.looks}
          .players=${range(state.length)}
          .reactions=${this.reactions}
        ></rival-boards>
        <span slot="line">${this.line}</span>
        <div slot="tools" class="tools">
          <react-button
            labelled
            @react=${({ detail }: AppEvent<'react'>) => this.send('react', detail)}
          ></react-button>
        </div>
      </game-frame>
    `;
  }
}

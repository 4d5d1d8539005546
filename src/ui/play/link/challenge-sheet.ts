import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MAX_NAME_LENGTH } from '../../../core/names';
import { CHALLENGE_ADDRESS } from '../../../games/link/challenge/envelope';
import { writeChallenge } from '../../../games/link/challenge/write-challenge';
import type { LinkPosition } from '../../../games/link/play/link-mode';
import type { GameStore } from '../../../store/game-store';
import { watchServices } from '../../kit/services';
import { AppElement, stylesFrom } from '../../kit/element';
import type { AppEvent } from '../../kit/events';
import { urlOf } from '../../kit/device/sharing';
import { doneAction } from '../../kit/parts/action';
import '../../kit/parts/qr-code';
import '../../kit/parts/share-box';
import { sheet } from '../../kit/parts/sheet';
import '../../kit/fields/text-field';
import challengeCss from './challenge-sheet.css?inline';

/** A longer link needs squares too small to scan from a phone's screen. */
const LONGEST_QR_URL = 700;

/**
 * Turns a cleared board into a link.
 *
 * @fires done
 */
@customElement('challenge-sheet')
export class ChallengeSheet extends AppElement {
  static override styles = stylesFrom(challengeCss);

  @property({ attribute: false }) position!: LinkPosition;

  private readonly services = watchServices(this);

  protected override render(): unknown {
    const { store } = this.services;
    const done = (): void => this.send('done');
    const code = writeChallenge(this.position, store.settings.name);
    return sheet({
      title: msg('Challenge a friend'),
      lead: code
        ? msg('They race your ghost on this very board.')
        : msg('This game has too many shuffles to fit in a link.'),
      dismiss: done,
      body: code && renderOffer(urlOf(CHALLENGE_ADDRESS + code), store),
      buttons: [doneAction(done)],
    });
  }
}

function renderOffer(url: string, store: GameStore): TemplateResult {
  const rename = (name: string): void =>
    store.changeSettings({ name: name.slice(0, MAX_NAME_LENGTH) });
  return html`
    <div class="offer">
      ${url.length <= LONGEST_QR_URL ? html`<qr-code url=${url}></qr-code>` : html`<p class="soft">${msg('This link is too long for a QR code.')}</p>`}
      <div class="fields">
        <text-field
          label=${msg('Your name (optional)')}
          maxLength=${MAX_NAME_LENGTH}
          autocomplete="nickname"
          .text=${store.settings.name}
          @edit=${({ detail }: AppEvent<'edit'>) => rename(detail)}
        ></text-field>
        <share-box
          label=${msg('Link')}
          greeting=${msg('Can you beat my time in Lianliankan?')}
          .text=${url}
          .url=${url}
        ></share-box>
      </div>
    </div>
  `;
}

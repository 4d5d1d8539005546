import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { encode } from 'uqr';
import { CHALLENGE_ADDRESS, writeChallenge } from '../../games/link/challenge/challenge';
import { MAX_NAME_LENGTH } from '../../games/link/challenge/payload';
import type { LinkPosition } from '../../games/link/play/link-mode';
import { StorePart, stylesFrom } from '../base/element';
import { linkTo } from '../base/sharing';
import { store } from '../base/store';
import { typedText } from '../parts/fields';
import '../parts/share-box';
import { actionButton, sheet } from '../parts/sheet';
import fieldsCss from '../styles/fields.css?inline';
import sheetCss from '../styles/sheet.css?inline';
import challengeCss from './challenge-sheet.css?inline';

/** A longer link needs squares too small to scan from a phone's screen. */
const LONGEST_QR_LINK = 700;

/**
 * Turns a cleared board into a link.
 *
 * @fires done
 */
@customElement('challenge-sheet')
export class ChallengeSheet extends StorePart {
  static override styles = stylesFrom(sheetCss, fieldsCss, challengeCss);

  @property({ attribute: false }) position!: LinkPosition;

  protected override render(): unknown {
    const done = (): void => this.send('done');
    const code = writeChallenge(this.position, store.settings.name);
    return sheet({
      title: msg('Challenge a friend'),
      lead: code
        ? msg('They race your ghost on this very board.')
        : msg('This game has too many shuffles to fit in a link.'),
      dismiss: done,
      body: html`
        ${code && renderOffer(linkTo(CHALLENGE_ADDRESS + code))}
        ${actionButton({ label: msg('Done'), run: done }, 'primary')}
      `,
    });
  }
}

function renderOffer(link: string): TemplateResult {
  const rename = (event: Event): void =>
    store.changeSettings({ name: typedText(event).slice(0, MAX_NAME_LENGTH) });
  return html`
    <div class="offer">
      ${link.length <= LONGEST_QR_LINK ? renderQrCode(link) : html`<p class="soft">${msg('This link is too long for a QR code.')}</p>`}
      <div class="fields">
        <label class="text-field">
          ${msg('Your name (optional)')}
          <input
            type="text"
            maxlength=${MAX_NAME_LENGTH}
            autocomplete="nickname"
            .value=${store.settings.name}
            @input=${rename}
          />
        </label>
        <share-box
          label=${msg('Link')}
          greeting=${msg('Can you beat my time in Lianliankan?')}
          .text=${link}
        ></share-box>
      </div>
    </div>
  `;
}

function renderQrCode(link: string): TemplateResult {
  const { size, data } = encode(link, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`
    <svg
      class="qr"
      role="img"
      aria-label=${msg('QR code of the link')}
      viewBox="0 0 ${size} ${size}"
    >
      <path d=${squares.join('')} />
    </svg>
  `;
}

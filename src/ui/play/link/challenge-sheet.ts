import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MAX_NAME_LENGTH } from '../../../core/names';
import { CHALLENGE_ADDRESS } from '../../../games/link/challenge/envelope';
import { writeChallenge } from '../../../games/link/challenge/write-challenge';
import type { LinkPosition } from '../../../games/link/play/link-mode';
import type { GameStore } from '../../../store/game-store';
import { watchServices } from '../../kit/services';
import { AppElement } from '../../kit/element';
import type { AppEvent } from '../../kit/events';
import { urlOf } from '../../kit/device/sharing';
import { sendSheet } from '../../kit/parts/send-sheet';
import '../../kit/fields/text-field';

/**
 * Turns a cleared board into a link.
 *
 * @fires done
 */
@customElement('challenge-sheet')
export class ChallengeSheet extends AppElement {
  @property({ attribute: false }) position!: LinkPosition;

  private readonly services = watchServices(this);

  protected override render(): unknown {
    const { store } = this.services;
    const code = writeChallenge(this.position, store.settings.name);
    const link = {
      title: msg('Challenge a friend'),
      lead: code
        ? msg('They race your ghost on this very board.')
        : msg('This game has too many shuffles to fit in a link.'),
      greeting: msg('Can you beat my time in Lianliankan?'),
      url: code && urlOf(CHALLENGE_ADDRESS + code),
      fields: renderNameField(store),
    };
    return sendSheet(link, () => this.send('done'));
  }
}

function renderNameField(store: GameStore): TemplateResult {
  const rename = (name: string): void =>
    store.changeSettings({ name: name.slice(0, MAX_NAME_LENGTH) });
  return html`
    <text-field
      label=${msg('Your name (optional)')}
      maxLength=${MAX_NAME_LENGTH}
      autocomplete="nickname"
      .text=${store.settings.name}
      @edit=${({ detail }: AppEvent<'edit'>) => rename(detail)}
    ></text-field>
  `;
}

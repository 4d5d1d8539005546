import { msg } from '@lit/localize';
import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { watchServices } from '../kit/services';
import { AppElement, stylesFrom } from '../kit/element';
import { backgroundField } from '../kit/fields/background-field';
import groupsCss from '../kit/fields/field-groups.css?inline';
import { sheet } from '../kit/parts/sheet';

/**
 * Changes the background without leaving the game.
 *
 * @fires done
 */
@customElement('background-sheet')
export class BackgroundSheet extends AppElement {
  static override styles = stylesFrom(groupsCss);

  private readonly services = watchServices(this);

  protected override render(): unknown {
    return sheet({
      title: msg('Background'),
      body: html`<div class="titled">${backgroundField(this.services.store)}</div>`,
      dismiss: () => this.send('done'),
      isUndimmed: true,
    });
  }
}

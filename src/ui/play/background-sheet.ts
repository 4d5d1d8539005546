import { msg } from '@lit/localize';
import { customElement } from 'lit/decorators.js';
import { watchServices } from '../kit/services';
import { AppElement } from '../kit/element';
import { backgroundField } from '../kit/fields/background-field';
import { sheet } from '../kit/parts/sheet';

/**
 * Changes the background without leaving the game.
 *
 * @fires done
 */
@customElement('background-sheet')
export class BackgroundSheet extends AppElement {
  private readonly services = watchServices(this);

  protected override render(): unknown {
    return sheet({
      title: msg('Change the scene'),
      body: backgroundField(this.services.store),
      dismiss: () => this.send('done'),
      isUndimmed: true,
    });
  }
}

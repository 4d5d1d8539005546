import { msg } from '@lit/localize';
import { customElement } from 'lit/decorators.js';
import { watchServices } from '../base/context';
import { AppElement } from '../base/element';
import { doneAction } from '../kit/action';
import { backgroundField } from '../kit/background-field';
import { sheet } from '../kit/sheet';

/**
 * Changes the background without leaving the game.
 *
 * @fires done
 */
@customElement('background-sheet')
export class BackgroundSheet extends AppElement {
  private readonly services = watchServices(this);

  protected override render(): unknown {
    const done = (): void => this.send('done');
    return sheet({
      title: msg('Change the scene'),
      body: backgroundField(this.services.store),
      buttons: [doneAction(done)],
      dismiss: done,
      isUndimmed: true,
    });
  }
}

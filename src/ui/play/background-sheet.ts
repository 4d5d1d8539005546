import { msg } from '@lit/localize';
import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { StorePart, stylesFrom } from '../base/element';
import { backgroundField } from '../parts/background-field';
import swatchCss from '../parts/background-field.css?inline';
import { actionButton, sheet } from '../parts/sheet';
import fieldsCss from '../styles/fields.css?inline';
import sheetCss from '../styles/sheet.css?inline';

/**
 * Changes the background without leaving the game.
 *
 * @fires done
 */
@customElement('background-sheet')
export class BackgroundSheet extends StorePart {
  static override styles = stylesFrom(sheetCss, fieldsCss, swatchCss);

  protected override render(): unknown {
    const done = (): void => this.send('done');
    const body = html`${backgroundField()}
    ${actionButton({ label: msg('Done'), run: done }, 'primary')}`;
    return sheet({ title: msg('Change the scene'), dismiss: done, isUndimmed: true, body });
  }
}

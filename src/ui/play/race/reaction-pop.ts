import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../../kit/element';
import popCss from './reaction-pop.css?inline';
import { REACTION_LOOKS, type Reaction } from './reactions';

/**
 * A reaction, over the middle of the nearest positioned box.
 *
 * @cssprop --reaction-size
 */
@customElement('reaction-pop')
export class ReactionPop extends AppElement {
  static override styles = stylesFrom(popCss);

  @property({ attribute: false }) reaction!: Reaction;

  protected override render(): TemplateResult {
    const look = REACTION_LOOKS[this.reaction];
    return html`<img src=${look.picture} alt=${look.name()} draggable="false" />`;
  }
}

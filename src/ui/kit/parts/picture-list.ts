import { type TemplateResult, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../element';
import { emoji } from '../icon';
import listCss from './picture-list.css?inline';

export interface PicturedItem {
  readonly picture: string;
  readonly name: string;
  readonly words: string;
}

export const pictureList = (items: readonly PicturedItem[]): TemplateResult =>
  html`<picture-list .items=${items}></picture-list>`;

/** Things, each with its picture, its name and a line about it. */
@customElement('picture-list')
export class PictureList extends AppElement {
  static override styles = stylesFrom(listCss);

  @property({ attribute: false }) items: readonly PicturedItem[] = [];

  protected override render(): TemplateResult {
    const item = ({ picture, name, words }: PicturedItem): TemplateResult => html`
      <li>
        ${emoji(picture)}
        <p><b>${name}</b> <small class="soft">${words}</small></p>
      </li>
    `;
    return html`<ul>
      ${this.items.map(item)}
    </ul>`;
  }
}

import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { AppElement, stylesFrom } from '../../../ui/kit/element';
import type { AppEvent } from '../../../ui/kit/events';
import '../../../ui/kit/fields/text-field';
import { actionButton } from '../../../ui/kit/parts/action';
import { drawingOfCharacter } from './glyph';

/** Turns a character into a drawing. It waits to be told, since an input method types other letters first. */
@customElement('character-field')
export class CharacterField extends AppElement {
  static override styles = stylesFrom(':host { display: grid; gap: 8px; margin-bottom: 10px; }');

  @property({ attribute: false }) use!: (cells: string) => void;

  @state() private text = '';

  protected override render(): TemplateResult {
    return html`
      <text-field
        label=${msg('An initial, a digit or a character')}
        .text=${this.text}
        .submit=${() => this.draw()}
        @edit=${({ detail }: AppEvent<'edit'>) => (this.text = detail)}
      ></text-field>
      ${actionButton({ label: msg('Draw it'), run: () => this.draw() })}
    `;
  }

  private draw(): void {
    const cells = drawingOfCharacter(this.text);
    this.text = '';
    if (cells) this.use(cells);
    else this.renderRoot.querySelector<HTMLElement>('text-field')?.focus();
  }
}

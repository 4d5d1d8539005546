import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { live } from 'lit/directives/live.js';
import { itemAt } from '../../../core/lists';
import { AppElement, stylesFrom } from '../element';
import type { AppEvent } from '../events';
import fieldCss from './choice-field.css?inline';

export interface Choice<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly chosen: Value | undefined;
  readonly hint?: string;
  /** For very short choices, perhaps after two long ones; one long choice and squares; signs or pictures over words; pictures alone; or a long list. */
  readonly layout?:
    'short' | 'short-after-two' | 'swatches' | 'signs' | 'pictures' | 'faces' | 'columns';
  readonly isLocked?: (value: Value) => boolean;
  readonly describe: (value: Value) => unknown;
  readonly choose: (value: Value) => void;
}

/** A `choice-field` over values of any type. */
export function choiceField<Value>(choice: Choice<Value>): TemplateResult {
  const { values } = choice;
  return html`
    <choice-field
      label=${choice.label}
      hint=${ifDefined(choice.hint)}
      layout=${ifDefined(choice.layout)}
      .options=${values.map((value) => choice.describe(value))}
      .locked=${values.map((value) => choice.isLocked?.(value) ?? false)}
      .chosen=${values.findIndex((value) => value === choice.chosen)}
      @choose=${({ detail }: AppEvent<'choose'>) => choice.choose(itemAt(values, detail))}
    ></choice-field>
  `;
}

/**
 * A row of radio buttons.
 *
 * @attr {string} layout
 * @csspart label
 * @fires choose
 */
@customElement('choice-field')
export class ChoiceField extends AppElement {
  static override styles = stylesFrom(fieldCss);

  @property() label = '';
  @property() hint: string | undefined;
  @property({ attribute: false }) options: readonly unknown[] = [];
  /** By option: it is shown, but cannot be chosen yet. */
  @property({ attribute: false }) locked: readonly boolean[] = [];
  @property({ attribute: false }) chosen = -1;

  protected override render(): TemplateResult {
    const { label, hint, options } = this;
    const option = (content: unknown, index: number): TemplateResult => html`
      <label class="choice">
        <input
          type="radio"
          name="choice"
          ?disabled=${this.locked[index]}
          .checked=${live(index === this.chosen)}
          @change=${() => this.send('choose', index)}
        />
        <span class="button">${content}</span>
      </label>
    `;
    return html`
      <fieldset>
        <legend part="label">${label}</legend>
        <div class="choices" data-count=${options.length}>${options.map(option)}</div>
        ${hint ? html`<small>${hint}</small>` : nothing}
      </fieldset>
    `;
  }
}

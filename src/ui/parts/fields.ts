import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';

export interface Choice<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly chosen: Value;
  readonly hint?: string;
  readonly describe: (value: Value) => unknown;
  readonly choose: (value: Value) => void;
}

/** A row of radio buttons. Its host needs `fields.css`. */
export function choiceField<Value>(choice: Choice<Value>): TemplateResult {
  const option = (value: Value): TemplateResult => html`
    <label class="choice">
      <input
        type="radio"
        name=${choice.label}
        .checked=${live(value === choice.chosen)}
        @change=${() => choice.choose(value)}
      />
      <span class="button">${choice.describe(value)}</span>
    </label>
  `;
  return html`
    <fieldset>
      <legend>${choice.label}</legend>
      <div class="choices" data-count=${choice.values.length}>${choice.values.map(option)}</div>
      ${choice.hint ? html`<small>${choice.hint}</small>` : nothing}
    </fieldset>
  `;
}

export interface Switch {
  readonly label: string;
  readonly hint?: string;
  readonly isOn: boolean;
  readonly set: (isOn: boolean) => void;
}

export function switchField({ label, hint, isOn, set }: Switch): TemplateResult {
  return html`
    <label class="switch">
      <span>${label} ${hint ? html`<small>${hint}</small>` : nothing}</span>
      <input type="checkbox" role="switch" .checked=${live(isOn)} @change=${() => set(!isOn)} />
    </label>
  `;
}

export function typedText(event: Event): string {
  return (event.target as HTMLInputElement | HTMLTextAreaElement).value;
}

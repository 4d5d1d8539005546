import type { TemplateResult } from 'lit';
import type { Services } from '../base/context';
import { type Choice, choiceField } from '../kit/choice-field';
import { optionName } from '../kit/option-names';
import { switchField } from '../kit/switch-field';

type KeysOf<Choices, Value> = {
  [Key in keyof Choices]: Choices[Key] extends Value ? Key : never;
}[keyof Choices];

/** The remembered choices of a set-up screen, and the fields that change them. */
export class ModeOptions<Choices> {
  constructor(
    private readonly services: Services,
    private readonly mode: string,
    private readonly read: (data: unknown) => Choices,
  ) {}

  get chosen(): Choices {
    return this.read(this.services.store.settings.options[this.mode]);
  }

  renderChoice<Key extends keyof Choices>(
    key: Key,
    label: string,
    values: readonly Choices[Key][],
    looks: Partial<Pick<Choice<Choices[Key]>, 'describe' | 'layout'>> = {},
  ): TemplateResult {
    return choiceField({
      label,
      values,
      chosen: this.chosen[key],
      describe: (value) => optionName(String(value)),
      choose: (value) => this.choose(key, value),
      ...looks,
    });
  }

  renderSwitch(key: KeysOf<Choices, boolean>, label: string, hint: string): TemplateResult {
    const turn = (isOn: boolean): void => this.choose(key, isOn);
    return switchField({ label, hint, isOn: Boolean(this.chosen[key]), turn });
  }

  private choose(key: keyof Choices, value: unknown): void {
    this.services.store.rememberOptions(this.mode, { [key]: value });
  }
}

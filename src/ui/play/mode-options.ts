import { msg } from '@lit/localize';
import type { TemplateResult } from 'lit';
import type { PictureSet } from '../../core/pictures';
import type { Services } from '../kit/services';
import { type PictureSource, setFor } from '../kit/look/pictures';
import { type Choice, choiceField } from '../kit/fields/choice-field';
import { optionName } from '../kit/words/option-names';
import { describeSet } from '../kit/fields/picture-choice';
import { switchField } from '../kit/fields/switch-field';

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
    looks: Partial<Pick<Choice<Choices[Key]>, 'describe' | 'layout' | 'hint'>> = {},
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

  /** Shows the set that the game will have, and says so where Settings keeps one. */
  renderPictures(own: PictureSet, source: PictureSource): TemplateResult {
    const { store } = this.services;
    const kept = store.settings.pictures;
    const chosen = setFor(store.settings, own, { mode: this.mode });
    return choiceField({
      label: msg('Pictures'),
      values: source.choices(chosen),
      chosen,
      hint:
        kept === 'auto'
          ? undefined
          : msg('Settings keeps one set in every game. A choice here replaces it in this game.'),
      describe: (set) => describeSet(set, source),
      choose: (pictures) => store.rememberOptions(this.mode, { pictures, picturesInPlaceOf: kept }),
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

import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { TIMERS } from '../../core/mode';
import { PICTURE_SETS } from '../../core/pictures';
import { LANGUAGES, type Settings, THEMES } from '../../store/settings';
import { store } from '../base/store';
import { backgroundField } from '../parts/background-field';
import swatchCss from '../parts/background-field.css?inline';
import { type Choice, choiceField, switchField } from '../parts/fields';
import { optionName } from '../parts/option-names';
import { Page, pageStyles } from '../parts/page';
import { describeSet } from '../parts/picture-choice';
import './backup-panel';

/** Each language in its own words, so that anyone can find theirs. */
const LANGUAGE_NAMES = { en: 'English', 'zh-Hans': '简体中文', 'zh-Hant': '繁體中文' };

@customElement('settings-screen')
export class SettingsScreen extends Page {
  static override styles = pageStyles(swatchCss);

  protected heading(): string {
    return msg('Settings');
  }

  protected content(): TemplateResult {
    const themes = { auto: msg('Automatic'), light: msg('Light'), dark: msg('Dark') };
    return html`
      <section class="card">
        ${toggle('sound', msg('Sound'))}
        ${store.platform.vibrate && toggle('vibration', msg('Vibration'))}
        ${toggle('coach', msg('Coach'), msg('Shows whether the board can still be won. Counts as help.'))}
        ${choice('timer', { label: msg('Timer'), hint: msg('For Classic, from your next run.'), values: TIMERS, describe: optionName })}
      </section>
      <section class="card">
        ${choice('language', {
          label: msg('Language'),
          values: ['auto', ...LANGUAGES],
          describe: (value) =>
            value === 'auto'
              ? msg('Automatic')
              : html`<span lang=${value}>${LANGUAGE_NAMES[value]}</span>`,
        })}
        ${choice('theme', { label: msg('Theme'), values: THEMES, describe: (theme) => themes[theme] })}
        ${choice('pictures', {
          label: msg('Pictures'),
          hint: msg('Choose a set to keep it in every game.'),
          values: ['auto', ...PICTURE_SETS],
          describe: (set) => (set === 'auto' ? msg('Varied') : describeSet(set)),
        })}
        ${backgroundField()}
      </section>
      <backup-panel></backup-panel>
    `;
  }
}

function toggle(
  key: 'sound' | 'vibration' | 'coach',
  label: string,
  hint?: string,
): TemplateResult {
  const set = (isOn: boolean): void => store.changeSettings({ [key]: isOn });
  return switchField({ label, hint, isOn: store.settings[key], set });
}

function choice<Key extends keyof Settings>(
  key: Key,
  field: Omit<Choice<Settings[Key]>, 'chosen' | 'choose'>,
): TemplateResult {
  const choose = (value: Settings[Key]): void => store.changeSettings({ [key]: value });
  return choiceField({ ...field, chosen: store.settings[key], choose });
}

import { msg } from '@lit/localize';
import infoIcon from 'icon:info';
import { type TemplateResult, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { TIMERS } from '../../../core/mode';
import { LANGUAGES } from '../../../locales/languages';
import { OWN_NAMES } from '../../../locales/own-names';
import { type Settings, THEMES } from '../../../store/settings';
import { watchServices } from '../../kit/services';
import { AppElement, stylesFrom } from '../../kit/element';
import type { AppEvent } from '../../kit/events';
import { giveFeedback } from '../../kit/device/feedback';
import { languageLoaded } from '../../kit/words/locale';
import { missingCodeMessage } from '../../kit/device/missing-code';
import { PictureSource } from '../../kit/look/pictures';
import { Subscription } from '../../kit/subscription';
import { backgroundField } from '../../kit/fields/background-field';
import cardsCss from '../../kit/parts/cards.css?inline';
import { type Choice, choiceField } from '../../kit/fields/choice-field';
import groupsCss from '../../kit/fields/field-groups.css?inline';
import { paragraph } from '../../kit/words/format';
import { icon } from '../../kit/icon';
import { optionName } from '../../kit/words/option-names';
import '../../kit/parts/page-frame';
import { cornerIndexField, describeSet } from '../../kit/fields/picture-choice';
import '../../kit/fields/slider-field';
import { switchField } from '../../kit/fields/switch-field';
import type { App } from '../mode-entry';
import './backup-panel';

@customElement('settings-screen')
export class SettingsScreen extends AppElement {
  static override styles = stylesFrom(cardsCss, groupsCss);

  @property({ attribute: false }) app!: App;

  @state() private isLanguageMissing = false;
  private readonly services = watchServices(this);
  private readonly pictureSource = new PictureSource(this, this.services);

  constructor() {
    super();
    new Subscription(
      this,
      () => languageLoaded,
      (error) => (this.isLanguageMissing = error !== undefined),
    );
  }

  protected override render(): TemplateResult {
    return html`
      <page-frame columns heading=${msg('Settings')}>
        <section class="card">
          <h2>${msg('Gameplay')}</h2>
          ${this.renderPlaySettings()}
        </section>
        <section class="card">
          <h2>${msg('Audio')}</h2>
          ${this.renderSoundSettings()}
        </section>
        <section class="card beside">
          <h2>${msg('Appearance')}</h2>
          ${this.renderLookSettings()}
        </section>
        <section class="card titled">
          <h2>${msg('Language')}</h2>
          ${this.renderLanguage()}
        </section>
        <backup-panel .app=${this.app}></backup-panel>
        <a class="button raised across" href="#/about">${icon(infoIcon)}${msg('About')}</a>
      </page-frame>
    `;
  }

  private renderSoundSettings(): unknown[] {
    return [
      this.renderSwitch('sound', msg('Sound')),
      this.renderVolume(),
      this.services.store.platform.vibrate && this.renderSwitch('vibration', msg('Vibration')),
    ];
  }

  private renderPlaySettings(): unknown[] {
    return [
      this.renderSwitch(
        'isCalm',
        msg('Calm play'),
        paragraph(
          msg(
            'Hides the clock, par, score and combos, where there is no countdown or rival. Stars are still earned.',
          ),
          msg('Charms still shows its score.'),
        ),
      ),
      this.renderSwitch(
        'coach',
        msg('Coach'),
        msg('Shows whether the board can still be won. Counts as help.'),
      ),
      this.renderSwitch(
        'lightsTwins',
        msg('Light the twins'),
        msg('Marks the tiles that equal the chosen one. Counts as help.'),
      ),
      this.renderChoice('timer', {
        label: msg('Timer'),
        hint: msg('For Classic, from your next run. Bonuses go by the normal timer.'),
        values: TIMERS,
        describe: optionName,
      }),
    ];
  }

  private renderLookSettings(): unknown[] {
    const themes = { auto: msg('Automatic'), light: msg('Light'), dark: msg('Dark') };
    return [
      this.renderSwitch(
        'isEasyOnEyes',
        msg('Easy on the eyes'),
        msg('Clearer pictures, strong outlines, larger text and calm effects.'),
      ),
      this.renderChoice('theme', {
        label: msg('Theme'),
        values: THEMES,
        describe: (theme) => themes[theme],
      }),
      this.renderChoice('pictures', {
        label: msg('Pictures'),
        hint: msg(
          'Choose a set to keep it in every game but Mahjong, unless you then choose another in a game’s options.',
        ),
        values: ['auto', ...this.pictureSource.choices(this.services.store.settings.pictures)],
        describe: (set) => (set === 'auto' ? msg('Varied') : describeSet(set, this.pictureSource)),
      }),
      cornerIndexField(this.services.store),
      backgroundField(this.services.store),
    ];
  }

  private renderLanguage(): unknown[] {
    return [
      this.renderChoice('language', {
        label: msg('Language'),
        values: ['auto', ...LANGUAGES],
        layout: 'columns',
        describe: (value) =>
          value === 'auto'
            ? msg('Automatic')
            : html`<span lang=${value}>${OWN_NAMES[value]}</span>`,
      }),
      this.isLanguageMissing
        ? html`<p class="warning" role="alert">${missingCodeMessage()}</p>`
        : nothing,
    ];
  }

  private renderVolume(): TemplateResult {
    const { store } = this.services;
    const change = (volume: number): void => {
      store.changeSettings({ volume });
      giveFeedback(store, 'tool');
    };
    return html`<slider-field
      label=${msg('Volume')}
      .value=${store.settings.volume}
      @slide=${({ detail }: AppEvent<'slide'>) => change(detail)}
    ></slider-field>`;
  }

  private renderSwitch(
    key: 'sound' | 'vibration' | 'isCalm' | 'coach' | 'lightsTwins' | 'isEasyOnEyes',
    label: string,
    hint = '',
  ): TemplateResult {
    const { store } = this.services;
    const turn = (isOn: boolean): void => store.changeSettings({ [key]: isOn });
    return switchField({ label, hint, isOn: store.settings[key], turn });
  }

  private renderChoice<Key extends keyof Settings>(
    key: Key,
    field: Omit<Choice<Settings[Key]>, 'chosen' | 'choose'>,
  ): TemplateResult {
    const { store } = this.services;
    const choose = (value: Settings[Key]): void => store.changeSettings({ [key]: value });
    return choiceField({ ...field, chosen: store.settings[key], choose });
  }
}

import { msg } from '@lit/localize';
import helpIcon from 'icon:circle-help';
import flagIcon from 'icon:flag';
import imageIcon from 'icon:image';
import playIcon from 'icon:play';
import restartIcon from 'icon:rotate-ccw';
import soundOnIcon from 'icon:volume-2';
import soundOffIcon from 'icon:volume-x';
import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { StorePart, stylesFrom } from '../base/element';
import { goTo } from '../base/navigation';
import { store } from '../base/store';
import { type Action, actionButton, actionRow, sheet } from '../parts/sheet';
import { storageNews } from '../parts/storage-news';
import sheetCss from '../styles/sheet.css?inline';
import { menuAction } from './result-parts';

/**
 * The pause sheet of every game.
 *
 * @fires resume
 * @fires restart
 * @fires give-up
 * @fires background
 */
@customElement('pause-sheet')
export class PauseSheet extends StorePart {
  static override styles = stylesFrom(sheetCss);

  /** The mode's own buttons. */
  @property({ attribute: false }) actions: readonly Action[] = [];
  @property() helpAddress = '';

  protected override render(): unknown {
    const { sound } = store.settings;
    const sending = (type: string, label: string, icon: string): Action => ({
      label,
      icon,
      run: () => this.send(type),
    });
    const resume = sending('resume', msg('Resume'), playIcon);
    const forTheGame = [
      sending('restart', msg('Restart'), restartIcon),
      sending('give-up', msg('Give up'), flagIcon),
      ...this.actions,
    ];
    const forTheApp: Action[] = [
      { label: msg('Help'), icon: helpIcon, run: () => goTo(this.helpAddress) },
      {
        label: sound ? msg('Sound on') : msg('Sound off'),
        icon: sound ? soundOnIcon : soundOffIcon,
        run: () => store.changeSettings({ sound: !sound }),
      },
      sending('background', msg('Background'), imageIcon),
      menuAction(),
    ];
    return sheet({
      title: msg('Paused'),
      lead: storageNews() ?? msg('Saved. Come back whenever you like.'),
      dismiss: resume.run,
      body: html`
        ${actionButton(resume, 'primary filled')} ${actionRow(forTheGame, 'halves')}
        <div class="actions">${forTheApp.map((action) => actionButton(action, 'stacked'))}</div>
      `,
    });
  }
}

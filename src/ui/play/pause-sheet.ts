import { msg } from '@lit/localize';
import helpIcon from 'icon:circle-help';
import flagIcon from 'icon:flag';
import imageIcon from 'icon:image';
import playIcon from 'icon:play';
import restartIcon from 'icon:rotate-ccw';
import soundOnIcon from 'icon:volume-2';
import soundOffIcon from 'icon:volume-x';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../kit/element';
import type { GameStore } from '../../store/game-store';
import { goTo } from '../kit/navigation';
import { watchServices } from '../kit/services';
import type { Action } from '../kit/parts/action';
import { sheet } from '../kit/parts/sheet';
import { reloadOffer } from '../kit/parts/reload-button';
import { storageNews } from '../kit/words/storage-news';
import { menuAction } from './result-parts';

export const helpPageAction = (address: string): Action => ({
  label: msg('Help'),
  icon: helpIcon,
  run: () => goTo(address),
});

export function soundAction(store: GameStore): Action {
  const { sound } = store.settings;
  return {
    label: sound ? msg('Sound on') : msg('Sound off'),
    icon: sound ? soundOnIcon : soundOffIcon,
    run: () => store.changeSettings({ sound: !sound }),
  };
}

/**
 * The pause sheet of every game.
 *
 * @fires resume
 * @fires restart
 * @fires give-up
 * @fires background
 */
@customElement('pause-sheet')
export class PauseSheet extends AppElement {
  /** The mode's own buttons. */
  @property({ attribute: false }) actions: readonly Action[] = [];
  @property() helpAddress = '';
  /** There is nothing to restart or give up. */
  @property({ type: Boolean }) gentle = false;

  private readonly services = watchServices(this);

  protected override render(): unknown {
    const { store } = this.services;
    const resume: Action = { label: msg('Resume'), icon: playIcon, run: () => this.send('resume') };
    const waysOut: Action[] = [
      { label: msg('Restart'), icon: restartIcon, run: () => this.send('restart') },
      { label: msg('Give up'), icon: flagIcon, run: () => this.send('give-up') },
    ];
    const forTheGame = [...(this.gentle ? [] : waysOut), ...this.actions];
    const forTheApp: Action[] = [
      helpPageAction(this.helpAddress),
      soundAction(store),
      { label: msg('Background'), icon: imageIcon, run: () => this.send('background') },
      menuAction(),
    ];
    return sheet({
      title: msg('Paused'),
      lead: storageNews(store) ?? msg('Saved. Come back whenever you like.'),
      body: reloadOffer(store, { isAtRest: true }),
      dismiss: resume.run,
      buttons: [
        { ...resume, kind: 'primary filled' },
        { row: forTheGame, inHalves: true },
        { row: forTheApp.map((action) => ({ ...action, kind: 'stacked' })) },
      ],
    });
  }
}

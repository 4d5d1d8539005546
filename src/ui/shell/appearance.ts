import type { GameStore } from '../../store/game-store';
import { artOf } from '../album/rewards/reward-art';
import { backgroundStyle } from '../kit/look/backgrounds';
import { changeLook } from '../kit/look/look';
import { applyTheme, prefersDark } from './splash/theme';

const root = document.documentElement;

/** Keeps the page's theme, table and tiles in step with the settings. */
export class Appearance {
  private screenTable: string | undefined;
  private look = '';

  constructor(private readonly store: GameStore) {
    prefersDark.addEventListener('change', () => this.apply());
    store.storedSettings.changed.listen(() => this.apply());
    window.addEventListener('keydown', () => root.classList.add('keyboard'), true);
    window.addEventListener('pointerdown', () => root.classList.remove('keyboard'), true);
    this.apply();
  }

  /** A game lies on the table. Its own shows unless the player has chosen one. */
  setScreen(isGame: boolean, table: string | undefined): void {
    if (table === this.screenTable && isGame === root.classList.contains('playing')) return;
    root.classList.toggle('playing', isGame);
    this.screenTable = table;
    this.apply();
  }

  private apply(): void {
    const { settings } = this.store;
    const { theme, isEasyOnEyes, background, material, linkEffect } = settings;
    applyTheme(theme, isEasyOnEyes);
    root.style.cssText =
      background === 'auto' ? (this.screenTable ?? '') : backgroundStyle(background);
    const look = [root.dataset.theme, isEasyOnEyes, material, linkEffect].join();
    if (look !== this.look) changeLook(isEasyOnEyes ? undefined : artOf(settings));
    this.look = look;

    const pageColour = getComputedStyle(root).backgroundColor;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', pageColour);
  }
}

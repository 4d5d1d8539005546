import type { GameStore } from '../../store/game-store';
import { changeLook } from '../kit/look/look';
import rootCss from './root.css?inline';

const root = document.documentElement;
const prefersDark = matchMedia('(prefers-color-scheme: dark)');

/** Keeps the page's theme, table and tiles in step with the settings. */
export class Appearance {
  private screenTable: string | undefined;
  private look = '';

  constructor(private readonly store: GameStore) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rootCss);
    document.adoptedStyleSheets = [sheet];
    prefersDark.addEventListener('change', () => void this.apply());
    store.storedSettings.changed.listen(() => void this.apply());
    window.addEventListener('keydown', () => root.classList.add('keyboard'), true);
    window.addEventListener('pointerdown', () => root.classList.remove('keyboard'), true);
    void this.apply();
  }

  /** A game lies on the table. Its own shows unless the player has chosen one. */
  setScreen(isGame: boolean, table: string | undefined): void {
    if (table === this.screenTable && isGame === root.classList.contains('playing')) return;
    root.classList.toggle('playing', isGame);
    this.screenTable = table;
    void this.apply();
  }

  private async apply(): Promise<void> {
    const { settings, platform } = this.store;
    const { theme, isEasyOnEyes, background, material, linkEffect } = settings;
    root.dataset.theme = theme === 'auto' ? (prefersDark.matches ? 'dark' : 'light') : theme;
    root.classList.toggle('easy-on-eyes', isEasyOnEyes);

    const hasChosen = background !== 'auto' || material || linkEffect;
    const choices = hasChosen ? await import('./chosen-look').catch(platform.logError) : undefined;
    // A later call has newer settings.
    if (settings !== this.store.settings) return;
    const chosen = choices?.chosenLook(settings);
    root.style.cssText = chosen?.table ?? this.screenTable ?? '';
    const look = [root.dataset.theme, isEasyOnEyes, material, linkEffect].join();
    if (look !== this.look) changeLook(chosen?.rewards);
    this.look = look;

    const pageColour = getComputedStyle(root).backgroundColor;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', pageColour);
  }
}

import type { GameStore } from '../../store/game-store';
import type { Background } from '../../store/settings';
import { lookChanged } from '../base/look';
import rootCss from './root.css?inline';

const root = document.documentElement;
const prefersDark = matchMedia('(prefers-color-scheme: dark)');

/** Keeps the page's theme and background in step with the settings. */
export class Appearance {
  private screenBackground: Background | undefined;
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

  /** A game lies on the table. Its own background shows unless the player has chosen one. */
  setScreen(isGame: boolean, background: Background | undefined): void {
    if (background === this.screenBackground && isGame === root.classList.contains('playing'))
      return;
    root.classList.toggle('playing', isGame);
    this.screenBackground = background;
    void this.apply();
  }

  private background(): Background | undefined {
    const chosen = this.store.settings.background;
    return chosen === 'auto' ? this.screenBackground : chosen;
  }

  private async apply(): Promise<void> {
    const { settings, platform } = this.store;
    const { theme, isEasyOnEyes } = settings;
    root.dataset.theme = theme === 'auto' ? (prefersDark.matches ? 'dark' : 'light') : theme;
    root.classList.toggle('easy-on-eyes', isEasyOnEyes);
    const look = `${root.dataset.theme} ${isEasyOnEyes}`;
    if (look !== this.look) lookChanged.emit();
    this.look = look;

    const drawings =
      this.background() && (await import('../base/backgrounds').catch(platform.logError));
    const background = this.background();
    const style = drawings && background ? drawings.backgroundStyle(background) : '';
    root.style.cssText = style;

    const pageColour = getComputedStyle(root).backgroundColor;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', pageColour);
  }
}

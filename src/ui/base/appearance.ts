import type { Background } from '../../store/settings';
import rootCss from '../styles/root.css?inline';
import { store } from './store';

const root = document.documentElement;
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
let sceneBackground: Background | undefined;

/** Keeps the page's theme and background in step with the settings. */
export function followAppearance(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rootCss);
  document.adoptedStyleSheets = [sheet];
  prefersDark.addEventListener('change', () => void apply());
  store.settingsLedger.changed.listen(() => void apply());
  window.addEventListener('keydown', () => root.classList.add('keyboard'), true);
  window.addEventListener('pointerdown', () => root.classList.remove('keyboard'), true);
  void apply();
}

/** A screen's own background, which shows unless the player has chosen one. */
export function setSceneBackground(background: Background | undefined): void {
  if (background === sceneBackground) return;
  sceneBackground = background;
  void apply();
}

function currentBackground(): Background | undefined {
  const chosen = store.settings.background;
  return chosen === 'auto' ? sceneBackground : chosen;
}

async function apply(): Promise<void> {
  const { theme } = store.settings;
  root.dataset.theme = theme === 'auto' ? (prefersDark.matches ? 'dark' : 'light') : theme;

  const drawings = currentBackground() && (await import('./backgrounds').catch(() => undefined));
  const background = currentBackground();
  const style = drawings && background ? drawings.backgroundStyle(background) : '';
  root.style.cssText = style;
  root.classList.toggle('tinted', style !== '');

  const pageColour = getComputedStyle(root).backgroundColor;
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', pageColour);
}

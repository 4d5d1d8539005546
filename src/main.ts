import { supportsAdoptingStyleSheets } from 'lit';
import { MODES } from './modes';
import { browserPlatform } from './platform/browser';
import { WorkerThinker } from './platform/remote-thinker';
import { GameStore } from './store/game-store';
import { albumOf } from './ui/album/album';
import { AppShell } from './ui/shell/app-shell';

// Without them Lit writes `<style>` elements, which the page's policy refuses.
if (!supportsAdoptingStyleSheets) throw new Error('This browser has no constructed style sheets');

const store = new GameStore(browserPlatform());
const shell = new AppShell({
  store,
  thinker: new WorkerThinker(),
  modes: MODES,
  album: albumOf(MODES, store),
  loadGuides: async () => (await import('./modes/guides')).guideOf,
});
document.body.append(shell);

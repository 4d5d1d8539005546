import { MODES } from './modes';
import { browserPlatform } from './platform/browser';
import { lazyAdviser } from './platform/lazy-adviser';
import { GameStore } from './store/game-store';
import { AppShell } from './ui/shell/app-shell';

const store = new GameStore(browserPlatform());
const shell = new AppShell({
  store,
  adviser: lazyAdviser(),
  modes: MODES,
  listModes: async () => MODES.map((await import('./modes/listings')).withListing),
});
document.body.append(shell);

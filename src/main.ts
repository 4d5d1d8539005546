import { MODES } from './modes';
import { browserPlatform } from './platform/browser';
import { WorkerAdviser } from './platform/remote-adviser';
import { GameStore } from './store/game-store';
import { AppShell } from './ui/shell/app-shell';

const store = new GameStore(browserPlatform());
document.body.append(new AppShell({ store, adviser: new WorkerAdviser(), modes: MODES }));

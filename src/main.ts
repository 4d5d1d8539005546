import { browserPlatform } from './platform/browser';
import { GameStore } from './store/game-store';
import { AppShell } from './ui/app-shell';
import { provideStore } from './ui/base/store';

provideStore(new GameStore(browserPlatform()));
document.body.append(new AppShell());

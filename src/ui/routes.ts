import { msg } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import { CATALOG } from './catalog';
import './parts/message-screen';
import './play/play-screen';
import './screens/game-menu';

export interface View {
  /** The screen sends `standing` once it has something to show. */
  readonly opensLater?: boolean;
  render(): TemplateResult;
}

interface Route {
  /** Matches what follows `#/`. Its one group, if any, is handed to `render`. */
  readonly pattern: RegExp;
  load?(): Promise<unknown>;
  render(detail: string): TemplateResult;
}

/** The screens that are not a game in play. Any other address names a mode in the catalog. */
const ROUTES: readonly Route[] = [
  { pattern: /^$/, render: () => html`<game-menu></game-menu>` },
  {
    pattern: /^help(?:\/([a-z]+))?$/,
    load: () => import('./screens/help-screen'),
    render: (topic) => html`<help-screen topic=${topic}></help-screen>`,
  },
  {
    pattern: /^settings$/,
    load: () => import('./screens/settings-screen'),
    render: () => html`<settings-screen></settings-screen>`,
  },
  {
    pattern: /^records$/,
    load: () => import('./screens/records-screen'),
    render: () => html`<records-screen></records-screen>`,
  },
  {
    pattern: /^about$/,
    load: () => import('./screens/about-screen'),
    render: () => html`<about-screen></about-screen>`,
  },
  {
    pattern: /^journey$/,
    load: () => import('../modes/journey/journey-screen'),
    render: () => html`<journey-screen></journey-screen>`,
  },
  {
    pattern: /^calendar$/,
    load: () => import('../modes/daily/calendar-screen'),
    render: () => html`<calendar-screen></calendar-screen>`,
  },
  {
    pattern: /^(?:paste$|challenge\/([^]+))/,
    load: () => import('../modes/challenge/challenge-screen'),
    render: (code) => html`<challenge-screen code=${code}></challenge-screen>`,
  },
  {
    pattern: /^setup\/free$/,
    load: () => import('../modes/free/free-setup'),
    render: () => html`<free-setup></free-setup>`,
  },
  {
    pattern: /^setup\/puzzle$/,
    load: () => import('../modes/puzzle/puzzle-setup'),
    render: () => html`<puzzle-setup></puzzle-setup>`,
  },
  {
    pattern: /^setup\/duel$/,
    load: () => import('../modes/duel/duel-setup'),
    render: () => html`<duel-setup></duel-setup>`,
  },
  {
    pattern: /^setup\/memory$/,
    load: () => import('../modes/memory/memory-setup'),
    render: () => html`<memory-setup></memory-setup>`,
  },
  {
    pattern: /^setup\/snake$/,
    load: () => import('../modes/snake/snake-setup'),
    render: () => html`<snake-setup></snake-setup>`,
  },
];

/** Loads the screen for an untrusted address. Rejects only if its code cannot be fetched. */
export async function viewFor(address: string): Promise<View> {
  const path = decoded(address).replace(/^#\/?|\/$/g, '');
  for (const route of ROUTES) {
    const match = route.pattern.exec(path);
    if (!match) continue;
    await route.load?.();
    return { render: () => route.render(match[1] ?? '') };
  }

  const [id = ''] = path.split('/', 1);
  const variant = path.slice(id.length + 1);
  const presentation = await CATALOG.find((entry) => entry.id === id)?.load();
  if (!presentation || (variant && !presentation.refuse)) {
    return messageView(() => msg('There is nothing at this address.'));
  }
  const refusal = (): string => presentation.refuse?.(variant) ?? '';
  if (refusal()) return messageView(refusal);
  return {
    opensLater: true,
    render: () =>
      html`<play-screen .presentation=${presentation} variant=${variant}></play-screen>`,
  };
}

export function messageView(message: () => string): View {
  return { render: () => html`<message-screen message=${message()}></message-screen>` };
}

/** One at a time, so that a game in play keeps its frames. */
export async function loadAllScreens(): Promise<void> {
  const sheets = [
    { load: () => import('./play/background-sheet') },
    { load: () => import('./link/watch-screen') },
    { load: () => import('./link/challenge-sheet') },
  ];
  for (const part of [...CATALOG, ...ROUTES, ...sheets]) await part.load?.().catch(() => undefined);
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

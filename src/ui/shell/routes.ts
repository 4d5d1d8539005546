import { msg, str } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import type { Collection } from '../album/collection';
import { MENU } from '../kit/navigation';
import '../kit/parts/message-screen';
import type { App, ModeEntry, Route } from '../pages/mode-entry';
import '../pages/menu/game-menu';
import type { HelpTopic } from '../pages/help/mode-card';
import type { ModeWithRecords } from '../pages/records/mode-records';
import { cleanAddress } from './clean-address';

export interface View {
  /** The screen sends `ready` once it has something to show. */
  readonly opensLater?: boolean;
  /** The clean form of an address that arrived in another. */
  readonly address?: string;
  /** It only says why the address cannot be opened. */
  readonly isMessage?: boolean;
  render(): TemplateResult;
}

const loadPages = (): Promise<typeof import('../pages')> => import('../pages');

const SHARED_ROUTES: readonly Route[] = [
  {
    pattern: /^$/,
    render: (_, __, app) => html`<game-menu .app=${app}></game-menu>`,
  },
  {
    pattern: /^help(?:\/([a-z\d-]+))?$/,
    load: async (app) => (await loadPages()).loadTopics(app),
    render: (mode, topics: HelpTopic[]) =>
      html`<help-screen mode=${mode} .topics=${topics}></help-screen>`,
  },
  {
    pattern: /^settings$/,
    load: loadPages,
    render: (_, __, app) => html`<settings-screen .app=${app}></settings-screen>`,
  },
  {
    pattern: /^records$/,
    load: async (app) => (await loadPages()).loadModeRecords(app),
    render: (_, modes: ModeWithRecords[]) =>
      html`<records-screen .modes=${modes}></records-screen>`,
  },
  {
    pattern: /^album$/,
    async load(app) {
      const [guideOf] = await Promise.all([app.loadGuides(), loadPages()]);
      return app.modes.flatMap(({ id }) => guideOf(id).collection ?? []);
    },
    render: (_, collections: Collection[], { album }) =>
      html`<album-screen .album=${album} .collections=${collections}></album-screen>`,
  },
  {
    pattern: /^about$/,
    load: loadPages,
    render: () => html`<about-screen></about-screen>`,
  },
];

/** The screens that are not a game in play. Any other address names a mode. */
function routesOf(modes: readonly ModeEntry[]): Route[] {
  return [...SHARED_ROUTES, ...modes.flatMap((mode) => mode.routes ?? [])];
}

/** Loads the screen for an untrusted address. Rejects only if its code cannot be fetched. */
export async function viewFor(address: string, app: App): Promise<View> {
  const exact = await exactViewFor(address, app);
  if (!exact.isMessage) return exact;
  const { modes } = app;
  const clean = await cleanAddress(address, modes, routesOf(modes));
  const view = await exactViewFor(clean, app);
  return view.isMessage ? view : { ...view, address: clean };
}

async function exactViewFor(address: string, app: App): Promise<View> {
  // Without its `#/`, an address keeps a `#` that nothing matches.
  const path = address.startsWith(MENU) ? address.slice(MENU.length) : address;
  for (const route of routesOf(app.modes)) {
    const match = route.pattern.exec(path);
    if (!match) continue;
    const loaded = await route.load?.(app);
    return { render: () => route.render(match[1] ?? '', loaded, app) };
  }

  const [, id, variant = ''] = /^([^/]+)(?:\/([^]+))?$/.exec(path) ?? [];
  const presentation = await app.modes.find((mode) => mode.id === id)?.presentation?.(app);
  if (!presentation || (variant && !presentation.refuse)) {
    return messageView(() =>
      msg(str`There is nothing at this address: the game has no screen “${path}”.`),
    );
  }
  const refusal = (): string => presentation.refuse?.(variant) ?? '';
  if (refusal()) return messageView(refusal);
  (await import('../play/play-screen')).preparePainter(app.store.platform);
  return {
    opensLater: true,
    render: () =>
      html`<play-screen
        .album=${app.album}
        .presentation=${presentation}
        variant=${variant}
      ></play-screen>`,
  };
}

export function messageView(message: () => string): View {
  return {
    isMessage: true,
    render: () => html`<message-screen message=${message()}></message-screen>`,
  };
}

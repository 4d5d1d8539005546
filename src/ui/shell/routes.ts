import { msg, str } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import type { Album } from '../album/album';
import type { Services } from '../kit/services';
import { MENU } from '../kit/navigation';
import '../kit/parts/message-screen';
import type { ModeEntry, Route } from '../pages/mode-entry';
import type { ListedMode } from '../pages/mode-listing';
import type { HelpTopic } from '../pages/help/mode-card';
import type { ModeWithRecords } from '../pages/records/mode-records';

export interface View {
  /** The screen sends `ready` once it has something to show. */
  readonly opensLater?: boolean;
  /** The clean form of an address that arrived in another. */
  readonly address?: string;
  /** It only says why the address cannot be opened. */
  readonly isMessage?: boolean;
  render(): TemplateResult;
}

const SHARED_ROUTES: readonly Route[] = [
  {
    pattern: /^$/,
    load: async (services) =>
      (await Promise.all([services.listModes(), import('../pages/menu/game-menu')]))[0],
    render: (_, modes: ListedMode[]) => html`<game-menu .modes=${modes}></game-menu>`,
  },
  {
    pattern: /^help(?:\/([a-z\d-]+))?$/,
    load: async (services) => (await import('../pages/help/help-screen')).loadTopics(services),
    render: (mode, topics: HelpTopic[]) =>
      html`<help-screen mode=${mode} .topics=${topics}></help-screen>`,
  },
  {
    pattern: /^settings$/,
    load: () => import('../pages/settings/settings-screen'),
    render: () => html`<settings-screen></settings-screen>`,
  },
  {
    pattern: /^records$/,
    load: async (services) =>
      (await import('../pages/records/records-screen')).loadModeRecords(services),
    render: (_, modes: ModeWithRecords[]) =>
      html`<records-screen .modes=${modes}></records-screen>`,
  },
  {
    pattern: /^album$/,
    load: async (services) => (await import('../album/album-screen')).loadAlbum(services),
    render: (_, album: Album) => html`<album-screen .album=${album}></album-screen>`,
  },
  {
    pattern: /^about$/,
    load: () => import('../pages/about-screen'),
    render: () => html`<about-screen></about-screen>`,
  },
];

/** The screens that are not a game in play. Any other address names a mode. */
export function routesOf(modes: readonly ModeEntry[]): Route[] {
  return [...SHARED_ROUTES, ...modes.flatMap((mode) => mode.routes ?? [])];
}

/** Loads the screen for an untrusted address. Rejects only if its code cannot be fetched. */
export async function viewFor(address: string, services: Services): Promise<View> {
  const exact = await exactViewFor(address, services);
  if (!exact.isMessage) return exact;
  const { modes } = services;
  const { cleanAddress } = await import('./clean-address');
  const clean = await cleanAddress(address, modes, routesOf(modes));
  const view = await exactViewFor(clean, services);
  return view.isMessage ? view : { ...view, address: clean };
}

async function exactViewFor(address: string, services: Services): Promise<View> {
  // Without its `#/`, an address keeps a `#` that nothing matches.
  const path = address.startsWith(MENU) ? address.slice(MENU.length) : address;
  for (const route of routesOf(services.modes)) {
    const match = route.pattern.exec(path);
    if (!match) continue;
    const loaded = await route.load?.(services);
    return { render: () => route.render(match[1] ?? '', loaded) };
  }

  const [, id, variant = ''] = /^([^/]+)(?:\/([^]+))?$/.exec(path) ?? [];
  const presentation = await services.modes.find((mode) => mode.id === id)?.presentation(services);
  if (!presentation || (variant && !presentation.refuse)) {
    return messageView(() =>
      msg(str`There is nothing at this address: the game has no screen “${path}”.`),
    );
  }
  const refusal = (): string => presentation.refuse?.(variant) ?? '';
  if (refusal()) return messageView(refusal);
  await import('../play/play-screen');
  return {
    opensLater: true,
    render: () =>
      html`<play-screen .presentation=${presentation} variant=${variant}></play-screen>`,
  };
}

export function messageView(message: () => string): View {
  return {
    isMessage: true,
    render: () => html`<message-screen message=${message()}></message-screen>`,
  };
}

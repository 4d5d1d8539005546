import { Signal } from '../../core/signal';

/**
 * An open sheet has a history entry of its own above its screen's, so that Back closes it.
 * When a button closes the sheet the entry stays, to be used again or skipped.
 */
interface Entry {
  /** The address of the screen before this one, if the app led here from it. */
  readonly from?: string;
  readonly layer?: 'under-sheet' | 'sheet';
}

export const MENU = '#/';
export const ALBUM_ADDRESS = '#/album';
export const addressChanged = new Signal();

const entry = (): Entry => (history.state as Entry | null) ?? {};
const sheetClosers: (() => void)[] = [];
let shownAddress = currentAddress();
let wasOnSheet = entry().layer === 'sheet';
let afterLeavingSheet: (() => void) | undefined;
/** Chrome's Back skips the entries of a page that adds one without a tap since the last Back. */
let mayAddEntry = false;

export function currentAddress(): string {
  // Some redirects encode the `#`, which leaves the address in the query.
  return location.hash || (/%(25)*23[/%].*/.exec(location.search)?.[0] ?? MENU);
}

/** Shows the clean form of this screen's address in place of the one that it arrived by. */
export function correctAddress(address: string): void {
  history.replaceState(history.state, '', location.pathname + address);
  shownAddress = currentAddress();
}

export function goTo(address: string): void {
  const state: Entry = { from: shownAddress };
  if (entry().layer === 'sheet') history.replaceState(state, '', address);
  else history.pushState(state, '', address);
  showAddress();
}

/** Goes to an address in place of this screen, so that Back does not return here. */
export function leaveFor(address: string): void {
  const { from, layer } = entry();
  if (afterLeavingSheet) return;
  if (layer === 'sheet') {
    afterLeavingSheet = () => leaveFor(address);
    history.back();
  } else if (from === address) {
    history.back();
  } else {
    history.replaceState({ from } satisfies Entry, '', address);
    showAddress();
  }
}

export function goBack(): void {
  leaveFor(entry().from ?? MENU);
}

/** Lets Back close a sheet. Returns the function to call once the sheet is gone. */
export function catchBack(close: () => void): () => void {
  sheetClosers.push(close);
  addSheetEntry();
  return () => sheetClosers.splice(sheetClosers.indexOf(close), 1);
}

export function isSheetOpen(): boolean {
  return sheetClosers.length > 0;
}

export function followHistory(): void {
  window.addEventListener('hashchange', showAddress);
  const onTap = (): void => {
    mayAddEntry = true;
    addSheetEntry();
  };
  window.addEventListener('pointerup', onTap, true);
  // Browsers do not take Escape for a sign of the player's interest.
  window.addEventListener('keydown', ({ key }) => key !== 'Escape' && onTap(), true);
  window.addEventListener('popstate', () => {
    mayAddEntry &&= afterLeavingSheet !== undefined;
    const leftSheet =
      wasOnSheet && entry().layer === 'under-sheet' && currentAddress() === shownAddress;
    const action = afterLeavingSheet ?? sheetClosers.at(-1) ?? (() => history.back());
    afterLeavingSheet = undefined;
    showAddress();
    if (leftSheet) action();
  });
}

/** For a link's click: follows it through `goTo`, which remembers where it came from. */
export function followAnchor(event: MouseEvent): void {
  const anchor = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
  const address = anchor?.getAttribute('href');
  if (!address?.startsWith('#') || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  goTo(address);
}

function addSheetEntry(): void {
  if (!isSheetOpen() || !mayAddEntry || entry().layer === 'sheet' || afterLeavingSheet) return;
  history.replaceState({ ...entry(), layer: 'under-sheet' } satisfies Entry, '');
  history.pushState({ ...entry(), layer: 'sheet' } satisfies Entry, '');
  wasOnSheet = true;
}

function showAddress(): void {
  wasOnSheet = entry().layer === 'sheet';
  if (currentAddress() === shownAddress) return;
  shownAddress = currentAddress();
  addressChanged.emit();
}

import { isShortcut } from './key-listener';

/**
 * Hears the keys of a list in which only one control has `tabindex="0"`, and the others `-1`. The
 * arrows, Home and End move that stop, so Tab passes the whole list in one press.
 */
export function moveTabStop(event: KeyboardEvent): void {
  const list = event.currentTarget as HTMLElement;
  const stops = [...list.querySelectorAll<HTMLElement>('[tabindex]')];
  const from = stops.indexOf(event.target as HTMLElement);
  if (from < 0 || isShortcut(event)) return;
  const to = stops[placeAfter(event.key, from, stops)];
  if (!to) return;
  event.preventDefault();
  for (const stop of stops) stop.tabIndex = stop === to ? 0 : -1;
  to.focus();
}

function placeAfter(key: string, from: number, stops: readonly HTMLElement[]): number {
  const topOf = (stop: HTMLElement | undefined): number | undefined =>
    stop?.getBoundingClientRect().top;
  const columns = stops.findIndex((stop) => topOf(stop) !== topOf(stops[0]));
  const places: Partial<Record<string, number>> = {
    ArrowLeft: from - 1,
    ArrowRight: from + 1,
    ArrowUp: from - columns,
    ArrowDown: from + columns,
    Home: 0,
    End: stops.length - 1,
  };
  return places[key] ?? -1;
}

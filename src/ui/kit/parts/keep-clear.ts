import { range } from '../../../core/lists';

const CLEARANCE_PX = 4;
const GAPS_PX = range(40).map((step) => step * 8);

/** Pushed up, or else down. Not last of all: there, a second tap would land on a game's tools. */
const PLACINGS = [
  ...GAPS_PX.map((gap) => `margin-bottom: ${gap}px`),
  ...GAPS_PX.map((gap) => `margin-top: ${gap}px`),
];

/** Moves a sheet's destructive button until it is not under the one that led to the sheet. */
export function keepClearOf(pressed: DOMRect, button: HTMLElement, dialog: HTMLElement): void {
  for (const placing of PLACINGS) {
    button.style.cssText = placing;
    // Offsets, because the sheet is still rising.
    const top = dialog.offsetTop + button.offsetTop;
    const gap = Math.max(top - pressed.bottom, pressed.top - top - button.offsetHeight);
    if (gap >= CLEARANCE_PX) return;
  }
}

import { type goTo, leaveFor } from './navigation';

let addressToResume: string | undefined;

export function gameAddress(mode: string, variant = ''): string {
  return variant ? `#/${mode}/${variant}` : `#/${mode}`;
}

/** Opens a saved game without its pause sheet, because the player has just asked to play it. */
export function playNow(address: string, navigate: typeof goTo = leaveFor): void {
  addressToResume = address;
  navigate(address);
}

/** Whether the game being opened came from `playNow`. It answers yes once. */
export function shouldSkipPause(address: string): boolean {
  const isAsked = addressToResume === address;
  addressToResume = undefined;
  return isAsked;
}

import { type goTo, leaveFor } from '../base/navigation';

let wishedAddress: string | undefined;

export function gameAddress(mode: string, variant = ''): string {
  return variant ? `#/${mode}/${variant}` : `#/${mode}`;
}

/** Opens a saved game without its pause sheet, because the player has just asked to play it. */
export function playNow(address: string, how: typeof goTo = leaveFor): void {
  wishedAddress = address;
  how(address);
}

/** Whether the game being opened came from `playNow`. It answers yes once. */
export function takeWishToPlay(address: string): boolean {
  const isWished = wishedAddress === address;
  wishedAddress = undefined;
  return isWished;
}

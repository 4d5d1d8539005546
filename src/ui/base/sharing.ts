/** Plain HTTP and older browsers lack these. */
const device: Partial<Pick<Navigator, 'share' | 'clipboard'>> = navigator;

export const canShare = device.share !== undefined;

/** Resolves with whether the text was copied. */
export async function copyText(text: string): Promise<boolean> {
  const copying = device.clipboard?.writeText(text).then(() => true);
  return (await copying?.catch(() => false)) ?? false;
}

/** Resolves with whether the system's share sheet opened. Closing that is no failure. */
export async function shareText(text: string): Promise<boolean> {
  const wasClosed = (error: unknown): boolean =>
    error instanceof Error && error.name === 'AbortError';
  return (await device.share?.({ text }).then(() => true, wasClosed)) ?? false;
}

export function downloadText(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  // Safari reads the file only after the player has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A link to an address of this app, wherever it is hosted. */
export function linkTo(address: string): string {
  return location.origin + location.pathname + address;
}

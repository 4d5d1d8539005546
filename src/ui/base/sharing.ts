/** Plain HTTP and older browsers lack these. */
const device: Partial<Pick<Navigator, 'share' | 'clipboard'>> = navigator;

export const canShare = device.share !== undefined;

export async function copyText(text: string): Promise<void> {
  if (!device.clipboard) throw new Error('There is no clipboard');
  await device.clipboard.writeText(text);
}

/** Opens the system's share sheet. Closing that is no error. */
export async function shareText(text: string): Promise<void> {
  await device.share?.({ text }).catch((error: unknown) => {
    if (!(error instanceof Error && error.name === 'AbortError')) throw error;
  });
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

/** Plain HTTP and older browsers lack these. */
const device: Partial<Pick<Navigator, 'share' | 'canShare' | 'clipboard'>> = navigator;

/** The player closed the share sheet, or tapped again while it was open. */
const HARMLESS_ERRORS = ['AbortError', 'InvalidStateError'];

export const canShareLink = device.share !== undefined;
/** Firefox for Android shares only the `url`, and drops a `text` with no error. */
export const canShareText = canShareLink && !navigator.userAgent.includes('Firefox');

export async function copyText(text: string): Promise<void> {
  if (!device.clipboard) throw new Error('There is no clipboard');
  await device.clipboard.writeText(text);
}

export function canShareFile(file: File): boolean {
  return device.canShare?.({ files: [file] }) ?? false;
}

/** Opens the system's share sheet. Closing that is no error. */
export async function share(data: ShareData): Promise<void> {
  await device.share?.(data).catch((error: unknown) => {
    if (!(error instanceof Error && HARMLESS_ERRORS.includes(error.name))) throw error;
  });
}

export function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the file only after the player has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A link to an address of this app, wherever it is hosted. */
export function linkTo(address: string): string {
  return location.origin + location.pathname + address;
}

/** Plain HTTP and older browsers lack these. */
const device: Partial<Pick<Navigator, 'share' | 'canShare' | 'clipboard'>> = navigator;

/** The player closed the share sheet, or tapped again while it was open. */
const HARMLESS_ERRORS = ['AbortError', 'InvalidStateError'];

export const canShareUrl = device.share !== undefined;
/** Firefox for Android shares only the `url`, and drops a `text` with no error. */
export const canShareText = canShareUrl && !navigator.userAgent.includes('Firefox');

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
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(file);
  anchor.download = file.name;
  anchor.click();
  // Safari reads the file only after the player has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** A link to an address of this app, wherever it is hosted. */
export function urlOf(address: string): string {
  return location.origin + location.pathname + address;
}

/** Shares a file where the system takes its kind, and else downloads it. */
export async function handOver(file: File): Promise<void> {
  if (canShareFile(file)) await share({ files: [file] }).catch(() => download(file));
  else download(file);
}

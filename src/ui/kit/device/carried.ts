/** Where unsaved progress waits during a reload: in `sessionStorage`, which is this tab's alone. */
export const CARRIED_KEY = 'lianliankan:carried';

export function carriedText(): string | null {
  try {
    return sessionStorage.getItem(CARRIED_KEY);
  } catch {
    // Blocked, so nothing can have been put there.
    return null;
  }
}

const KEY = 'lianliankan:splash';

/** What the page needs to draw the top of the menu by itself. Losing it loses nothing. */
export interface SplashNote {
  readonly language: string;
  readonly title: string;
  /** The first button's two lines, and where it leads. */
  readonly label: string;
  readonly line: string;
  readonly address: string;
  /** A CSS background that stands in for the landscape. */
  readonly picture: string;
  readonly theme: string;
  readonly isEasyOnEyes: boolean;
}

const isOfItsType = (name: string, value: unknown): boolean =>
  typeof value === (name === 'isEasyOnEyes' ? 'boolean' : 'string');

export function readNote(): Partial<SplashNote> {
  try {
    const fields = Object.entries(JSON.parse(localStorage.getItem(KEY) ?? '{}') as object);
    return Object.fromEntries(fields.filter(([name, value]) => isOfItsType(name, value)));
  } catch {
    // Blocked or damaged, so the page starts as it does for a newcomer.
    return {};
  }
}

/** Throws where storage is blocked or full. */
export function writeNote(note: SplashNote): void {
  const text = JSON.stringify(note);
  if (text !== localStorage.getItem(KEY)) localStorage.setItem(KEY, text);
}

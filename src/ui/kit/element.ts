import { updateWhenLocaleChanges } from '@lit/localize';
import { type CSSResult, LitElement, unsafeCSS } from 'lit';
import baseCss from './base.css?inline';
import { AppEvent, type AppEvents, type DetailOf } from './events';

const parsed = new Map<string, CSSResult>();

/** The base styles and these. Each style sheet is parsed once, however many elements use it. */
export function stylesFrom(...sheets: string[]): CSSResult[] {
  return [baseCss, ...sheets].map((text) => {
    const styles = parsed.get(text) ?? unsafeCSS(text);
    parsed.set(text, styles);
    return styles;
  });
}

/** The one base class. Shared behaviour beyond this belongs in reactive controllers. */
export class AppElement extends LitElement {
  static override styles = stylesFrom();

  constructor() {
    super();
    updateWhenLocaleChanges(this);
  }

  /** A screen that has just been replaced would otherwise draw the next one's state once. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  send<Type extends keyof AppEvents>(type: Type, ...[detail]: DetailOf<Type>): void {
    this.dispatchEvent(new AppEvent<keyof AppEvents>(type, detail));
  }
}

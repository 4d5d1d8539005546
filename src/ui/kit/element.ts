import { updateWhenLocaleChanges } from '@lit/localize';
import { type CSSResult, LitElement, unsafeCSS } from 'lit';
import baseCss from './base.css?inline';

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

  /** Tells the element whose template holds this one, and nobody beyond it. */
  protected send(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}

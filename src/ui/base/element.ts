import { updateWhenLocaleChanges } from '@lit/localize';
import { type CSSResult, LitElement, unsafeCSS } from 'lit';
import baseCss from '../styles/base.css?inline';
import { store } from './store';
import { Watch } from './watch';

const parsed = new Map<string, CSSResult>();

/** The base styles and these. Each style sheet is parsed once, however many elements use it. */
export function stylesFrom(...sheets: string[]): CSSResult[] {
  return [baseCss, ...sheets].map((text) => {
    const styles = parsed.get(text) ?? unsafeCSS(text);
    parsed.set(text, styles);
    return styles;
  });
}

/** An element that takes properties and sends events. */
export class Part extends LitElement {
  constructor() {
    super();
    updateWhenLocaleChanges(this);
  }

  protected send(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

/** An element that reads the store, and is redrawn when that changes. */
export class StorePart extends Part {
  constructor() {
    super();
    new Watch(this, () => store.changed);
  }
}

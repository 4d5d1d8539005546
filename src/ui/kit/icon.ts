import { type TemplateResult, html } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';

/** Draws markup from an `icon:` import, which the build takes from a package. */
export function icon(markup: string): TemplateResult {
  return html`<span class="icon">${unsafeHTML(markup)}</span>`;
}

/** Draws a picture that only decorates the text beside it. */
export function emoji(url: string): TemplateResult {
  return html`<img class="emoji" src=${url} alt="" draggable="false" />`;
}

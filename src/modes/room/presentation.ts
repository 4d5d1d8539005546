import { type TemplateResult, html } from 'lit';
import { isCode } from '../../core/room/code';
import type { App } from '../../ui/pages/mode-entry';
import './room-door';
import './room-screen';

/** `arrived` is what follows `#/room/`. */
export function screenFor(arrived: string, { album }: App): TemplateResult {
  return isCode(arrived)
    ? html`<room-screen code=${arrived} .album=${album}></room-screen>`
    : html`<room-door arrived=${arrived}></room-door>`;
}

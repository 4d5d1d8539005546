import { type TemplateResult, html } from 'lit';
import { tapesOf } from '../../store/tapes';
import { preparePainter } from '../../ui/board/painter-channel';
import type { App } from '../../ui/pages/mode-entry';
import './review-screen';
import './tape-list';

/** Answers with the screen for a game's id, or without one for the list. */
export async function loadReview({ store, modes }: App): Promise<(id: string) => TemplateResult> {
  preparePainter(store.platform);
  const shelf = await tapesOf(store);
  return (id) => {
    if (!id) return html`<tape-list .shelf=${shelf} .modes=${modes}></tape-list>`;
    const { tapes } = shelf.value;
    const tape = tapes.find((each) => each.id === id);
    return html`<review-screen .tape=${tape} .tapes=${tapes} .modes=${modes}></review-screen>`;
  };
}

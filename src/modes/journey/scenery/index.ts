import { html } from 'lit';
import { landscapeOf } from '../../../ui/album/landscapes';
import type { Scenery } from '../../../ui/play/link/link-parts';
import { backdropOf } from './colours';
import './tray-pictures';

/** A chapter's landscape, round the tray that its boards lie on. */
export function sceneryOf(chapter: number): Scenery {
  const landscape = landscapeOf(chapter);
  return {
    backdrop: backdropOf(landscape),
    ground: () => 'tray',
    render: ({ hasBackdrop }) =>
      hasBackdrop ? html`<tray-pictures .landscape=${landscape}></tray-pictures>` : undefined,
  };
}

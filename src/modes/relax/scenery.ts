import { html } from 'lit';
import { landscapeOf } from '../../ui/album/landscapes';
import type { Scenery } from '../../ui/play/link/link-parts';
import './covered-picture';

/** The page, tinted by the picture's sky, round the picture that a board uncovers. */
export function sceneryOf(picture: number): Scenery {
  const landscape = landscapeOf(picture);
  return {
    backdrop: `linear-gradient(${landscape.sky[1]}55, transparent 70%), var(--page)`,
    ground: ({ tilesLeft }) => (tilesLeft === 0 ? 'whole-picture' : 'picture'),
    render: ({ state, isTurned, pictures }) =>
      html`<covered-picture
        .number=${picture}
        .photos=${pictures.own}
        .board=${state.board}
        ?turned=${isTurned}
      ></covered-picture>`,
  };
}

import { msg } from '@lit/localize';
import eraserIcon from 'icon:eraser';
import mirrorIcon from 'icon:flip-horizontal-2';
import stoneIcon from 'icon:mountain';
import iceIcon from 'icon:snowflake';
import tileIcon from 'icon:square';
import { type TemplateResult, html, nothing } from 'lit';
import { range } from '../../../core/lists';
import { MOST_FACES } from '../../../games/link/made/draft';
import { type Brush, PAINTS } from '../../../games/link/made/painting';
import { emoji, icon } from '../../../ui/kit/icon';
import type { Pictures } from '../../../ui/kit/look/pictures';

function renderToggle(
  kind: string,
  isOn: boolean,
  press: () => void,
  content: unknown,
): TemplateResult {
  return html`<button
    class="button ${kind}"
    aria-pressed=${isOn ? 'true' : 'false'}
    @click=${press}
  >
    ${content}
  </button>`;
}

/** The paints and the mirror, and with pictures the faces to paint with. */
export function renderBrushBar(
  brush: Brush,
  pictures: Pictures | undefined,
  take: (changes: Partial<Brush>) => void,
): TemplateResult {
  const looks = {
    tile: [icon(tileIcon), msg('Tile')],
    empty: [icon(eraserIcon), msg('Rub out')],
    stone: [icon(stoneIcon), msg('Stone')],
    ice: [icon(iceIcon), msg('Ice')],
  };
  const paints = PAINTS.map((paint) =>
    renderToggle('raised stacked', brush.paint === paint, () => take({ paint }), looks[paint]),
  );
  const mirror = renderToggle(
    'raised stacked',
    brush.isMirrored,
    () => take({ isMirrored: !brush.isMirrored }),
    [icon(mirrorIcon), msg('Mirror', { id: 'mirror-brush' })],
  );
  const face = (shown: Pictures, each: number): TemplateResult =>
    renderToggle(
      'face',
      brush.face === each,
      () => take({ face: each, paint: 'tile' }),
      html`${emoji(shown.url(shown.pictureOf(each, 0)))}<span class="spoken"
          >${shown.name(each)}</span
        >`,
    );
  return html`
    <div class="brushes">${paints} ${mirror}</div>
    ${pictures ? html`<div class="strip" role="group" aria-label=${msg('Pictures')}>${range(MOST_FACES).map((each) => face(pictures, each))}</div>` : nothing}
  `;
}

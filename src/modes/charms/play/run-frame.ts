import { msg, str } from '@lit/localize';
import { type TemplateResult, html, nothing } from 'lit';
import type { CharmBoard } from '../../../games/link/charms/model';
import { type RunState, guardianOf } from '../../../games/link/charms/state';
import { emoji } from '../../../ui/kit/icon';
import { formatNumber } from '../../../ui/kit/words/format';
import type { Figure } from '../../../ui/play/game-frame';
import { guardianLook } from '../words/guardian-words';
import { runName, stageOf } from '../words/run-words';

/** The caption is seen with the region's digits, and read out in plain ones. */
export function scoreFigure({ score }: CharmBoard, target: number): Figure {
  const words = (number: string | number): string => msg(str`Target ${number}`);
  return {
    label: msg('Score'),
    value: score,
    caption: words(formatNumber(target)),
    spokenCaption: words(target),
  };
}

/** What stands under the heading: the board's guardian, or else its stage. */
export function renderDetail({ setup, number }: RunState): TemplateResult {
  const guardian = guardianOf(setup, number);
  const look = guardian && guardianLook(guardian);
  return html`
    <span slot="detail">
      <span class="place"
        >${look ? emoji(look.picture) : nothing}${look?.name ?? stageOf(number).name}</span
      >
      <span>${setup.rank > 1 || setup.week ? runName(setup) : nothing}</span>
    </span>
  `;
}

import { msg } from '@lit/localize';
import redoIcon from 'icon:redo-2';
import { type TemplateResult, html } from 'lit';
import type { LinkController } from '../../../games/link/play/controller';
import type { LinkMode } from '../../../games/link/play/link-mode';
import type { LinkSetup } from '../../../games/link/play/state';
import type { Tool } from '../game-frame';
import type { AppEvent } from '../../kit/events';
import './dead-end-sheet';
import type { LinkParts, LinkPresentation, ShownBoard } from './link-parts';
import { linkPresentation } from './link-presentation';
import type { LinkSheetParts } from './link-sheets';
import { REDO_KEY, hintTool, shuffleTool, undoTool } from './link-tools';
import { markGuide } from './mark-guide';
import { renderRule } from './rule-names';

type RelaxedParts<Setup> = Pick<LinkParts<Setup>, 'heading'> &
  Partial<Omit<LinkParts<Setup>, 'guide' | 'tools' | 'atDeadEnd' | 'sheets'>> &
  LinkSheetParts<Setup>;

/** A Link mode whose tools are free. It shows its movement rule, and asks what to do at a dead end. */
export function relaxedPresentation<Setup extends LinkSetup>(
  mode: LinkMode<Setup>,
  parts: RelaxedParts<Setup>,
): LinkPresentation<Setup> {
  return linkPresentation(mode, {
    detail: (match, isTurned) => renderRule(match.state.rule, isTurned),
    ...parts,
    guide: markGuide,
    tools: freeTools,
    atDeadEnd: renderDeadEnd,
    sheets: parts,
  });
}

function freeTools(controller: LinkController): Tool[] {
  const { history, terms } = controller.state;
  const redo = {
    label: msg('Redo'),
    icon: redoIcon,
    key: REDO_KEY,
    isAvailable: history.undone.length > 0,
    use: () => controller.redo(),
  };
  const shuffle = terms.shuffleCost === undefined ? [] : [shuffleTool(controller)];
  return [undoTool(controller), redo, hintTool(controller), ...shuffle];
}

function renderDeadEnd(board: ShownBoard): TemplateResult {
  const { controller, pictures, isTurned, cover, restart } = board;
  return html`
    <dead-end-sheet
      .controller=${controller}
      .pictures=${pictures}
      ?turned=${isTurned}
      @cover=${({ detail }: AppEvent<'cover'>) => cover(detail)}
      @restart=${restart}
    ></dead-end-sheet>
  `;
}

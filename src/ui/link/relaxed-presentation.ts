import type { LinkMode } from '../../games/link/play/link-mode';
import type { LinkSetup } from '../../games/link/play/state';
import './dead-end-sheet';
import { type LinkPresentation, type LinkParts, linkPresentation } from './link-presentation';
import type { LinkSheetParts } from './link-sheets';
import { renderRule } from './rule-names';

/**
 * Any Link mode but Classic: it shows its movement rule, and asks what to do at a dead end.
 * Classic needs neither, so they stay out of the first download.
 */
export function relaxedPresentation<Setup extends LinkSetup>(
  mode: LinkMode<Setup>,
  parts: Omit<LinkParts<Setup>, 'detail' | 'sheets'> & LinkSheetParts<Setup>,
): LinkPresentation<Setup> {
  return linkPresentation(mode, {
    ...parts,
    detail: (match, isTurned) => renderRule(match.state.rule, isTurned),
    sheets: () => parts,
  });
}

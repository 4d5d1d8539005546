import { msg } from '@lit/localize';
import type { Action } from './action';
import { sheet } from './sheet';

export interface Question {
  readonly title: string;
  readonly detail: string;
  readonly body?: unknown;
  /** The label of the button that goes ahead. */
  readonly yes: string;
  readonly proceed: () => void;
  /** A second way ahead, which loses nothing. */
  readonly otherwise?: { readonly label: string; readonly proceed: () => void };
}

/** The buttons of a question that loses nothing, in which going ahead is the prominent answer. */
export const orCancel = (label: string, run: () => void, close: () => void): Action[] => [
  { label, kind: 'primary', run },
  { label: msg('Cancel'), run: close },
];

/** Asks before something is lost. The safe answer is the prominent one. */
export function confirmSheet(
  { title, detail, body, yes, proceed, otherwise }: Question,
  close: () => void,
): unknown {
  const answer = (label: string, kind: string, then?: () => void): Action => ({
    label,
    kind,
    run() {
      close();
      then?.();
    },
  });
  const buttons = [
    answer(yes, 'danger', proceed),
    ...(otherwise ? [answer(otherwise.label, '', otherwise.proceed)] : []),
    answer(msg('Cancel'), 'primary'),
  ];
  return sheet({ title, lead: detail, body, buttons, dismiss: close });
}

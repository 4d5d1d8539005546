import { msg } from '@lit/localize';
import hourglassUrl from 'emoji:hourglass-done';
import partyUrl from 'emoji:party-popper';
import watchIcon from 'icon:eye';
import challengeIcon from 'icon:swords';
import { html } from 'lit';
import type { LinkMode, LinkPosition } from '../../games/link/play/link-mode';
import type { LinkMove, LinkSetup, LinkState } from '../../games/link/play/state';
import type { Action } from '../parts/sheet';
import type { Controls, Presentation, Result } from '../play/presentation';
import { scoreStat, startAgainAction, timeStat } from '../play/result-parts';
import './link-screen';
import type { Trim } from './link-screen';
import type { LinkSession } from './link-tools';

export type LinkPresentation<Setup> = Presentation<Setup, LinkState, LinkMove>;

type Passed = 'setupAddress' | 'refuse' | 'isStale' | 'background' | 'restartWarning';

/** What a Link mode has to say for itself; the rest is shared. */
export interface Parts<Setup> extends Pick<LinkPresentation<Setup>, Passed> {
  trim(session: LinkSession<Setup>): Trim;
  /** Stands under the heading. */
  detail(session: LinkSession<Setup>, isTurned: boolean): unknown;
  /** A way to the mode's own screen, for the pause and result sheets. */
  door?(): Action;
  challengeLabel?(): string;
  /** Changes to the usual result. */
  result?(session: LinkSession<Setup>, controls: Controls): Partial<Result>;
}

export function linkPresentation<Setup extends LinkSetup>(
  mode: LinkMode<Setup>,
  parts: Parts<Setup>,
): LinkPresentation<Setup> {
  const door = (): Action[] => (parts.door ? [parts.door()] : []);
  return {
    ...parts,
    mode,
    pictures: (setup) => setup.pictures,

    screen: (session, pictures) => html`
      <link-screen
        .session=${session}
        .pictures=${pictures}
        .trim=${() => parts.trim(session)}
        .detail=${(isTurned: boolean) => parts.detail(session, isTurned)}
      ></link-screen>
    `,

    pauseActions: (session, controls) => [watchAction(session, controls), ...door()],

    result(session, controls) {
      const result = { ...usualResult(session, controls), ...parts.result?.(session, controls) };
      const { position } = session;
      const label = parts.challengeLabel?.();
      const challenge =
        position.status === 'won' ? [challengeAction(position, controls, label)] : [];
      return { ...result, actions: [...(result.actions ?? door()), ...challenge] };
    },
  };
}

function usualResult(session: LinkSession, controls: Controls): Result {
  const { run, state, status } = session.position;
  const combo = { label: msg('Combo'), value: `×${state.combo.longest}` };
  const primary = startAgainAction(controls, session.mode.variantOf?.(run.setup));
  if (status !== 'won') {
    const lead = state.timedOut ? msg('Time ran out.') : undefined;
    const stats = [timeStat(run.elapsed), scoreStat(state.score), combo];
    return { title: msg('Game over'), lead, emblem: hourglassUrl, stats, primary };
  }
  return {
    title: msg('Board cleared'),
    lead: state.helped ? msg('With help.') : msg('All by yourself.'),
    emblem: partyUrl,
    stats: [timeStat(run.elapsed), scoreStat(state.score, session.tallyBefore?.bestScore), combo],
    primary,
  };
}

function watchAction(session: LinkSession, controls: Controls): Action {
  const run = (): void => {
    session.play({ type: 'help' });
    controls.show({
      code: import('./watch-screen'),
      coversScreen: true,
      render: (close, pictures) =>
        html`<watch-screen
          .session=${session}
          .pictures=${pictures}
          @done=${close}
        ></watch-screen>`,
    });
  };
  return { label: msg('Watch it solve'), icon: watchIcon, run };
}

export function challengeAction(
  position: LinkPosition,
  controls: Controls,
  label = msg('Challenge'),
): Action {
  const run = (): void =>
    controls.show({
      code: import('./challenge-sheet'),
      render: (close) =>
        html`<challenge-sheet .position=${position} @done=${close}></challenge-sheet>`,
    });
  return { label, icon: challengeIcon, run };
}

import { msg } from '@lit/localize';
import ghostIcon from 'icon:ghost';
import { leaveFor } from '../../ui/kit/navigation';
import type { Action } from '../../ui/kit/parts/action';

export const challengeInstead = (): string =>
  msg('You can still race a friend: clear a board, tap Challenge, and send them the link.');

export const challengeBoardAction = (): Action => ({
  label: msg('Start a board for a challenge link'),
  icon: ghostIcon,
  kind: 'primary',
  run: () => leaveFor('#/daily'),
});

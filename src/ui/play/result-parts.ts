import { msg } from '@lit/localize';
import homeIcon from 'icon:house';
import againIcon from 'icon:rotate-ccw';
import optionsIcon from 'icon:sliders-horizontal';
import { formatNumber, formatTimeTaken } from '../kit/words/format';
import { MENU, leaveFor } from '../kit/navigation';
import type { Action } from '../kit/parts/action';
import type { Stat } from '../kit/parts/stat-list';
import type { Controls } from './presentation';

export function scoreStat(score: number, earlierBest = Infinity): Stat {
  return {
    label: score > earlierBest ? msg('New best') : msg('Score'),
    value: formatNumber(score),
  };
}

export function timeStat(timeMs: number, earlierBest = 0): Stat {
  return {
    label: timeMs < earlierBest ? msg('Best time') : msg('Time'),
    value: formatTimeTaken(timeMs),
  };
}

export function startAgainAction(controls: Controls, variant?: string): Action {
  return { label: msg('Start again'), icon: againIcon, run: () => controls.startAgain(variant) };
}

export function optionsAction(address: string): Action {
  return { label: msg('Options'), icon: optionsIcon, run: () => leaveFor(address) };
}

export function menuAction(): Action {
  return { label: msg('Menu'), icon: homeIcon, run: () => leaveFor(MENU) };
}

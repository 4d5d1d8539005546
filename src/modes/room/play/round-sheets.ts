import { msg } from '@lit/localize';
import flagIcon from 'icon:flag';
import playIcon from 'icon:play';
import lobbyIcon from 'icon:users';
import type { GameStore } from '../../../store/game-store';
import type { Action } from '../../../ui/kit/parts/action';
import { confirmSheet } from '../../../ui/kit/parts/confirm';
import { sheet } from '../../../ui/kit/parts/sheet';
import { helpPageAction, soundAction } from '../../../ui/play/pause-sheet';
import { menuAction } from '../../../ui/play/result-parts';
import type { Round } from '../rules/room';
import type { RoomVisit } from '../visit';

/** What a round's sheets can ask of its screen. */
export interface RoundControls {
  readonly close: () => void;
  readonly askToEnd: () => void;
  readonly watch: () => void;
  readonly toLobby: () => void;
}

export const lobbyAction = ({ toLobby }: RoundControls): Action => ({
  label: msg('Lobby'),
  icon: lobbyIcon,
  run: toLobby,
});

/** The host's alone. */
export const endActions = ({ isHost }: RoomVisit, { askToEnd }: RoundControls): Action[] =>
  isHost ? [{ label: msg('End the round'), icon: flagIcon, run: askToEnd }] : [];

export function roundMenuSheet(
  visit: RoomVisit,
  store: GameStore,
  controls: RoundControls,
): unknown {
  const forTheApp = [helpPageAction('#/help/room'), soundAction(store), menuAction()];
  return sheet({
    title: msg('Room'),
    lead: msg('The round goes on meanwhile, and your seat waits for you.'),
    dismiss: controls.close,
    buttons: [
      { label: msg('Resume'), icon: playIcon, kind: 'primary filled', run: controls.close },
      { row: [lobbyAction(controls), ...endActions(visit, controls)], inHalves: true },
      { row: forTheApp.map((action) => ({ ...action, kind: 'stacked' })) },
    ],
  });
}

export function endRoundSheet(visit: RoomVisit, round: Round, { close }: RoundControls): unknown {
  const question = {
    title: msg('End the round?'),
    detail:
      round.game === 'race'
        ? msg('Those who are still racing are placed by their tiles.')
        : msg('This board ends for everyone, and has no time.'),
    yes: msg('End the round'),
    proceed: () => visit.act({ type: 'end', round: round.number }),
  };
  return confirmSheet(question, close);
}

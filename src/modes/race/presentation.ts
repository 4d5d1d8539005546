import { html } from 'lit';
import type { RacerMove } from '../../games/link/race/game';
import type { Racers } from '../../games/link/race/standings';
import { backgroundStyle } from '../../ui/kit/look/backgrounds';
import type { Services } from '../../ui/kit/services';
import type { Presentation } from '../../ui/play/presentation';
import { optionsAction } from '../../ui/play/result-parts';
import { leagueReached } from './progress';
import './race-screen';
import './race-setup';
import { SETUP_ADDRESS, raceResult } from './result';
import { type RaceSetup, raceMode } from './rules';

export function racePresentation({ store }: Services): Presentation<RaceSetup, Racers, RacerMove> {
  return {
    mode: raceMode(() => leagueReached(store.records)),
    setupAddress: SETUP_ADDRESS,
    pictures: (setup) => setup.pictures,
    table: () => backgroundStyle('mountains'),
    screen: (match, pictures) =>
      html`<race-screen .match=${match} .pictures=${pictures}></race-screen>`,
    sheets: {
      pauseActions: () => [optionsAction(SETUP_ADDRESS)],
      result: ({ match }, controls) => raceResult(match, controls, store),
    },
  };
}

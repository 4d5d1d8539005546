import { msg, str } from '@lit/localize';
import { type TemplateResult, html } from 'lit';
import type { RacerMove } from '../../games/link/race/game';
import type { Racers } from '../../games/link/race/standings';
import type { AppEvent } from '../../ui/kit/events';
import { backgroundStyle } from '../../ui/kit/look/backgrounds';
import type { Pictures } from '../../ui/kit/look/pictures';
import type { Services } from '../../ui/kit/services';
import type { Presentation } from '../../ui/play/presentation';
import '../../ui/play/race/race-screen';
import { optionsAction } from '../../ui/play/result-parts';
import { leagueTitle } from './league-names';
import { ladderOf } from './progress';
import './race-setup';
import { racerLooks } from './racer-looks';
import { SETUP_ADDRESS, raceResult } from './result';
import { RivalReactions } from './rival-reactions';
import { type RaceMatch, type RaceSetup, YOU, raceMode } from './rules';

/** A screen is drawn many times, and listens once. */
const reactionsOf = new WeakMap<RaceSetup, RivalReactions>();

function screen(match: RaceMatch, pictures: Pictures): TemplateResult {
  const { setup } = match;
  const reactions = reactionsOf.get(setup) ?? new RivalReactions(match);
  reactionsOf.set(setup, reactions);
  return html`<race-screen
    .match=${match}
    .pictures=${pictures}
    .player=${YOU}
    .looks=${racerLooks(setup)}
    .reactions=${reactions}
    heading=${msg('Race')}
    detail=${msg(str`${leagueTitle(setup.league)} · computer rivals`)}
    @react=${({ detail }: AppEvent<'react'>) => reactions.react(detail)}
  ></race-screen>`;
}

export function racePresentation({ store }: Services): Presentation<RaceSetup, Racers, RacerMove> {
  return {
    mode: raceMode(() => ladderOf(store.records)),
    setupAddress: SETUP_ADDRESS,
    pictures: (setup) => setup.pictures,
    table: () => backgroundStyle('mountains'),
    screen,
    sheets: {
      pauseActions: () => [optionsAction(SETUP_ADDRESS)],
      result: ({ match }, controls) => raceResult(match, controls, store),
    },
  };
}

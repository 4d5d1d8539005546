import { msg, str } from '@lit/localize';
import upIcon from 'icon:chevrons-up';
import againIcon from 'icon:rotate-ccw';
import { html } from 'lit';
import { itemAt } from '../../core/lists';
import { ownRun } from '../../games/link/race/game';
import { hasFinished, lastMoveAt } from '../../games/link/race/racer';
import { type Racers, standings } from '../../games/link/race/standings';
import type { GameStore } from '../../store/game-store';
import { paragraph } from '../../ui/kit/words/format';
import { ordinal, plural } from '../../ui/kit/words/word-forms';
import type { Action } from '../../ui/kit/parts/action';
import { challengeAction } from '../../ui/play/link/link-sheets';
import type { Controls, Result } from '../../ui/play/presentation';
import { playedRace } from '../../ui/play/race/played-race';
import '../../ui/play/race/podium';
import type { Finisher } from '../../ui/play/race/podium';
import { optionsAction } from '../../ui/play/result-parts';
import { leagueName } from './league-names';
import { renderLeagueProgress } from './league-progress';
import { leagueReached, pointsIn } from './progress';
import { racerLooks } from './racer-looks';
import { changeStat, ratingStat } from './rating-words';
import {
  type RaceMatch,
  type RacePosition,
  YOU,
  finalPlace,
  playedOut,
  pointsEarned,
  rivalsBehind,
} from './rules';
import { LEAGUES, type LeagueId, leagueAbove } from './rules/leagues';
import { RATED_LEAGUE, ratingChange } from './rules/rating';

export const SETUP_ADDRESS = '#/setup/race';

/** A result is drawn many times, and its race is played out once. */
const podiums = new WeakMap<RacePosition, Racers>();

export function raceResult(match: RaceMatch, controls: Controls, store: GameStore): Result {
  const { position, setup } = match;
  const { records } = store;
  const [place, points] = [finalPlace(position.state), pointsEarned(position.state)];
  const reached = leagueReached(records);
  const startIn = (league: LeagueId) => (): void => {
    const { rivals, hasProps } = setup;
    store.rememberOptions('race', { league, chosenIn: reached, rivals: rivals.length, hasProps });
    controls.startAgain();
  };
  const rematch: Action = { label: msg('Rematch'), icon: againIcon, run: startIn(setup.league) };
  const options = optionsAction(SETUP_ADDRESS);
  const change = ratingChange(rivalsBehind(position.state), setup.rivals.length);
  const shared = {
    stats: setup.league === RATED_LEAGUE ? [ratingStat(records), changeStat(change)] : [],
    aside: html`<race-podium
      .finishers=${finishersOf(position)}
      ?playedOut=${!position.state.slice(1).every(hasFinished)}
    ></race-podium>`,
    details: setup.league === reached ? renderLeagueProgress(records) : undefined,
    primary: rematch,
    played: {
      ...playedRace(
        position,
        YOU,
        racerLooks(setup).map(({ name }, player) => (player === YOU ? '' : name)),
      ),
      mode: 'race',
      category: setup.hasProps ? undefined : 'race',
    },
  };
  if (place === undefined) return { ...shared, title: msg('Game over'), actions: [options] };

  const cleared = msg('Board cleared.');
  const finished = {
    ...shared,
    title: ordinal(place, msg(str`You finished in ${place}[st|nd|rd|th] place`)),
    actions: [options, challengeAction(ownRun(position, YOU), controls)],
  };
  const pointsBefore = pointsIn(records, setup.league) - points;
  const hasMovedUp =
    reached === leagueAbove(setup.league) &&
    pointsBefore < (LEAGUES[setup.league].pointsToMoveUp ?? 0);
  if (!hasMovedUp) {
    const counts = setup.league === reached && leagueAbove(reached);
    return { ...finished, lead: paragraph(cleared, counts && pointsInWords(points)) };
  }
  return {
    ...finished,
    lead: paragraph(cleared, msg(str`You move up to the ${leagueName(reached)} league!`)),
    isGrand: true,
    primary: {
      label: msg(str`Start the ${leagueName(reached)} league`),
      icon: upIcon,
      run: startIn(reached),
    },
    actions: [rematch, ...finished.actions],
  };
}

function pointsInWords(points: number): string {
  if (points === 0) return msg('The top half earn league points.');
  return plural(points, msg(str`You earn ${points} league {point|points}.`));
}

function finishersOf(position: RacePosition): Finisher[] {
  const racers = podiums.get(position) ?? playedOut(position);
  podiums.set(position, racers);
  const looks = racerLooks(position.run.setup);
  return standings(racers).map((player) => {
    const racer = itemAt(racers, player);
    return {
      ...itemAt(looks, player),
      isOwn: player === YOU,
      timeMs: hasFinished(racer) ? lastMoveAt(racer) : undefined,
      combo: racer.combo.longest,
    };
  });
}

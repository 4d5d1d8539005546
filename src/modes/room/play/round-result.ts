import { msg, str } from '@lit/localize';
import nextIcon from 'icon:arrow-right';
import eyeIcon from 'icon:eye';
import againIcon from 'icon:rotate-ccw';
import { html } from 'lit';
import { itemAt } from '../../../core/lists';
import { hasFinished, lastMoveAt } from '../../../games/link/race/racer';
import { placeOf, standings } from '../../../games/link/race/standings';
import type { GameStore } from '../../../store/game-store';
import type { Action } from '../../../ui/kit/parts/action';
import { formatTimeTaken, paragraph } from '../../../ui/kit/words/format';
import { ordinal, plural } from '../../../ui/kit/words/word-forms';
import type { Result } from '../../../ui/play/presentation';
import '../../../ui/play/race/podium';
import type { Finisher } from '../../../ui/play/race/podium';
import type { RacerLook } from '../../../ui/play/race/racer-look';
import { timeStat } from '../../../ui/play/result-parts';
import { dealRound } from '../rules/deal';
import { type RaceRound, hasBegun } from '../rules/race-round';
import { type Room, type Round, seatOf } from '../rules/room';
import type { TeamRound } from '../rules/team-round';
import { seatLook } from '../seat-looks';
import { connectionNotice, waitingForHost } from '../trouble-words';
import type { RoomVisit } from '../visit';
import { playedRound } from './played-round';
import { type RoundControls, endActions, lobbyAction } from './round-sheets';
import './team-shares';

interface Ended<Own extends Round = Round> {
  readonly visit: RoomVisit;
  readonly round: Own;
  readonly seat: number;
  readonly store: GameStore;
}

/** By player. */
export const racerLooks = (room: Room, { seats }: RaceRound, own: number): RacerLook[] =>
  seats.flatMap((id) => seatOf(room, id) ?? []).map((seat) => seatLook(seat, own));

/** A cleared team board is, and a finish in the top half of a race. */
export function isCheered(round: Round, seat: number): boolean {
  if (round.game === 'team') return round.timeMs !== undefined;
  const player = round.seats.indexOf(seat);
  const racer = round.state[player];
  const place = placeOf(round.state, player);
  return racer !== undefined && hasFinished(racer) && place <= Math.ceil(round.seats.length / 2);
}

export function roundResult(ended: Ended, controls: RoundControls): Result {
  const { visit, round } = ended;
  const story =
    round.game === 'race' ? raceStory({ ...ended, round }) : teamStory({ ...ended, round });
  const lobby = lobbyAction(controls);
  const result = (more: string | undefined, primary: Action, actions: Action[]): Result => ({
    ...story,
    played: playedRound(visit.room, round, ended.seat),
    lead: paragraph(story.lead, connectionNotice(visit) ?? more),
    primary,
    actions,
    dismiss: round.isOver ? lobby.run : controls.watch,
  });
  if (!round.isOver) {
    const watch = { label: msg('Watch'), icon: eyeIcon, run: controls.watch };
    return result(msg('The others are still racing.'), watch, [
      ...endActions(visit, controls),
      lobby,
    ]);
  }
  const [first, ...others] = visit.isHost ? startActions(ended) : [];
  return first
    ? result(undefined, first, [...others, lobby])
    : result(waitingForHost(visit.room), lobby, []);
}

function startActions({ visit, round, store }: Ended): Action[] {
  const start = (label: string, icon: string, changes: Partial<Room> = {}): Action => ({
    label,
    icon,
    run() {
      const { room } = visit;
      const same = { ...room, choices: { ...room.choices, game: round.game }, ...changes };
      visit.act(dealRound(same, store.platform.random));
    },
  });
  if (round.game === 'race') return [start(msg('Rematch'), againIcon)];
  // Most languages have a rematch only against somebody.
  const rematch = start(msg('Rematch', { id: 'teamRematch' }), againIcon, { teamSize: round.size });
  const hasGrown = visit.room.teamSize !== round.size;
  return hasGrown ? [start(msg('Start the next board'), nextIcon), rematch] : [rematch];
}

type Story = Pick<Result, 'title' | 'lead' | 'stats' | 'aside'>;

function raceStory({ visit, round, seat }: Ended<RaceRound>): Story {
  const { state: racers } = round;
  const looks = racerLooks(visit.room, round, seat);
  const own = round.seats.indexOf(seat);
  const finishers = standings(racers).map((player): Finisher => {
    const racer = itemAt(racers, player);
    const { tilesLeft } = racer;
    return {
      ...itemAt(looks, player),
      isOwn: player === own,
      timeMs: hasFinished(racer) ? lastMoveAt(racer) : undefined,
      note: plural(tilesLeft, msg(str`${tilesLeft} {tile|tiles} left`)),
      combo: racer.combo.longest,
    };
  });
  const place = placeOf(racers, own);
  const isCleared = racers[own]?.tilesLeft === 0;
  return {
    title:
      own < 0 || !hasBegun(round)
        ? msg('The round is over')
        : ordinal(place, msg(str`You finished in ${place}[st|nd|rd|th] place`)),
    lead: isCleared ? msg('Board cleared.') : undefined,
    stats: [],
    aside: html`<race-podium .finishers=${finishers}></race-podium>`,
  };
}

function teamStory({ visit, round, seat }: Ended<TeamRound>): Story {
  const { timeMs, timeToBeat } = round;
  const aside = html`<team-shares
    named
    .round=${round}
    .seats=${visit.room.seats}
    .own=${seat}
  ></team-shares>`;
  if (timeMs === undefined) return { title: msg('The round is over'), stats: [], aside };
  const isBeaten = timeToBeat === undefined || timeMs < timeToBeat;
  const best = isBeaten ? [] : [{ label: msg('Best'), value: formatTimeTaken(timeToBeat) }];
  return { title: msg('Board cleared'), stats: [timeStat(timeMs, timeToBeat), ...best], aside };
}

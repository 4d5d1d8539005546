import { msg, str } from '@lit/localize';
import nextIcon from 'icon:arrow-right';
import mapIcon from 'icon:map';
import againIcon from 'icon:rotate-ccw';
import { html } from 'lit';
import type { LinkMode } from '../../games/link/play/link-mode';
import type { Records } from '../../store/formats/records';
import { dayOfHelp } from '../../store/helped-boards';
import { localDate } from '../../store/today';
import type { Services } from '../../ui/kit/services';
import { formatNumber, formatTimeTaken, paragraph } from '../../ui/kit/words/format';
import { leaveFor } from '../../ui/kit/navigation';
import type { Action } from '../../ui/kit/parts/action';
import type { LinkPresentation } from '../../ui/play/link/link-parts';
import type { EndedLink } from '../../ui/play/link/link-sheets';
import { relaxedPresentation } from '../../ui/play/link/relaxed-presentation';
import { gameAddress } from '../../ui/kit/launch';
import { landscapeOf } from '../../ui/album/landscapes';
import { renderRule } from '../../ui/play/link/rule-names';
import { chapter } from './chapter-looks';
import './level-stars';
import { postcardOf } from './postcards';
import { starsOf } from './progress';
import { type JourneySetup, beatPar, journeyMode, starsFor } from './rules';
import {
  HIGHEST_LEVEL,
  LEVELS_PER_CHAPTER,
  LEVEL_COUNT,
  chapterOf,
  isEndless,
  isLevel,
} from './rules/chapters';
import { WAVE_LENGTH, placeInWave } from './rules/endless';
import { sceneryOf } from './scenery';
import { trayStyle } from './scenery/colours';

function levelsAction(): Action {
  return { label: msg('Levels'), icon: mapIcon, run: () => leaveFor(gameAddress('journey')) };
}

/** Says how to earn the stars that are missing. */
function starAdvice(
  { match }: EndedLink<JourneySetup>,
  journey: LinkMode<JourneySetup>,
  records: Records,
): string {
  const { position, state, setup } = match;
  if (starsFor(position) === 3) return msg('Perfect, and under par.');
  if (starsOf(records, setup.level) === 3) return msg('You keep the three stars that you had.');
  const par = formatTimeTaken(setup.parMs);
  const mustWait = dayOfHelp(records, journey, setup) === localDate();
  return paragraph(
    state.helped &&
      (mustWait
        ? msg('One more star for a clear without help, on another day.')
        : msg('One more star for a clear without help.')),
    !beatPar(position) && msg(str`One more star for beating ${par}.`),
  );
}

/** The levels after the lesson each explain one thing on the screen. */
function tipFor(level: number): string | undefined {
  return new Map([
    [2, msg('Three stars: clear it, no help, beat par.')],
    [3, msg('Hint shows a pair, but costs a star today.')],
    [4, msg('Quick pairs build a combo for more points.')],
    [5, msg('Undo is free, and Pause keeps your place.')],
  ]).get(level);
}

/** A chapter's first level says what is new, and an endless one where it stands in its wave. */
function opening({ level }: JourneySetup, isCalm: boolean): string | undefined {
  if (!isEndless(level)) {
    if (level % LEVELS_PER_CHAPTER === 1) return chapter(chapterOf(level)).idea;
    return isCalm ? undefined : tipFor(level);
  }
  if (level === LEVEL_COUNT + 1) return msg('The Endless Road begins, with a breather.');
  if (placeInWave(level) === 0) return msg('A breather. Take it easy.');
  return placeInWave(level) === WAVE_LENGTH - 1 ? msg('A peak. Plan ahead!') : undefined;
}

export function journeyPresentation({ store, thinker }: Services): LinkPresentation<JourneySetup> {
  const journey = journeyMode(thinker);
  return relaxedPresentation(journey, {
    refuse(variant) {
      if (isLevel(variant)) return undefined;
      const highest = formatNumber(HIGHEST_LEVEL);
      return /^\d+$/.test(variant)
        ? msg(str`There is no such level. Levels go from 1 to ${highest}.`)
        : msg(str`There is no such level: “${variant}” is not a number from 1 to ${highest}.`);
    },

    table: ({ level }) => trayStyle(landscapeOf(chapterOf(level))),
    scenery: ({ level }) => sceneryOf(chapterOf(level)),
    ownScreenAction: levelsAction,

    heading: ({ level }) => msg(str`Level ${level}`),
    detail: ({ setup: { level, rule } }, isTurned) =>
      rule === 'still' ? chapter(chapterOf(level)).name : renderRule(rule, isTurned),
    figure: (match) => html`<level-stars slot="figure" .match=${match}></level-stars>`,
    opening: (setup) => opening(setup, store.settings.isCalm),

    result(ended, controls) {
      const { match } = ended;
      const { level } = match.setup;
      if (match.position.status !== 'won') return {};
      const goOn = (): void => leaveFor(gameAddress('journey', String(level + 1)));
      return {
        title: msg(str`Level ${level} cleared`),
        lead: starAdvice(ended, journey, store.records),
        stars: starsFor(match.position),
        piece: {
          postcard: postcardOf(store.records, chapterOf(level)),
          index: (level - 1) % LEVELS_PER_CHAPTER,
          starsBefore: ended.tallyBefore?.stars ?? 0,
          countsForRewards: !isEndless(level),
        },
        primary:
          level === HIGHEST_LEVEL
            ? levelsAction()
            : { label: msg('Next level'), icon: nextIcon, run: goOn },
        actions: [
          { label: msg('Again'), icon: againIcon, run: () => controls.startAgain(String(level)) },
        ],
      };
    },
  });
}

import { msg, str } from '@lit/localize';
import nextIcon from 'icon:arrow-right';
import mapIcon from 'icon:map';
import againIcon from 'icon:rotate-ccw';
import type { LinkMatch } from '../../games/link/play/link-mode';
import { formatTimeTaken } from '../../ui/base/format';
import { leaveFor } from '../../ui/base/navigation';
import type { Action } from '../../ui/kit/action';
import { relaxedPresentation } from '../../ui/link/relaxed-presentation';
import { gameAddress } from '../../ui/play/launch';
import { chapter } from './chapter-looks';
import { type JourneySetup, beatPar, journey, starsFor } from './rules';
import { LEVELS_PER_CHAPTER, LEVEL_COUNT, chapterOf, isLevel } from './rules/chapters';

function levelsAction(): Action {
  return { label: msg('Levels'), icon: mapIcon, run: () => leaveFor(gameAddress('journey')) };
}

/** Says how to earn the stars that are missing. */
function starAdvice({ position, state, setup }: LinkMatch<JourneySetup>): string {
  const par = formatTimeTaken(setup.parMs);
  if (beatPar(position)) {
    return state.helped
      ? msg('One more star for a clear without help, on another day.')
      : msg('Perfect, and under par.');
  }
  return state.helped
    ? msg(str`More stars for beating ${par}, and for a clear without help on another day.`)
    : msg(str`One more star for beating ${par}.`);
}

export const journeyPresentation = relaxedPresentation(journey, {
  refuse(variant) {
    if (isLevel(variant)) return undefined;
    return /^\d+$/.test(variant)
      ? msg(str`There is no such level. Levels go from 1 to ${LEVEL_COUNT}.`)
      : msg(str`There is no such level: “${variant}” is not a number from 1 to ${LEVEL_COUNT}.`);
  },

  background: ({ level }) => chapter(chapterOf(level)).background,
  ownScreenAction: levelsAction,

  heading: ({ level }) => msg(str`Level ${level}`),
  opening: ({ level }) =>
    level % LEVELS_PER_CHAPTER === 1 ? chapter(chapterOf(level)).idea : undefined,

  result({ match }, controls) {
    const { level } = match.setup;
    if (match.position.status !== 'won') return {};
    const goOn = (): void => leaveFor(gameAddress('journey', String(level + 1)));
    return {
      title: msg(str`Level ${level} cleared`),
      lead: starAdvice(match),
      stars: starsFor(match.position),
      isGrand: level % LEVELS_PER_CHAPTER === 0,
      primary:
        level === LEVEL_COUNT
          ? levelsAction()
          : { label: msg('Next level'), icon: nextIcon, run: goOn },
      actions: [
        { label: msg('Again'), icon: againIcon, run: () => controls.startAgain(String(level)) },
      ],
    };
  },
});

import { msg, str } from '@lit/localize';
import nextIcon from 'icon:arrow-right';
import mapIcon from 'icon:map';
import againIcon from 'icon:rotate-ccw';
import { LEVELS_PER_CHAPTER, LEVEL_COUNT, chapterOf } from './rules/chapters';
import { type JourneySetup, beatPar, isLevel, journey, starsFor } from './rules';
import { formatTimeTaken } from '../../ui/base/format';
import { leaveFor } from '../../ui/base/navigation';
import type { Action } from '../../ui/parts/sheet';
import { gameAddress } from '../../ui/play/launch';
import { chapter } from './chapter-names';
import { relaxedPresentation } from '../../ui/link/relaxed-presentation';
import type { LinkSession } from '../../ui/link/link-tools';

function levelsAction(): Action {
  return { label: msg('Levels'), icon: mapIcon, run: () => leaveFor(gameAddress('journey')) };
}

/** Says how to earn the stars that are missing. */
function starAdvice({ position, state, setup }: LinkSession<JourneySetup>): string {
  const par = formatTimeTaken(setup.parMs);
  if (beatPar(position)) {
    return state.helped
      ? msg('One more star for a clear without help.')
      : msg('Perfect: all by yourself, and under par.');
  }
  return state.helped
    ? msg(str`More stars for a clear without help, and for beating ${par}.`)
    : msg(str`One more star for beating ${par}.`);
}

export const journeyPresentation = relaxedPresentation(journey, {
  refuse: (variant) =>
    isLevel(variant)
      ? undefined
      : msg(str`There is no such level. Levels go from 1 to ${LEVEL_COUNT}.`),

  background: ({ level }) => chapter(chapterOf(level)).background,
  door: levelsAction,

  trim: ({ setup: { level } }) => ({
    heading: msg(str`Level ${level}`),
    opening: level % LEVELS_PER_CHAPTER === 1 ? chapter(chapterOf(level)).idea : undefined,
  }),

  result(session, controls) {
    const { level } = session.setup;
    if (session.position.status !== 'won') return {};
    const goOn = (): void => leaveFor(gameAddress('journey', String(level + 1)));
    return {
      title: msg(str`Level ${level} cleared`),
      lead: starAdvice(session),
      stars: starsFor(session.position),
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

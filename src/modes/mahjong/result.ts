import { msg, str } from '@lit/localize';
import trophyUrl from 'emoji:trophy';
import dealIcon from 'icon:layout-grid';
import againIcon from 'icon:rotate-ccw';
import type { Records } from '../../store/formats/records';
import { formatTimeTaken, paragraph } from '../../ui/kit/words/format';
import { ordinal } from '../../ui/kit/words/word-forms';
import type { EndedLink } from '../../ui/play/link/link-sheets';
import { type Placing, placeInWords, placingOf } from '../../ui/play/placing';
import type { Controls, Result } from '../../ui/play/presentation';
import { clockRunsOnInWords } from '../../ui/play/progress-words';
import { timeStat } from '../../ui/play/result-parts';
import type { MahjongSetup } from './rules';
import { categoryOf } from './rules/options';

export function mahjongResult(
  { id, match, tallyBefore }: EndedLink<MahjongSetup>,
  controls: Controls,
  records: Records,
): Partial<Result> {
  const { elapsed: timeMs, setup } = match;
  const { helped, tilesLeft } = match.state;
  const anew = { label: msg('Start a new deal'), icon: dealIcon, run: () => controls.startAgain() };
  const same = {
    label: msg('Start this deal again'),
    icon: againIcon,
    run: () => controls.startSameAgain(),
  };
  const ways = { primary: anew, secondary: same };
  if (tilesLeft > 0) {
    const stats = [timeStat(timeMs), { label: msg('Tiles left'), value: String(tilesLeft) }];
    return { ...ways, lead: paragraph(msg('This deal can be won.'), clockRunsOnInWords()), stats };
  }
  const placing = placingOf(id, records.tops[categoryOf(setup, helped)]);
  const { place } = placing;
  const list = helped ? msg('Top ten with help') : msg('Top ten');
  const isRecord = place === 1 && !helped;
  return {
    ...ways,
    lead: gapInWords(placing, timeMs),
    stats: [
      timeStat(timeMs, helped ? undefined : tallyBefore?.bestTimeMs),
      ...(place ? [{ label: list, value: placeInWords(place) }] : []),
    ],
    ...(isRecord && { emblem: trophyUrl, isGrand: true }),
  };
}

/** In the whole seconds that the list shows. */
function gapInWords({ next }: Placing, timeMs: number): string | undefined {
  if (!next) return undefined;
  const gapMs = 1000 * (Math.floor(timeMs / 1000) - Math.floor(next.timeMs / 1000));
  const [gap, place] = [formatTimeTaken(gapMs), next.place];
  const words =
    gapMs > 0
      ? msg(str`${gap} behind ${place}[st|nd|rd|th] place.`)
      : msg(str`Under a second behind ${place}[st|nd|rd|th] place.`);
  return ordinal(place, words);
}

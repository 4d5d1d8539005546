import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/locales/languages';
import { newPlayer } from '../browser/support/phones';
import { until } from '../browser/support/player';
import { translationsOf } from '../support/translations';

/** The files whose words go to the line beside a board. */
const NOTICE_CODE = [
  'ui/board/tile-words',
  'ui/play/link/commentary',
  'ui/play/link/refusal-words',
  'ui/play/link/lesson-words',
  'ui/play/link/mark-guide',
  'ui/play/link/watch-screen',
  'ui/play/race/prop-button',
  'modes/arcade/presentation',
  'modes/charms/play/board-line',
  'modes/charms/play/line-screen',
  'modes/journey/chapter-looks',
  'modes/memory/memory-screen',
  'modes/puzzle/presentation',
  'modes/snake/snake-screen',
]
  .map((file) => readFileSync(`src/${file}.ts`, 'utf8').replace(/\${.*?}/g, '$'))
  .join();

const isNotice = (source) =>
  [`'${source}'`, `\`${source.replace(/\$\d/g, '$')}\``].some((each) => NOTICE_CODE.includes(each));

function noticesIn(language) {
  const isEnglish = language === 'en';
  return translationsOf(isEnglish ? 'de' : language)
    .filter(([source]) => isNotice(source))
    .map((pair) => pair[isEnglish ? 0 : 1].replace(/{(?:.*?\|)*([^|]*?)}/g, '$1'));
}

function needThreeLines(notices) {
  const [line] = globalThis.eyes.all('.line > span');
  const lineHeight = parseFloat(getComputedStyle(line).lineHeight);
  return notices.filter((notice) => {
    const copy = Object.assign(line.cloneNode(), { textContent: notice });
    line.after(copy);
    const isLong = copy.offsetHeight > 2.5 * lineHeight;
    copy.remove();
    return isLong;
  });
}

test.for(LANGUAGES)('every notice fits its two lines on a small phone, in %s', async (language) => {
  const player = await newPlayer('#/classic', { language, size: [320, 568] });
  await until(async () => (await player.look('find', '[role=gridcell]'))[0]);
  const notices = noticesIn(language);
  expect(notices.length).toBeGreaterThan(80);
  const tooLong = notices.join(' ');
  expect(await player.page.evaluate(needThreeLines, [...notices, tooLong])).toEqual([tooLong]);
});

import { WHOLE_APP_BYTES, bytesOfOfflineApp } from '../browser/support/bytes';
import { DIST } from '../browser/support/site';
import { samplesOf } from '../support/samples';
import { medianOf, ratioRow } from './figures';
import { baselineFolder, folderWith, slowed } from './lab';
import { hastyPlayer, inTurns, timeWayIn } from './way-in';

const VISITS = Number(process.env.VISITS ?? 5);
const LANGUAGES = { English: 'en-US', Chinese: 'zh-CN' };
const ONE_LINE_PAGE = '<!doctype html><button class="primary">Start</button>';

/** A new profile's visit over the slow line. */
const visitTo =
  (lab, folder, { address = '', goal = 'drawnAt', ...options }) =>
  async () => {
    const player = await hastyPlayer(lab, { site: await lab.serveSlowly(folder), ...options });
    const times = await timeWayIn(player, address, goal);
    await lab.close();
    return times;
  };

export async function firstVisit(lab) {
  const rows = [];
  const bare = visitTo(lab, folderWith({ 'index.html': ONE_LINE_PAGE }), { goal: 'shownAt' });
  for (const [name, language] of Object.entries(LANGUAGES)) {
    const visits = [DIST, await baselineFolder()].map((folder) =>
      visitTo(lab, folder, { language, taps: true }),
    );
    const [ours, before, floor] = await inTurns(VISITS, [...visits, bare]);
    const [shown, shownBefore, shownBare] = [ours, before, floor].map(medianOf('shownAt'));
    rows.push(
      ratioRow(
        `First visit in ${name}, until Start shows, against a one-line page`,
        shown,
        shownBare,
        1.5,
        shownBefore,
      ),
      ratioRow(
        'The same, tapped on sight, until the board, against 1.1.0',
        ...[ours, before].map(medianOf('drawnAt')),
        0.6,
      ),
    );
  }
  return rows;
}

export async function otherWaysIn(lab) {
  const ways = {
    'a challenge link': { address: new URL(samplesOf(2).challengeLink).hash, taps: true },
    '`#/daily`': { address: '#/daily' },
    '`#/classic`': { address: '#/classic' },
  };
  const rows = [];
  for (const [name, way] of Object.entries(ways)) {
    const visits = [DIST, await baselineFolder()].map((folder) => visitTo(lab, folder, way));
    const times = (await inTurns(VISITS, visits)).map(medianOf('drawnAt'));
    rows.push(ratioRow(`First visit by ${name}, until the board, against 1.1.0`, ...times, 1));
  }
  return rows;
}

export async function readyOffline(lab) {
  const times = [];
  for (const folder of [DIST, await baselineFolder()]) {
    const player = await lab.newPlayer({ site: await lab.serveSlowly(folder) });
    const time = await slowed(player, async () => {
      await player.page.goto(player.site.url);
      return player.page.evaluate('probes.watchText("Ready to play offline")');
    });
    times.push(time);
    await lab.close();
  }
  return [ratioRow('First visit, until ready offline, against 1.1.0', ...times, 0.4)];
}

export async function bytes(lab) {
  const size = await bytesOfOfflineApp(await lab.newPlayer());
  return [
    {
      measure: 'The whole offline app, gzipped',
      target: `${WHOLE_APP_BYTES / 1000} kB`,
      result: `${(size / 1000).toFixed(0)} kB`,
      isMet: size <= WHOLE_APP_BYTES,
    },
  ];
}

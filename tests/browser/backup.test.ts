import { expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { emptyDraft } from '../../src/games/link/made/draft';
import { MAX_MADE_BOARDS, NO_MADE_BOARDS } from '../../src/store/formats/made-boards';
import { chooseFiles, savedBy } from './support/files';
import { newPlayer, newSite } from './support/phones';
import { returningPlayer } from './support/stored';
import { exportText, offeredText, pasteBackup } from './support/texts';

const UNFINISHED = '#/board/still/ABBA-CDDC';

/** A player on the settings screen, with one game won, another unfinished and the dark theme. */
async function newVeteran() {
  const player = await newPlayer('#/board/still/AABB');
  await player.clearBoard();
  await player.sees('Start again');
  const best = await player.score();
  await player.go(UNFINISHED);
  await player.seesNo('Start again');
  await player.playPairs(1);
  const labels = await player.labels();
  await player.go('#/settings');
  await player.press('Dark');
  return { player, best, labels };
}

async function exportFile(player) {
  const { name, bytes } = await savedBy(player, 'Export file');
  return { name, text: bytes.toString() };
}

const chooseFile = (player, contents) =>
  chooseFiles(player, 'Import file', { 'renamed (1).txt': contents });

async function acceptFindings(player) {
  await player.sees(
    /Backup found .* Games 1 Journey levels 0 Daily boards 0 Unfinished 1 .*Custom board/,
  );
  await player.press('Import');
}

async function expectGame(player, address, labels) {
  await player.open(address);
  await player.press('Resume');
  expect(await player.labels()).toEqual(labels);
}

async function expectAllOf(veteran, player) {
  await player.sees('The backup was imported.');
  await expectGame(player, UNFINISHED, veteran.labels);
  expect(await player.page.evaluate('document.documentElement.dataset.theme')).toBe('dark');
  await player.go('#/records');
  await player.sees(`Custom board Played 1 Won 1 Best ${veteran.best} `);
}

/** All of a player's data, without the time of its export. */
const dataOf = async (player) => ({ ...JSON.parse(await exportText(player)), exportedAt: '' });

test('a file carries everything to another profile, even after an editor has saved it', async () => {
  const veteran = await newVeteran();
  const { name, text } = await exportFile(veteran.player);
  expect(name).toMatch(/^lianliankan-\d{4}-\d\d-\d\d\.json$/);

  const player = await newPlayer('#/settings');
  const indented = JSON.stringify(JSON.parse(text), null, 4).replaceAll('\n', '\r\n');
  await chooseFile(player, Buffer.from(`\uFEFF${indented}`, 'utf16le'));
  await acceptFindings(player);
  await expectAllOf(veteran, player);
});

test('text carries everything too, but only once the findings are accepted', async () => {
  const veteran = await newVeteran();
  const text = await exportText(veteran.player);
  const player = await newPlayer('#/settings');
  const before = await dataOf(player);
  await pasteBackup(player, text);
  await player.sees('Backup found');
  await player.press('Cancel');
  expect(await dataOf(player)).toEqual(before);

  await pasteBackup(player, text);
  await acceptFindings(player);
  await player.sees('added to your records: 1. Unfinished games brought in: Custom board.');

  const older = JSON.stringify({ ...before, exportedAt: '2001-02-03T12:00:00Z' });
  await pasteBackup(player, `${text}\n> ${older}`);
  await player.sees(/Which backup\? .* 1 finished, 1 unfinished .*2001.* 0 finished, 0 unfinished/);
  await player.press((await player.look('buttons')).find((name) => name.includes('1 finished')));
  await acceptFindings(player);
  await player.sees('added to your records: 0. Already here, or finished since: Custom board.');
  await expectAllOf(veteran, player);
});

test('a wrong, cut, newer, damaged or oversized file is refused in view, and changes nothing', async () => {
  const { player } = await newVeteran();
  const before = await dataOf(player);
  const text = await exportText(player);
  const refusals = [
    ['{"name":"a shopping list"}', 'This is not a Lianliankan backup.'],
    [text.slice(0, -40), 'This backup is cut short.'],
    [text.replace('"version":2', '"version":3'), 'This backup is from a newer version.'],
    [text.replace('ABBA', 'ABBB'), 'This backup is damaged.'],
    [text.padEnd(5_000_001), 'This is too large: a backup is at most 5 MB.'],
    ['', 'This is empty.'],
  ];
  for (const [contents, refusal] of refusals) {
    await chooseFile(player, contents);
    await player.sees(refusal);
    const lines = await player.look('find', '[role=status]');
    const { name, y, height } = lines.find((line) => line.name.startsWith(refusal));
    expect(name).toContain('Nothing was changed.');
    expect(y + height / 2).toBeLessThanOrEqual(player.page.viewport().height);
  }
  await pasteBackup(player, 'hello');
  await player.sees('This is not a Lianliankan backup.');
  await pasteBackup(player, `${player.site.url}#/challenge/2-4-AAAA00000000`);
  await player.sees('This is a challenge link, not a backup.');
  await player.reload();
  expect(await dataOf(player)).toEqual(before);
});

test('an import keeps the better record, and asks before it replaces an unfinished game', async () => {
  const veteran = await newVeteran();
  const text = await exportText(veteran.player);
  const ownBoard = '#/board/still/AABBCCDD';
  const player = await newPlayer(ownBoard);
  await player.clearBoard();
  await player.sees('Start again');
  const best = await player.score();
  expect(best).toBeGreaterThan(veteran.best);
  await player.press('Start again');
  await player.seesNo('Start again');
  await player.playPairs(1);
  const labels = await player.labels();

  const importAnswering = async (answer) => {
    await player.go('#/settings');
    await pasteBackup(player, text);
    await acceptFindings(player);
    await player.sees(
      /Replace unfinished games\? .* Custom board ?Here: 3 pairs left .*In the backup: 3 pairs left/,
    );
    await player.press(answer);
    await player.sees('The backup was imported.');
  };
  await importAnswering('Keep mine');
  await expectGame(player, ownBoard, labels);
  await importAnswering('Replace them');
  await expectGame(player, UNFINISHED, veteran.labels);
  await player.go('#/records');
  await player.sees(`Best ${best} `);
});

test('a backup with a game of a later release imports the rest, and names what it left', async () => {
  const veteran = await newVeteran();
  const backup = JSON.parse(await exportText(veteran.player));
  backup.games.push({ ...backup.games[0], mode: '<u>chess' });
  const player = await newPlayer('#/settings');
  await pasteBackup(player, JSON.stringify(backup));
  await player.sees(/Backup found .*need a newer version are left out: <u>chess\./);
  await acceptFindings(player);
  await player.sees(/The backup was imported\. .*left out: <u>chess\./);
  await expectAllOf(veteran, player);
});

test('an import that overfills My boards says so, and pushes out none of those here', async () => {
  const shelfOf = (ids) => ({
    ...NO_MADE_BOARDS,
    boards: ids.map((id) => ({ id: `b${id}`, changedAt: id + 1, draft: emptyDraft(id) })),
  });
  const ours = shelfOf(range(MAX_MADE_BOARDS - 1));
  const player = await returningPlayer('#/settings', { 'made-boards': ours });
  const text = JSON.stringify({
    ...JSON.parse(await exportText(player)),
    made: shelfOf([600, 601]),
  });
  await pasteBackup(player, text);
  await player.sees('Backup found');
  await player.press('Import');
  await player.sees(/Not all of the backup could be saved.* My boards holds 500, and is full/);

  await player.reload();
  const { made } = JSON.parse(await exportText(player));
  const idsOf = ({ boards }) => boards.map(({ id }) => id).sort();
  expect(idsOf(made)).toEqual([...idsOf(ours), 'b600'].sort());
});

test('a file goes to the share sheet where there is one, and a failure leads to the text', async () => {
  const prepare = () => {
    const outcomes = ['AbortError', 'NotAllowedError'];
    globalThis.shared = [];
    navigator.canShare = ({ files }) => files.every(({ name }) => name.endsWith('.txt'));
    navigator.share = async ({ files: [file] }) => {
      globalThis.shared.push(await file.text());
      if (outcomes.length > 0) throw new DOMException('', outcomes.shift());
    };
  };
  const player = await newPlayer('#/settings', { prepare });
  const shared = () => player.page.evaluate('shared');
  await player.press('Export file');
  await expect.poll(shared).toHaveLength(1);
  expect(await player.text()).not.toContain('could not be shared');

  await player.press('Export file');
  await player.sees('The file could not be shared.');
  const text = await offeredText(player);
  await player.press('Try again');
  await player.seesNo('could not be shared');
  expect((await shared()).slice(1)).toEqual([text, text]);
});

test('an export says so when a game’s code cannot be fetched', async () => {
  const site = Object.assign(await newSite(), { missing: /\/snake-/ });
  const player = await newPlayer('#/settings', { site });
  await player.press('Export text');
  await player.sees('That did not work. Try again.');
});

test('erasing asks first, and then leaves what a new player has', async () => {
  const { player } = await newVeteran();
  const before = await dataOf(player);
  await player.press('Erase all data');
  await player.sees('Erase all data?');
  await player.press('Cancel');
  expect(await dataOf(player)).toEqual(before);

  await player.press('Erase all data');
  await player.press('Erase everything');
  await player.sees('All data was erased.');
  await player.reload();
  expect(await dataOf(player)).toEqual(await dataOf(await newPlayer('#/settings')));
});

import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from './player';

function newFolder({ page }) {
  const folder = mkdtempSync(join(tmpdir(), 'lianliankan-files-'));
  page.once('close', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Presses a button, and answers with the file that it saves. */
export async function savedBy(player, button) {
  const downloadPath = newFolder(player);
  const browserContextId = player.page.browserContext().id;
  await player.cdp.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    browserContextId,
    downloadPath,
    eventsEnabled: true,
  });
  // An empty file holds the name until the download ends, so only the browser can say when to read.
  let state;
  const follow = (progress) => (state = progress.state);
  player.cdp.on('Browser.downloadProgress', follow);
  await player.press(button);
  await until(
    () => state === 'completed',
    () => `the file of "${button}", which is ${state ?? 'not begun'}`,
  );
  player.cdp.off('Browser.downloadProgress', follow);
  const [name] = readdirSync(downloadPath);
  return { name, bytes: readFileSync(join(downloadPath, name)) };
}

/** Presses a button, and picks these files, by name, in the picker that it opens. */
export async function chooseFiles(player, button, files) {
  const folder = newFolder(player);
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  const [chooser] = await Promise.all([player.page.waitForFileChooser(), player.press(button)]);
  await chooser.accept(Object.keys(files).map((name) => join(folder, name)));
}

import { strFromU8, unzipSync } from 'fflate';
import { chooseFiles, savedBy } from './files';
import { until } from './player';

/** Picks files on the photos screen, and waits until it has this many tiles and is at rest. */
export async function addPhotos(player, files, tiles = Object.keys(files).length) {
  await chooseFiles(player, 'Add photos', files);
  const isDone = async () =>
    (await tileNames(player)).length === tiles &&
    !(await player.look('find', '[role=progressbar]'))[0];
  await until(isDone, () => player.text(), 60_000);
}

export const tileNames = async (player) =>
  (await player.look('find', '.tiles > [aria-pressed]')).map(({ name }) => name);

/** The file that the photos screen sends, and each tile in it with its photo's bytes. */
export async function sentSet(player) {
  const file = await savedBy(player, 'Send as a file');
  const files = unzipSync(file.bytes);
  const { tiles } = JSON.parse(strFromU8(files['photos.json']));
  return { ...file, tiles: tiles.map((tile) => ({ ...tile, bytes: files[`${tile.photo}.jpg`] })) };
}

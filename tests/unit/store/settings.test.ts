import { describe, expect, it } from 'vitest';
import { memory } from '../../../src/modes/memory/rules';
import { collectBackup } from '../../../src/store/backup';
import { FIRST_SETTINGS } from '../../../src/store/formats/settings';
import { DEFAULT_SETTINGS } from '../../../src/store/settings';
import { MemoryStorage, awaited, openTab, pass, useFakeTime } from '../../support/device';

useFakeTime();

const openWith = (settings) => openTab(new MemoryStorage([['settings', settings]]));

describe('settings from a later release', () => {
  const later = {
    ...FIRST_SETTINGS,
    language: 'tlh',
    pictures: 'planets',
    theme: 'dark',
    volume: { music: 0.5 },
    options: { chess: { side: 'white' }, memory: { size: '9x9', strict: true, jokers: 2 } },
  };

  it('fall back only for the values that are unknown here', async () => {
    const store = await openWith(later);
    expect(store.settings).toEqual({ ...DEFAULT_SETTINGS, theme: 'dark', options: later.options });
    expect(await store.createSetup(memory, '')).toMatchObject({ width: 3, strict: true });
    expect(store.incident).toBeUndefined();
  });

  it('keep unknown fields and values through a change, and in a backup', async () => {
    const store = await openWith(later);
    store.changeSettings({ sound: false });
    store.rememberOptions('memory', { strict: false });
    await pass();
    const options = { ...later.options, memory: { size: '9x9', strict: false, jokers: 2 } };
    const expected = { ...later, sound: false, options };
    expect(store.platform.storage.data.get('settings')).toEqual(expected);
    expect((await awaited(collectBackup(store, []))).settings).toEqual(expected);
  });
});

it('gives a setting that was not there yet its default', async () => {
  const { settings } = await openWith({ version: 2, sound: false });
  expect(settings).toEqual({ ...DEFAULT_SETTINGS, sound: false });
});

import { describe, expect, it } from 'vitest';
import { snake } from '../../../src/modes/snake/rules';
import { deviceClock } from '../../../src/platform/clock';
import { awaited, enter, openTab, pass, reloaded, useFakeTime } from '../../support/device';
import { snakeTable, tourField } from '../../support/play';

useFakeTime();

describe('Snake on the clock', () => {
  it('holds the clock until the first direction, with no countdown', async () => {
    const match = await enter(await openTab(), snake);
    expect(match.countdown).toBe(0);
    await pass(5000);
    expect(match.position.run.elapsed).toBe(0);
    match.play('up');
    await pass(350);
    expect(match.state.steps).toBe(3);
  });

  it.each([30, 60, 144])('takes five steps in 550 ms on a display of %d Hz', async (hertz) => {
    let now = 0;
    const match = await enter(
      await openTab(undefined, { clock: { ...deviceClock, now: () => now } }),
      snake,
    );
    match.play('up');
    for (; now < 550; now += 1000 / hertz) match.tick();
    expect(match.state.steps).toBe(5);
  });

  it.each([100, 1000, 60_000])('stands still through a stall of %d ms', async (stallMs) => {
    let stalled = 0;
    const store = await openTab(undefined, {
      clock: { ...deviceClock, now: () => performance.now() + stalled },
    });
    const match = await enter(store, snake);
    match.play('up');
    await pass(950);
    // The ninth step reaches the top row, and a tenth would kill.
    expect(match.state.steps).toBe(9);
    stalled = stallMs;
    expect(match.play('left')).toBe(true);
    await pass(100);
    expect(match.state).toMatchObject({ steps: 10, heading: 'left', crashed: false });
  });

  it('counts down three seconds before an interrupted game moves again', async () => {
    const store = await openTab();
    const match = await enter(store, snake);
    match.play('up');
    await pass(250);
    store.platform.presence.left.emit();
    await pass(10_000);

    match.resume();
    for (const second of [3, 2, 1]) {
      expect([match.countdown, match.state.steps]).toEqual([second, 2]);
      await pass(1000);
    }
    await pass(100);
    expect([match.countdown, match.state.steps]).toEqual([0, 3]);
  });

  it('stays still when it is paused during the countdown', async () => {
    const match = await enter(await openTab(), snake);
    match.play('up');
    match.pause();
    match.resume();
    await pass(1500);
    match.pause();
    await pass(10_000);
    expect([match.countdown, match.state.steps]).toEqual([0, 0]);
  });

  it('restarts on the same field with other apples, and waits again', async () => {
    const match = await enter(await openTab(), snake);
    const { setup } = match;
    match.play('up');
    await pass(250);
    match.restart();
    await pass(5000);
    expect(match.setup.field).toEqual(setup.field);
    expect(match.setup.seed).not.toBe(setup.seed);
    expect(match.position.run).toMatchObject({ moves: [], elapsed: 0 });
  });

  it('saves and restores half an hour of play', async () => {
    const { position } = tourField(snakeTable({ size: '18x26' }), 30 * 60_000);
    expect(position).toMatchObject({ status: 'playing', state: { steps: 18_000 } });
    const store = await openTab();
    const slot = await awaited(store.savedGames.open(snake, ''));
    await awaited(slot.save('long', position));

    const { data } = store.platform.storage;
    expect((await reloaded(data, snake)).slot.game.position).toEqual(position);
    // Turns are stored and steps are not, which keeps each save small.
    expect(JSON.stringify(data.get('game:snake')).length).toBeLessThan(50_000);
  });
});

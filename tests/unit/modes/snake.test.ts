import { describe, expect, it } from 'vitest';
import { snake } from '../../../src/modes/snake/rules';
import { awaited, enter, openTab, pass, reloaded, useFakeTime } from '../../support/device';
import { snakeTable, tourField } from '../../support/play';

useFakeTime();

describe('Snake on the clock', () => {
  it('holds the clock until the first direction, with no countdown', async () => {
    const session = await enter(await openTab(), snake);
    expect(session.leadIn).toBe(0);
    await pass(5000);
    expect(session.position.run.elapsed).toBe(0);
    session.play('up');
    await pass(350);
    expect(session.state.steps).toBe(3);
  });

  it.each([30, 60, 144])('takes five steps in 550 ms on a display of %d Hz', async (hertz) => {
    let now = 0;
    const session = await enter(await openTab(undefined, { now: () => now }), snake);
    session.play('up');
    for (; now < 550; now += 1000 / hertz) session.tick();
    expect(session.state.steps).toBe(5);
  });

  it.each([100, 1000, 60_000])('stands still through a stall of %d ms', async (stallMs) => {
    let stalled = 0;
    const store = await openTab(undefined, { now: () => performance.now() + stalled });
    const session = await enter(store, snake);
    session.play('up');
    await pass(950);
    // The ninth step reaches the top row, and a tenth would kill.
    expect(session.state.steps).toBe(9);
    stalled = stallMs;
    expect(session.play('left')).toBe(true);
    await pass(100);
    expect(session.state).toMatchObject({ steps: 10, heading: 'left', crashed: false });
  });

  it('counts down three seconds before an interrupted game moves again', async () => {
    const store = await openTab();
    const session = await enter(store, snake);
    session.play('up');
    await pass(250);
    store.platform.presence.left.emit();
    await pass(10_000);

    session.resume();
    for (const second of [3, 2, 1]) {
      expect([session.leadIn, session.state.steps]).toEqual([second, 2]);
      await pass(1000);
    }
    await pass(100);
    expect([session.leadIn, session.state.steps]).toEqual([0, 3]);
  });

  it('stays still when it is paused during the countdown', async () => {
    const session = await enter(await openTab(), snake);
    session.play('up');
    session.pause();
    session.resume();
    await pass(1500);
    session.pause();
    await pass(10_000);
    expect([session.leadIn, session.state.steps]).toEqual([0, 0]);
  });

  it('restarts on the same field with other apples, and waits again', async () => {
    const session = await enter(await openTab(), snake);
    const { setup } = session;
    session.play('up');
    await pass(250);
    session.restart();
    await pass(5000);
    expect(session.setup.field).toEqual(setup.field);
    expect(session.setup.seed).not.toBe(setup.seed);
    expect(session.position.run).toMatchObject({ moves: [], elapsed: 0 });
  });

  it('saves and restores half an hour of play', async () => {
    const { position } = tourField(snakeTable({ size: '18x26' }), 30 * 60_000);
    expect(position).toMatchObject({ status: 'playing', state: { steps: 18_000 } });
    const store = await openTab();
    const slot = await awaited(store.shelf.open(snake, ''));
    await awaited(slot.save('long', position));

    const { data } = store.platform.storage;
    expect((await reloaded(data, snake)).slot.game.position).toEqual(position);
    // Turns are stored and steps are not, which keeps each save small.
    expect(JSON.stringify(data.get('game:snake')).length).toBeLessThan(50_000);
  });
});

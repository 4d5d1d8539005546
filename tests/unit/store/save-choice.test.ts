import fc from 'fast-check';
import { expect, it } from 'vitest';
import { chooseSave, stampsOf } from '../../../src/store/save-choice';

const id = fc.constantFrom('first', 'second');
const elapsed = fc.nat(3);
const stamp = fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.nat(12)).map((parts) => parts.join('.'));
const ourSave = fc.record({
  id,
  stamp,
  elapsed,
  follows: fc.array(stamp, { maxLength: 2 }),
  storedId: fc.option(id, { nil: undefined }),
});
const theirSave = fc.record({ id, stamp, elapsed, isOver: fc.boolean() });

const forAnySaves = (check) => fc.assert(fc.property(ourSave, theirSave, check), { numRuns: 1000 });

it('takes up any save into an empty slot', () => {
  forAnySaves((_, theirs) => chooseSave(undefined, theirs) === 'theirs');
});

it('replaces a stranger’s save only if that is finished and ours is a new game', () => {
  forAnySaves((ours, theirs) => {
    const isNew = ![theirs.id, ours.storedId].includes(ours.id);
    const choice = chooseSave(ours, { ...theirs, stamp: 'stranger.1' });
    expect(choice).toBe(theirs.isOver && isNew ? 'ours' : 'theirs');
  });
});

it('keeps the longer time of one save', () => {
  forAnySaves((ours, theirs) => {
    const choice = chooseSave(ours, { ...theirs, id: ours.id, stamp: ours.stamp });
    expect(choice).toBe(theirs.elapsed > ours.elapsed ? 'theirs' : 'ours');
  });
});

it('lets a move outrank any time on the save that it follows', () => {
  forAnySaves((ours, theirs) => {
    expect(chooseSave({ ...ours, stamp: 'us.1', follows: [theirs.stamp] }, theirs)).toBe('ours');
  });
});

it('replaces an unfinished save only with one that has all its moves, however tabs take turns', () => {
  const step = fc.record({ tab: fc.nat(2), action: fc.constantFrom('move', 'sync', 'reload') });
  const property = (steps) => {
    let pages = 0;
    // A save's `moves` are the stamps that led to it, which `chooseSave` is never shown.
    let stored = { id: 'game', stamp: 'start.1', elapsed: 0, isOver: false, moves: [] };
    const tabs = [0, 1, 2].map(() => ({ nextStamp: stampsOf(`page${++pages}`) }));
    const takeUp = () => ({ ...stored, follows: [stored.stamp], storedId: stored.id });
    for (const { tab: index, action } of steps) {
      const tab = tabs[index];
      const save = (tab.save ??= takeUp());
      if (action === 'move') {
        const next = tab.nextStamp();
        tab.save = { ...save, stamp: next, moves: [...save.moves, next] };
      } else if (action === 'reload') {
        tab.nextStamp = stampsOf(`page${++pages}`);
        tab.save = { ...save, follows: [...save.follows, save.stamp] };
      } else {
        const hasAll = stored.moves.every((move) => save.moves.includes(move));
        expect(chooseSave(save, stored)).toBe(hasAll ? 'ours' : 'theirs');
        if (hasAll) stored = save;
        else tab.save = takeUp();
      }
    }
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 80, size: 'max' }), property), {
    numRuns: 500,
  });
});

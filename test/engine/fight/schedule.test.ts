import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Schedule } from '#src/engine/fight/schedule.js';
import { Memory } from '#src/engine/state/memory.js';

const create = (snap?) => Memory.fit((memory) => new Schedule(memory, 8, snap));

it('always names the earliest entry, and of those the highest in order', () => {
  const step = fc.record({
    other: fc.integer({ min: 2, max: 8 }),
    time: fc.constantFrom(0, 0.5, 1, 1, 2),
    cancels: fc.boolean(),
  });
  const property = fc.property(
    fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 8], { minLength: 9 }),
    fc.array(step, { maxLength: 80, size: 'max' }),
    (orders, steps) => {
      const schedule = create();
      const due = new Map([[1, 0]]);
      schedule.book(1, 0, orders[1]);
      for (const { other, time, cancels } of steps) {
        const [[expected, now]] = [...due].sort(([a, aTime], [b, bTime]) => aTime - bTime || orders[b] - orders[a]);
        expect([schedule.next(), schedule.now]).toEqual([expected, now]);
        if (cancels) {
          expect(schedule.cancel(other)).toBe(due.delete(other));
        } else if (!due.has(other)) {
          schedule.book(other, time, orders[other]);
          due.set(other, now + time);
        }
        schedule.postpone(expected, time);
        if (due.has(expected)) due.set(expected, due.get(expected) + time);
      }
    },
  );
  fc.assert(property);
});

it('adds three thirds up to a whole turn, however late in the fight', () => {
  const schedule = create();
  schedule.book(1, 0, 0);
  for (let third = 0; third < 3000; third++) schedule.postpone(1, 1 / 3);
  expect(schedule.dueOf(1)).toBe(1000);
});

it("snaps a time just above a whole number, within the game's tolerance", () => {
  const schedule = create(0.001);
  schedule.book(1, 2.0009, 0);
  schedule.book(2, 2.0011, 0);
  expect([schedule.dueOf(1), schedule.dueOf(2)]).toEqual([2, 2.0011]);
});

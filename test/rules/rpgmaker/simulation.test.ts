// An RPG Maker battle as the runner and the commands see it.
import { expect, it } from 'vitest';
import { loadSimulation, shapeOf } from '#src/simulation/load.js';
import { battle, sampleBattle, skill } from '../../support/rpgmaker.js';

const TUNABLE =
  /^(params|level|value[12]?|rating|speed|successRate|tpGain|variance|[mt]pCost|m..Turns|chanceByDamage)$/;
const definition = await sampleBattle({ troop: 2 });
const simulation = await loadSimulation(definition);
const play = (on, played, definitionId, from = 0, to = 40) =>
  on.play({ definition: played, definitionId, seed: 1, from, to });

it('plays other numbers on the same module, as a new one would', async () => {
  const raise = (key, value) =>
    !TUNABLE.test(key) ? value : Array.isArray(value) ? value.map((one) => one + 3) : value + 1;
  const other = { ...definition, rpgmaker: JSON.parse(JSON.stringify(definition.rpgmaker), raise) };
  const retuned = await loadSimulation(definition);
  const before = await play(retuned, definition, 0);
  expect(shapeOf(other)).toBe(shapeOf(definition));
  const after = await play(retuned, other, 1);
  expect(after).not.toEqual(before);
  expect(after).toEqual(await play(await loadSimulation(other), other, 0));
});

it("gives an item's scope a shape of its own", () => {
  const withScope = (scope) => shapeOf(battle({ items: [skill(1, { scope, count: 1, consumable: true })] }));
  expect(withScope(1)).not.toBe(withScope(2));
});

it('plays a fight alike whatever came before it', async () => {
  await play(simulation, definition, 0);
  expect(await play(simulation, definition, 0, 7, 20)).toEqual(
    await play(await loadSimulation(definition), definition, 0, 7, 20),
  );
});

it('replays the very fight that was counted', async () => {
  const { match } = simulation.compiled;
  const { turns, hpLost, log, error } = await simulation.replay(1, 5, false);
  match.play(1, 5);
  const taken = simulation.entries
    .filter(({ section }) => section === 'source')
    .map(({ slot }) => match.fight.ledger[slot]);
  expect([error, log.length - 1, hpLost]).toEqual([undefined, turns, taken.reduce((total, one) => total + one)]);
  expect(log[0].creatures.map(({ name }) => name).slice(3)).toEqual(['Oriel', 'Mud Crab 1', 'Siren', 'Mud Crab 2']);
});

it('goes on alike from a saved position', () => {
  const { match } = simulation.compiled;
  const playOut = () => {
    while (match.playTurn());
    match.finish();
    return [...match.fight.ledger];
  };
  match.reset(1, 3);
  match.playTurn();
  const saved = match.fight.save();
  const first = playOut();
  match.play(1, 4);
  match.fight.restore(saved);
  expect(playOut()).toEqual(first);
});

it('gives starting stats, sampled attacks and a vocabulary', async () => {
  const small = await loadSimulation(
    battle({ party: [{ def: 4 }], enemies: [{ atk: 5000 }], skills: [skill(1, { formula: 'a.atk - b.def' })] }),
  );
  expect(small.startingStats()).toMatchObject({ a: { hp: [100, 100], def: [4, 4] }, x: { atk: [999, 999] } });
  expect(small.sampleAttacks(1, 20)).toEqual([{ creature: 'x', hitsByDamage: new Map([[995, 20]]) }]);
  const { actions, words } = simulation.vocabulary();
  expect(actions.map(({ name }) => name)).toEqual(expect.arrayContaining(['attack', 'guard', 'Mend']));
  expect(words.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['target.hpPct', 'status.venom', 'ready.wideSweep']),
  );
});

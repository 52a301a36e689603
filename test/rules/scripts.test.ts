// Every hook and name that docs/scripts.md shows for YAML games. A hook reports what it sees through `say`.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { THREAT, Tick } from 'bossrush/script/plain';
import { afterAll, describe, expect, it } from 'vitest';
import { duel, measure } from '../support/figures.js';

const CORRIDOR = { map: ['########', '#@....B#', '########'] };
const IMP = { hp: 5, damage: 1 };

// Each new script file is first tried in a process of its own. So all tests share two files, which take their hooks from here.
const folder = mkdtempSync(join(tmpdir(), 'bossrush-'));
const [bossScript, impScript] = ['boss', 'imp'].map((name) => {
  const declarations = `{
    params: { power: field.whole('a number', { fallback: 3 }), bite: field.roll('a roll', 'uniform', 7) },
    state: { n: 0, isSet: false },
    counts: ['events'],
    sources: ['thorns'],
    layers: [THREAT],
    minions: ${name === 'boss' ? "['imp']" : '[]'},
  }`;
  const file = join(folder, `${name}.js`);
  writeFileSync(
    file,
    `import { defineScript, field, THREAT } from 'bossrush/script/plain';
    export default defineScript(${declarations}, globalThis.hooksUnderTest?.${name} ?? {});`,
  );
  return file;
});

afterAll(() => {
  delete globalThis.hooksUnderTest;
  rmSync(folder, { recursive: true });
});

const said = [];
const say = (...values) => void said.push(values.join(' '));

/** Plays one fight with the boss's hooks and the imps'. Returns what was said, and the fight's figures. */
async function play(hooks, { boss = {}, imp = {}, impHooks = {}, ...parts } = {}) {
  globalThis.hooksUnderTest = { boss: hooks, imp: impHooks };
  said.length = 0;
  const minions = { imp: { ...IMP, ...imp, script: impScript } };
  const figures = await measure(duel({ ...parts, boss: { ...boss, minions, script: bossScript } }), 1);
  // A short run plays each fight a second time, to test the script.
  const heard = said.slice(0, said.length / 2);
  return { heard, ...Object.fromEntries(Object.entries(figures).map(([name, [mean]]) => [name, mean])) };
}

const BOMB = {
  priority: 0,
  limit: 2,
  tick(fight, boss, bomb) {
    say('tick', fight.now, bomb.value);
    if (fight.hero.cell === bomb.cell) fight.damage(fight.hero, 10, boss.sources.thorns);
    return bomb.value-- > 0 ? 0.5 : Tick.Last;
  },
};
const RETURN = { priority: 0, limit: 1, tick: (fight, boss, { cell }) => fight.reenter(boss, cell) ?? Tick.Last };

describe('the hooks', () => {
  it('come in order around a blow each way', async () => {
    const hooks = {
      onSpawn: (_fight, self) => say('spawn', self.name, self.hp, self.maxHp),
      upkeep: (fight) => say('upkeep', fight.now),
      act: () => say('act'),
      canAttack: (_fight, _self, target) => say('canAttack', target.name),
      attack: (fight, _self, target) => say('attack', target === fight.hero),
      onHit: (_fight, _self, victim) => say('onHit', victim.hp),
      adjustDamage(_fight, _self, amount, by) {
        say('adjust', amount, by.name);
        return amount - 2;
      },
      onDamaged: (fight, self, lost, by) => say('damaged', lost, self.hp, by === fight.hero),
    };
    expect(await play(hooks, { boss: { damage: 4 }, hero: { damage: 9 } })).toMatchObject({
      heard: [
        'spawn Boss 1000 1000',
        'adjust 9 Hero',
        'damaged 7 993 true',
        'upkeep 0',
        'act',
        'canAttack Hero',
        'attack true',
        'onHit 1000',
      ],
      hpLost: 4,
    });
  });

  it('call upkeep on a turn that is lost, and act on no such turn', async () => {
    const { heard } = await play(
      { upkeep: () => say('upkeep'), act: () => say('act') },
      { hero: { inflicts: 'stun' } },
    );
    expect(heard).toEqual(['upkeep']);
  });

  it('let act take the whole action, in the time that it returns', async () => {
    const result = await play(
      {
        act(fight) {
          say(fight.now);
          return 0.75;
        },
      },
      {
        boss: { damage: 1, speed: 0.5 },
        maxTurns: 4,
      },
    );
    expect([result.heard, result.hpLost]).toEqual([['0', '1.5', '3'], undefined]);
  });

  it('let canAttack and attack replace reach and the blow', async () => {
    const hooks = {
      canAttack: () => true,
      attack(fight, self, target) {
        fight.damage(target, self.range, self.sources.thorns);
        return 2;
      },
    };
    const parts = { arena: CORRIDOR, policy: { rules: ['wait'] }, hero: { armor: 99 }, maxTurns: 4 };
    expect(await play(hooks, parts)).toMatchObject({ 'source thorns': 10, hpLost: 10 });
  });

  it('let move replace a step, or leave it to the game', async () => {
    const hooks = {
      move(fight, self, goal) {
        say(goal === fight.hero.cell, self.range);
        if (self.range === 5) return 2 * fight.step(self, self.cell - 1);
        if (self.range === 3) {
          fight.relocate(self, goal + 1);
          return 1;
        }
      },
    };
    const parts = { arena: CORRIDOR, policy: { rules: ['wait'] }, boss: { damage: 1 }, maxTurns: 6 };
    expect(await play(hooks, parts)).toMatchObject({ heard: ['true 5', 'true 4', 'true 3'], hpLost: 2 });
  });

  it('let isInvulnerable stop damage and statuses', async () => {
    const hooks = {
      isInvulnerable: (fight) => fight.now < 2,
      upkeep: (fight, self) => say(fight.isVulnerable(self), self.hp),
    };
    const { heard } = await play(hooks, { hero: { damage: 10, inflicts: 'poison' }, maxTurns: 4 });
    expect(heard).toEqual(['false 1000', 'false 1000', 'true 990', 'true 978']);
  });

  it("tell of a status's damage, which has no attacker", async () => {
    const hooks = {
      adjustDamage(_fight, _self, amount, by) {
        say(amount, by === null);
        return amount;
      },
    };
    expect((await play(hooks, { hero: { damage: 5, inflicts: 'poison' } })).heard).toEqual(['5 false', '2 true']);
  });
});

describe('a hook can', () => {
  it('strike, with its own damage or a given roll', async () => {
    const hooks = {
      act(fight, self) {
        say(fight.strike(self, fight.hero), fight.strike(self, fight.hero, self.params.bite, self.sources.thorns));
        say(fight.strike(fight.hero, self));
        return 1;
      },
    };
    const parts = { boss: { damage: 4, evasion: 5 }, hero: { armor: 1, accuracy: 0 } };
    expect(await play(hooks, parts)).toMatchObject({
      heard: ['true true', 'false'],
      'source bossAttack': 3,
      'source thorns': 6,
      'count bossHits': 2,
    });
  });

  it('heal, count, keep state, and read params and stats as phases and statuses leave them', async () => {
    const hooks = {
      upkeep(fight, self) {
        const gained = fight.heal(self, self.params.power, 'regrowth');
        fight.count(self.counts.events, gained);
        fight.count(self.counts.events);
        say(
          ++self.state.n,
          self.state.isSet,
          gained,
          self.stat('accuracy'),
          self.stat('speed'),
          fight.hero.stat('speed'),
        );
        self.state.isSet = true;
        fight.afflict(fight.hero, 'slow');
      },
    };
    const boss = { startHp: 990, phases: { fit: { when: 'hp > 990', power: 50, accuracy: 12 } } };
    expect(await play(hooks, { boss, maxTurns: 2 })).toMatchObject({
      heard: ['1 false 3 12 1 1', '2 true 7 12 1 0.5', '3 true 0 12 1 0.5'],
      'count events': 13,
    });
  });

  it('give a status for its own turns or for others', async () => {
    const hooks = {
      onSpawn(fight, self) {
        fight.afflict(fight.hero, 'poison', 5);
        fight.afflict(self, 'poison');
      },
    };
    expect(await play(hooks, { maxTurns: 9 })).toMatchObject({ 'source poison': 10, damageDealt: 6 });
  });

  it('set HP, max HP and a shield', async () => {
    const hooks = {
      onSpawn(_fight, self) {
        self.maxHp = 2000;
        self.hp = 1500;
        self.shield = 4;
      },
      upkeep: (_fight, self) => say(self.hp, self.maxHp, self.shield),
    };
    expect((await play(hooks, { hero: { damage: 3 }, maxTurns: 2 })).heard).toEqual(['1500 2000 1', '1498 2000 0']);
  });

  it("draw from its own dice and the fight's", async () => {
    const hooks = {
      upkeep(fight, self) {
        if (self.dice.chance(0.25)) fight.count(self.counts.events);
        if (fight.dice.chance(0.5)) fight.damage(fight.hero, 1, self.sources.thorns);
      },
    };
    const result = await play(hooks, { hero: { hp: 9999 }, maxTurns: 4000 });
    expect(result['count events'] / 4000).toBeCloseTo(0.25, 1.3);
    expect(result.hpLost / 4000).toBeCloseTo(0.5, 1.3);
  });

  it('threaten a cell, which a policy dodges', async () => {
    const hooks = {
      onSpawn(fight, self) {
        fight.effects.layer(THREAT).mark(fight.hero.cell, 1);
        say(fight.sees(self, fight.hero.cell));
      },
    };
    const policy = { rules: [{ use: 'dodge', when: 'threatened' }] };
    expect(await play(hooks, { policy, maxTurns: 3 })).toMatchObject({ heard: ['true'], 'count heroDodgeSteps': 1 });
  });

  it('start timers, up to their limit', async () => {
    const hooks = {
      timers: [BOMB],
      onSpawn(fight, self) {
        const { timers, hero } = fight;
        say(
          timers.start(BOMB, 1.25, hero.cell, 1) === null,
          timers.start(BOMB, 2.5, self.cell) === null,
          timers.start(BOMB, 1, 0) === null,
        );
      },
    };
    expect(await play(hooks, { maxTurns: 4 })).toMatchObject({
      heard: ['false false true', 'tick 1.25 1', 'tick 1.75 0', 'tick 2.5 0'],
      'source thorns': 20,
    });
  });
});

it('facts are words of policies, rules and phases', async () => {
  const hooks = {
    upkeep(_fight, self) {
      self.state.n++;
    },
    facts: {
      odd: { about: 'it is odd', holds: (_fight, self) => self.state.n % 2 === 1 },
      age: { about: 'its turns', count: (_fight, self) => self.state.n },
    },
  };
  const boss = {
    damage: 1,
    rules: [{ use: 'attack', when: 'odd' }],
    phases: { old: { when: 'age >= 3', damage: 10 } },
  };
  const policy = { rules: [{ use: 'attack', when: 'boss.odd or boss.age == 4' }] };
  expect(await play(hooks, { boss, policy, maxTurns: 5 })).toMatchObject({ hpLost: 21, 'count heroAttacks': 3 });
});

it('a phase follows a fact between two blows', async () => {
  const hooks = {
    onDamaged(_fight, self) {
      self.state.isSet = true;
    },
    facts: { hurt: { about: 'it was hit', holds: (_fight, self) => self.state.isSet } },
  };
  const boss = { phases: { shut: { when: 'hurt', invulnerable: true } } };
  expect(await play(hooks, { boss, hero: { damage: 1, attacks: 3 } })).toMatchObject({ damageDealt: 1 });
});

describe('minions', () => {
  const policy = { rules: [{ use: 'attack', target: 'minion' }] };
  const parts = { policy, hero: { damage: 5 }, maxTurns: 5 };

  it('spawn on a free cell, up to their limit, and act a turn later', async () => {
    const hooks = {
      onSpawn(fight, self) {
        const { hero, population } = fight;
        say(
          ...[hero.cell, hero.cell - 1, self.cell + 1].map(
            (cell) => fight.spawn(self.minions.imp, cell)?.serial ?? 'none',
          ),
        );
        say(
          population.monsters,
          population.countOf(self.minions.imp),
          population.monsterAt(1).name,
          population.occupantOf(hero.cell - 1).hp,
        );
      },
    };
    expect(await play(hooks, { imp: { limit: 1 }, maxTurns: 3 })).toMatchObject({
      heard: ['none 1 none', '2 1 imp 5'],
      'source imp': 2,
      'count summonsRefused': 1,
    });
  });

  it('tell their own script and the boss of their birth and death', async () => {
    const hooks = {
      onSpawn(fight, self) {
        fight.spawn(self.minions.imp, fight.hero.cell - 1);
      },
      onMinionDeath: (fight, _self, minion) => say('mourns', minion.name, fight.population.monsters),
    };
    const impHooks = {
      onSpawn: () => say('born'),
      survives: () => say('falls'),
      onDeath: (_fight, self) => say('dies', self.hp),
    };
    expect(await play(hooks, { ...parts, impHooks })).toMatchObject({
      heard: ['born', 'falls', 'dies 0', 'mourns imp 1'],
      'count killedImp': 1,
    });
  });

  const withdrawing = {
    survives(fight, self) {
      fight.withdraw(self);
      return true;
    },
    onDeath: (fight) => say('dies', fight.now),
  };
  /** The boss acts on the imp two turns after the hero has felled it. */
  const later = (deed) => {
    let imp = null;
    return {
      onSpawn(fight, self) {
        imp = fight.spawn(self.minions.imp, fight.hero.cell - 1);
      },
      upkeep(fight) {
        say(imp.isAway, fight.population.monsters);
        if (fight.now === 2) deed(fight, imp);
      },
    };
  };
  const slaying = later((fight, imp) => fight.slay(imp));

  it('survive by withdrawing, and act at once when they re-enter', async () => {
    const hooks = later((fight, imp) => {
      imp.hp = 8;
      fight.reenter(imp, fight.hero.cell - 1);
    });
    expect(await play(hooks, { ...parts, impHooks: withdrawing })).toMatchObject({
      heard: ['true 1', 'true 1', 'true 1', 'false 2', 'true 1'],
      'source imp': 2,
      damageDealt: 5 + 8,
    });
  });

  it('that survive at 0 HP without withdrawing lose their turns, and the fight goes on', async () => {
    const onSpawn = (fight, self) => void fight.spawn(self.minions.imp, fight.hero.cell - 1);
    const figures = await play({ onSpawn }, { ...parts, impHooks: { survives: () => true }, maxTurns: 4 });
    expect([figures.turns, figures['source imp']]).toEqual([4, undefined]);
  });

  it('cannot be slain twice', () =>
    expect(play(slaying, parts)).rejects.toThrow('only a minion that is still in the fight'));

  it('can be slain while they are away', async () => {
    expect(await play(slaying, { ...parts, impHooks: withdrawing, maxTurns: 4 })).toMatchObject({
      heard: ['true 1', 'true 1', 'true 1', 'dies 2', 'false 1'],
      'count killedImp': 1,
    });
  });
});

it('a boss can withdraw, and re-enter from a timer', async () => {
  const hooks = {
    timers: [RETURN],
    onDamaged(fight, self) {
      if (self.state.isSet) return;
      self.state.isSet = true;
      fight.timers.start(RETURN, 2.5, self.cell);
      fight.withdraw(self);
    },
  };
  const result = await play(hooks, {
    boss: { damage: 1 },
    hero: { damage: 1 },
    policy: { rules: ['attack'] },
    maxTurns: 5,
  });
  expect(result).toMatchObject({ hpLost: 3, damageDealt: 3 });
});

it.each([
  ['the game has no status "doom"', { upkeep: (fight) => fight.afflict(fight.hero, 'doom') }],
  ['the game has no number "luck"', { upkeep: (_fight, self) => self.stat('luck') }],
  ['whole numbers', { upkeep: (fight, self) => fight.damage(fight.hero, 1.5, self.sources.thorns) }],
  ['whole numbers', { upkeep: (fight, self) => fight.heal(self, -1, 'rot') }],
  ['without spending time', { act: () => 0 }],
  ['must give a time above 0', { act: () => Number.NaN }],
  ['must give a time above 0', { act: () => -2 }],
  ['must give a time above 0', { attack: () => Number.NaN }],
  ['only a minion', { upkeep: (fight, self) => fight.slay(self) }],
  ['only a monster that is still in the fight', { upkeep: (fight) => fight.withdraw(fight.hero) }],
  ['only a monster that has been withdrawn', { upkeep: (fight, self) => fight.reenter(self, self.cell + 1) }],
])('a script that goes wrong gets the error "%s"', async (message, hooks) => {
  await expect(play(hooks)).rejects.toThrow(message);
});

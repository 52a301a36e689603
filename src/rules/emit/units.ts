// Writes how units enter the fight, move and leave it.
import { Order } from '../../engine/fight/schedule.js';
import type { Role } from '../form/expr.js';
import { type KindForm, Lead } from '../form/form.js';
import { NO_UNIT } from '../play/state.js';
import { cureAll } from './statuses.js';
import { each, NOW, type Writer, when } from './writer.js';

/** The streams of a fight. A minion's depends on its kind and its serial number, and not on its slot. */
export const enum DiceStream {
  World,
  Policy,
  Hero,
  Boss,
  PerKind = 1 << 23,
}

/** Makes a slot a new unit of a kind. Its dice must be seeded first. Only what this fight can change is reset. */
export function create(writer: Writer, { self, hp, startHp, rules }: KindForm): string {
  const { form } = writer;
  const [unit, side] = [writer.unit(self), writer.sideOf(self)];

  const abilities = form.abilities.filter(({ user }) => user.kinds[0] === self.kinds[0]);
  return `kind[${unit}] = ${self.kinds[0]};
    hp[${unit}] = maxHp[${unit}] = ownMaxHp[${unit}] = ${writer.expr(hp, writer.diceOf(self))};
    ${startHp === undefined ? '' : `hp[${unit}] = ${writer.expr(startHp, '')};`}
    ${when(side.canHaveShield, `shield[${unit}] = 0;`)}
    ${when(side.canBeGuarded, `guardedUntil[${unit}] = -1;`)}
    ${when(form.hasGrid, `casts[${unit}] = away[${unit}] = 0;`)}
    ${when(form.hasGrid || rules.some(({ move }) => move.op === 'cycle'), `cycle[${unit}] = 0;`)}
    ${each(side.statuses, ({ id }) => `turnsLeft[${writer.statusAt(self, id)}] = stacks[${writer.statusAt(self, id)}] = 0;`)}
    ${each(abilities, ({ index }) => `readyAt[${writer.abilityAt(self, index)}] = uses[${writer.abilityAt(self, index)}] = 0;`)}
    ${when(form.scripting, `host.reset(${unit});`)}`;
}

/** Writes the function that adds a minion on a cell. It returns the slot, or −1 if the kind is at its limit. */
function spawnFunction(writer: Writer, minion: KindForm): string {
  const [kind] = minion.self.kinds;
  return `function spawn${kind}(at) {
    const u = state.takeSlot(${kind}, ${minion.limit ?? 'Infinity'});
    if (u < 0) return ${NO_UNIT};
    serial[u] = ++spawned[${kind}];
    dice[u].seed(hashes[0], hashes[1], ${kind * DiceStream.PerKind} + serial[u]);
    ${create(writer, minion)}
    due[u] = ${NOW} + ${writer.ticks('1')};
    order[u] = dice[u].below(${Order.Ranks});
    arena.put(u, at);
    state.enlist(u);
    queue.add(u);
    ledger[${minion.counts.spawned}]++;
    ${writer.log('arrive(u)')}
    ${writer.review()}
    ${when(writer.hasHook(minion.self, 'onSpawn'), 'host.onSpawn(u);')}
    return u;
  }`;
}

export function unitFunctions(writer: Writer): string {
  const { kinds, sides, hasGrid, scripting } = writer.form;
  const minions = kinds.slice(Lead.Count);
  const enemy: Role = sides[1].self;
  if (!hasGrid) return '';
  return `${each(minions, (minion) => spawnFunction(writer, minion))}
    function move(u, to) {
      ${writer.log('move(u, to)')}
      arena.lift(u);
      arena.put(u, to);
      ${writer.changed()}
    }
    function withdraw(u) {
      if (away[u] === 0) { arena.lift(u); state.strikeOff(u); ${writer.queue('remove(u)')} }
      away[u] = 1;
      due[u] = Infinity;
      ${cureAll(writer, enemy)}
    }
    function slay(u) {
      hp[u] = 0;
      ${writer.log("note(u, 'dies')")}
      withdraw(u);
      away[u] = 0;
      due[u] = ${NOW};
      switch (kind[u]) { ${each(minions, ({ self, counts }) => `case ${self.kinds[0]}: ledger[${counts.killed}]++; break;`)} }
      ${when(scripting, 'host.onDeath(u);')}
      ${writer.review()}
    }`;
}

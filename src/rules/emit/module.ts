// Writes a form as the source of one JavaScript module. The module is a function of its parts (play/machine.ts), and
// returns the functions of `FightCode`.
import { Blow } from '../../engine/dice/blow.js';
import { type Form, Lead } from '../form/form.js';
import { abilityFunctions } from './abilities.js';
import { EffectWriter } from './effects.js';
import { attackFunction, monsterFunctions } from './monsters.js';
import { policyFunctions } from './policy.js';
import { scriptCalls } from './script-calls.js';
import { statusFunctions } from './statuses.js';
import { advanceFunction, finishFunction, phaseFunctions, resetFunction } from './turn-loop.js';
import { unitFunctions } from './units.js';
import { each, Writer } from './writer.js';

export interface EmittedModule {
  readonly source: string;
  /** The number of keys that the blows' tables need. */
  readonly tableKeys: number;
  readonly abilitiesPerUnit: number;
}

export function emitModule(form: Form, isLogged: boolean): EmittedModule {
  const writer = new Writer(form, isLogged);
  const effects = new EffectWriter(writer);
  const { kinds, sides, scripting } = form;
  const monsters = kinds.slice(Lead.Boss);
  const sample = each(
    monsters,
    ({ self, attack }) =>
      `case ${self.kinds[0]}: { ${effects.blows.roll(attack.strike)} return hit === 1 ? damage : ${Blow.Miss}; }`,
  );
  const summon = each(monsters.slice(1), ({ self }) => `case ${self.kinds[0]}: return spawn${self.kinds[0]}(at);`);
  const source = `${effects.blows.functions()}
    ${each(sides, (side) => statusFunctions(writer, side))}
    ${unitFunctions(writer)}
    ${phaseFunctions(writer)}
    ${abilityFunctions(writer, effects)}
    ${each(kinds, (kind) => attackFunction(writer, effects, kind))}
    ${each(monsters, (monster) => monsterFunctions(writer, effects, monster))}
    ${policyFunctions(writer, effects)}
    ${resetFunction(writer)}
    ${advanceFunction(writer, effects)}
    ${finishFunction(writer)}
    return {
      reset, advance, act, finish,
      play(seed, index, room) {
        reset(seed, index, room);
        while (advance()) act(-1);
        return finish();
      },
      sampleBlow(u) { switch (kind[u]) { ${sample} } },
      summon(kind, at) { switch (kind) { ${summon} } },
      ${scripting === undefined ? '' : `calls: ${scriptCalls(writer, effects, scripting)},`}
    };`;
  return { source, tableKeys: effects.blows.keys, abilitiesPerUnit: writer.abilitiesPerUnit };
}

// Writes a form as the source of one JavaScript module. The module is a function of its parts (play/machine.ts), and
// returns the functions of `FightCode`.
import { Blow } from '../../engine/dice/blow.js';
import { Measure } from '../../model/measures.js';
import { type Form, Lead } from '../form/form.js';
import { abilityFunctions } from './abilities.js';
import { EffectWriter } from './effects.js';
import { keepInLocals, withOwnNames } from './locals.js';
import { monsterFunctions, monsterTurn } from './monsters.js';
import { endHeroTurn, heroAction, policyFunctions } from './policy.js';
import { scriptCalls } from './script-calls.js';
import { statusFunctions } from './statuses.js';
import { finishFunction, phaseFunctions, resetFunction, turnLoop } from './turn-loop.js';
import { unitFunctions } from './units.js';
import { each, Writer, when } from './writer.js';

/** The cells that the phase recorder reads while a fight is under way. */
const READ_BY_PHASES = `ledger[${Measure.Turns}] ledger[${Measure.HpLost}]`;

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
  const helpers = `${effects.blows.functions()}
    ${each(sides, (side) => statusFunctions(writer, side))}
    ${unitFunctions(writer)}
    ${phaseFunctions(writer)}
    ${abilityFunctions(writer, effects)}
    ${each(monsters, (monster) => monsterFunctions(writer, effects, monster))}
    ${each(monsters.slice(1), (minion) => `function turn${minion.self.kinds[0]}(u) { ${withOwnNames(monsterTurn(writer, effects, minion))} }`)}
    ${policyFunctions(writer, effects)}`;
  // A whole fight runs the same blocks as a fight that is played by choices, but in one function.
  const wholeFight = turnLoop(writer, effects, heroAction(writer, effects, false));
  const source = `${helpers}
    ${resetFunction(writer)}
    ${finishFunction(writer)}
    return {
      reset, finish,
      advance() { ${withOwnNames(turnLoop(writer, effects, 'return true;'))} return false; },
      act(choice) { ${withOwnNames(heroAction(writer, effects, true))} ${endHeroTurn(writer)} return true; },
      play(seed, index, room) {
        reset(seed, index, room);
        ${withOwnNames(form.hasGrid || isLogged ? wholeFight : keepInLocals(wholeFight, `${helpers} ${when(form.phases.conditions.length > 0, READ_BY_PHASES)}`))}
        return finish();
      },
      sampleBlow(u) { switch (kind[u]) { ${sample} } },
      summon(kind, at) { switch (kind) { ${summon} } },
      ${scripting === undefined ? '' : `calls: ${scriptCalls(writer, effects, scripting)},`}
    };`;
  return { source, tableKeys: effects.blows.keys, abilitiesPerUnit: writer.abilitiesPerUnit };
}

// Compiles a YAML game's formulas.
import { Blow } from '../../engine/dice/blow.js';
import { drawUniform, NO_ROLL, Roll } from '../../engine/dice/roll.js';
import { formulaCode, type RandomFunctions, type Variable } from '../../language/condition.js';
import type { ValueType } from '../../language/functions.js';
import { Program } from '../../language/program.js';
import { InputError, readOrStandIn } from '../../model/errors.js';
import type { SourceText } from '../../model/origin.js';
import type { Creature, StatLayout } from './creature.js';
import type { Settings } from './fields.js';

/** The inputs of a formula. No formula can trigger another, so one object serves the whole fight. */
export class AttackContext {
  attacker: Creature;
  defender: Creature;
  /** The roll behind `attacker.damage`: the attacker's own, or an ability's. */
  damage = NO_ROLL;
  accuracyFactor = 1;

  constructor(creature: Creature) {
    this.attacker = creature;
    this.defender = creature;
  }
}

export interface Formulas {
  /** Returns the damage, from 0 up and not yet rounded, or `Blow.Miss`. */
  blow(context: AttackContext, canMiss: boolean): number;
  /** Returns the HP that a potion restores. The context's `attacker` is the drinker. */
  potion: ((context: AttackContext) => number) | undefined;
}

type FormulaVariable = [name: string, variable: Variable<AttackContext>];

const RANDOM_FUNCTIONS: RandomFunctions<AttackContext> = {
  functions: {
    chance: {
      operands: 1,
      gives: 'boolean',
      run: (share: number, { attacker }: AttackContext) => attacker.dice.next() >= 1 - share,
    },
    random: { operands: 0, gives: 'number', run: ({ attacker }: AttackContext) => attacker.dice.next() },
    between: {
      operands: 2,
      gives: 'number',
      run: (least: number, most: number, { attacker }: AttackContext) =>
        drawUniform(attacker.dice, Math.ceil(least), Math.max(Math.ceil(least), Math.floor(most))),
    },
  },
  dice(spec) {
    const roll = new Roll(spec);
    return ({ attacker }) => roll.drawAtOnce(attacker.dice);
  },
};

function numberVariable(name: string, read: (context: AttackContext) => number): FormulaVariable {
  return [name, { type: 'number', about: '', read }];
}

/** Each mention of a roll draws it anew. */
function rollVariables(name: string, rollOf: (context: AttackContext) => Roll): FormulaVariable[] {
  return [
    numberVariable(name, (context) => rollOf(context).drawAtOnce(context.attacker.dice)),
    numberVariable(`${name}.min`, (context) => rollOf(context).min),
    numberVariable(`${name}.max`, (context) => rollOf(context).max),
  ];
}

function creatureVariables(
  { numbers, rolls, statuses }: StatLayout,
  prefix: string,
  who: (context: AttackContext) => Creature,
): FormulaVariable[] {
  return [
    numberVariable(`${prefix}hp`, (context) => who(context).hp),
    numberVariable(`${prefix}maxHp`, (context) => who(context).maxHp),
    numberVariable(`${prefix}hpPct`, (context) => (100 * who(context).hp) / who(context).maxHp),
    ...numbers.map((name, at) => numberVariable(prefix + name, (context) => who(context).numbers[at])),
    ...rollVariables(`${prefix}damage`, (context) => who(context).stats.damage),
    ...rolls.flatMap((name, at) => rollVariables(prefix + name, (context) => who(context).rolls[at])),
    ...statuses.map(
      (status): FormulaVariable => [
        `${prefix}status.${status.name}`,
        { type: 'boolean', about: '', read: (context) => who(context).has(status) },
      ],
    ),
  ];
}

export function compileFormulas(settings: Settings, layout: StatLayout): Formulas {
  const { attack, potion, params } = settings;
  const parameters = Object.keys(params).map((name) => numberVariable(name, () => params[name]));
  const accuracy = layout.numbers.indexOf('accuracy');
  const variables = new Map([
    ...parameters,
    ...creatureVariables(layout, 'attacker.', ({ attacker }) => attacker),
    ...creatureVariables(layout, 'defender.', ({ defender }) => defender),
    ...rollVariables('attacker.damage', ({ damage }) => damage),
    ...(accuracy < 0
      ? []
      : [
          numberVariable('attacker.accuracy', (context) => context.attacker.numbers[accuracy] * context.accuracyFactor),
        ]),
    // One of the two is the hero, whose own range is 0.
    numberVariable('distance', ({ attacker, defender }) => attacker.range + defender.range),
  ]);
  const drinker = new Map([...parameters, ...creatureVariables(layout, '', ({ attacker }) => attacker)]);
  return { blow: compileBlow(attack, variables), potion: potion.heals && compilePotion(potion.heals, drinker) };
}

function codeOf(
  source: SourceText,
  variables: Map<string, Variable<AttackContext>>,
  program: Program,
  wanted?: ValueType,
): [string, ValueType] {
  return readOrStandIn(
    () => formulaCode(source, variables, program, wanted, RANDOM_FUNCTIONS),
    ['0', wanted ?? 'number'],
  );
}

function compileBlow(attack: Settings['attack'], variables: Map<string, Variable<AttackContext>>): Formulas['blow'] {
  const program = new Program();
  const locals = new Float64Array(Object.keys(attack.let).length);
  const steps = Object.entries(attack.let).map(([name, source], at) => {
    const [code, type] = codeOf(source, variables, program);
    variables.set(
      name,
      type === 'number' ? numberVariable(name, () => locals[at])[1] : { type, about: '', read: () => locals[at] === 1 },
    );
    return `${program.bind(locals)}[${at}] = +${code};`;
  });
  return program.link(`function blow(target, canMiss) {
    ${steps.join('\n')}
    if (canMiss && !${codeOf(attack.hit, variables, program, 'boolean')[0]}) return ${Blow.Miss};
    return ${program.bind(checkerFor(attack.damage))}(${codeOf(attack.damage, variables, program, 'number')[0]});
  }`);
}

function compilePotion(heals: SourceText, variables: Map<string, Variable<AttackContext>>): Formulas['potion'] {
  const program = new Program();
  return program.link(
    `(target) => ${program.bind(checkerFor(heals))}(${codeOf(heals, variables, program, 'number')[0]})`,
  );
}

function checkerFor({ origin }: SourceText): (value: number) => number {
  return (value) => {
    if (!Number.isFinite(value)) throw new InputError(origin, 'this formula gave no number. It may have divided by 0.');
    return Math.max(0, value);
  };
}

// Compiles a YAML game's formulas.
import { Blow } from '../../engine/dice/blow.js';
import { drawUniform, NO_ROLL, Roll } from '../../engine/dice/roll.js';
import { formulaCode, type Luck, type Word } from '../../language/condition.js';
import type { ValueType } from '../../language/functions.js';
import { Program } from '../../language/program.js';
import { InputError, tolerate } from '../../model/errors.js';
import type { Phrase } from '../../model/origin.js';
import type { Creature, Sheet } from './creature.js';
import type { Settings } from './fields.js';

/** What a formula is worked out for. No formula calls out, so one serves the whole fight. */
export class Clash {
  attacker: Creature;
  defender: Creature;
  /** What `attacker.damage` rolls: its own, or an ability's. */
  damage = NO_ROLL;
  accuracyFactor = 1;

  constructor(creature: Creature) {
    this.attacker = creature;
    this.defender = creature;
  }
}

export interface Formulas {
  /** Gives the damage, from 0 up and not yet rounded, or `Blow.Miss`. */
  blow(clash: Clash, canMiss: boolean): number;
  /** The drinker is the attacker. */
  potion: ((clash: Clash) => number) | undefined;
}

type Entry = [name: string, word: Word<Clash>];

const LUCK: Luck<Clash> = {
  functions: {
    chance: {
      operands: 1,
      gives: 'boolean',
      run: (share: number, { attacker }: Clash) => attacker.dice.next() >= 1 - share,
    },
    random: { operands: 0, gives: 'number', run: ({ attacker }: Clash) => attacker.dice.next() },
    between: {
      operands: 2,
      gives: 'number',
      run: (least: number, most: number, { attacker }: Clash) =>
        drawUniform(attacker.dice, Math.ceil(least), Math.max(Math.ceil(least), Math.floor(most))),
    },
  },
  dice(count, sides) {
    const roll = new Roll({ terms: [{ min: 1, max: sides, shape: 'uniform', dice: count }] });
    return ({ attacker }) => roll.drawAtOnce(attacker.dice);
  },
};

function amount(name: string, read: (clash: Clash) => number): Entry {
  return [name, { type: 'number', about: '', read }];
}

/** Each mention of a roll draws it anew. */
function rollWords(name: string, rollOf: (clash: Clash) => Roll): Entry[] {
  return [
    amount(name, (clash) => rollOf(clash).drawAtOnce(clash.attacker.dice)),
    amount(`${name}.min`, (clash) => rollOf(clash).min),
    amount(`${name}.max`, (clash) => rollOf(clash).max),
  ];
}

function creatureWords({ numbers, rolls, statuses }: Sheet, prefix: string, who: (clash: Clash) => Creature): Entry[] {
  return [
    amount(`${prefix}hp`, (clash) => who(clash).hp),
    amount(`${prefix}maxHp`, (clash) => who(clash).maxHp),
    amount(`${prefix}hpPct`, (clash) => (100 * who(clash).hp) / who(clash).maxHp),
    ...numbers.map((name, at) => amount(prefix + name, (clash) => who(clash).numbers[at])),
    ...rollWords(`${prefix}damage`, (clash) => who(clash).stats.damage),
    ...rolls.flatMap((name, at) => rollWords(prefix + name, (clash) => who(clash).rolls[at])),
    ...statuses.map(
      (status): Entry => [
        `${prefix}status.${status.name}`,
        { type: 'boolean', about: '', read: (clash) => who(clash).has(status) },
      ],
    ),
  ];
}

export function compileFormulas(settings: Settings, sheet: Sheet): Formulas {
  const { attack, potion, params } = settings;
  const parameters = Object.keys(params).map((name) => amount(name, () => params[name]));
  const accuracy = sheet.numbers.indexOf('accuracy');
  const words = new Map([
    ...parameters,
    ...creatureWords(sheet, 'attacker.', ({ attacker }) => attacker),
    ...creatureWords(sheet, 'defender.', ({ defender }) => defender),
    ...rollWords('attacker.damage', ({ damage }) => damage),
    ...(accuracy < 0
      ? []
      : [amount('attacker.accuracy', (clash) => clash.attacker.numbers[accuracy] * clash.accuracyFactor)]),
    // One of the two is the hero, whose own range is 0.
    amount('distance', ({ attacker, defender }) => attacker.range + defender.range),
  ]);
  const drinker = new Map([...parameters, ...creatureWords(sheet, '', ({ attacker }) => attacker)]);
  return { blow: compileBlow(attack, words), potion: potion.heals && compilePotion(potion.heals, drinker) };
}

function codeOf(
  phrase: Phrase,
  words: Map<string, Word<Clash>>,
  program: Program,
  wanted?: ValueType,
): [string, ValueType] {
  return tolerate(() => formulaCode(phrase, words, program, wanted, LUCK), ['0', wanted ?? 'number']);
}

function compileBlow(attack: Settings['attack'], words: Map<string, Word<Clash>>): Formulas['blow'] {
  const program = new Program();
  const locals = new Float64Array(Object.keys(attack.let).length);
  const steps = Object.entries(attack.let).map(([name, phrase], at) => {
    const [code, type] = codeOf(phrase, words, program);
    words.set(
      name,
      type === 'number' ? amount(name, () => locals[at])[1] : { type, about: '', read: () => locals[at] === 1 },
    );
    return `${program.bind(locals)}[${at}] = +${code};`;
  });
  return program.link(`function blow(target, canMiss) {
    ${steps.join('\n')}
    if (canMiss && !${codeOf(attack.hit, words, program, 'boolean')[0]}) return ${Blow.Miss};
    return ${program.bind(checkerFor(attack.damage))}(${codeOf(attack.damage, words, program, 'number')[0]});
  }`);
}

function compilePotion(heals: Phrase, words: Map<string, Word<Clash>>): Formulas['potion'] {
  const program = new Program();
  return program.link(`(target) => ${program.bind(checkerFor(heals))}(${codeOf(heals, words, program, 'number')[0]})`);
}

function checkerFor({ origin }: Phrase): (value: number) => number {
  return (value) => {
    if (!Number.isFinite(value)) throw new InputError(origin, 'this formula gave no number. It may have divided by 0.');
    return Math.max(0, value);
  };
}

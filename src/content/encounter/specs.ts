// Describes the scenario keys of an encounter, for the readers' lists of known keys and for the schemas.
import { amount, number, text } from '../../model/fields.js';
import {
  anything,
  definition,
  either,
  type KeySpecs,
  keys,
  listOf,
  matching,
  named,
  oneOrMore,
  type ValueSpec,
} from '../schemas/specs.js';
import { sheetSpec } from '../sheets/sheet.js';
import { ITEMS, restFields, stageFields, WEIGHT } from './keys.js';

const COUNT = amount(number('how many'), 'uniform');

function entrySpec(part: 'member' | 'enemy'): ValueSpec {
  return either('', text(''), COUNT, definition(part));
}

function rosterSpec(about: string, part: 'member' | 'enemy'): ValueSpec {
  return either(
    about,
    text(''),
    listOf(anything()),
    sheetSpec(part === 'member' ? 'hero' : 'boss'),
    named('', entrySpec(part)),
  );
}

const REST = either('', text(''), keys('', restFields('uniform')));
const LINEUP: KeySpecs = {
  enemies: rosterSpec('the enemies by name, a list of ids, or a sheet', 'enemy'),
  boss: either('the enemy whose fall wins the fight', text(''), definition('enemy')),
};
const STAGE = keys('', {
  ...LINEUP,
  pick: oneOrMore(
    'what each fight draws from, by weight',
    either('', text(''), named('', either('', entrySpec('enemy'), keys('', { weight: WEIGHT, ...LINEUP })))),
  ),
  rest: { ...REST, about: 'a rest, in place of a fight' },
  ...stageFields('uniform'),
});

export const ENCOUNTER_KEYS: KeySpecs = {
  party: rosterSpec('the members by name, a list of ids, or a sheet, in place of "hero"', 'member'),
  enemies: LINEUP.enemies,
  monsters: rosterSpec('definitions that enemies and stages can name, or a sheet', 'enemy'),
  stages: oneOrMore('fights and rests in a row', either('', STAGE, matching(/^(\d+|\*)$/, STAGE))),
  between: { ...REST, about: 'the rest between any two fights' },
  items: ITEMS,
};

/** The keys that an entry of a roster has beside those of its definition. */
export const ENTRY_KEYS: KeySpecs = { count: COUNT };

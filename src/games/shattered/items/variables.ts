// The policy words that read a hero's items. For a hero with no kit, all are 0 or false.
import type { GameVariable } from '../../game.js';
import { itemVariables } from '../../pack.js';
import type { ShatteredFight } from '../fight.js';
import { CHARGED_NAMES } from './charges.js';
import { ITEM_NAMES } from './fields.js';

type NamedWord = readonly [name: string, word: GameVariable<ShatteredFight>];

const WORDS: readonly NamedWord[] = [
  [
    'invisible',
    { about: 'a potion or the cloak hides the hero', type: 'boolean', read: ({ kit }) => kit?.hidesHero ?? false },
  ],
  [
    'frozen',
    { about: 'the hourglass has frozen time', type: 'boolean', read: ({ kit }) => kit?.state.isFrozen ?? false },
  ],
  [
    'hasBow',
    {
      about: 'the hero has the spirit bow',
      type: 'boolean',
      read: ({ kit }) => kit !== null && kit.statSet.bow !== null,
    },
  ],
  ...CHARGED_NAMES.map(
    (name, item): NamedWord => [
      `charges.${name}`,
      { about: 'whole charges left', type: 'number', read: ({ kit }) => kit?.charges.left(item) ?? 0 },
    ],
  ),
];

export const KIT_VARIABLES = { ...Object.fromEntries(WORDS), ...itemVariables<ShatteredFight>(ITEM_NAMES) };

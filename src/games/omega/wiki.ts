import type { WikiLayout } from '../../model/wiki-layout.js';

export const WIKI_LAYOUT: WikiLayout = {
  shape: 'infobox',
  stats: [
    { label: 'Form', list: 'variants', otherwise: 'ordinary' },
    { label: 'Attacks', text: '{damage} a blow, manoeuvres {manoeuvres}' },
    { label: 'Special abilities', list: 'abilities' },
    { label: 'Base level', text: '{level}' },
    { label: 'HP', text: '{hp}' },
    { label: 'Hit', text: '{accuracy}' },
    { label: 'Defense', text: '{evasion}' },
    { label: 'Action interval', text: '{speed}' },
    { label: 'Kill experience', text: '{exp}' },
    { label: 'Generation', text: '{lore.generation}' },
    { label: 'Carried items', drops: 'without', word: 'corpse' },
    { label: 'Immunities', list: 'immunities' },
    { label: 'Remains', drops: 'with', word: 'corpse' },
    { label: 'Remains use', text: '{lore.remainsUse}' },
    { label: 'Traits', list: 'flags' },
  ],
  variantStats: { 'boss.hp': 'HP', 'boss.accuracy': 'Hit', 'boss.damage': 'Damage per attack' },
};

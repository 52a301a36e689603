import type { WikiLayout } from '../../model/wiki-layout.js';

export const WIKI_LAYOUT: WikiLayout = {
  shape: 'row',
  stats: [
    { label: 'HP', text: '{hp}' },
    { label: 'Armor', text: '{armor}' },
    { label: 'Accuracy', text: '{accuracy}' },
    { label: 'Evasion', text: '{evasion}' },
    { label: 'Damage', text: '{damage}' },
    { label: 'EXP', text: '{exp}' },
    { label: 'EXP Cap', text: '{lore.expCap}' },
    { label: 'Properties', namesAt: 'properties' },
  ],
};

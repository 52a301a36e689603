import type { WikiLayout } from '../../model/wiki-layout.js';

export const WIKI_LAYOUT: WikiLayout = {
  shape: 'list',
  stats: [
    { label: 'HP', text: '{hp}' },
    { label: 'Attack Skill', text: '{accuracy}' },
    { label: 'Defense Skill', text: '{evasion}' },
    { label: 'Damage', text: '{damage}' },
    { label: 'DR', text: '{armor}' },
    { label: 'EXP for Kill', text: '{exp}' },
  ],
};

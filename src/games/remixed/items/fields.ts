import { chance, roll, whole } from '../../../model/fields.js';
import type { Live } from '../../game.js';
import { COUNTED, collection } from '../../pack.js';

const KINDS = {
  toxicGas: { gas: whole('gas on the cell', { max: 100_000 }) },
  psionicBlast: {
    share: chance("top of its damage roll, as a share of each victim's max HP"),
    blindness: roll('turns of blindness, for the hero too', 'uniform'),
  },
};

export const ITEM_NAMES = Object.keys(KINDS);
export const ITEMS = collection(COUNTED, KINDS);
export type Items = Live<{ items: typeof ITEMS }>['items'];

import { Held, type RoundEffect } from '../../form/rounds.js';
import { each } from '../writer.js';
import type { RoundWriter } from './context.js';

export const AMOUNT = `h${Held.Amount}`;

/** Writes effects as statements. */
export function effectsCode(context: RoundWriter, effects: readonly RoundEffect[]): string {
  return each(effects, (effect) => effectCode(context, effect));
}

function effectCode(context: RoundWriter, effect: RoundEffect): string {
  const { writer } = context;
  const unit = 'to' in effect ? writer.unit(effect.to) : '';
  switch (effect.op) {
    case 'if':
      return `if (${context.code(effect.test)}) { ${effectsCode(context, effect.effects)} }`;
    case 'repeat':
      return `for (let left = ${context.code(effect.times)}; left > 0; left--) { ${effectsCode(context, effect.effects)} }`;
    case 'hold':
      return `h${effect.id} = ${context.code(effect.value)};`;
    case 'blow':
      return `gainHp(${unit}, 0 - ${AMOUNT}); if (${AMOUNT} > 0) afterBlow(${unit}, ${AMOUNT});`;
    case 'gainHp':
      return `gainHp(${unit}, ${context.code(effect.amount)});`;
    case 'gainResource': {
      const resource = writer.resourceAt(effect.to, effect.id);
      return `${resource} = Math.max(0, Math.min(${resource} + ${context.code(effect.amount)}, ${context.code(effect.most)}));
        if (hp[${unit}] === 0) matchHp(${unit});`;
    }
    case 'setResource':
      return `${writer.resourceAt(effect.to, effect.id)} = ${context.code(effect.value)};`;
    case 'setItem':
      return `items[${effect.id}] = ${context.code(effect.value)};`;
    case 'give':
    case 'lift':
      return `${effect.op}(${unit}, ${effect.status});`;
    case 'shift':
      return `shift(${unit}, ${effect.status}, ${effect.step}, ${effect.most}, ${context.code(effect.turns)});`;
    case 'refresh':
      return `gatherAll(${unit}); refresh(${unit});`;
    case 'leave':
      return `leave(${unit});`;
  }
}

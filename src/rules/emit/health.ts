// Writes the changes to a unit's HP. They are written out in place, since they run on nearly every turn.
import { Measure, Outcome } from '../../model/measures.js';
import type { Role } from '../form/expr.js';
import { Lead } from '../form/form.js';
import { OUTCOME, type Writer, when } from './writer.js';

/** Writes code for a unit that may be on either side. */
export function onItsSide(writer: Writer, role: Role, code: (role: Role, isHero: boolean) => string): string {
  const enemy = { ...role, kinds: role.kinds.filter((kind) => kind !== Lead.Hero) };
  const hero = { ...role, kinds: [Lead.Hero] };
  if (enemy.kinds.length === role.kinds.length) return code(role, false);
  if (enemy.kinds.length === 0) return code(role, true);
  return `if (${writer.unit(role)} === ${Lead.Hero}) { ${code(hero, true)} } else { ${code(enemy, false)} }`;
}

/** Deals damage that has been through the formulas and resistances. `by` is the unit that deals it directly, or −1. */
export function hurt(writer: Writer, victim: Role, amount: string, source: string, by: string): string {
  return onItsSide(writer, victim, (to) => {
    const unit = writer.unit(to);
    const absorb = `if (shield[${unit}] > 0 && lost > 0) {
      const absorbed = Math.min(shield[${unit}], lost);
      shield[${unit}] -= absorbed;
      lost -= absorbed;
      ${writer.log(`note(${unit}, 'takes ' + absorbed + ' on the shield')`)}
    }`;
    return `if ${writer.isVulnerable(to)} {
      let lost = ${amount};
      ${when(writer.hasHook(to, 'adjustDamage'), `lost = host.adjustDamage(${unit}, lost, ${by}, ${source});`)}
      ${when(writer.sideOf(to).canHaveShield, absorb)}
      ${lose(writer, to, source)}
      ${when(writer.hasHook(to, 'onDamaged'), `if (hp[${unit}] > 0) { host.onDamaged(${unit}, lost, ${by}); ${writer.changed()} }`)}
    }`;
  });
}

/** Takes the variable `lost` off a unit's HP, and lowers it to what the unit really lost. */
export function lose(writer: Writer, to: Role, source: string): string {
  const unit = writer.unit(to);
  const isHero = to.kinds.includes(Lead.Hero);
  // The worst spike rises unpredictably, so it is updated without a branch.
  const heroLoss = `const spike = ledger[${Measure.Spike}] + lost, rise = spike - ledger[${Measure.WorstSpike}];
    ledger[${source}] += lost;
    ledger[${Measure.HpLost}] += lost;
    ledger[${Measure.Spike}] = spike;
    ledger[${Measure.WorstSpike}] += (rise + Math.abs(rise)) / 2;`;
  return `const before = hp[${unit}];
    if (before > 0 && ${OUTCOME} === ${Outcome.Open}) {
      if (lost > before) lost = before;
      hp[${unit}] = before - lost;
      ${writer.log(`harm(${unit}, lost, ${source})`)}
      ${isHero ? heroLoss : `ledger[${Measure.DamageDealt}] += lost;`}
      if (lost === before) { ${fall(writer, to, source)} } else { ${isHero ? writer.changed() : writer.review()} }
    } else lost = 0;`;
}

function fall(writer: Writer, fallen: Role, source: string): string {
  const unit = writer.unit(fallen);
  const dies = writer.log(`note(${unit}, 'dies')`);
  if (fallen.kinds.includes(Lead.Hero))
    return `${dies} ledger[${Measure.Killer}] = ${source}; ${OUTCOME} = ${Outcome.Loss};`;
  const minion = `${when(writer.hasHook(fallen, 'survives'), `if (!host.survives(${unit}))`)} slay(${unit});`;
  const hasMinions = fallen.kinds.some((kind) => kind !== Lead.Boss);
  return `if (${unit} === ${Lead.Boss}) { ${dies} ${OUTCOME} = ${Outcome.Win}; } ${when(hasMinions, `else { ${minion} }`)}`;
}

/** Heals a unit up to its max HP, and leaves what it gained in the constant `gained`. */
export function heal(writer: Writer, to: Role, amount: string, cause: string): string {
  const unit = writer.unit(to);
  // HP only falls between heals, so the lowest HP comes just before a heal or at the end.
  const lowest = `if (${unit} === ${Lead.Hero}) ledger[${Measure.LowestHp}] = Math.min(ledger[${Measure.LowestHp}], hp[${unit}]);`;
  return `const gained = hp[${unit}] > 0 ? Math.max(0, Math.min(${amount}, maxHp[${unit}] - hp[${unit}])) : 0;
    if (gained > 0) {
      ${when(to.kinds.includes(Lead.Hero), lowest)}
      hp[${unit}] += gained;
      ${writer.log(`heal(${unit}, gained, ${cause})`)}
      ${writer.review()}
    }`;
}

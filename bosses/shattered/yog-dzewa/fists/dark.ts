import { defineScript, type Fight, field, type Self, STATUSES } from '#script/shattered';
import { ELUSIVE, elusiveBehaviour, teleport, ZAP_DAMAGE } from './elusive.js';

const DARK = {
  ...ELUSIVE,
  params: {
    ...ELUSIVE.params,
    zap: field.group({ ...ZAP_DAMAGE, lightDrained: field.number("turns taken off the hero's light") }),
    putsOutLight: field.flag("the hero's light goes out as it teleports, and as it dies"),
  },
  sources: ['darkFistZap'],
} as const;

type Dark = Self<typeof DARK>;

function putOutLight({ effects, hero }: Fight, fist: Dark): void {
  if (fist.params.putsOutLight) effects.cure(hero, STATUSES.light);
}

export default defineScript(DARK, {
  ...elusiveBehaviour<Dark>({
    source: (fist) => fist.sources.darkFistZap,
    onZapped(fight, fist) {
      const { effects, hero } = fight;
      const { lightDrained } = fist.params.zap;
      if (effects.timeLeft(hero, STATUSES.light) > lightDrained) effects.extend(hero, STATUSES.light, -lightDrained);
      else effects.cure(hero, STATUSES.light);
    },
    // The light goes out first, so the fist can land on a cell that was lit.
    flee(fight, fist) {
      putOutLight(fight, fist);
      teleport(fight, fist);
    },
  }),

  onDeath: putOutLight,
});

// How monsters earn levels and become champions during a fight.
import { LIMITS } from '../../../model/limits.js';
import type { Creature } from '../creature.js';
import type { RemixedFight } from '../fight.js';
import { Champion } from './stats-in-play.js';

const CHAMPION_LOG_TEXTS = ['earth', 'fire', 'water', 'air'].map((element) => `becomes a champion of ${element}`);

/**
 * Gives a monster a point toward its next level. It earns one when an attack misses it, or its melee hit does damage.
 */
export function earnPoint(fight: RemixedFight, monster: Creature): void {
  const { levels, difficultyFactor } = fight.settings;
  if (!levels.enabled || monster.traits.undead || monster.hp === 0) return;
  monster.points++;
  const { level, points } = monster;
  const plainCost = levels.baseCost + levels.costPerLevel * level;
  if (points < plainCost || points < Math.floor(plainCost + levels.costGrowth ** level)) return;
  monster.points = 0;
  monster.level++;
  monster.maxHp = Math.floor(monster.maxHp + 2 * difficultyFactor);
  fight.count(monster === fight.boss ? fight.counts.bossLevelUps : fight.counts.minionLevelUps);
  fight.log?.note(monster, `reaches level ${monster.level}`);
  fight.heal(monster, monster.level, 'level');
  if (monster.level >= levels.champion && monster.champion === Champion.None) makeChampion(fight, monster);
}

function makeChampion(fight: RemixedFight, monster: Creature): void {
  const element = monster.dice.below(CHAMPION_LOG_TEXTS.length);
  monster.champion = Champion.Earth + element;
  fight.count(monster === fight.boss ? fight.counts.bossBecameChampion : fight.counts.minionBecameChampion);
  fight.log?.note(monster, CHAMPION_LOG_TEXTS[element]);
  if (monster.champion !== Champion.Earth) return;
  monster.maxHp = Math.min(LIMITS.hpInPlay, Math.ceil(monster.maxHp * fight.settings.champions.earthHp) || 1);
  fight.heal(monster, monster.maxHp, 'level');
}

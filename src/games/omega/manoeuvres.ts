// Turns the two sides' manoeuvre strings, such as `CCBC`, into the table that melee rounds read.
import type { HeroTraits, MonsterTraits } from './fields.js';

/** Low, centre and high. A tie between places goes to the earlier one. */
const PLACES = ['L', 'C', 'H'];

/** The chance that a monster's manoeuvre is at each place. */
export type PlaceChances = readonly number[];

export interface HeroBlow {
  readonly hitBonus: number;
  /** The bonus to the top of the damage roll. */
  readonly damageBonus: number;
  /** The chance that each of the monster's guards is at the place where this blow lands. */
  readonly guardChances: readonly number[];
}

export interface MonsterBlow {
  readonly hitBonus: number;
  readonly aim: PlaceChances;
}

export interface HeroGuard {
  /** The number of guards at the place, or −1 for a hero with no guard anywhere. */
  readonly strength: number;
  readonly ripostes: boolean;
}

/** The blows and guards of both sides, worked out from their manoeuvres before the first fight. */
export interface MeleeTable {
  readonly heroBlows: readonly HeroBlow[];
  readonly monsterBlows: readonly MonsterBlow[];
  /** The hero's guard at each place, in the order of `PLACES`. */
  readonly heroGuards: readonly HeroGuard[];
}

interface Manoeuvre {
  readonly kind: string;
  readonly place: string;
}

export function buildMeleeTable(hero: HeroTraits, monster: MonsterTraits): MeleeTable {
  const guards = manoeuvresOf(hero.manoeuvres, 'BR');
  const readChance = contestChance(monster.level, hero.level);
  const aim = ({ place }: Manoeuvre, avoided: readonly Manoeuvre[]): PlaceChances =>
    placeChancesOf(place, leastUsed(avoided), readChance);
  const monsterGuards = manoeuvresOf(monster.manoeuvres, 'BR').map((guard) =>
    aim(guard, manoeuvresOf(hero.manoeuvres, 'L')),
  );
  return {
    heroBlows: manoeuvresOf(hero.manoeuvres, 'CTL').map(({ kind, place }) => ({
      ...bonusesOf(kind, hero),
      guardChances: monsterGuards.map((chances) => chances[PLACES.indexOf(place)]),
    })),
    monsterBlows: manoeuvresOf(monster.manoeuvres, 'AL').map((blow) => ({
      hitBonus: blow.kind === 'L' ? monster.level : 0,
      aim: aim(blow, guards),
    })),
    heroGuards: PLACES.map((place) => ({
      strength: guards.length === 0 ? -1 : countAt(guards, place),
      ripostes: guards.some((guard) => guard.kind === 'R' && guard.place === place),
    })),
  };
}

/** Returns the game's bonus for a score such as strength. */
export function modifier(score: number): number {
  return Math.trunc((score - 10) / 2);
}

function manoeuvresOf(text: string, kinds: string): Manoeuvre[] {
  return (text.match(/../g) ?? []).map(([kind, place]) => ({ kind, place })).filter(({ kind }) => kinds.includes(kind));
}

function countAt(manoeuvres: readonly Manoeuvre[], place: string): number {
  return manoeuvres.filter((manoeuvre) => manoeuvre.place === place).length;
}

function leastUsed(manoeuvres: readonly Manoeuvre[]): string {
  return PLACES.reduce((best, place) => (countAt(manoeuvres, place) < countAt(manoeuvres, best) ? place : best));
}

/**
 * Returns the chances for a written place. `X` is any place. `?` is the preferred place if the monster reads the hero's
 * manoeuvres, and any place if not.
 */
function placeChancesOf(written: string, preferred: string, readChance: number): PlaceChances {
  const [favourite, certainty] = written === '?' ? [preferred, readChance] : [written, written === 'X' ? 0 : 1];
  return PLACES.map((place) => (1 - certainty) / PLACES.length + (place === favourite ? certainty : 0));
}

/** Returns the chance that the monster's level plus 0 to 29 beats the hero's level plus 0 to 19. */
function contestChance(monsterLevel: number, heroLevel: number): number {
  const [monsterSides, heroSides] = [30, 20];
  let wins = 0;
  for (let roll = 0; roll < monsterSides; roll++)
    wins += Math.min(heroSides, Math.max(0, monsterLevel + roll - heroLevel));
  return wins / (monsterSides * heroSides);
}

function bonusesOf(kind: string, hero: HeroTraits): Pick<HeroBlow, 'hitBonus' | 'damageBonus'> {
  if (kind === 'T') return { hitBonus: 2 * modifier(hero.dexterity), damageBonus: 0 };
  if (kind === 'L') return { hitBonus: hero.level + hero.dexterity, damageBonus: hero.level };
  return { hitBonus: 0, damageBonus: 2 * modifier(hero.strength) };
}

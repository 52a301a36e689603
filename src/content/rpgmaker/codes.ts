// The engine's numbers for the traits, effects and conditions that the reader looks at.

export const TRAIT = {
  elementRate: 11,
  debuffRate: 12,
  stateRate: 13,
  stateResist: 14,
  paramRate: 21,
  exParam: 22,
  spParam: 23,
  attackState: 32,
  attackSpeed: 33,
  attackTimes: 34,
  attackSkill: 35,
  addSkill: 43,
  weaponType: 51,
  armorType: 52,
  sealSlot: 54,
  slotType: 55,
  extraAction: 61,
  flag: 62,
} as const;

export const EFFECT = {
  hp: 11,
  mp: 12,
  tp: 13,
  addState: 21,
  removeState: 22,
  buff: 31,
  debuff: 32,
  grow: 42,
  learnSkill: 43,
  commonEvent: 44,
} as const;

export const CONDITION = { always: 0, turn: 1, hp: 2, mp: 3, state: 4, partyLevel: 5, switch: 6 } as const;

/** The names of the ids of the traits `exParam` and `spParam`. */
export const EX_PARAMS = ['hit', 'eva', 'cri', 'cev', 'mev', 'mrf', 'cnt', 'hrg', 'mrg', 'trg'];
export const SP_PARAMS = ['tgr', 'grd', 'rec', 'pha', 'mcr', 'tcr', 'pdr', 'mdr', 'fdr', 'exr'];

export const ATTACK_SKILL = 1;
export const GUARD_SKILL = 2;
export const KNOCKOUT_STATE = 1;
export const AUTO_BATTLE_FLAG = 0;
export const WEAPON_SLOT = 1;

// The fields of a project's files that bossrush reads. A field that no battle reads may be absent.
import { RPG_PARAMS, type RpgRow } from '../../../model/rpgmaker.js';
import { aCode, aFlag, aList, aName, aNumber, aRecord, aText, orElse } from './data-file.js';

const params = aList(aNumber, RPG_PARAMS.length);
const traits = aList(aRecord({ code: aNumber, dataId: aNumber, value: aNumber }));
const named = { name: aName, note: orElse(aText, '') };
const names = orElse(aList(orElse(aName, '')), []);
/** The editor leaves `null` in a slot that it has never shown. */
const equips = aList(orElse(aNumber, 0));
const gear = { ...named, etypeId: aNumber, params, traits };
const commands = aList(
  aRecord({
    code: aNumber,
    parameters: orElse(
      aList((value) => value),
      [],
    ),
  }),
);

/** Projects that a tool has written can have a bare number here, which the engine takes as its value. */
const formula = (value: unknown): string => (typeof value === 'number' ? String(value) : aText(value));

const usable = {
  ...named,
  scope: aCode(14),
  occasion: aCode(3),
  speed: aNumber,
  successRate: aNumber,
  repeats: aNumber,
  hitType: aCode(2),
  tpGain: aNumber,
  damage: aRecord({ type: aCode(6), elementId: aNumber, formula, variance: aNumber, critical: aFlag }),
  effects: aList(aRecord({ code: aNumber, dataId: aNumber, value1: aNumber, value2: aNumber })),
};

export const SYSTEM = aRecord({
  gameTitle: orElse(aName, ''),
  /** Only MZ has this field. */
  battleSystem: orElse<number | undefined>(aCode(2), undefined),
  optSlipDeath: orElse(aFlag, false),
  equipTypes: aList(orElse(aName, '')),
  testBattlers: orElse(aList(aRecord({ actorId: aNumber, level: aNumber, equips })), []),
  partyMembers: orElse(aList(aNumber), []),
  elements: names,
  switches: names,
  variables: names,
});

export const COMMON_EVENT = aRecord({ name: aName, list: commands });

export const ROW_SHAPES = {
  actors: aRecord({ ...named, classId: aNumber, initialLevel: aNumber, maxLevel: aNumber, equips, traits }),
  classes: aRecord({
    ...named,
    params: aList(aList(orElse<number | undefined>(aNumber, undefined)), RPG_PARAMS.length),
    learnings: aList(aRecord({ level: aNumber, skillId: aNumber })),
    traits,
  }),
  weapons: aRecord({ ...gear, wtypeId: aNumber }),
  armors: aRecord({ ...gear, atypeId: aNumber }),
  skills: aRecord({
    ...usable,
    stypeId: aNumber,
    mpCost: aNumber,
    tpCost: aNumber,
    requiredWtypeId1: aNumber,
    requiredWtypeId2: aNumber,
  }),
  items: aRecord({ ...usable, consumable: aFlag }),
  states: aRecord({
    ...named,
    restriction: aCode(4),
    priority: aNumber,
    autoRemovalTiming: aCode(2),
    minTurns: aNumber,
    maxTurns: aNumber,
    removeByDamage: aFlag,
    chanceByDamage: aNumber,
    removeByRestriction: aFlag,
    traits,
  }),
  enemies: aRecord({
    ...named,
    params,
    traits,
    actions: aList(
      aRecord({
        skillId: aNumber,
        rating: aNumber,
        conditionType: aCode(6),
        conditionParam1: aNumber,
        conditionParam2: aNumber,
      }),
    ),
    exp: orElse(aNumber, 0),
    gold: orElse(aNumber, 0),
    dropItems: orElse(aList(aRecord({ kind: aCode(3), dataId: aNumber, denominator: aNumber })), []),
  }),
  troops: aRecord({
    ...named,
    members: aList(aRecord({ enemyId: aNumber, hidden: orElse(aFlag, false) })),
    pages: orElse(
      aList(
        aRecord({
          conditions: aRecord({
            turnEnding: orElse(aFlag, false),
            turnValid: orElse(aFlag, false),
            enemyValid: orElse(aFlag, false),
            actorValid: orElse(aFlag, false),
            switchValid: orElse(aFlag, false),
            switchId: orElse(aNumber, 0),
          }),
          list: commands,
        }),
      ),
      [],
    ),
  }),
};

export type TableName = keyof typeof ROW_SHAPES;
export type DataRow<Name extends TableName> = ReturnType<(typeof ROW_SHAPES)[Name]> & RpgRow;
export type EventCommand = ReturnType<typeof commands>[number];

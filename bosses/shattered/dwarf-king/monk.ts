import { defineScript, drawTriangularReal, field, Mode, ordinaryAction, STATUSES } from '#script/shattered';

const MONK = {
  params: {
    focus: field.group({
      enabled: field.flag('it gains focus, which parries one attack', true),
      // With less than 2 turns, a monk could parry every attack.
      shortest: field.number('least turns from a parry until it has focus again', { min: 2 }),
      longest: field.number('most turns', { min: 2 }),
      perStep: field.number('turns more that each step takes off'),
    }),
  },
  state: { hasFocus: false, focusTimer: 0, isAttacking: false },
  counts: ['parries'],
} as const;

export default defineScript(MONK, {
  /**
   * An attack's time comes off the focus timer only after the test for focus, since the game spends that time when the
   * blow lands.
   */
  act(fight, monk) {
    const { state } = monk;
    state.isAttacking = false;
    const time = ordinaryAction(fight, monk);
    if (!state.isAttacking) state.focusTimer -= time;
    if (monk.mode === Mode.Hunting && state.focusTimer <= 0) state.hasFocus = monk.params.focus.enabled;
    if (state.isAttacking) state.focusTimer -= time;
    return time;
  },

  attack(_fight, monk) {
    monk.state.isAttacking = true;
    return undefined;
  },

  onStep(_fight, monk) {
    monk.state.focusTimer -= monk.params.focus.perStep;
  },

  parries(fight, monk) {
    if (!monk.state.hasFocus || monk.has(STATUSES.paralysis)) return false;
    monk.state.hasFocus = false;
    monk.state.focusTimer = drawTriangularReal(monk.dice, monk.params.focus.shortest, monk.params.focus.longest);
    fight.count(monk.counts.parries);
    fight.log?.note(monk, 'parries');
    return true;
  },
});

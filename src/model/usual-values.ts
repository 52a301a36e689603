/**
 * Keys that nearly always have one value. A YAML game is compiled without the code that other values need, so a sweep
 * that crosses one of these values compiles twice.
 */
export const USUAL_VALUES: Readonly<Record<string, number | undefined>> = {
  speed: 1,
  attacks: 1,
  range: 1,
  time: 1,
  stacks: 1,
  // A game may refuse any factor but 1, and only the first definition of a shape is checked.
  accuracyFactor: 1,
  telegraph: 0,
  cooldown: 0,
};

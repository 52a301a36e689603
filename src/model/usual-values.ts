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
  telegraph: 0,
  cooldown: 0,
};

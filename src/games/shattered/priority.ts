/** The order of things that are due at the same time. The higher priority goes first. */
export const enum Priority {
  Hero = 0,
  Healing = -1,
  Area = -10,
  Mob = -20,
  Status = -30,
  AfterStatuses = -31,
}

import type { Memory } from './memory.js';

export type StartValues = Readonly<Record<string, number | boolean>>;

/** A script's variables. The script sees plain properties, and their values live in the fight's buffer. */
export interface StateView {
  readonly variables: object;
  reset(): void;
}

type ViewClass = new (slots: Float64Array) => object;

const viewClasses = new WeakMap<StartValues, ViewClass>();

export function createStateView(memory: Memory, startValues: StartValues): StateView {
  return stateViewOver(memory.take(Float64Array, Object.keys(startValues).length), startValues);
}

export function stateViewOver(slots: Float64Array, startValues: StartValues): StateView {
  const start = Object.values(startValues).map(Number);
  const View = viewClasses.get(startValues) ?? defineViewClass(startValues);
  viewClasses.set(startValues, View);
  return {
    variables: new View(slots),
    reset(): void {
      for (let slot = 0; slot < start.length; slot++) slots[slot] = start[slot];
    },
  };
}

/** Generates the accessors as source. Closures made in a loop would share one V8 profile, and none would be inlined. */
function defineViewClass(startValues: StartValues): ViewClass {
  const accessors = Object.entries(startValues).map(([name, value], slot) => {
    const [read, write] = typeof value === 'boolean' ? [' !== 0', ' ? 1 : 0'] : ['', ''];
    const key = JSON.stringify(name);
    return `get ${key}() { return this.$slots[${slot}]${read}; } set ${key}(value) { this.$slots[${slot}] = value${write}; }`;
  });
  return new Function(`return class { constructor(slots) { this.$slots = slots; } ${accessors.join(' ')} }`)();
}

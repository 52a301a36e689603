import type { Memory } from './memory.js';

export type StartValues = Readonly<Record<string, number | boolean>>;

/** A script's variables: plain properties to the script, and slots of the fight's buffer underneath. */
export interface StateView {
  readonly variables: object;
  reset(): void;
}

type ViewClass = new (slots: Float64Array) => object;

const viewClasses = new WeakMap<StartValues, ViewClass>();

export function createStateView(memory: Memory, startValues: StartValues): StateView {
  const start = Object.values(startValues).map(Number);
  const slots = memory.take(Float64Array, start.length);
  const View = viewClasses.get(startValues) ?? defineViewClass(startValues);
  viewClasses.set(startValues, View);
  return {
    variables: new View(slots),
    reset(): void {
      for (let slot = 0; slot < start.length; slot++) slots[slot] = start[slot];
    },
  };
}

/** Generated, since accessors made in a loop would share one profile, and V8 would then inline none of them. */
function defineViewClass(startValues: StartValues): ViewClass {
  const accessors = Object.entries(startValues).map(([name, value], slot) => {
    const [read, write] = typeof value === 'boolean' ? [' !== 0', ' ? 1 : 0'] : ['', ''];
    const key = JSON.stringify(name);
    return `get ${key}() { return this.$slots[${slot}]${read}; } set ${key}(value) { this.$slots[${slot}] = value${write}; }`;
  });
  return new Function(`return class { constructor(slots) { this.$slots = slots; } ${accessors.join(' ')} }`)();
}

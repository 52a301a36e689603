// Writes the calls that tell triggers of an event. A side that has no trigger for an event gets no code for it.
import { TRIGGER_EVENTS, type TriggerEvent } from '../../games/plain/values.js';
import type { Role } from '../form/expr.js';
import { NO_UNIT } from '../play/state.js';
import { type Writer, when } from './writer.js';

export function handlerOf(event: TriggerEvent): string {
  return `onEvent${TRIGGER_EVENTS.indexOf(event)}`;
}

/** `other` and `amount` are the code for the event's other unit and for its size. */
export function fire(writer: Writer, event: TriggerEvent, owner: Role, other = `${NO_UNIT}`, amount = '0'): string {
  const isHeard = owner.kinds.some((kind) => writer.form.kinds[kind].triggers.some(({ on }) => on === event));
  return when(isHeard, `${handlerOf(event)}(${writer.unit(owner)}, ${other}, ${amount});`);
}

import { entry, type Fields, put } from "../json.ts"
import type { Schema } from "../schema/Schema.ts"
import { fieldSchema, fieldsIn, hasNoParts, itemsByStep, itemSchema, itemsIn, shapeOf, stepOf } from "./shape.ts"

/**
 * The applied items keep their order. A live item that is not applied keeps its place after the shared item that it
 * followed, for as long as the two orders agree.
 */
const mergeLists = (schema: Schema, live: ReadonlyArray<unknown>, applied: ReadonlyArray<unknown>): Array<unknown> => {
  const liveByStep = itemsByStep(schema, live)
  const appliedSteps = applied.map((item) => stepOf(schema, item))
  const positions = new Map(appliedSteps.map((step, index) => [step, index]))
  const shared = appliedSteps.filter((step) => liveByStep.has(step))
  const merged: Array<unknown> = []
  let next = 0
  let nextShared = 0
  const takeAppliedUpTo = (end: number): void => {
    for (; next < end; next++) {
      const twins = liveByStep.get(appliedSteps[next] ?? "")
      merged.push(merge(itemSchema(schema), twins?.length === 1 ? twins[0] : undefined, applied[next]))
    }
  }
  for (const item of live) {
    const step = stepOf(schema, item)
    const position = positions.get(step)
    if (position === undefined) merged.push(item)
    else if (step === shared[nextShared]) {
      takeAppliedUpTo(position + 1)
      nextShared++
    } else if (nextShared === shared.length) takeAppliedUpTo(Math.min(next + 1, applied.length))
  }
  takeAppliedUpTo(applied.length)
  return merged
}

/** The live value with the applied one laid over it. It shares parts with both, and changes neither. */
export const merge = (schema: Schema, live: unknown, applied: unknown): unknown => {
  if (live === undefined) return applied
  const shape = shapeOf(schema, applied)
  if (hasNoParts(shape, live)) return applied
  if (shape === "list") return mergeLists(schema, itemsIn(live), itemsIn(applied))
  const merged: Fields = { ...fieldsIn(live) }
  for (const [name, value] of Object.entries(fieldsIn(applied))) {
    put(merged, name, merge(fieldSchema(schema, name), entry(merged, name), value))
  }
  return merged
}

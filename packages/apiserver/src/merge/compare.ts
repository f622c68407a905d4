import { entry, same } from "../json.ts"
import type { Schema } from "../schema/Schema.ts"
import { Builder, type FieldSet, leaf, union } from "./FieldSet.ts"
import { fieldSchema, fieldsIn, hasNoParts, itemsByStep, itemSchema, type Shape, shapeOf } from "./shape.ts"

/** How one value differs from another. */
export interface Comparison {
  /** The paths that were added or given another value. */
  readonly changed: FieldSet
  readonly removed: FieldSet
}

const unchanged: Comparison = { changed: undefined, removed: undefined }

const both = (left: Comparison, right: Comparison): Comparison => ({
  changed: union(left.changed, right.changed),
  removed: union(left.removed, right.removed),
})

/** Items that share a key count as one value, which is not the one that a single item with that key is. */
const compareItems = (schema: Schema, before: Array<unknown> = [], after: Array<unknown> = []): Comparison => {
  if (before.length > 1 && after.length > 1) return same(before, after) ? unchanged : { ...unchanged, changed: leaf }
  if (before.length > 1) return both(compare(schema, undefined, after[0]), { ...unchanged, removed: leaf })
  if (after.length > 1) return both(compare(schema, before[0], undefined), { ...unchanged, changed: leaf })
  return compare(schema, before[0], after[0])
}

const compareAs = (shape: Shape, schema: Schema, before: unknown, after: unknown): Comparison => {
  if (hasNoParts(shape, before) && hasNoParts(shape, after)) {
    if (after === undefined) return { changed: undefined, removed: leaf }
    return same(before, after) ? unchanged : { changed: leaf, removed: undefined }
  }
  const changed = new Builder()
  const removed = new Builder()
  const add = (step: string, comparison: Comparison): void => {
    changed.add(step, comparison.changed)
    removed.add(step, comparison.removed)
  }
  if (shape === "list") {
    const left = itemsByStep(schema, before)
    const right = itemsByStep(schema, after)
    for (const step of new Set([...left.keys(), ...right.keys()])) {
      add(step, compareItems(itemSchema(schema), left.get(step), right.get(step)))
    }
  } else {
    const left = fieldsIn(before)
    const right = fieldsIn(after)
    for (const name of [...Object.keys(left), ...Object.keys(right).filter((key) => !Object.hasOwn(left, key))]) {
      const was = entry(left, name)
      const is = entry(right, name)
      if (was !== is) add(`f:${name}`, compare(fieldSchema(schema, name), was, is))
    }
  }
  return { changed: changed.build(before === undefined), removed: removed.build(after === undefined) }
}

/** How `after` differs from `before`. `undefined` is no value at all. */
export const compare = (schema: Schema, before: unknown, after: unknown): Comparison => {
  if (before === after) return unchanged
  const was = shapeOf(schema, before)
  const is = shapeOf(schema, after)
  if (before === undefined || after === undefined || was === is) {
    return compareAs(after === undefined ? was : is, schema, before, after)
  }
  // Free-form JSON changed its type. What the old object held is removed, and what the new one holds is added.
  return both(compareAs("map", schema, before, after), compareAs("whole", schema, before, after))
}

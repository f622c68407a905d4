import { type Fields, put } from "../json.ts"
import type { Schema } from "../schema/Schema.ts"
import { fieldsOf, withParents } from "./fields.ts"
import { difference, type FieldSet, intersection, isMember, union } from "./FieldSet.ts"
import { fieldSchema, fieldsIn, itemSchema, itemsIn, shapeOf, stepOf } from "./shape.ts"

/** The value less these paths. As on the server, a list or an object that this empties becomes `null`. */
const remove = (schema: Schema, value: unknown, paths: FieldSet): unknown => {
  if (paths === undefined) return value
  const shape = shapeOf(schema, value)
  if (shape === "whole") return typeof value === "object" ? null : value
  if (shape === "list") {
    const kept = itemsIn(value).flatMap((item) => {
      const under = paths[stepOf(schema, item)]
      return isMember(under) ? [] : [remove(itemSchema(schema), item, under)]
    })
    return kept.length > 0 ? kept : null
  }
  let kept: Fields | null = null
  for (const [name, child] of Object.entries(fieldsIn(value))) {
    const under = paths[`f:${name}`]
    if (!isMember(under)) put((kept ??= {}), name, remove(fieldSchema(schema, name), child, under))
  }
  return kept
}

/** The merged object, less what its applier owned `before` and no manager has `owned` since. */
export const prune = (schema: Schema, merged: unknown, before: FieldSet, owned: FieldSet): unknown => {
  if (difference(before, owned) === undefined) return merged
  const pathsIn = (value: unknown): FieldSet => withParents(schema, fieldsOf(schema, value))
  const all = pathsIn(merged)
  const previous = withParents(schema, before)
  const untouched = pathsIn(remove(schema, merged, previous))
  const spared = pathsIn(remove(schema, merged, difference(all, union(untouched, withParents(schema, owned)))))
  // What no manager ever owned, such as a default, goes only with the field or the item that holds it.
  return remove(schema, merged, intersection(difference(all, spared), previous))
}

import { isRecord } from "../json.ts"
import type { Schema } from "../schema/Schema.ts"
import { Builder, type FieldSet, isMember, leaf, rebuild, stepsOf } from "./FieldSet.ts"
import { fieldSchema, fieldsIn, itemsByStep, itemSchema, shapeOf } from "./shape.ts"

/** The paths that a value sets. A named field that holds others is not itself among them, unless it is empty. */
export const fieldsOf = (schema: Schema, value: unknown, member = false): FieldSet => {
  const shape = shapeOf(schema, value)
  if (shape === "whole") return leaf
  const builder = new Builder()
  if (shape === "list") {
    for (const [step, items] of itemsByStep(schema, value)) {
      builder.add(step, items.length > 1 ? leaf : fieldsOf(itemSchema(schema), items[0], true))
    }
  }
  for (const [name, child] of Object.entries(fieldsIn(value))) {
    const isEmpty = child === null || (isRecord(child) && Object.keys(child).length === 0)
    builder.add(`f:${name}`, fieldsOf(fieldSchema(schema, name), child, isEmpty || !schema.fields?.has(name)))
  }
  return builder.build(member)
}

const schemaAt = (schema: Schema, step: string): Schema =>
  step[0] === "f" ? fieldSchema(schema, step.slice(2)) : itemSchema(schema)

/** The set, and each named field that leads to one of its paths. */
export const withParents = (schema: Schema, set: FieldSet, member = false): FieldSet =>
  set &&
  rebuild(set, member || isMember(set), (child, step) =>
    withParents(schemaAt(schema, step), child, step[0] === "f" && schema.fields?.has(step.slice(2))),
  )

/** The set under a schema that may have changed: who owned part of what is now atomic owns all of it. */
export const fitted = (schema: Schema, set: FieldSet): FieldSet => {
  if (set === undefined || stepsOf(set).length === 0) return set
  return schema.atomic ? leaf : rebuild(set, isMember(set), (child, step) => fitted(schemaAt(schema, step), child))
}

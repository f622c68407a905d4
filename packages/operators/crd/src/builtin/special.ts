import type * as Core from "@kubeverb/core"
import * as Schema from "effect/Schema"
import { listMap, listSet } from "../lists.ts"

/** The same list with the type that `kinds` has, so that it can be passed on to a built-in object. */
export const list = <Item extends Schema.Top>(schema: Schema.$Array<Item>): Schema.Codec<Array<Item["Type"]>> =>
  schema as unknown as Schema.Codec<Array<Item["Type"]>>

export const Int32: Schema.Codec<number> = Schema.Int.annotate({ format: "int32" })

/** A port by its number or its name, or a count or a percentage. */
export type IntOrString = number | string
/** A port by its number or its name, or a count or a percentage. */
export const IntOrString: Schema.Codec<IntOrString> = Schema.Union([Schema.Int, Schema.String])

/** An amount, such as `2`, `"0.5"` or `"128Mi"`. */
export type Quantity = number | string
/** An amount, such as `2`, `"0.5"` or `"128Mi"`. A CRD has no type for a number or a string, so a fraction needs quotes. */
export const Quantity: Schema.Codec<Quantity> = Schema.Union([
  Schema.Int,
  Schema.String.check(Schema.isPattern(/^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$/)),
])

const optionalText = Schema.optionalKey(Schema.String)
const optionalFlag = Schema.optionalKey(Schema.Boolean)
const optionalMap = Schema.optionalKey(Schema.Record(Schema.String, Schema.String))

const ownerReference = Schema.Struct({
  apiVersion: Schema.String,
  kind: Schema.String,
  name: Schema.String,
  uid: Schema.String,
  controller: optionalFlag,
  blockOwnerDeletion: optionalFlag,
})

/** The metadata of a template. */
export type ObjectMeta = Partial<Core.ObjectMeta>
/** The metadata of a template: the fields that a user can set. */
export const ObjectMeta: Schema.Codec<ObjectMeta> = Schema.Struct({
  name: optionalText,
  generateName: optionalText,
  namespace: optionalText,
  labels: optionalMap,
  annotations: optionalMap,
  finalizers: Schema.optionalKey(list(listSet(Schema.String))),
  ownerReferences: Schema.optionalKey(list(listMap(ownerReference, ["uid"]))),
  // Many exported manifests have it as null, which the server drops only from a field that it knows.
  creationTimestamp: optionalText,
})

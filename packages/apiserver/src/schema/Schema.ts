import type { JSONSchemaProps } from "@kubeverb/kinds/apiextensions/v1"

/** The shape of a value, and how it merges. Built-in kinds and CRDs share this model. Built-in schemas have cycles. */
export interface Schema {
  /** The name of the server's Go type, for messages. */
  readonly name?: string | undefined
  /** Absent where any JSON will do. */
  readonly type?: "object" | "array" | "string" | "integer" | "number" | "boolean" | undefined
  /** As in OpenAPI, and for built-in kinds also `quantity`, `int-or-string`, `micro-time` and `raw`. */
  readonly format?: string | undefined
  /** An object's named fields. */
  readonly fields?: ReadonlyMap<string, Schema> | undefined
  /** An object's other fields, where it may have any. */
  readonly values?: Schema | undefined
  readonly items?: Schema | undefined
  /** Whether a list or an object has one owner as a whole, in an apply. */
  readonly atomic?: boolean | undefined
  /** The fields that tell the items of a list apart, sorted. A list that is not atomic and has none is a set. */
  readonly keys?: ReadonlyArray<string> | undefined
  readonly default?: unknown
  /** For a strategic merge patch: `merge`, `retainKeys`, `merge,retainKeys` or `replace`. It is on the field. */
  readonly patchStrategy?: string | undefined
  /** For a strategic merge patch: the field by which the items of a list are matched. */
  readonly patchMergeKey?: string | undefined
  /** What the server's Go type writes for a field that was left out: `null`, a zero or `{}`. */
  readonly absent?: unknown
  /** Whether the server's Go type drops the field when it is `""`, `0` or `false`. */
  readonly omitZero?: boolean | undefined
  /** What an object here is decoded as, where OpenAPI says only that any JSON will do. */
  readonly ifObject?: Schema | undefined
}

/** Any JSON: its objects merge field by field, and its lists are atomic. */
export const anything: Schema = {
  get values() {
    return anything
  },
}

/** The schema of an object's field, unless it can have no such field. */
export const fieldOf = (schema: Schema, name: string): Schema | undefined => schema.fields?.get(name) ?? schema.values

type Nested = "properties" | "additionalProperties" | "items" | "allOf" | "anyOf" | "oneOf" | "not"

/** An OpenAPI schema: a CRD's, or a generated one, whose `$ref` is the bare name of a type. */
export interface OpenApi extends Readonly<Omit<JSONSchemaProps, Nested>> {
  readonly properties?: Readonly<Record<string, OpenApi>>
  readonly additionalProperties?: OpenApi | boolean
  readonly items?: OpenApi
  readonly allOf?: ReadonlyArray<OpenApi>
  readonly anyOf?: ReadonlyArray<OpenApi>
  readonly oneOf?: ReadonlyArray<OpenApi>
  readonly not?: OpenApi
  readonly "x-kubernetes-patch-merge-key"?: string
  readonly "x-kubernetes-patch-strategy"?: string
  readonly "x-absent"?: unknown
  readonly "x-omit-zero"?: boolean
}

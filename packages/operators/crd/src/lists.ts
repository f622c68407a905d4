import * as Schema from "effect/Schema"

/** A list whose items are told apart by `keys`, so that several managers can each apply items of their own. */
export const listMap = <Item extends Schema.Top>(
  item: Item,
  keys: readonly [keyof Item["Encoded"] & string, ...Array<keyof Item["Encoded"] & string>],
): Schema.$Array<Item> =>
  Schema.Array(item).annotate({ "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": keys })

/** A list of distinct strings, numbers or booleans, to which several managers can each apply values of their own. */
export const listSet = <Item extends Schema.Top>(item: Item): Schema.$Array<Item> =>
  Schema.Array(item).annotate({ "x-kubernetes-list-type": "set" })

/** One of `Crd.Conditions`. */
export interface Condition {
  readonly type: string
  readonly status: "True" | "False" | "Unknown"
  readonly reason?: string
  readonly message?: string
  readonly lastTransitionTime?: string
  readonly observedGeneration?: number
}

/** The usual `status.conditions`, keyed by `type`, as `setCondition` writes them and `waitFor` reads them. */
export const Conditions: Schema.Codec<ReadonlyArray<Condition>> = listMap(
  Schema.Struct({
    type: Schema.String,
    status: Schema.Literals(["True", "False", "Unknown"]),
    reason: Schema.optionalKey(Schema.String),
    message: Schema.optionalKey(Schema.String),
    lastTransitionTime: Schema.optionalKey(Schema.String.annotate({ format: "date-time" })),
    observedGeneration: Schema.optionalKey(Schema.Int),
  }),
  ["type"],
)

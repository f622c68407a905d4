// The forms in which a client can ask for objects: whole, as their metadata, or as a table.
import type { Column } from "../columns/cells.ts"
import { Failure } from "../Failure.ts"
import type { Item } from "../resources/Resource.ts"
import type { Call, Message, Target } from "./Call.ts"

/** The `metadata` of a list. */
export interface ListMeta {
  readonly resourceVersion: string
  readonly continue?: string | undefined
  readonly remainingItemCount?: number | undefined
}

/** How to respond with objects. */
export interface Form {
  readonly one: (call: Call, object: Item) => unknown
  readonly many: (call: Call, objects: ReadonlyArray<Item>, metadata: ListMeta) => unknown
}

const meta = "meta.k8s.io/v1"

const partial = ({ metadata }: Item): object => ({ kind: "PartialObjectMetadata", apiVersion: meta, metadata })

const withoutKind = (object: Item): object => ({ ...object, apiVersion: undefined, kind: undefined })

const whole: Form = {
  one: (_, object) => object,
  many: ({ resource: { apiVersion, listKind, isCustom } }, objects, metadata) =>
    isCustom
      ? { apiVersion, items: objects, kind: listKind, metadata: { ...metadata, continue: metadata.continue ?? "" } }
      : { kind: listKind, apiVersion, metadata, items: objects.map(withoutKind) },
}

const mismatched = (form: string, what: string) => (): never => {
  throw new Failure(406, "NotAcceptable", `you requested ${form}, but the requested object is ${what}`)
}

const metadataOfOne: Form = {
  one: (_, object) => partial(object),
  many: mismatched("PartialObjectMetadata", "a list"),
}

const metadataOfMany: Form = {
  one: mismatched("PartialObjectMetadataList", "not a list"),
  many: (_, objects, metadata) => ({
    kind: "PartialObjectMetadataList",
    apiVersion: meta,
    metadata,
    items: objects.length > 0 ? objects.map(partial) : null,
  }),
}

const nameColumn: Column = { name: "Name", type: "string", cell: ({ metadata }) => metadata.name }

/** The columns and rows of a Table. `attach` returns what goes with each row. */
const tableOf = (
  { resource, now }: Target,
  objects: ReadonlyArray<Item>,
  attach: (object: Item) => unknown,
): object => {
  const { columns: own, rules, isCustom } = resource
  const columns = !isCustom && own.some(({ name }) => name === "Name") ? own : [nameColumn, ...own]
  const rowOf = (object: Item): object => {
    const shown = isCustom ? object : (rules.stored?.to(resource.copy(object)) ?? resource.copy(object))
    // The bookmark of a watch has no more than a resourceVersion.
    const cells = columns.map((column) => (object.metadata.name ? column.cell(shown, now) : null))
    return { cells, object: attach(object) }
  }
  return {
    columnDefinitions: columns.map((column) => ({
      format: column.name === "Name" ? "name" : "",
      description: "",
      priority: 0,
      ...column,
    })),
    rows: objects.map(rowOf),
  }
}

const table: Form = {
  one: (call, object) => table.many(call, [object], { resourceVersion: object.metadata.resourceVersion ?? "" }),
  many: (call, objects, metadata) => {
    const [include] = call.query("includeObject")
    const attach = (object: Item): unknown =>
      include === "None" ? null : include === "Object" ? object : partial(object)
    return { kind: "Table", apiVersion: meta, metadata, ...tableOf(call, objects, attach) }
  },
}

const forms = new Map([
  ["", whole],
  ["PartialObjectMetadata", metadataOfOne],
  ["PartialObjectMetadataList", metadataOfMany],
  ["Table", table],
])

/** The `as` of each kind of JSON that a request accepts, in its order; `""` for plain JSON. */
export const accepted = (message: Message): Array<string> =>
  (message.header("accept") || "*/*")
    .split(",")
    .filter((range) => /^\s*(?:application\/(?:json|\*)|\*\/\*)\s*(?:;|$)/.test(range))
    .map((range) => /;\s*as=(\w+)/.exec(range)?.[1] ?? "")

/** The first form that a request accepts. */
export const formOf = (message: Message): Form => {
  const form = forms.get(accepted(message).find((name) => forms.has(name)) ?? "none")
  if (form !== undefined) return form
  throw new Failure(406, "NotAcceptable", "only the following media types are accepted: application/json")
}

// Every way to vary one field of an example.
import * as Predicate from "effect/Predicate"
import type { Random } from "effect/Random"
import type { Example } from "../options.ts"
import { type Change, type Path, setAt, stringsIn } from "./Change.ts"
import type { KindSchema, Schema } from "./Schema.ts"
import { nextText, valuesFor } from "./values.ts"

/** A schema can refer to itself. */
const maxDepth = 10

const envelope: ReadonlyArray<string> = ["apiVersion", "kind", "metadata", "status"]

/** A change whose `path` starts at the value that is varied. Those with a low `rank` are tried first. */
interface Variation {
  readonly at: Path
  readonly path: Path
  readonly value: unknown
  readonly rank: number
  readonly isText?: boolean
}

/** The scalars of some values, by the name of their field. */
const byName = (value: unknown, name: string, found: Map<string, Array<unknown>>): Map<string, Array<unknown>> => {
  if (Array.isArray(value)) for (const item of value) byName(item, name, found)
  else if (Predicate.isObject(value)) for (const [key, each] of Object.entries(value)) byName(each, key, found)
  else found.set(name, [...(found.get(name) ?? []), value])
  return found
}

/** What a user asks for, as a rule the `spec`. */
export const fieldsOf = (example: Example): Record<string, unknown> =>
  Object.fromEntries(Object.entries(example).filter(([key]) => !envelope.includes(key)))

/** If a value names one of some objects, the names of the others of that kind. */
const siblingsOf = (value: unknown, objects: ReadonlyArray<Partial<Example>>): Array<unknown> => {
  const kinds = objects.filter(({ metadata }) => metadata?.name === value).map(({ kind }) => kind)
  return objects.filter(({ kind }) => kinds.includes(kind)).map(({ metadata }) => metadata?.name)
}

/** Where values come from, beside the schema. */
export interface Sources {
  readonly examples: ReadonlyArray<Example>
  /** Those that the cluster starts with. */
  readonly objects: ReadonlyArray<Partial<Example>>
}

class Variations {
  readonly #resolve: KindSchema["resolve"]
  readonly #given: Map<string, Array<unknown>>

  constructor({ resolve }: KindSchema, { examples, objects }: Sources) {
    this.#resolve = resolve
    this.#given = byName(examples.map(fieldsOf), "", new Map())
    for (const values of this.#given.values()) values.push(...values.flatMap((value) => siblingsOf(value, objects)))
  }

  /** Of a value that is there. Where the schema says nothing, the value shows the type. */
  of(unresolved: Schema, value: unknown, at: Path): Array<Variation> {
    const schema = this.#resolve(unresolved)
    if (at.length > maxDepth) return []
    if (Array.isArray(value)) return this.#ofList(schema, value, at)
    if (Predicate.isObject(value)) return this.#ofObject(schema, value, at)
    return this.#scalars(schema, value, at).map((each, rank) => ({
      at,
      path: [],
      value: each,
      rank,
      isText: Predicate.isString(each) && !schema.enum,
    }))
  }

  #scalars(schema: Schema, current: unknown, at: Path): Array<unknown> {
    const given = this.#given.get(at.findLast(Predicate.isString) ?? "") ?? []
    return valuesFor(schema, current, [...new Set(given)].slice(0, 4))
  }

  /** The least that a schema admits. */
  #least(unresolved: Schema, at: Path): unknown {
    const schema = this.#resolve(unresolved)
    const { type, required = [], properties = {}, items = {}, minItems = 1 } = schema
    if (at.length > maxDepth) return undefined
    if (type === "array") return Array.from({ length: Math.max(minItems, 1) }, () => this.#least(items, [...at, 0]))
    if (type !== "object") return this.#scalars(schema, undefined, at)[0]
    return Object.fromEntries(required.map((key) => [key, this.#least(properties[key] ?? {}, [...at, key])]))
  }

  /** Of a value that is absent: the least that can be there, and each variation of that. */
  #ofAbsent(schema: Schema, at: Path): Array<Variation> {
    const least = this.#least(schema, at)
    if (least === undefined) return []
    const isText = !this.#resolve(schema).enum && stringsIn(least).length > 0
    const depth = Predicate.isObjectKeyword(least) ? 2 : 1
    const within = Predicate.isObjectKeyword(least)
      ? this.of(schema, least, at)
      : this.#scalars(this.#resolve(schema), undefined, at)
          .slice(1)
          .map((value, rank): Variation => ({ at, path: [], value, rank }))
    return [
      { at, path: [], value: least, rank: 0, isText },
      ...within.map((each) => ({
        ...each,
        path: [],
        value: setAt(least, each.path, each.value),
        rank: each.rank + depth,
        isText: isText || each.isText === true,
      })),
    ]
  }

  #ofObject(schema: Schema, value: Record<string, unknown>, at: Path): Array<Variation> {
    const { properties, additionalProperties, required = [] } = schema
    const others = Predicate.isObject(additionalProperties) ? (additionalProperties as Schema) : undefined
    const keys = Object.keys({ ...value, ...properties, ...(others && { example: others }) })
    return keys
      .filter((key) => at.length > 0 || !envelope.includes(key))
      .flatMap((key) => {
        const field = properties?.[key] ?? others ?? {}
        const here = [...at, key]
        // With no schema, nothing says that a field is optional. Nobody means a whole spec to be.
        const isOptional = (properties ?? others) !== undefined && !required.includes(key) && at.length > 0
        const removal = isOptional ? [{ at: here, path: [], value: undefined, rank: 0 }] : []
        const variations =
          value[key] === undefined ? this.#ofAbsent(field, here) : [...removal, ...this.of(field, value[key], here)]
        const rank = value[key] !== undefined ? 0 : at.length > 1 ? 2 : 1
        return variations.map((each) => ({ ...each, path: [key, ...each.path], rank: each.rank + rank }))
      })
  }

  #ofList({ items = {} }: Schema, list: ReadonlyArray<unknown>, at: Path): Array<Variation> {
    const first = [...at, 0]
    if (list.length === 0) return this.#ofAbsent(items, first).map((each) => ({ ...each, value: [each.value] }))
    const item = this.#another(items, list, first)
    const added = item === undefined ? [] : [{ value: [...list, item], isText: stringsIn(item).length > 0 }]
    const shorter = [list.slice(0, -1), ...(list.length > 1 ? [list.slice(1), []] : [])].map((value) => ({ value }))
    return [
      ...[...added, ...shorter].map((each, index) => ({ ...each, at, path: [], rank: Math.max(index - 1, 0) })),
      ...this.of(items, list[0], first).map((each) => ({ ...each, path: [0, ...each.path] })),
    ]
  }

  /** An item like the last, which shares no name or number with it. */
  #another(unresolved: Schema, list: ReadonlyArray<unknown>, at: Path): unknown {
    const schema = this.#resolve(unresolved)
    const last = list.at(-1)
    if (Array.isArray(last)) return last
    if (!Predicate.isObject(last)) return this.#scalars(schema, last, at).find((each) => !list.includes(each))
    const fields = Object.entries(last).map(([key, value]) => {
      if (this.#resolve(schema.properties?.[key] ?? {}).enum) return [key, value]
      const isName = Predicate.isString(value) && (/name|key|id$|path|host/i.test(key) || !("name" in last))
      return [key, isName ? nextText(value) : Predicate.isNumber(value) ? value + 1 : value]
    })
    return Object.fromEntries(fields)
  }
}

const doubtOf = ({ at, value, isText }: Variation): Change["doubt"] => {
  if (isText) return "text"
  if (at.length > 2 || Predicate.isObjectKeyword(value)) return "shape"
  return undefined
}

/** Each field comes once before any comes twice, and those of the example before those deep in what it lacks. */
export const changesOf = (schema: KindSchema, example: Example, sources: Sources, random: Random): Array<Change> =>
  new Variations(schema, sources)
    .of(schema.root, example, [])
    .map((variation) => ({ variation, order: variation.rank + random.nextDoubleUnsafe() }))
    .sort((left, right) => left.order - right.order)
    .map(({ variation }) => ({
      field: variation.at
        .map((key) => (Predicate.isString(key) ? `.${key}` : "[]"))
        .join("")
        .slice(1),
      path: variation.path,
      value: variation.value,
      doubt: doubtOf(variation),
    }))

// Finds out, for each field of each type, what the server does with a zero and with nothing at all.
import type { OpenApiSchema } from "../openapi.ts"
import type { Decode } from "./decoder.ts"

type Schemas = Readonly<Record<string, OpenApiSchema>>
type Fields = Readonly<Record<string, unknown>>

/** A way to a type: where to post, and how to wrap a value of the type in an object and unwrap it again. */
export interface Route {
  readonly path: string
  readonly type: string
  readonly wrap: (value: object) => object
  readonly unwrap: (object: unknown) => unknown
}

/** What a type gave back for no fields at all, and for a zero in each. */
export interface Observed {
  readonly fromNothing: Fields
  readonly fromZeros: Fields
}

const zeros: Readonly<Record<string, unknown>> = { string: "", integer: 0, number: 0, boolean: false }

/** The full name of the type that a schema refers to. */
export const referenceOf = (schema: OpenApiSchema): string | undefined =>
  (schema.allOf?.[0] ?? schema).$ref?.split("/").at(-1)

const at = (value: unknown, key: string | number): unknown => (value as Fields | null | undefined)?.[key]

const routesFrom = (route: Route, schemas: Schemas): Array<Route> =>
  Object.entries(schemas[route.type]?.properties ?? {}).flatMap(([name, field]) => {
    const type = referenceOf(field.items ?? field.additionalProperties ?? field)
    if (type === undefined || schemas[type]?.properties === undefined) return []
    const key = field.items ? 0 : field.additionalProperties ? "key" : undefined
    const hold = (value: object) => (key === undefined ? value : key === 0 ? [value] : { key: value })
    const unwrap = (object: unknown) => {
      const held = at(route.unwrap(object), name)
      return key === undefined ? held : at(held, key)
    }
    return [{ path: route.path, type, wrap: (value: object) => route.wrap({ [name]: hold(value) }), unwrap }]
  })

/** Observes every type that the routes lead to, each by the shortest way on which it reaches the webhook. */
export const observe = async (roots: ReadonlyArray<Route>, schemas: Schemas, decode: Decode) => {
  const observed = new Map<string, Observed>()
  const queue = [...roots]
  for (const route of queue) {
    if (observed.has(route.type)) continue
    const send = async (value: object) =>
      route.unwrap(await decode(route.path, route.wrap(value))) as Fields | undefined
    const properties = Object.entries(schemas[route.type]?.properties ?? {})
    const fromNothing = await send({})
    const fromZeros = await send(Object.fromEntries(properties.map(([name, { type = "" }]) => [name, zeros[type]])))
    if (fromNothing && fromZeros) observed.set(route.type, { fromNothing, fromZeros })
    if (fromNothing || roots.includes(route)) queue.push(...routesFrom(route, schemas))
  }
  return observed
}

/** The markers of one field. For a type that could not be observed, they follow the API's conventions. */
export const markers = (owner: OpenApiSchema, name: string, observed: Observed | undefined): object => {
  const field = owner.properties?.[name] ?? {}
  const zero = zeros[field.type ?? ""]
  const declared = field["default"]
  const isPlain = declared !== undefined && (declared === zero || JSON.stringify(declared) === "{}")
  if (observed === undefined) {
    if (isPlain && (zero === undefined || owner.required?.includes(name))) return { "x-absent": declared }
    return isPlain || (zero === "" && !field.enum) ? { "x-omit-zero": true } : {}
  }
  // The server clears this one before any webhook sees it. It keeps a zero.
  if (name === "deletionGracePeriodSeconds") return {}
  const written = observed.fromNothing[name]
  if (isPlain && written !== undefined) return { "x-absent": declared }
  const isWrapped = /\.(Quantity|IntOrString)$/.test(referenceOf(field) ?? "")
  if (written === null || (isWrapped && (written === 0 || written === "0"))) return { "x-absent": written }
  return zero !== undefined && observed.fromZeros[name] !== zero ? { "x-omit-zero": true } : {}
}

import { expect, it } from "vitest"
import { definitions, types } from "../../packages/apiserver/src/generated/schemas.ts"
import * as Fields from "../../packages/operators/operator/src/cache/skip/builtInFields.ts"

/** Each field that a manager can own by itself in a kind that `isBuiltIn`, with the names of the fields beside it. */
const fields = (() => {
  const found: Array<{ name: string; where: string; siblings: Array<string>; schema }> = []
  const resolve = (schema) => ({ ...(schema.$ref && JSON.parse(definitions[schema.$ref]!)), ...schema })
  const seen = new Set()
  const visit = (given) => {
    const schema = resolve(given)
    if (schema["x-kubernetes-map-type"] === "atomic") return
    if (schema.items) return schema["x-kubernetes-list-type"] === "map" && visit(schema.items)
    if (seen.has(given.$ref)) return
    seen.add(given.$ref)
    for (const [name, property] of Object.entries(schema.properties ?? {})) {
      if (name === "status") continue
      found.push({
        name,
        where: `${given.$ref}.${name}`,
        siblings: Object.keys(schema.properties),
        schema: resolve(property),
      })
      visit(property)
    }
  }
  for (const [type, $ref] of Object.entries(types)) if (Fields.isBuiltIn(type.replace(/\/\w+$/, ""))) visit({ $ref })
  return found
})()

const exceptions = (names: ReadonlySet<string>, holds: (field: (typeof fields)[number]) => boolean) => {
  const named = fields.filter(({ name }) => names.has(name))
  expect(new Set(named.map(({ name }) => name))).toEqual(names)
  return named.filter((field) => !holds(field)).map(({ where }) => where)
}
const isKeyed = ({ schema }) => schema.type !== "array" || ["map", "set"].includes(schema["x-kubernetes-list-type"])

it("the cache's facts about built-in fields are those of their schemas", () => {
  const isOfPods = ({ siblings }) => siblings.includes("containers") || siblings.includes("image")
  expect(exceptions(Fields.keyedLists, isKeyed)).toEqual([])
  expect(exceptions(Fields.keyedListsOfPods, (field) => !isOfPods(field) || isKeyed(field))).toEqual([])
  expect(
    exceptions(
      Fields.atomicObjects,
      ({ schema }) => schema.type !== "object" || schema["x-kubernetes-map-type"] === "atomic",
    ),
  ).toEqual([])
  expect(exceptions(Fields.maps, ({ schema }) => schema.properties === undefined)).toEqual([])
})

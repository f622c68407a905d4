import { Kind } from "@kubeverb/core"
import { rulesOf } from "../builtin/index.ts"
import { builtinColumns } from "../columns/index.ts"
import { qualified } from "../Failure.ts"
import { resourceLists } from "../generated/discovery.ts"
import { at, entry, type Fields, isRecord, putAt } from "../json.ts"
import { named, typeOf } from "../schema/compile.ts"
import { decode, type Mode } from "../schema/decode.ts"
import type { Schema } from "../schema/Schema.ts"
import { done } from "../Task.ts"
import { type Item, type Listed, type Resource, subresourcesOf } from "./Resource.ts"

const lists = new Map<string, ReadonlyArray<Listed>>()
const resources = new Map<string, Resource>()

/** What discovery lists in a built-in group and version, if it is one. */
export const builtinList = (apiVersion: string): ReadonlyArray<Listed> | undefined => {
  const text = entry(resourceLists, apiVersion)
  if (text !== undefined && !lists.has(apiVersion)) lists.set(apiVersion, JSON.parse(text) as Array<Listed>)
  return lists.get(apiVersion)
}

/** Describes a built-in kind. */
const describe = (apiVersion: string, { name: plural, kind, namespaced, verbs }: Listed): Resource => {
  const group = Kind.group({ apiVersion })
  // Compiled on first use: a mock holds its default objects without ever decoding most of them.
  let compiled: Schema | undefined
  const schema = (): Schema => (compiled ??= named(typeOf(apiVersion, kind)))
  const rules = rulesOf(apiVersion, kind)
  const { stored, keepsEmpty = [], keepsAllEmpty: allEmpties = false } = rules
  const working =
    (mode: Mode) =>
    (object: Fields, unknown?: Array<string>): Item => {
      const copy = decode(schema(), object, mode, unknown) as Item
      for (const path of keepsEmpty) if (isRecord(at(object, path))) putAt(copy, path, at(copy, path) ?? {})
      return copy
    }
  const written = (version: string, object: object): Item =>
    decode(named(typeOf(version, kind)), object as Fields, { nulls: true }) as Item
  const toStored = (object: Item): Item =>
    stored ? written(stored.apiVersion, stored.to(object)) : (decode(schema(), object, { nulls: true }) as Item)
  return {
    group,
    apiVersion,
    kind,
    listKind: `${kind}List`,
    plural,
    namespaced,
    isCustom: false,
    storage: qualified(plural, stored ? Kind.group(stored) : group),
    verbs,
    subresources: subresourcesOf(builtinList(apiVersion) ?? [], plural),
    get schema() {
      return schema()
    },
    rules,
    scale: { wanted: ["spec", "replicas"], actual: ["status", "replicas"], selector: ["spec", "selector"] },
    columns: builtinColumns(kind),
    warning: rules.deprecation,
    decode: working({ empties: true, allEmpties }),
    copy: working({ allEmpties }),
    encode: (object) => decode(schema(), object, { nulls: true, empties: true }) as Item,
    tidy: working({ allEmpties }),
    comparable: toStored,
    toStored: (object) => done(toStored(object)),
    fromStored: (objects) => done(stored ? objects.map((object) => written(apiVersion, stored.from(object))) : objects),
  }
}

/** Describes a kind that is only ever the body of a request to a subresource, such as Scale. */
export const describeBody = (apiVersion: string, kind: string, namespaced = true): Resource =>
  describe(apiVersion, { name: kind.toLowerCase(), singularName: "", kind, namespaced, verbs: [] })

/** A built-in resource, if there is one. It is described on first use, and shared by all mocks. */
export const builtinResource = (apiVersion: string, plural: string): Resource | undefined => {
  const key = `${apiVersion} ${plural}`
  if (!resources.has(key)) {
    const listed = builtinList(apiVersion)?.find(({ name }) => name === plural && !name.includes("/"))
    if (listed !== undefined) resources.set(key, describe(apiVersion, listed))
  }
  return resources.get(key)
}

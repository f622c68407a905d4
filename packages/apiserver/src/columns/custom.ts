import type { KubeObject } from "@kubeverb/core"
import type { CustomResourceColumnDefinition } from "@kubeverb/kinds/apiextensions/v1"
import { at, isRecord } from "../json.ts"
import { type Columns, elapsed } from "./cells.ts"

const steps = /\.((?:\\.|[^.[\\])+)|\['([^']*)'\]|\[(-?\d+|\*)\]|\[\?\(@([.\w]+)\s*==\s*["']([^"']*)["']\)\]/g

/** The first value at a JSONPath of fields, indexes, `[*]` and `[?(@.field=="text")]`: what CRDs use for columns. */
const firstAt = (object: KubeObject, jsonPath: string): unknown => {
  let found: Array<unknown> = [object]
  for (const [, field, quoted, index, tested, wanted] of jsonPath.matchAll(steps)) {
    const name = field?.replaceAll("\\", "") ?? quoted
    found = found.flatMap((value): Array<unknown> => {
      if (name !== undefined) return [at(value, [name])]
      const items: Array<unknown> = Array.isArray(value) ? value : []
      if (tested !== undefined) return items.filter((item) => at(item, tested.split(".").slice(1)) === wanted)
      return index === "*" ? items : [items.at(Number(index))]
    })
  }
  return found.find((value) => value !== undefined)
}

const byDefault = [{ name: "Age", type: "date", jsonPath: ".metadata.creationTimestamp" }]

/** The columns of a custom resource, from the `additionalPrinterColumns` of its version. */
export const customColumns = (definitions: ReadonlyArray<CustomResourceColumnDefinition> = byDefault): Columns =>
  definitions.map(({ jsonPath, ...column }) => ({
    ...column,
    cell: (object, now) => {
      const value = firstAt(object, jsonPath) ?? null
      if (column.type === "date" && typeof value === "string") return elapsed(value, now)
      return isRecord(value) || Array.isArray(value) ? JSON.stringify(value) : value
    },
  }))

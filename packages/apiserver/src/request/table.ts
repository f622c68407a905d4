import type { Column } from "../columns/cells.ts"
import type { Item } from "../resources/Resource.ts"
import type { Target } from "./Call.ts"

const nameColumn: Column = { name: "Name", type: "string", cell: ({ metadata }) => metadata.name }

/** The columns and rows of a Table. `attach` gives what goes with each row. */
export const tableOf = (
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

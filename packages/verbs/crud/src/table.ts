import { Check, type Kind, type KubeError, KubeRequest, type ObjectMeta, type Transport, Verb } from "@kubeverb/core"
import { decodeError, OptionRules, refuse } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"

/** A column of a table. */
export interface Column {
  readonly name: string
  /** Such as `"string"`, `"integer"` or `"date"`. */
  readonly type: string
  readonly format: string
  readonly description: string
  /** kubectl shows those above 0 only with `-o wide`. */
  readonly priority: number
}

/** One object of a table. */
export interface Row {
  /** One for each column. */
  readonly cells: ReadonlyArray<unknown>
  readonly metadata: ObjectMeta
}

/** What `kubectl get` prints. */
export interface Table {
  readonly columns: ReadonlyArray<Column>
  readonly rows: ReadonlyArray<Row>
}

/** The options of `table`. */
export interface TableOptions extends Verb.CollectionOptions {
  /** How many rows to ask for at a time. By default 500. */
  readonly pageSize?: number | undefined
}

interface WireTable {
  readonly kind?: string
  readonly metadata?: { readonly continue?: string }
  readonly columnDefinitions?: ReadonlyArray<Column> | null
  readonly rows?: ReadonlyArray<Pick<Row, "cells"> & { readonly object?: Pick<Row, "metadata"> }> | null
}

const problemWith = Check.options<TableOptions>({ ...OptionRules.collection, pageSize: Check.integer })

const acceptTable = KubeRequest.setHeaders({ accept: "application/json;as=Table;g=meta.k8s.io;v=v1" })

const fetchPage = Effect.fnUntraced(function* (request: KubeRequest, token: string | undefined) {
  const response = yield* Verb.send(KubeRequest.setQuery({ continue: token })(request))
  const page = (yield* Verb.json(response)) as WireTable | null
  const isTable = page?.kind === "Table" && Array.isArray(page.rows ?? [])
  if (!isTable) return yield* decodeError(request, response, "expected a Table")
  if (token && page.metadata?.continue === token)
    return yield* decodeError(request, response, "the continue token repeats")
  return page
})

/** The columns and rows that the server prints for a kind, a CRD's printer columns included. */
export const table = Effect.fnUntraced(function* (
  kind: Kind,
  options: TableOptions = {},
): Effect.fn.Return<Table, KubeError, Transport> {
  const problem = problemWith(options)
  if (problem !== undefined) return yield* refuse("table", kind, problem)
  const request = yield* Verb.collection("table", kind, options).pipe(
    Effect.map(acceptTable),
    Effect.map(KubeRequest.setQuery({ limit: options.pageSize ?? 500 })),
  )
  let page = yield* fetchPage(request, undefined)
  const pages = [page]
  while (page.metadata?.continue) {
    page = yield* fetchPage(request, page.metadata.continue)
    pages.push(page)
  }
  const rows = pages.flatMap((each) => each.rows ?? [])
  return {
    columns: pages[0]?.columnDefinitions ?? [],
    rows: rows.map(({ cells, object }) => ({ cells, metadata: object?.metadata ?? { name: "" } })),
  }
})

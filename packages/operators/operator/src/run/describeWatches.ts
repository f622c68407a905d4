import type { Watch } from "../cache/Watch.ts"
import type { BoundController } from "../reconcile/bind.ts"

const placeOf = (watches: ReadonlyArray<Watch>): string => {
  const namespaces = watches.flatMap(({ cache }) => cache.query.namespace ?? [])
  if (namespaces.length > 0) return ` in ${namespaces.join(" and ")}`
  return watches[0]?.cache.kind.scope === "Cluster" ? "" : " in all namespaces"
}

const selectionOf = ({ cache: { kind, query } }: Watch): string => {
  const selectors = [query.selectors.labels, query.selectors.fields].filter(Boolean).join(",")
  return selectors === "" ? kind.kind : `${kind.kind} (${selectors})`
}

/** `watching Site in web, Deployment (app=shop) in web, Node` */
export const describeWatches = ({ readable, triggered, caches }: BoundController<unknown>): string => {
  const watches = new Set([...caches.watches.filter(({ cache }) => readable.has(cache)), ...triggered.flat()])
  const open = [...watches].filter(({ refusal }) => refusal === undefined)
  const selections = Array.from(Map.groupBy(open, selectionOf), ([selection, each]) => selection + placeOf(each))
  return `watching ${selections.join(", ") || "nothing yet"}`
}

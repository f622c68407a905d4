import type { Kind, Selector } from "@kubeverb/core"

/** Which namespaces to watch. By default the transport's. A kind with no namespaces ignores it. */
export interface NamespaceOptions {
  readonly allNamespaces?: boolean | undefined
  readonly namespaces?: ReadonlyArray<string> | undefined
}

/** Some of the objects of a kind, so that a cache need not hold them all. Its namespaces replace the cache's. */
export interface Selection extends NamespaceOptions {
  readonly kind: Kind
  readonly labels?: Selector.Labels | undefined
  readonly fields?: Selector.Fields | undefined
}

/** What a cache holds of a kind: all its objects, their metadata (`metadataOnly(kind)`), or a selection. */
export type Watched = Kind | Selection

export const selectionOf = (watched: Watched): Selection =>
  typeof watched?.kind === "object" ? (watched as Selection) : { kind: watched as Kind }

export const namespaceProblem = ({ allNamespaces, namespaces }: NamespaceOptions): string | undefined => {
  if (allNamespaces !== undefined && typeof allNamespaces !== "boolean") return "allNamespaces must be true or false"
  if (namespaces === undefined) return undefined
  if (allNamespaces === true) return "give namespaces or allNamespaces, not both"
  const isList =
    Array.isArray(namespaces) && namespaces.length > 0 && namespaces.every((each) => typeof each === "string" && each)
  return isList ? undefined : "namespaces must be a list of one or more names"
}

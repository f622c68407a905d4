import { Check, type Kind, type Selector } from "@kubeverb/core"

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
  /** The cluster may lack the kind. It is watched while its CRD is installed. */
  readonly optional?: boolean | undefined
}

/** What a cache holds of a kind: all its objects, their metadata (`metadataOnly(kind)`), or a selection. */
export type Watched = Kind | Selection

export const selectionOf = (watched: Watched): Selection =>
  typeof watched?.kind === "object" ? (watched as Selection) : { kind: watched as Kind }

export const namespaceRules: Check.Rules<NamespaceOptions> = {
  allNamespaces: Check.flag,
  namespaces: Check.rule(
    (names) => Array.isArray(names) && names.length > 0 && names.every((name) => typeof name === "string" && name),
    "a list of one or more names",
  ),
}

export const namespaceProblem = ({ allNamespaces, namespaces }: NamespaceOptions): string | undefined =>
  allNamespaces === true && namespaces !== undefined ? "give namespaces or allNamespaces, not both" : undefined

export const selectionProblem: (selection: Selection) => string | undefined = Check.options<Selection>({
  kind: true,
  labels: true,
  fields: true,
  optional: Check.flag,
  ...namespaceRules,
})

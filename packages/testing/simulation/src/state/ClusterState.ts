import { type KubeObject, ObjectRef } from "@kubeverb/core"
import { accessorsOf } from "./accessors.ts"
import { fieldsOf, isHistory } from "./fields.ts"
import { type Item, itemOf, keyOf } from "./Item.ts"
import { holdsData, isSecret, type Loss, lossesOf } from "./losses.ts"

/** What a run has changed so far. The rest of the cluster is the same in every run. */
export interface Snapshot {
  /** By family and name. */
  readonly items: ReadonlyMap<string, Item>
  /** The objects that were there at the start and have since been changed or deleted, as they were. */
  readonly originals: ReadonlyMap<string, Item>
  /** What has been destroyed since the cluster last settled. */
  readonly losses: ReadonlyArray<Loss>
}

/** The object that is described as `Site web/shop`, if the run has touched it and it still exists. */
export const objectNamed = ({ items }: Snapshot, title: string): KubeObject | undefined =>
  [...items.values()].find(({ kind, name }) => `${kind} ${name}` === title)?.object

/** The objects that one run has touched. */
export class ClusterState {
  readonly #current = new Map<string, KubeObject | undefined>()
  readonly #originals = new Map<string, Item>()
  #losses: Array<Loss> = []

  record(before: KubeObject | undefined, after: KubeObject | undefined): void {
    const key = keyOf((after ?? before) as KubeObject)
    if (before !== undefined && !this.#current.has(key)) this.#originals.set(key, itemOf(before))
    this.#current.set(key, after)
    if (before !== undefined && (isSecret(before) || holdsData(before)))
      this.#losses.push(...lossesOf(itemOf(before), after && itemOf(after)))
  }

  /** The losses so far have been accounted for. */
  forgetLosses(): void {
    this.#losses = []
  }

  isBeingDeleted({
    apiVersion,
    kind,
    namespace,
    name,
  }: ObjectRef.NamespacedName & Pick<KubeObject, "apiVersion" | "kind">): boolean {
    const key = `${ObjectRef.groupKind({ apiVersion, kind })} ${namespace ?? ""} ${name}`
    return this.#current.get(key)?.metadata.deletionTimestamp !== undefined
  }

  /** `outside` holds the state of the outside system, if there is one. */
  snapshot(outside: { readonly state: unknown } | undefined): Snapshot {
    const present = new Map<string, Item>()
    for (const [key, object] of this.#current)
      if (object !== undefined && !isHistory(object)) present.set(key, itemOf(object))
    if (outside)
      present.set("outside", {
        kind: "outside",
        family: "outside",
        name: "",
        prefix: undefined,
        fields: fieldsOf(outside),
        accessors: accessorsOf(outside.state, "state"),
        object: { apiVersion: "", kind: "outside", metadata: { name: "" } },
      })
    return { items: present, originals: new Map(this.#originals), losses: [...this.#losses] }
  }
}

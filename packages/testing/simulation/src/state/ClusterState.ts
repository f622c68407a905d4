import { type KubeObject, ObjectRef } from "@kubeverb/core"
import { type Fields, fieldsOf, isHistory } from "./fields.ts"

/** One object, or the outside system, as it is compared. */
export interface Item {
  readonly kind: string
  /** `Deployment.apps web`: the kind with its group, and the namespace. */
  readonly family: string
  /** `web/shop`. */
  readonly name: string
  /** `web/shop-`, if the server generated the name from that. */
  readonly prefix: string | undefined
  readonly fields: Fields
}

/** What a run has changed so far. The rest of the cluster is the same in every run. */
export interface Snapshot {
  /** By family and name. */
  readonly items: ReadonlyMap<string, Item>
  /** The objects that were there at the start and have since been changed or deleted, as they were. */
  readonly originals: ReadonlyMap<string, Item>
}

const familyOf = (object: KubeObject): string => `${ObjectRef.groupKind(object)} ${object.metadata.namespace ?? ""}`

const keyOf = (object: KubeObject): string => `${familyOf(object)} ${object.metadata.name}`

/** Stored objects never change in place, so each is taken apart once. */
const items = new WeakMap<KubeObject, Item>()

const itemOf = (object: KubeObject): Item => {
  const { namespace, generateName } = object.metadata
  const item = items.get(object) ?? {
    kind: object.kind,
    family: familyOf(object),
    name: ObjectRef.key(object.metadata),
    prefix: generateName && ObjectRef.key({ namespace, name: generateName }),
    fields: fieldsOf(object),
  }
  items.set(object, item)
  return item
}

/** The objects that one run has touched. */
export class ClusterState {
  readonly #current = new Map<string, KubeObject | undefined>()
  readonly #originals = new Map<string, Item>()

  record(before: KubeObject | undefined, after: KubeObject | undefined): void {
    const key = keyOf((after ?? before) as KubeObject)
    if (before !== undefined && !this.#current.has(key)) this.#originals.set(key, itemOf(before))
    this.#current.set(key, after)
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
      })
    return { items: present, originals: new Map(this.#originals) }
  }
}

import { type KubeObject, ObjectRef } from "@kubeverb/core"
import { type Fields, fieldsOf, withoutVolumeNames } from "./fields.ts"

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
  readonly object: KubeObject
  /** Of the outside system, whose state is not kept: the code that reads each field. */
  readonly accessors?: ReadonlyMap<string, string>
}

const familyOf = (object: KubeObject): string => `${ObjectRef.groupKind(object)} ${object.metadata.namespace ?? ""}`

export const keyOf = (object: KubeObject): string => `${familyOf(object)} ${object.metadata.name}`

/** Stored objects never change in place, so each is taken apart once. */
const items = new WeakMap<KubeObject, Item>()

export const itemOf = (object: KubeObject): Item => {
  const { namespace, name } = object.metadata
  const generateName = object.metadata.generateName ?? (withoutVolumeNames(name) === "pvc-*" ? "pvc-" : undefined)
  const item = items.get(object) ?? {
    kind: object.kind,
    family: familyOf(object),
    name: ObjectRef.key(object.metadata),
    prefix: generateName && ObjectRef.key({ namespace, name: generateName }),
    fields: fieldsOf(object),
    object,
  }
  items.set(object, item)
  return item
}

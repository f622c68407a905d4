// What destroys data although the state may look the same afterwards.
import { Kind, type KubeObject } from "@kubeverb/core"
import type { Item } from "./Item.ts"

/** An object that was deleted, or with `field` a value of a Secret that was replaced or deleted. */
export interface Loss {
  readonly item: Item
  readonly field?: string | undefined
}

const dataKinds = new Set([
  "/PersistentVolumeClaim",
  "/PersistentVolume",
  "/Namespace",
  "apiextensions.k8s.io/CustomResourceDefinition",
])

export const holdsData = (object: KubeObject): boolean => dataKinds.has(`${Kind.group(object)}/${object.kind}`)

export const isSecret = ({ apiVersion, kind }: KubeObject): boolean => apiVersion === "v1" && kind === "Secret"

export const lossesOf = (before: Item, after: Item | undefined): Array<Loss> =>
  isSecret(before.object)
    ? [...before.fields]
        .filter(([field, value]) => field.startsWith("data.") && after?.fields.get(field) !== value)
        .map(([field]) => ({ item: before, field }))
    : after === undefined
      ? [{ item: before }]
      : []

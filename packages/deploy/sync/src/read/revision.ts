// A chart's `.Release.Revision`, which counts the upgrades that change something: see docs/helm.md.
import type { Annotations, Inventory } from "../inventory/Inventory.ts"
import type { Input } from "./Source.ts"

const revisionAnnotation = "sync.kubeverb.dev/revision"

export const revisionOf = (inventory: Inventory | undefined): number | undefined => {
  const text = inventory?.metadata.annotations?.[revisionAnnotation] ?? ""
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined
}

export const encodeRevision = ({ revision }: Input): Annotations =>
  revision === undefined ? {} : { [revisionAnnotation]: String(revision.number) }

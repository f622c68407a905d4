// A temporary hook's Secret is gone between runs, and the inventory must not hold a digest of its values. So that a
// change to them counts as a change, the set gets one more member: a Secret with that digest.
import type { AnyObject } from "@kubeverb/core"
import { groupKind } from "../internal/refs.ts"
import type { SetIdentity } from "../inventory/membership.ts"
import type { Policy } from "../read/annotations.ts"
import { isFor, isTemporary } from "./hook.ts"
import { digestOf } from "./record.ts"

export const secretDigestName = (set: SetIdentity): string => `${set.inventory}.hooks`

/** That Secret, if the set needs it. */
export const secretDigestFor = (
  set: SetIdentity,
  all: ReadonlyArray<{ readonly object: AnyObject; readonly policy: Policy }>,
): Array<AnyObject> => {
  const values = all
    .filter(isFor("pre-upgrade", "post-upgrade"))
    .filter(({ object }) => groupKind(object) === "Secret" && isTemporary(object.metadata))
    .map(({ object }) => [object["data"], object["stringData"]])
  if (values.length === 0) return []
  const metadata = { name: secretDigestName(set) }
  return [{ apiVersion: "v1", kind: "Secret", metadata, stringData: { digest: digestOf(values) } }]
}

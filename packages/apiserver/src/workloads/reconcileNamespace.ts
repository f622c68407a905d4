import type { Namespace } from "@kubeverb/kinds/core/v1"
import { isDeleted } from "./ownership.ts"
import type { Reconciler } from "./Reconciler.ts"
import { get } from "./resources.ts"
import { create } from "./writes.ts"

/** Keeps the ServiceAccount `default` in a namespace. */
export const reconcileNamespace: Reconciler<Namespace> = function* (run, object) {
  const namespace = object.metadata.name
  if (isDeleted(object) || get(run, "serviceaccounts", namespace, "default")) return
  yield* create(run, { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "default", namespace } })
}

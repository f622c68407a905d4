import type { Diagnosis, KubeError } from "@kubeverb/core"
import { hasCause } from "@kubeverb/core/internal"

/** Nothing can be created in a namespace that is being deleted. The server says only that it is forbidden. */
export interface NamespaceTerminating extends Diagnosis {
  readonly _tag: "NamespaceTerminating"
  readonly namespace: string
}

export const namespaceTerminating = (error: KubeError): NamespaceTerminating | undefined => {
  const namespace = /in namespace (\S+) because/.exec(error.status?.message ?? "")?.[1]
  if (namespace === undefined || !hasCause(error, "NamespaceTerminating")) return undefined
  return {
    _tag: "NamespaceTerminating",
    summary: `The namespace "${namespace}" is being deleted, so no permission would help.`,
    remedy: "Wait until it is gone and create it again. In a finalizer's cleanup, update only what still exists.",
    namespace,
  }
}

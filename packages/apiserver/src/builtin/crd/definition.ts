import type { CustomResourceDefinition as Crd } from "@kubeverb/kinds/apiextensions/v1"
import { type Rules, specChanged } from "../Rules.ts"
import { establish, setCondition } from "./status.ts"
import { validateDefinition } from "./validation.ts"

/** The name of the version that a CRD's objects are stored in. */
export const storageVersion = ({ spec }: Crd): string | undefined => spec.versions?.find(({ storage }) => storage)?.name

/** The rules of a CustomResourceDefinition. */
export const customResourceDefinition: Rules<Crd> = {
  defaults(crd) {
    const { spec } = crd
    if (spec.names.kind) {
      spec.names.singular ||= spec.names.kind.toLowerCase()
      spec.names.listKind ||= `${spec.names.kind}List`
    }
    spec.conversion ??= { strategy: "None" }
    const service = spec.conversion.webhook?.clientConfig?.service
    if (service) service.port ??= 443
    const stored = storageVersion(crd)
    if (stored !== undefined && !crd.status?.storedVersions?.length) (crd.status ??= {}).storedVersions = [stored]
  },
  prepare(crd, old) {
    const status = old?.status ?? { acceptedNames: { plural: "", kind: "" } }
    const storedVersions = new Set(status.storedVersions)
    const stored = storageVersion(crd)
    if (stored !== undefined) storedVersions.add(stored)
    crd.status = { ...structuredClone(status), storedVersions: [...storedVersions] }
  },
  raisesGeneration: specChanged,
  validate: validateDefinition,
  statusIgnores: [["metadata"], ["spec"]],
  needsResourceVersion: true,
  deleteReturnsObject: true,
  terminate(crd, { now }) {
    const finalizers = new Set(crd.metadata.finalizers).add("customresourcecleanup.apiextensions.k8s.io")
    crd.metadata.finalizers = [...finalizers]
    const message = "CustomResourceDefinition marked for deletion; CustomResource deletion will begin soon"
    setCondition(crd, now, { type: "Terminating", status: "True", reason: "InstanceDeletionPending", message })
  },
  settle: establish,
  takesBareFinalizers: true,
}

import { hash } from "node:crypto"
import type { Kind } from "@kubeverb/core"
import type { Ingress, Service } from "@kubeverb/kinds"
import type * as Result from "effect/Result"
import * as Endpoint from "../Endpoint.ts"
import { attempt, refuse } from "../internal/refuse.ts"
import type { WorkloadError } from "../WorkloadError.ts"
import { checkDescription, type Description, type Workload } from "./description.ts"
import { ingressOf, serviceOf } from "./expose.ts"
import { layoutOf } from "./kinds.ts"
import { podTemplate, unlessEmpty } from "./pod.ts"

/** A workload, and the objects that expose it. */
export interface Built<T extends Workload = Workload> {
  readonly workload: T
  readonly service?: Service
  readonly ingress?: Ingress
  /** Where it can be reached: by its Service, then by its Ingress. */
  readonly endpoints: ReadonlyArray<Endpoint.Endpoint>
}

/**
 * The label that selects a workload's pods and marks its objects. It names the kind, so that a Job's pods never join
 * the Service of a Deployment of the same name.
 */
export const labelOf = ({ kind }: { readonly kind: string }): string => `kubeverb/${kind.toLowerCase()}`

/** Adds the endpoints. */
export const withEndpoints = <T extends Workload>(workload: T, service?: Service, ingress?: Ingress): Built<T> => ({
  workload,
  ...(service && { service }),
  ...(ingress && { ingress }),
  endpoints: [service, ingress].flatMap((object) => (object ? Endpoint.of(object) : [])),
})

const exposed = <T extends Workload>(
  workload: T,
  description: Description,
  pods: Parameters<typeof serviceOf>[2],
): Built<T> => {
  const { name, namespace } = description
  const labels = { ...description.labels, [labelOf(workload)]: workload.metadata.name }
  const service = serviceOf(description, { name, ...(namespace !== undefined && { namespace }), labels }, pods)
  return withEndpoints(workload, service, ingressOf(description, service))
}

/**
 * Builds a workload of one kind, with a Service if it has ports, and an Ingress if it asks for one. It sends nothing.
 *
 * @example
 * ```ts
 * import { Job } from "kubeverb/kinds"
 * import { Workload } from "kubeverb/workload"
 *
 * const built = Workload.make(Job, { name: "migrate", containers: [{ name: "app", image: "shop:1" }] })
 * ```
 */
export const make = <T extends Workload>(
  kind: Kind<T>,
  description: Description,
): Result.Result<Built<T>, WorkloadError> =>
  attempt(() => {
    const layout = layoutOf("kind", kind)
    const { name, namespace, annotations } = checkDescription(description)
    if (name.length > 63) return refuse("name", "it is a label's value too, and so has at most 63 characters")
    const selector = { [labelOf(kind)]: name }
    const labels = { ...description.labels, ...selector }
    const pod = { ...description.pod, restartPolicy: description.pod?.restartPolicy ?? layout.restartPolicy }
    const template = podTemplate({ ...description, labels, pod }, "kubeverb/checksum")
    if (template.spec?.containers === undefined) return refuse("containers", "a pod needs a container")
    const spec = { ...layout.spec(description, template), ...layout.required(description, selector) }
    const metadata = { name, namespace, labels, annotations }
    const workload = { apiVersion: kind.apiVersion, kind: kind.kind, metadata, spec } as T
    return exposed(workload, description, { selector: () => selector, headless: kind.kind === "StatefulSet" })
  })

/** Labels that every pod of the workload has, and no other should. */
const podLabels = (workload: Workload): Record<string, string> => {
  const spec = workload.kind === "CronJob" ? workload.spec?.jobTemplate.spec : workload.spec
  const { matchLabels, matchExpressions } = spec?.selector ?? {}
  const labels = matchExpressions?.length ? undefined : matchLabels
  return (
    unlessEmpty(labels ?? spec?.template.metadata?.labels ?? {}) ??
    refuse("existing", "its pods have no labels for a Service to select them by")
  )
}

/** Builds what one manager adds to a workload that another made: no selector and no defaults, which are the maker's. */
export const makeAddition = <T extends Workload>(
  existing: T,
  description: Description,
  manager: string,
): Result.Result<Built<T>, WorkloadError> =>
  attempt(() => {
    const { name, namespace, uid } = existing.metadata
    checkDescription(description)
    // Each manager has a checksum of its own, or they would conflict.
    const template = podTemplate(description, `kubeverb/checksum-${hash("sha256", manager).slice(0, 8)}`)
    const spec = layoutOf("existing", existing).spec(description, template)
    // With a uid, the apply cannot create the workload again if it has just been deleted.
    const metadata = { name, namespace, uid, labels: description.labels, annotations: description.annotations }
    const workload = { apiVersion: existing.apiVersion, kind: existing.kind, metadata, spec } as T
    return exposed(workload, description, { selector: () => podLabels(existing), headless: false })
  })

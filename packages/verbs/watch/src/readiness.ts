import { Kind, type KubeObject } from "@kubeverb/core"

/** How far an object's controller has come. */
export type Readiness =
  | { readonly _tag: "Ready" }
  /** Not yet. `message` says what is missing, such as `1 of 3 replicas are available`. */
  | { readonly _tag: "Pending"; readonly message: string }
  /** The controller has given up, so waiting will not help. */
  | { readonly _tag: "Failed"; readonly message: string }

interface Condition {
  readonly type?: string
  readonly status?: string
  readonly reason?: string
  readonly message?: string
  readonly observedGeneration?: number
}

type Count =
  | "replicas"
  | "updatedReplicas"
  | "readyReplicas"
  | "availableReplicas"
  | "desiredNumberScheduled"
  | "updatedNumberScheduled"
  | "numberAvailable"
  | "succeeded"

interface Observed extends KubeObject {
  readonly spec?: {
    readonly replicas?: number
    readonly completions?: number
    readonly paused?: boolean
    readonly suspend?: boolean
    readonly updateStrategy?: { readonly type?: string; readonly rollingUpdate?: { readonly partition?: number } }
  }
  readonly status?: Partial<Record<Count, number>> & {
    readonly observedGeneration?: number
    readonly phase?: string
    readonly conditions?: ReadonlyArray<Condition | null>
  }
}

/** Says what stands in the way, if anything does. */
type Rule = (object: Observed) => Readiness | undefined

const pending = (message: string): Readiness => ({ _tag: "Pending", message })
const failed = (message: string): Readiness => ({ _tag: "Failed", message })

const condition = ({ status }: Observed, type: string): Condition | undefined =>
  (Array.isArray(status?.conditions) ? (status.conditions as ReadonlyArray<Condition | null>) : []).find(
    (each) => each?.type === type,
  ) ?? undefined

const holding = (object: Observed, type: string): Condition | undefined => {
  const found = condition(object, type)
  return found?.status === "True" ? found : undefined
}

const describe = ({ type, status, reason, message }: Condition): string =>
  [`${type} is ${status}`, reason, message].filter((part) => part && typeof part === "string").join(": ")

const short = (have: number | undefined, want: number, what: string): Readiness | undefined =>
  (have ?? 0) < want ? pending(`${have ?? 0} of ${want} ${what}`) : undefined

const unseen = (object: Observed, observed: unknown): Readiness | undefined =>
  typeof observed === "number" && observed < (object.metadata.generation ?? 0)
    ? pending(`its controller has not yet seen generation ${object.metadata.generation}`)
    : undefined

const unseenWorkload: Rule = (object) => unseen(object, object.status?.observedGeneration ?? 0)

const deployment: Rule = (object) => {
  const { spec, status } = object
  const progress = condition(object, "Progressing")
  if (progress?.reason === "ProgressDeadlineExceeded") return failed(describe(progress))
  const want = spec?.replicas ?? 1
  const surplus = (status?.replicas ?? 0) - want
  const obstacle = holding(object, "ReplicaFailure")
  const why = obstacle ? ` (${describe(obstacle)})` : spec?.paused ? " (it is paused)" : ""
  return (
    short(status?.updatedReplicas, want, `replicas are updated${why}`) ??
    (surplus > 0
      ? pending(`${surplus} old ${surplus === 1 ? "replica is" : "replicas are"} still running`)
      : undefined) ??
    short(status?.availableReplicas, want, `replicas are available${why}`)
  )
}

const statefulSet: Rule = ({ spec, status }) => {
  const want = spec?.replicas ?? 1
  const heldBack = spec?.updateStrategy?.type === "OnDelete" ? want : spec?.updateStrategy?.rollingUpdate?.partition
  return (
    short(status?.updatedReplicas, want - (heldBack ?? 0), "replicas are updated") ??
    short(status?.readyReplicas, want, "replicas are ready") ??
    ((status?.replicas ?? 0) > want ? pending(`it is scaling down from ${status?.replicas} to ${want}`) : undefined)
  )
}

const daemonSet: Rule = ({ spec, status }) => {
  const want = status?.desiredNumberScheduled ?? 0
  return (
    short(status?.updatedNumberScheduled, spec?.updateStrategy?.type === "OnDelete" ? 0 : want, "pods are updated") ??
    short(status?.numberAvailable, want, "pods are available")
  )
}

const replicaSet: Rule = ({ spec, status }) =>
  short(status?.availableReplicas, spec?.replicas ?? 1, "replicas are available")

const job: Rule = (object) => {
  const failure = holding(object, "Failed")
  if (failure) return failed(describe(failure))
  if (holding(object, "Complete")) return undefined
  if (object.spec?.suspend) return pending("it is suspended")
  return pending(`${object.status?.succeeded ?? 0} of ${object.spec?.completions ?? 1} pods have succeeded`)
}

const claim: Rule = ({ status }) => {
  if (status?.phase === "Lost") return failed("its volume is lost")
  return status?.phase === "Bound" ? undefined : pending("it is not bound to a volume")
}

const pod: Rule = (object) => {
  if (object.status?.phase === "Failed") return failed("its phase is Failed")
  if (object.status?.phase === "Succeeded" || holding(object, "Ready")) return undefined
  const ready = condition(object, "Ready")
  return pending(ready ? describe(ready) : `its phase is ${object.status?.phase ?? "Pending"}`)
}

/** The condition types that sum an object up. The first one that it has decides. */
const summaries = ["Ready", "Available", "Established", "Programmed", "Accepted"]

const byConditions: Rule = (object) => {
  const stalled = holding(object, "Stalled")
  if (stalled) return unseen(object, stalled.observedGeneration) ?? failed(describe(stalled))
  const busy = holding(object, "Reconciling")
  if (busy) return pending(describe(busy))
  const summary = summaries.map((type) => condition(object, type)).find((found) => found !== undefined)
  if (summary === undefined) return undefined
  return (
    unseen(object, summary.observedGeneration) ?? (summary.status === "True" ? undefined : pending(describe(summary)))
  )
}

const rules = new Map<string, ReadonlyArray<Rule>>([
  ["apps/Deployment", [unseenWorkload, deployment]],
  ["apps/StatefulSet", [unseenWorkload, statefulSet]],
  ["apps/DaemonSet", [unseenWorkload, daemonSet]],
  ["apps/ReplicaSet", [unseenWorkload, replicaSet]],
  ["batch/Job", [job]],
  ["/PersistentVolumeClaim", [claim]],
  ["/Pod", [pod]],
])

const otherKinds: ReadonlyArray<Rule> = [(object) => unseen(object, object.status?.observedGeneration), byConditions]

/**
 * Whether a workload has rolled out, a Job has completed, a claim is bound, or another object's conditions say that it
 * is ready. A status from before the latest change of the spec never counts. An object that reports nothing is ready.
 */
export const readiness = (object: KubeObject): Readiness => {
  if (object.metadata.deletionTimestamp) return pending("it is being deleted")
  for (const rule of rules.get(`${Kind.group(object)}/${object.kind}`) ?? otherKinds) {
    const obstacle = rule(object)
    if (obstacle !== undefined) return obstacle
  }
  return { _tag: "Ready" }
}

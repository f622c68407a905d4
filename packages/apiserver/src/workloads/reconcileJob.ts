import type { Job, JobCondition } from "@kubeverb/kinds/batch/v1"
import type { Pod } from "@kubeverb/kinds/core/v1"
import { hasEnded } from "../builtin/pod/status.ts"
import { conditionOf, isTrue, statusOf, withCondition } from "../conditions.ts"
import type { Task } from "../Task.ts"
import { createJobPod, indexOf, jobTracking, parseIndexes, showIndexes } from "./jobPods.ts"
import { claim, controlledBy, isDeleted } from "./ownership.ts"
import { isActive, isReady, surplus } from "./pods.ts"
import { isCrashLooping } from "./podStatus.ts"
import type { Reconciler, Run } from "./Reconciler.ts"
import { remove, removeFinalizer, setStatus } from "./writes.ts"

/** How a Job's pods have ended so far. `indexes` is for an Indexed Job. */
interface Counts {
  succeeded: number
  failed: number
  readonly indexes: Set<number> | undefined
}

/** Counts the pods that have ended or been deleted, each once. */
function* count(run: Run, job: Job, counts: Counts): Task<void> {
  for (const pod of controlledBy(run, job, "pods")) {
    if (isActive(pod) || !(yield* removeFinalizer(run, pod, jobTracking))) continue
    if (pod.status?.phase !== "Succeeded") counts.failed++
    else counts.succeeded = counts.indexes?.add(indexOf(pod)).size ?? counts.succeeded + 1
  }
}

/** The condition that says how a Job will end, once that is certain. */
const verdict = (run: Run, { spec, status }: Job, counts: Counts, active: Array<Pod>): JobCondition | undefined => {
  const decided = status?.conditions?.find(
    ({ type, status }) => status === "True" && (type === "FailureTarget" || type === "SuccessCriteriaMet"),
  )
  if (decided) return decided
  const failure = (reason: string, message: string): JobCondition => ({
    type: "FailureTarget",
    status: "True",
    reason,
    message,
  })
  // The mock restarts no container, so one that crashes in place has used up all its retries.
  if (counts.failed > (spec?.backoffLimitPerIndex ?? spec?.backoffLimit ?? 6) || active.some(isCrashLooping)) {
    return failure("BackoffLimitExceeded", "Job has reached the specified backoff limit")
  }
  const deadline = spec?.suspend ? undefined : spec?.activeDeadlineSeconds
  if (deadline !== undefined && run.hasPassed(deadline, status?.startTime ?? run.now)) {
    return failure("DeadlineExceeded", "Job was active longer than specified deadline")
  }
  if (active.length > 0 || counts.succeeded < (spec?.completions ?? 1)) return undefined
  const message = "Reached expected number of succeeded pods"
  return { type: "SuccessCriteriaMet", status: "True", reason: "CompletionsReached", message }
}

/** Creates or deletes pods until as many run as should. After a failure it backs off, from 10 seconds to 10 minutes. */
function* scale(run: Run, job: Job, { succeeded, failed, indexes }: Counts, active: Array<Pod>): Task<void> {
  const { parallelism = 1, completions, suspend } = job.spec ?? {}
  const remaining = completions === undefined ? (succeeded > 0 ? active.length : parallelism) : completions - succeeded
  const wanted = suspend ? 0 : Math.min(parallelism, remaining)
  for (const pod of surplus(active, wanted)) {
    yield* removeFinalizer(run, pod, jobTracking)
    yield* remove(run, pod)
  }
  if (active.length >= wanted) return
  if (failed > 0 && !run.hasWaited(Math.min(10_000 * 2 ** (failed - 1), 600_000), `backoff ${failed}`)) return
  const taken = new Set([...(indexes ?? []), ...active.map(indexOf)])
  let index = 0
  for (let running = active.length; running < wanted; running++) {
    while (taken.has(index)) index++
    if (yield* createJobPod(run, job, indexes && index)) return
    index++
  }
}

/** Runs a Job's pods until enough have succeeded or too many have failed, and deletes it after its TTL. */
export const reconcileJob: Reconciler<Job> = function* (run, job) {
  const { spec, status = {} } = job
  if ((spec?.managedBy ?? "kubernetes.io/job-controller") !== "kubernetes.io/job-controller" || isDeleted(job)) return
  const end = ["Complete", "Failed"].find((type) => isTrue(status.conditions, type))
  if (end) {
    for (const pod of controlledBy(run, job, "pods")) yield* removeFinalizer(run, pod, jobTracking)
    const ttl = spec?.ttlSecondsAfterFinished
    const time = conditionOf(status.conditions, end)?.lastTransitionTime
    if (ttl !== undefined && run.hasPassed(ttl, time ?? undefined))
      yield* remove(run, job, { propagationPolicy: "Foreground" })
    return
  }

  const active = (yield* claim(run, job, "pods")).filter(isActive)
  const indexes = spec?.completionMode === "Indexed" ? parseIndexes(status.completedIndexes) : undefined
  const counts = { succeeded: status.succeeded ?? 0, failed: status.failed ?? 0, indexes }
  yield* count(run, job, counts)
  const outcome = verdict(run, job, counts, active)
  if (outcome === undefined) yield* scale(run, job, counts, active)
  else {
    for (const pod of active) yield* remove(run, pod)
    yield* count(run, job, counts)
  }

  const pods = controlledBy(run, job, "pods").filter((pod) => !hasEnded(pod))
  let { conditions } = status
  const write = (condition: JobCondition): void => {
    if (conditionOf(conditions, condition.type)?.status === condition.status) return
    conditions = withCondition(conditions, { ...condition, lastProbeTime: run.now }, run.now)
  }
  const isSuspended = spec?.suspend === true && !outcome
  if (isSuspended || isTrue(conditions, "Suspended")) {
    const [reason, message] = isSuspended ? ["JobSuspended", "Job suspended"] : ["JobResumed", "Job resumed"]
    write({ type: "Suspended", status: statusOf(isSuspended), reason, message })
  }
  if (outcome) write(outcome)
  if (outcome && pods.length === 0)
    write({ ...outcome, type: outcome.type === "FailureTarget" ? "Failed" : "Complete" })
  yield* setStatus(run, job, {
    conditions,
    startTime: isSuspended ? undefined : (status.startTime ?? run.now),
    completionTime: isTrue(conditions, "Complete") ? run.now : undefined,
    active: pods.filter(isActive).length,
    ready: pods.filter(isActive).filter(isReady).length,
    terminating: pods.filter(isDeleted).length,
    succeeded: counts.succeeded,
    failed: counts.failed,
    completedIndexes: indexes && showIndexes(indexes),
    uncountedTerminatedPods: {},
  })
}

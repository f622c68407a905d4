import type { Job } from "@kubeverb/kinds/batch/v1"
import { isTrue } from "../../conditions.ts"
import { each, formatted, unique } from "../checks.ts"
import { type Errors, invalid, required, wrong } from "../FieldError.ts"
import { validateCounts } from "../pod/template.ts"
import { indexes } from "./policies.ts"

const has = ({ status }: Job, wanted: string): boolean => isTrue(status?.conditions, wanted)

const isFinished = (job: Job): boolean => has(job, "Complete") || has(job, "Failed")

/** What is wrong with the way that a status says a Job has ended. */
function* validateEnd(job: Job): Errors {
  const { startTime, completionTime, active = 0, ready = 0 } = job.status ?? {}
  const isComplete = has(job, "Complete")
  if (isComplete && has(job, "Failed"))
    yield wrong("status.conditions", "cannot set Complete=True and Failed=true conditions")
  if (isComplete && has(job, "FailureTarget"))
    yield wrong("status.conditions", "cannot set Complete=True and FailureTarget=true conditions")
  for (const type of ["Failed", "FailureTarget"]) {
    if (!has(job, "SuccessCriteriaMet") || !has(job, type)) continue
    yield wrong("status.conditions", `cannot set SuccessCriteriaMet=True and ${type}=true conditions`)
  }
  if (completionTime && !isComplete) {
    yield invalid(
      "status.completionTime",
      completionTime,
      "cannot set completionTime when there is no Complete=True condition",
    )
  }
  if (completionTime && startTime && completionTime < startTime) {
    yield invalid("status.completionTime", completionTime, "must be equal to or after `startTime`")
  }
  if (has(job, "Failed") && !has(job, "FailureTarget")) {
    yield wrong("status.conditions", "cannot set Failed=True condition without the FailureTarget=true condition")
  }
  if (isComplete && !has(job, "SuccessCriteriaMet")) {
    yield wrong("status.conditions", "cannot set Complete=True condition without the SuccessCriteriaMet=true condition")
  }
  if (isComplete && !completionTime) {
    yield required("status.completionTime", "completionTime is required for Complete jobs")
  }
  if (isFinished(job) && active > 0) yield invalid("status.active", active, "active>0 is invalid for finished job")
  if (isFinished(job) && !startTime && !(job.spec?.suspend && job.spec.completions === 0)) {
    yield required("status.startTime", "startTime is required for finished job")
  }
  if (job.status?.ready !== undefined && ready > active)
    yield invalid("status.ready", ready, "cannot set more ready pods than active")
}

function* validateProgress({ spec, status = {} }: Job, { status: before }: Job): Errors {
  for (const key of ["completedIndexes", "failedIndexes"] as const) {
    const value = status[key]
    const isAllowed =
      key === "failedIndexes" ? spec?.backoffLimitPerIndex !== undefined : spec?.completionMode === "Indexed"
    if (value === undefined || value === before?.[key]) continue
    yield* formatted(
      `status.${key}`,
      value,
      isAllowed ? indexes(spec?.completions) : () => [`cannot set ${key} for this kind of Job`],
    )
  }
  for (const key of ["succeeded", "failed"] as const) {
    const path = `status.uncountedTerminatedPods.${key}`
    const uids = status.uncountedTerminatedPods?.[key]
    yield* unique(path, uids)
    for (const [field, uid] of each(path, uids)) if (!uid) yield invalid(field, uid, "must not be empty")
  }
}

/** Checks a write to a Job's `/status`: it tells a possible story, and takes back nothing that has happened. */
export function* validateJobStatus(job: Job, old: Job): Errors {
  const { status = {} } = job
  const { status: before = {} } = old
  yield* validateCounts("status", status, ["active", "succeeded", "failed", "ready", "terminating"])
  yield* validateEnd(job)
  yield* validateProgress(job, old)
  for (const type of ["Complete", "Failed", "FailureTarget"]) {
    if (!has(old, type) || has(job, type)) continue
    yield wrong("status.conditions", `cannot disable the terminal ${type}=True condition`)
  }
  if (has(old, "SuccessCriteriaMet") && !has(job, "SuccessCriteriaMet")) {
    yield wrong("status.conditions", "cannot disable the SuccessCriteriaMet=True condition")
  }
  for (const key of job.spec?.completionMode === "Indexed"
    ? (["failed"] as const)
    : (["failed", "succeeded"] as const)) {
    const count = status[key] ?? 0
    if (count < (before[key] ?? 0)) yield invalid(`status.${key}`, count, `cannot decrease the ${key} counter`)
  }
  if (before.completionTime && status.completionTime && status.completionTime !== before.completionTime) {
    yield invalid("status.completionTime", status.completionTime, "field is immutable")
  }
  if (before.startTime && status.startTime !== before.startTime && !job.spec?.suspend) {
    yield required("status.startTime", "startTime cannot be removed for unsuspended job")
  }
}

import { apply, type ApplyOptions } from "@kubeverb/apply"
import type { KubeError, Transport } from "@kubeverb/core"
import { create, get, remove } from "@kubeverb/crud"
import { Job } from "@kubeverb/kinds"
import { waitFor } from "@kubeverb/watch"
import * as Effect from "effect/Effect"
import { WorkloadError } from "./WorkloadError.ts"

const replaceJob = Effect.fnUntraced(function* (job: Job, options: ApplyOptions) {
  const { name, namespace } = job.metadata
  const { metadata } = yield* get(Job, name, { namespace })
  // The server validates before it looks at the name, so the old Job stays if the new one would be refused.
  yield* create(Job, job, { namespace, fieldManager: options.fieldManager, dryRun: true }).pipe(
    Effect.catchReason("KubeError", "AlreadyExists", () => Effect.void),
  )
  if (options.dryRun) return job
  const { uid } = metadata
  yield* remove(Job, name, { namespace, propagation: "Background", preconditions: { uid }, ignoreNotFound: true })
  yield* waitFor(Job, name, "deleted", { namespace, uid })
  return yield* apply(Job, job, options)
})

/** Applies a Job. If it differs where a Job cannot change, it is recreated, or refused with `remedy`. */
export const applyJob = (
  job: Job,
  options: ApplyOptions,
  remedy: string | undefined,
): Effect.Effect<Job, KubeError | WorkloadError, Transport> =>
  Effect.catch(apply(Job, job, options), (error): Effect.Effect<Job, KubeError | WorkloadError, Transport> => {
    const fields = error.immutableFields().filter((field) => field.startsWith("spec."))
    if (fields.length === 0) return Effect.fail(error)
    if (remedy === undefined) return replaceJob(job, options)
    const message = `ensure Job ${job.metadata.namespace}/${job.metadata.name}: a Job's ${fields.join(" and ")} cannot change. ${remedy}`
    return Effect.fail(new WorkloadError({ reason: { _tag: "JobChanged", fields }, message }))
  })

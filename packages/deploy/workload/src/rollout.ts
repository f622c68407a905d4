import { Check, type Kind, KubeError, type KubeObject, KubeRequest, type Transport, Verb } from "@kubeverb/core"
import { OptionRules, refuse } from "@kubeverb/core/internal"
import { get } from "@kubeverb/crud"
import type { DaemonSet, Deployment, Job, StatefulSet } from "@kubeverb/kinds"
import { readiness, waitFor } from "@kubeverb/watch"
import * as Clock from "effect/Clock"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { WorkloadError } from "./WorkloadError.ts"

export type Rolling = Deployment | StatefulSet | DaemonSet

export const rolling: ReadonlyArray<string> = ["Deployment", "StatefulSet", "DaemonSet"]

export const requestOf = (
  verb: string,
  kinds: ReadonlyArray<string>,
  kind: Kind,
  name: string,
  { namespace }: Verb.Options,
): Verb<KubeRequest> =>
  Effect.filterOrFail(
    Verb.request(verb, kind, { name, namespace }),
    () => kinds.includes(kind.kind),
    (request) => KubeError.invalid(request, `only these kinds have a rollout: ${kinds.join(", ")}`),
  )

const restartProblem = Check.options<Verb.WriteOptions & Verb.Preconditions>({
  ...OptionRules.write,
  uid: true,
  resourceVersion: true,
})

/** Replaces a workload's pods by its own update strategy, as `kubectl rollout restart` does. It does not wait. */
export const restart = Effect.fnUntraced(function* <T extends Rolling>(
  kind: Kind<T>,
  name: string,
  options: Verb.WriteOptions & Verb.Preconditions = {},
): Effect.fn.Return<T, KubeError, Transport> {
  const problem = restartProblem(options)
  if (problem !== undefined) return yield* refuse("restart", kind, problem)
  const request = yield* requestOf("restart", rolling, kind, name, options)
  const current: Rolling = yield* Effect.flatMap(Verb.send(request), Verb.decode(kind))
  if (current.kind === "Deployment" && current.spec?.paused) {
    return yield* KubeError.invalid(request, "it is paused, so its pods would not be replaced")
  }
  const annotations = { "kubectl.kubernetes.io/restartedAt": new Date(yield* Clock.currentTimeMillis).toISOString() }
  return yield* Effect.succeed(request).pipe(
    Effect.map(KubeRequest.mergePatch({ spec: { template: { metadata: { annotations } } } })),
    Effect.flatMap(Verb.writeOptions(options)),
    Effect.flatMap(Verb.sendIf(options)),
    Effect.flatMap(Verb.decode(kind)),
  )
})

/** The options of `rolloutStatus`. */
export interface RolloutOptions extends Verb.Options {
  /** By default 5 minutes. */
  readonly timeout?: Duration.Input | undefined
}

const statusProblem = Check.options<RolloutOptions>({ namespace: true, timeout: true })

/**
 * Waits until the latest spec has rolled out, or a Job has completed, and returns the workload. It fails with
 * `RolloutFailed` as soon as the controller gives up, and a `Timeout` says what is still missing.
 */
export const rolloutStatus = Effect.fnUntraced(function* <T extends Rolling | Job>(
  kind: Kind<T>,
  name: string,
  options: RolloutOptions = {},
): Effect.fn.Return<T, KubeError | WorkloadError, Transport> {
  const problem = statusProblem(options)
  if (problem !== undefined) return yield* refuse("rolloutStatus", kind, problem)
  const { namespace, timeout } = options
  const request = yield* requestOf("rolloutStatus", [...rolling, "Job"], kind, name, options)
  // A misspelt name fails here, rather than at the timeout.
  let last = readiness(yield* get(kind, name, { namespace }))
  const isSettled = (object: KubeObject): boolean => {
    last = readiness(object)
    return last._tag !== "Pending"
  }
  const workload = yield* waitFor(kind, name, isSettled, { namespace, timeout }).pipe(
    Effect.mapError((error) =>
      error.reason._tag === "Timeout" && last._tag === "Pending"
        ? KubeError.make(request, error.reason, `timed out: ${last.message}`, { cause: error })
        : error,
    ),
  )
  if (last._tag !== "Failed") return workload
  const message = `rolloutStatus ${kind.kind} ${workload.metadata.namespace}/${name}: ${last.message}`
  return yield* new WorkloadError({ reason: { _tag: "RolloutFailed" }, message })
})

import { Check, KubeError, type Selector, type Subject, type Transport, Verb } from "@kubeverb/core"
import { hasCause, isTransient, refuse, toEffect } from "@kubeverb/core/internal"
import { evict, listStream } from "@kubeverb/crud"
import { Node, Pod } from "@kubeverb/kinds"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import * as Schedule from "effect/Schedule"
import * as Stream from "effect/Stream"
import { cordon } from "./cordon.ts"
import { readPod } from "./internal/containers.ts"
import { type DrainPermissions, verdictOn } from "./internal/drainRules.ts"

/** What has happened to one pod. */
export type DrainEvent =
  /** It stays on the node: it is a static pod, or a DaemonSet's. */
  | { readonly _tag: "Skipped"; readonly pod: Pod }
  /** The server refuses the eviction for now, as it does for a disruption budget. It will be tried again. */
  | { readonly _tag: "Blocked"; readonly pod: Pod; readonly error: KubeError }
  /** The server has accepted the eviction, and the pod is stopping. */
  | { readonly _tag: "Evicted"; readonly pod: Pod }
  | { readonly _tag: "Gone"; readonly pod: Pod }

/** The options of `drain`. */
export interface DrainOptions extends DrainPermissions, Omit<Verb.WriteOptions, "namespace"> {
  /** Evicts only the pods that have these labels. */
  readonly labels?: Selector.Labels | undefined
  /** How long each pod gets to stop, in whole seconds. By default its own grace period. */
  readonly gracePeriod?: Duration.Input | undefined
  /** How long to wait for the pods to be gone. By default 10 minutes. `Infinity` waits for ever. */
  readonly timeout?: Duration.Input | undefined
  readonly onProgress?: ((event: DrainEvent) => Effect.Effect<void> | PromiseLike<unknown> | void) | undefined
}

/** The node's pods, as they were before the drain. */
export interface DrainResult {
  readonly evicted: ReadonlyArray<Pod>
  readonly skipped: ReadonlyArray<Pod>
}

const problemWith = Check.options<DrainOptions>({
  force: Check.flag,
  deleteEmptyDirData: Check.flag,
  ignoreDaemonSets: Check.flag,
  dryRun: Check.flag,
  fieldManager: Check.text,
  labels: true,
  gracePeriod: Check.rule(
    (value) => Result.getOrElse(Check.duration("gracePeriod", value, { min: 0 }), () => Number.NaN) % 1000 === 0,
    `whole seconds, such as "30 seconds"; a bare number counts milliseconds`,
  ),
  timeout: Check.duration,
  onProgress: Check.callback,
})

const nameOf = ({ metadata }: Pod): string => `${metadata.namespace}/${metadata.name}`

const backoff = Schedule.min([Schedule.exponential(100), Schedule.spaced("5 seconds")])

/** Sorts the node's pods, or fails with every one that stops the drain. */
const plan = Effect.fnUntraced(function* (subject: Subject, node: string, options: DrainOptions) {
  const selector = { allNamespaces: true, labels: options.labels, fields: { "spec.nodeName": node } }
  const evicted: Array<Pod> = []
  const skipped: Array<Pod> = []
  const refusals: Array<string> = []
  for (const pod of yield* Stream.runCollect(listStream(Pod, selector))) {
    const verdict = yield* verdictOn(pod, options)
    if (verdict === "evict") evicted.push(pod)
    else if (verdict === "skip") skipped.push(pod)
    else refusals.push(`${nameOf(pod)} ${verdict.refusal}`)
  }
  if (refusals.length > 0) return yield* KubeError.invalid(subject, `no pod was evicted: ${refusals.join("; ")}`)
  return { evicted, skipped }
})

/** A StatefulSet's pod comes back under its name, so only the uid tells. */
const isGone = ({ metadata: { name, namespace, uid } }: Pod): Verb<boolean> =>
  readPod("drain", name, { namespace }).pipe(
    Effect.map(({ metadata }) => metadata.uid !== uid),
    Effect.catchIf(KubeError.isObjectMissing, () => Effect.succeed(true)),
    Effect.retry({ while: isTransient, schedule: backoff }),
  )

const evictAndWait = Effect.fnUntraced(function* (
  pod: Pod,
  { dryRun, gracePeriod }: DrainOptions,
  report: (event: DrainEvent) => Effect.Effect<unknown>,
) {
  const { name, namespace, uid } = pod.metadata
  const mayPass = (error: KubeError): boolean =>
    !dryRun &&
    (KubeError.hasReason(error, "TooManyRequests", "Unreachable", "Timeout", "Conflict") ||
      hasCause(error, "NamespaceTerminating"))
  yield* evict(Pod, name, { namespace, uid, dryRun, gracePeriod, ignoreNotFound: true }).pipe(
    Effect.catch((error) => Effect.flatMap(isGone(pod), (gone) => (gone ? Effect.void : Effect.fail(error)))),
    Effect.tapError((error) => (mayPass(error) ? report({ _tag: "Blocked", pod, error }) : Effect.void)),
    Effect.retry({ while: mayPass, schedule: backoff }),
  )
  yield* report({ _tag: "Evicted", pod })
  if (dryRun) return
  yield* Effect.repeat(isGone(pod), { until: (gone) => gone, schedule: backoff })
  yield* report({ _tag: "Gone", pod })
})

const describeWait = (event: DrainEvent): string => {
  if (event._tag !== "Blocked") return `${nameOf(event.pod)} is still stopping`
  const { status, message } = event.error
  return `${nameOf(event.pod)} is blocked: ${status?.details?.causes?.[0]?.message ?? message}`
}

/**
 * Cordons a node, evicts its pods as their disruption budgets allow, and waits until they are gone. It refuses what
 * `kubectl drain` refuses, before it changes anything. If it fails later, the node stays cordoned.
 * @example
 * ```ts
 * import { drain } from "kubeverb/pod"
 * drain("node-1", { ignoreDaemonSets: true, onProgress: ({ _tag, pod }) => console.log(_tag, pod.metadata.name) })
 * ```
 */
export const drain = Effect.fnUntraced(function* (
  node: string,
  options: DrainOptions = {},
): Effect.fn.Return<DrainResult, KubeError, Transport> {
  const problem = problemWith(options)
  if (problem !== undefined) return yield* refuse("drain", Node, problem)
  const { dryRun, fieldManager, timeout = "10 minutes", onProgress } = options
  const subject = yield* Verb.request("drain", Node, { name: node })
  yield* plan(subject, node, options)
  yield* cordon(node, { dryRun, fieldManager })
  // A pod may have arrived before the cordon.
  const result = yield* plan(subject, node, options)

  const waiting = new Map<Pod, string>(result.evicted.map((pod) => [pod, `${nameOf(pod)} has not been evicted`]))
  const report = (event: DrainEvent): Effect.Effect<unknown> =>
    Effect.suspend(() => {
      if (event._tag === "Blocked" || event._tag === "Evicted") waiting.set(event.pod, describeWait(event))
      else waiting.delete(event.pod)
      return toEffect(onProgress?.(event))
    })
  for (const pod of result.skipped) yield* report({ _tag: "Skipped", pod })
  const duration = Duration.fromInputUnsafe(timeout)
  yield* Effect.forEach(result.evicted, (pod) => evictAndWait(pod, options, report), { concurrency: "unbounded" }).pipe(
    Effect.timeoutOrElse({
      duration,
      orElse: () => {
        const detail = `after ${Duration.format(duration)}, ${[...waiting.values()].join("; ")}`
        return KubeError.make(subject, { _tag: "Timeout", mayHaveBeenSent: true }, detail)
      },
    }),
  )
  return result
})

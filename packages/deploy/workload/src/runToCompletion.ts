import {
  Check,
  type Input,
  type Kind,
  type KubeError,
  type KubeObject,
  Selector,
  type Transport,
  type Verb,
} from "@kubeverb/core"
import { OptionRules, refuse, toEffect } from "@kubeverb/core/internal"
import { create, list, remove } from "@kubeverb/crud"
import { type Job, Pod } from "@kubeverb/kinds"
import { type LogLine, logs } from "@kubeverb/pod"
import { watch } from "@kubeverb/watch"
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as FiberSet from "effect/FiberSet"
import * as Stream from "effect/Stream"
import {
  containersOf,
  describeWait,
  endOf,
  failureCode,
  isPending,
  isRunning,
  pullFailure,
} from "./internal/runState.ts"
import { WorkloadError, type WorkloadReason } from "./WorkloadError.ts"

/** The options of `runToCompletion`. */
export interface CompletionOptions extends Omit<Verb.WriteOptions, "dryRun"> {
  /** Is given each line that any of its containers logs. */
  readonly onLog?: ((line: LogLine) => Effect.Effect<void> | PromiseLike<unknown> | void) | undefined
  /** How long it may wait for a pod to start while none runs. By default 5 minutes. */
  readonly startTimeout?: Duration.Input | undefined
  /** When to delete it. By default `"unfinished"`: if the call fails or is interrupted before it has ended. */
  readonly cleanup?: "unfinished" | "always" | "never" | undefined
}

/** How a Job or a Pod ended. */
export interface Completion<T> {
  /** 0 if it succeeded, and otherwise that of the container which failed last. */
  readonly exitCode: number
  readonly object: T
}

const verb = "runToCompletion"

const problemWith = Check.options<CompletionOptions>({
  ...OptionRules.place,
  fieldManager: Check.text,
  onLog: Check.callback,
  startTimeout: Check.duration,
  cleanup: (option, value) => Check.oneOf(option, value, ["unfinished", "always", "never"]),
})

/** The server's default is `Always`, with which a pod never ends. */
const withRestartPolicy = (kind: Kind, object: Input<Job | Pod>): Input<Job | Pod> => {
  const ending = (pod: { spec?: { restartPolicy?: string | undefined } | undefined } | undefined): object => ({
    ...pod,
    spec: { ...pod?.spec, restartPolicy: pod?.spec?.restartPolicy ?? "Never" },
  })
  const { spec } = object as Input<Job>
  return kind.kind === "Pod"
    ? ending(object as Input<Pod>)
    : ({ ...object, spec: { ...spec, template: ending(spec?.template) } } as Input<Job>)
}

const inputProblem = (kind: Kind, object: Input<Job | Pod>): string | undefined => {
  if (kind?.kind !== "Job" && kind?.kind !== "Pod") return "only a Job or a Pod runs to an end"
  if (!object?.spec) return "expected an object with a spec"
  return (object as Input<Pod>).spec?.restartPolicy === "Always"
    ? `with restartPolicy "Always" it would never end`
    : undefined
}

/** Follows each run of each container once. A log that breaks is no reason to stop the work. */
const makeLogReader = Effect.fnUntraced(function* (onLog: CompletionOptions["onLog"]) {
  const fibers = yield* FiberSet.make<void, never>()
  const seen = new Set<string>()
  const follow = Effect.fnUntraced(function* (pod: Pod) {
    const { name, namespace, uid } = pod.metadata
    for (const { name: container, containerID, state, lastState } of containersOf(pod)) {
      const key = `${uid}/${container}/${containerID}`
      if (!onLog || seen.has(key) || !(state?.running ?? state?.terminated ?? lastState?.terminated)) continue
      seen.add(key)
      const reading = logs(Pod, name, { namespace, container, follow: true }).pipe(
        Stream.runForEach((line) => toEffect(onLog(line))),
        Effect.catch((error) => Effect.logWarning(`a log is incomplete: ${error.message}`)),
      )
      yield* FiberSet.run(fibers, reading)
    }
  })
  return { follow, finished: FiberSet.awaitEmpty(fibers), failed: Effect.andThen(FiberSet.join(fibers), Effect.never) }
})

/** Watches `run.object` and its pods until it has ended, and keeps it up to date. */
const awaitEnd = Effect.fnUntraced(function* (
  kind: Kind<Job | Pod>,
  run: { object: Job | Pod },
  options: CompletionOptions,
) {
  const created = run.object
  const { name, namespace, uid } = created.metadata
  const fail = (reason: WorkloadReason, detail: string): WorkloadError =>
    new WorkloadError({ reason, message: `${verb} ${kind.kind} ${namespace}/${name}: ${detail}` })
  const limit = Duration.toMillis(options.startTimeout ?? "5 minutes")
  const reader = yield* makeLogReader(options.onLog)
  // Deleted pods stay in here, for their exit codes.
  const pods = new Map<string | undefined, { pod: Pod; isGone: boolean }>()
  const record = (pod: Pod, isGone = false): Effect.Effect<void, never, Transport> => {
    pods.set(pod.metadata.uid, { pod, isGone })
    return isGone ? Effect.void : reader.follow(pod)
  }

  const ownEvents = Stream.mapEffect(watch(kind, { namespace, fields: { "metadata.name": name } }), (event) => {
    const isOurs = "object" in event && event.object.metadata.uid === uid
    if (isOurs && (event._tag === "Added" || event._tag === "Modified")) {
      run.object = event.object
      return event.object.kind === "Pod" ? record(event.object) : Effect.void
    }
    // If the watch's first list did not have it, it was deleted before that.
    const isGone = event._tag === "Synced" ? run.object === created : isOurs && event._tag === "Deleted"
    return isGone && !endOf(run.object) ? fail({ _tag: "Aborted" }, "it was deleted before it ended") : Effect.void
  })
  const selector =
    created.kind === "Job" ? { namespace, labels: Selector.fromLabelSelector(created.spec?.selector ?? {}) } : undefined
  const isOwned = ({ metadata }: KubeObject): boolean =>
    metadata.ownerReferences?.some((owner) => owner.uid === uid) ?? false
  const podEvents = Stream.mapEffect(selector ? watch(Pod, selector) : Stream.empty, (event) =>
    "object" in event && isOwned(event.object) ? record(event.object as Pod, event._tag === "Deleted") : Effect.void,
  )

  let waitingSince = yield* Clock.currentTimeMillis
  const checkStart = Effect.gen(function* () {
    const now = yield* Clock.currentTimeMillis
    const present = [...pods.values()].filter(({ isGone }) => !isGone).map(({ pod }) => pod)
    const pending = present.filter(isPending)
    const isWorking = present.some(isRunning)
    const [unpulled] = isWorking ? [] : present.flatMap((pod) => pullFailure(pod) ?? [])
    if (unpulled)
      return yield* fail(
        { _tag: "ImagePullFailed", image: unpulled.image },
        `cannot pull ${unpulled.image}: ${unpulled.why}`,
      )
    // With pods but none pending, a Job is backing off.
    if (isWorking || (pods.size > 0 && pending.length === 0)) waitingSince = now
    if (now - waitingSince < limit) return
    const why = pending[0]
      ? describeWait(pending[0])
      : "it has no pod. It may be suspended, or its events may show a refusal"
    return yield* fail(
      { _tag: "NotStarted" },
      `nothing started within ${Duration.format(Duration.millis(limit))}; ${why}`,
    )
  })

  const untilEnd = Stream.merge(Stream.merge(ownEvents, podEvents), Stream.tick(Math.min(limit, 1000))).pipe(
    Stream.runForEachWhile(() => (endOf(run.object) ? Effect.succeed(false) : Effect.as(checkStart, true))),
    // The watch of its pods may be behind that of the Job.
    Effect.andThen(selector ? list(Pod, selector) : Effect.succeed([])),
    Effect.flatMap((last) => Effect.forEach(last.filter(isOwned), (pod) => record(pod))),
    Effect.andThen(reader.finished),
  )
  yield* Effect.raceFirst(reader.failed, untilEnd)
  const end = endOf(run.object)
  if (end?.hasSucceeded) return 0
  const exitCode = end?.isAborted ? undefined : failureCode([...pods.values()].map(({ pod }) => pod))
  return exitCode ?? (yield* fail({ _tag: "Aborted" }, end?.why || "it failed with no exit code"))
}, Effect.scoped)

/**
 * Creates a Job or a Pod, streams its logs, and returns its exit code, which need not be 0. It fails early for an image
 * that cannot be pulled, or a pod that does not start in time. If it fails or is interrupted, what still runs is deleted.
 * @example
 * ```ts
 * import { Job } from "kubeverb/kinds"
 * import { runToCompletion } from "kubeverb/workload"
 * const template = { spec: { containers: [{ name: "migrate", image: "shop:2", args: ["migrate"] }] } }
 * const job = { metadata: { generateName: "migrate-" }, spec: { backoffLimit: 0, template } }
 * runToCompletion(Job, job, { onLog: ({ text }) => console.log(text) })
 * ```
 */
export const runToCompletion = <T extends Job | Pod>(
  kind: Kind<T>,
  object: Input<NoInfer<T>>,
  options: CompletionOptions = {},
): Effect.Effect<Completion<T>, KubeError | WorkloadError, Transport> => {
  const input = object as Input<Job | Pod>
  const problem = problemWith(options) ?? inputProblem(kind, input)
  if (problem !== undefined) return refuse(verb, kind, problem)
  const { namespace, fieldManager, cleanup = "unfinished" } = options
  const cleanUp = ({ object: last }: { object: T }): Effect.Effect<void, never, Transport> => {
    if (cleanup === "never" || (cleanup === "unfinished" && endOf(last))) return Effect.void
    const { metadata } = last
    return remove(kind, metadata.name, { namespace: metadata.namespace, uid: metadata.uid, ignoreNotFound: true }).pipe(
      Effect.timeout("30 seconds"),
      Effect.catch((error) => Effect.logWarning(`${kind.kind} ${metadata.name} may be left behind: ${error.message}`)),
    )
  }
  return Effect.acquireUseRelease(
    Effect.map(create(kind, withRestartPolicy(kind, input) as Input<T>, { namespace, fieldManager }), (created) => ({
      object: created,
    })),
    (run) => Effect.map(awaitEnd(kind, run, options), (exitCode) => ({ exitCode, object: run.object })),
    cleanUp,
  )
}

import {
  Check,
  type Kind,
  KubeError,
  KubeRequest,
  type Selector,
  type Subject,
  type Transport,
  Verb,
} from "@kubeverb/core"
import { OptionRules, subjectOf } from "@kubeverb/core/internal"
import { list } from "@kubeverb/crud"
import { Pod } from "@kubeverb/kinds"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import * as Schedule from "effect/Schedule"
import * as Stream from "effect/Stream"
import { containerNames, containerStatus, defaultContainer, isStarting, readPod } from "./internal/containers.ts"
import { toLines } from "./internal/toLines.ts"
import { type HasPods, podsOf } from "./podsOf.ts"

/** One line of a container's log. */
export interface LogLine {
  readonly pod: string
  readonly container: string
  /** Without its line ending. */
  readonly text: string
  /** When it was written, in RFC 3339 with nanoseconds. Only with the option `timestamps`. */
  readonly timestamp?: string
}

/** The options of `logs` and `logsMatching`. */
export interface LogOptions extends Verb.Options {
  /** By default the one that kubectl would pick: that of the `default-container` annotation, else the first. */
  readonly container?: string | undefined
  /** Reads every container, init and ephemeral ones too. */
  readonly allContainers?: boolean | undefined
  /** Waits for the containers to start, and goes on with new lines until they stop. */
  readonly follow?: boolean | undefined
  /** How long `follow` waits for the first container to start, before it fails with `Timeout`. By default 5 minutes. */
  readonly startTimeout?: Duration.Input | undefined
  /** Starts this many lines before the end of each log. */
  readonly tail?: number | undefined
  /** Starts at this time, or this long ago. The server counts whole seconds, so it may start up to one earlier. */
  readonly since?: Date | Duration.Input | undefined
  /** Reads the log from before the container's last restart. */
  readonly previous?: boolean | undefined
  /** Adds a `timestamp` to each line. */
  readonly timestamps?: boolean | undefined
  /** A line with more characters fails the stream with `TooLarge`. By default 1,048,576. */
  readonly maxLineLength?: number | undefined
}

type Lines = Stream.Stream<LogLine, KubeError, Transport>

/** The query for `since`, or nothing if it is neither a time nor a duration. */
const sinceQuery = (since: LogOptions["since"]): { sinceTime?: string; sinceSeconds?: number } | undefined => {
  if (since === undefined) return {}
  if (since instanceof Date) return Number.isNaN(since.getTime()) ? undefined : { sinceTime: since.toISOString() }
  const sinceSeconds = Math.ceil(Duration.toSeconds(Result.getOrElse(Check.duration("since", since), () => 0)))
  return Number.isSafeInteger(sinceSeconds) && sinceSeconds > 0 ? { sinceSeconds } : undefined
}

const problemWith = Check.options<LogOptions>({
  ...OptionRules.place,
  container: Check.text,
  allContainers: Check.flag,
  follow: Check.flag,
  startTimeout: Check.duration,
  tail: (option, value) => Check.integer(option, value, { min: 0 }),
  since: Check.rule(
    (value) => sinceQuery(value as LogOptions["since"]) !== undefined,
    "a valid Date, or a finite duration above zero",
  ),
  previous: Check.flag,
  timestamps: Check.flag,
  maxLineLength: (option, value) => Check.integer(option, value, { max: 2 ** 28 }),
})

const withCheckedOptions = (options: LogOptions, lines: () => Verb<Lines>): Lines => {
  const problem =
    problemWith(options) ??
    (options.container && options.allContainers ? "give a container or allContainers, not both" : undefined)
  return problem === undefined ? Stream.unwrap(lines()) : Stream.fail(KubeError.invalid({ verb: "logs" }, problem))
}

const containersToRead = (pod: Pod, { container, allContainers }: LogOptions): Array<string> =>
  allContainers ? containerNames(pod) : [container ?? defaultContainer(pod)]

const waitsForStart = ({ follow, previous }: LogOptions): boolean => follow === true && !previous

/** A watch would need one more permission than reading a log does. */
const polling = Schedule.passthrough(Schedule.min([Schedule.exponential(50), Schedule.spaced("2 seconds")]))

/** Finds the pods. For `follow`, it looks again until one of their containers has started. */
const findPods = (subject: Subject, find: Verb<Array<Pod>>, options: LogOptions): Verb<Array<Pod>> => {
  if (!waitsForStart(options)) return find
  const hasStarted = (pod: Pod): boolean => containersToRead(pod, options).some((each) => !isStarting(pod, each))
  const duration = Duration.fromInputUnsafe(options.startTimeout ?? "5 minutes")
  const detail = `no container has started within ${Duration.format(duration)}, so there is no log to follow`
  return Effect.timeoutOrElse(Effect.repeat(find, { schedule: polling, until: (pods) => pods.some(hasStarted) }), {
    duration,
    orElse: () => KubeError.make(subject, { _tag: "Timeout", mayHaveBeenSent: false }, detail),
  })
}

const withTimestamp = (line: LogLine): LogLine => {
  const timestamp = /^\d{4}-\d\d-\d\dT\S+(?= )/.exec(line.text)?.[0]
  return timestamp === undefined ? line : { ...line, text: line.text.slice(timestamp.length + 1), timestamp }
}

const containerLogs = (pod: string, container: string, options: LogOptions): Lines =>
  Effect.gen(function* () {
    const { namespace, follow, tail, since, previous, timestamps, maxLineLength = 2 ** 20 } = options
    const query = { container, follow, previous, timestamps, tailLines: tail, ...sinceQuery(since) }
    const request = yield* Verb.request("logs", Pod, { name: pod, namespace, subresource: "log" })
    const { body } = yield* Verb.stream(KubeRequest.setQuery(query)(request))
    const tooLong = (): KubeError =>
      KubeError.make(request, { _tag: "TooLarge" }, `a line is longer than maxLineLength (${maxLineLength})`)
    const lines = Stream.map(toLines(body, maxLineLength, tooLong), (text) => ({ pod, container, text }))
    return timestamps ? Stream.map(lines, withTimestamp) : lines
  }).pipe(Stream.unwrap)

/** Followed logs do not end, so they are all read at once. Others come whole, one after another. */
const mergeLogs = (all: ReadonlyArray<Lines>, { follow }: LogOptions): Lines =>
  Stream.flatten(Stream.fromArray(all), { concurrency: follow ? "unbounded" : 1 })

/** The kubelet refuses to serve a log that does not exist yet, and one such container should not hide the others. */
const hasLog = (pod: Pod, container: string, { previous }: LogOptions): boolean => {
  const known = containerStatus(pod, container)
  return known === undefined || known.lastState?.terminated !== undefined || !(previous || known.state?.waiting)
}

/** The kubelet's words for a container that was evicted, or has not started. */
const noLog = /container "[^"]*" in pod "[^"]*" (?:is terminated|is not available|is waiting to start|not found)/

/** A pod's status can be behind, so the kubelet may still refuse. The API server passes on its 404 as `pods/log`. */
const isLogUnavailable = ({ reason, status }: KubeError): boolean =>
  reason._tag === "NotFound"
    ? status?.details?.kind === "pods" || status?.details?.kind === "pods/log"
    : reason._tag === "BadRequest" && noLog.test(String(status?.message))

/** One container's part of the logs of several. */
const logIfAny = (pod: Pod, container: string, options: LogOptions): Lines => {
  const { name } = pod.metadata
  const once = (found: Pod): Lines =>
    hasLog(found, container, options) ? containerLogs(name, container, options) : Stream.empty
  const until = (found: Pod): boolean => !isStarting(found, container)
  const started = Effect.repeat(readPod("logs", name, options), { schedule: polling, until })
  const lines = waitsForStart(options) && !until(pod) ? Stream.unwrap(Effect.map(started, once)) : once(pod)
  return Stream.catchIf(lines, isLogUnavailable, () => Stream.empty)
}

const logsOfPods = (pods: ReadonlyArray<Pod>, options: LogOptions): Lines => {
  const { container } = options
  const having = container ? pods.filter((pod) => containerNames(pod).includes(container)) : pods
  if (having.length === 0 && pods.length > 0) {
    const problem = `none of the pods has a container named ${JSON.stringify(container)}`
    return Stream.fail(KubeError.invalid({ verb: "logs" }, problem))
  }
  const all = having.flatMap((pod) => containersToRead(pod, options).map((each) => logIfAny(pod, each, options)))
  return mergeLogs(all, options)
}

const podLogs = (name: string, options: LogOptions): Verb<Lines> => {
  const { container, allContainers, namespace } = options
  const named = container === undefined ? undefined : containerLogs(name, container, options)
  if (named && !waitsForStart(options)) return Effect.succeed(named)
  const find = Effect.map(readPod("logs", name, options), (pod) => [pod])
  return findPods(subjectOf("logs", Pod, { name, namespace }), find, options).pipe(
    Effect.map((pods) =>
      allContainers
        ? logsOfPods(pods, options)
        : (named ?? containerLogs(name, defaultContainer(pods[0] as Pod), options)),
    ),
    // The right to read a log does not include the right to get its pod.
    Effect.catch((error) => (named && error.reason._tag === "Forbidden" ? Effect.succeed(named) : Effect.fail(error))),
  )
}

const workloadLogs = (kind: Kind<HasPods>, name: string, options: LogOptions): Verb<Lines> => {
  const { namespace } = options
  const found = findPods(subjectOf("logs", kind, { name, namespace }), podsOf(kind, name, { namespace }), options)
  return Effect.map(found, (pods) => logsOfPods(pods, options))
}

/**
 * The log of a pod, or those of all the pods that a workload or a Service has when the stream starts. It reads no
 * faster than its consumer, and ending it aborts the requests.
 */
export const logs = <T extends Pod | HasPods>(
  kind: Kind<NoInfer<T>>,
  name: string,
  options: LogOptions = {},
): Stream.Stream<LogLine, KubeError, Transport> =>
  withCheckedOptions(options, () =>
    kind?.kind === "Pod" ? podLogs(name, options) : workloadLogs(kind as Kind<HasPods>, name, options),
  )

/** As `logs`, for the pods of one namespace that have these labels. */
export const logsMatching = (
  labels: Selector.Labels,
  options: LogOptions = {},
): Stream.Stream<LogLine, KubeError, Transport> =>
  labels === undefined
    ? Stream.fail(KubeError.invalid({ verb: "logs" }, "the selector is missing: for every pod, give {}"))
    : withCheckedOptions(options, () => {
        const find = list(Pod, { namespace: options.namespace, labels })
        return Effect.map(findPods({ verb: "logs" }, find, options), (pods) => logsOfPods(pods, options))
      })

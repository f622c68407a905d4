import { Check, type Kind, KubeError, KubeRequest, type Selector, type Transport, Verb } from "@kubeverb/core"
import { list } from "@kubeverb/crud"
import { Pod } from "@kubeverb/kinds"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import * as Stream from "effect/Stream"
import { rangeProblem } from "./internal/checks.ts"
import { containerNames, defaultContainer, readPod } from "./internal/containers.ts"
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
  /** Goes on with new lines until the containers stop. */
  readonly follow?: boolean | undefined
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
const sinceQuery = (since: LogOptions["since"]): KubeRequest.ParametersInput | undefined => {
  if (since === undefined) return {}
  if (since instanceof Date) return Number.isNaN(since.getTime()) ? undefined : { sinceTime: since.toISOString() }
  const sinceSeconds = Math.ceil(Duration.toSeconds(Result.getOrElse(Check.duration("since", since), () => 0)))
  return Number.isSafeInteger(sinceSeconds) && sinceSeconds > 0 ? { sinceSeconds } : undefined
}

const withCheckedOptions = (options: LogOptions, lines: Effect.Effect<Lines, KubeError, Transport>): Lines => {
  const problem =
    rangeProblem("tail", options.tail, 0) ??
    rangeProblem("maxLineLength", options.maxLineLength, 1, 2 ** 28) ??
    (sinceQuery(options.since) ? undefined : "since must be a valid Date, or a finite duration above zero") ??
    (options.container && options.allContainers ? "give a container or allContainers, not both" : undefined)
  return problem === undefined ? Stream.unwrap(lines) : Stream.fail(KubeError.invalid({ verb: "logs" }, problem))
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
const hasLog = ({ status }: Pod, container: string, { previous }: LogOptions): boolean => {
  const known = [status?.initContainerStatuses, status?.containerStatuses, status?.ephemeralContainerStatuses]
    .flat()
    .find((each) => each?.name === container)
  return known === undefined || known.lastState?.terminated !== undefined || !(previous || known.state?.waiting)
}

/** The kubelet's words for a container that was evicted, or has not started. */
const noLog = /container "[^"]*" in pod "[^"]*" (?:is terminated|is not available|is waiting to start|not found)/

/** A pod's status can be behind, so the kubelet may still refuse. The API server passes on its 404 as `pods/log`. */
const isLogUnavailable = ({ reason, status }: KubeError): boolean =>
  reason._tag === "NotFound"
    ? status?.details?.kind === "pods" || status?.details?.kind === "pods/log"
    : reason._tag === "BadRequest" && noLog.test(String(status?.message))

const logsOfPods = (pods: ReadonlyArray<Pod>, options: LogOptions): Lines => {
  const { container, allContainers } = options
  const having = container ? pods.filter((pod) => containerNames(pod).includes(container)) : pods
  if (having.length === 0 && pods.length > 0) {
    const problem = `none of the pods has a container named ${JSON.stringify(container)}`
    return Stream.fail(KubeError.invalid({ verb: "logs" }, problem))
  }
  const all = having.flatMap((pod) =>
    (allContainers ? containerNames(pod) : [container || defaultContainer(pod)])
      .filter((each) => hasLog(pod, each, options))
      .map((each) =>
        Stream.catchIf(containerLogs(pod.metadata.name, each, options), isLogUnavailable, () => Stream.empty),
      ),
  )
  return mergeLogs(all, options)
}

const podLogs = (name: string, options: LogOptions): Verb<Lines> =>
  options.container
    ? Effect.succeed(containerLogs(name, options.container, options))
    : Effect.map(readPod("logs", name, options), (pod) =>
        options.allContainers ? logsOfPods([pod], options) : containerLogs(name, defaultContainer(pod), options),
      )

/**
 * The log of a pod, or those of all the pods that a workload or a Service has when the stream starts. It reads no
 * faster than its consumer, and ending it aborts the requests.
 */
export const logs = <T extends Pod | HasPods>(
  kind: Kind<NoInfer<T>>,
  name: string,
  options: LogOptions = {},
): Stream.Stream<LogLine, KubeError, Transport> =>
  withCheckedOptions(
    options,
    kind?.kind === "Pod"
      ? podLogs(name, options)
      : Effect.map(podsOf(kind as Kind<HasPods>, name, options), (pods) => logsOfPods(pods, options)),
  )

/** As `logs`, for the pods of one namespace that have these labels. */
export const logsMatching = (
  labels: Selector.Labels,
  options: LogOptions = {},
): Stream.Stream<LogLine, KubeError, Transport> =>
  labels === undefined
    ? Stream.fail(KubeError.invalid({ verb: "logs" }, "the selector is missing: for every pod, give {}"))
    : withCheckedOptions(
        options,
        Effect.map(list(Pod, { namespace: options.namespace, labels }), (pods) => logsOfPods(pods, options)),
      )

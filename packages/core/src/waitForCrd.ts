import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import * as Schedule from "effect/Schedule"
import * as Check from "./Check.ts"
import * as Discovery from "./Discovery.ts"
import type { Kind } from "./Kind.ts"
import { KubeError } from "./KubeError.ts"
import * as KubeRequest from "./KubeRequest.ts"
import type { KubeObject } from "./objects.ts"
import type { Transport } from "./Transport.ts"
import * as Verb from "./Verb.ts"

/** The parts of a CustomResourceDefinition that tell whether it is served. */
type Definition = KubeObject & {
  spec: { group: string; names: { kind: string; plural: string }; versions: Array<{ name: string; served: boolean }> }
  status?: { conditions?: Array<{ type: string; status: string; message?: string }> }
}

const definitions: Kind<Definition> = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  plural: "customresourcedefinitions",
  scope: "Cluster",
}

const backoff = Schedule.passthrough(Schedule.min([Schedule.exponential(10), Schedule.spaced(500)]))

/** About four seconds. Conditions name no generation, so one from before the write gets this long to change. */
const stalePolls = 12

/** A new CRD can respond with 404, 429 or 503 for a moment after it is Established. */
const isStarting = ({ code }: KubeError): boolean => code === 404 || code === 429 || code === 503

const conditionOf = ({ status }: Definition, type: string): { status: string; message?: string } | undefined =>
  status?.conditions?.find((each) => each.type === type)

/** Why waiting will not help, if it will not. */
const conflictOf = (crd: Definition): string | undefined => {
  if (crd.metadata.deletionTimestamp !== undefined) return "it is being deleted"
  const names = conditionOf(crd, "NamesAccepted")
  return names?.status === "False" ? `its names were not accepted: ${names.message}` : undefined
}

/** What still keeps the kind from being used, if anything. */
const obstacleOf = Effect.fnUntraced(
  function* (verb: string, crd: Definition) {
    if (conditionOf(crd, "Established")?.status !== "True") return "it is not Established"
    const { group, names, versions } = crd.spec
    const apiVersions = versions.filter(({ served }) => served).map(({ name }) => `${group}/${name}`)
    for (const apiVersion of apiVersions) {
      const served = yield* Discovery.resources(apiVersion)
      if (!served.some(({ name }) => name === names.plural)) return "discovery does not list it"
    }
    const [apiVersion] = apiVersions
    if (apiVersion === undefined) return undefined
    yield* Verb.collection(verb, { apiVersion, kind: names.kind, plural: names.plural, scope: "Cluster" }).pipe(
      Effect.map(KubeRequest.setQuery({ limit: 1 })),
      Effect.flatMap(Verb.send),
      // The right to install a kind does not include the right to list it. And a list of stored objects can fail
      // while the conversion webhook, which may be installed next, is not running.
      Effect.catchIf(
        (error) => error.code === 403 || error.code === 500,
        () => Effect.void,
      ),
    )
    return undefined
  },
  Effect.catchIf(isStarting, ({ code }) => Effect.succeed(`it responds with ${code}`)),
)

interface Options {
  readonly timeout?: Duration.Input | undefined
  readonly verb?: string | undefined
}

const problemWith = Check.options<Options>({ timeout: true, verb: Check.text })

/**
 * Waits until a CustomResourceDefinition that has just been written can be used: it is Established, discovery lists
 * each served version, and a request for the kind succeeds. It returns the definition as it then is. It fails with
 * `Conflict` if another CRD has one of its names, and with `Timeout` after `timeout`, by default a minute.
 */
export const waitForCrd = Effect.fnUntraced(function* <T extends KubeObject>(
  written: T,
  options: Options = {},
): Effect.fn.Return<T, KubeError, Transport> {
  const problem = problemWith(options)
  if (problem !== undefined) return yield* KubeError.invalid({ verb: "waitForCrd" }, problem)
  const { timeout = "1 minute", verb = "waitForCrd" } = options
  const request = yield* Verb.requestFor(verb, definitions, written)
  const limit = Check.duration("timeout", timeout, { min: 0 })
  if (Result.isFailure(limit)) return yield* KubeError.invalid(request, limit.failure)
  let obstacle: string | undefined = "the server did not respond"
  const knownConflict = conflictOf(written as KubeObject as Definition)
  let polls = 0
  const poll = Effect.gen(function* () {
    const crd = yield* Effect.flatMap(Verb.send(request), Verb.decode(definitions))
    const conflict = conflictOf(crd)
    if (conflict !== undefined && (conflict !== knownConflict || polls >= stalePolls)) {
      return yield* KubeError.make(request, { _tag: "Conflict" }, conflict)
    }
    polls++
    obstacle = conflict ?? (yield* obstacleOf(verb, crd))
    return crd as KubeObject as T
  })
  return yield* Effect.timeoutOrElse(Effect.repeat(poll, { schedule: backoff, until: () => obstacle === undefined }), {
    duration: limit.success,
    orElse: () => {
      const detail = `not served after ${Duration.format(Duration.millis(limit.success))}: ${obstacle}`
      return KubeError.make(request, { _tag: "Timeout", mayHaveBeenSent: true }, detail)
    },
  })
})

import { apply, type ApplyOptions } from "@kubeverb/apply"
import { Discovery, KubeError, KubeRequest, Verb } from "@kubeverb/core"
import { CustomResourceDefinition } from "@kubeverb/kinds"
import type { CustomResourceDefinitionCondition } from "@kubeverb/kinds/apiextensions/v1"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type { Crd } from "./make.ts"

/** The options of `Crd.install`. */
export interface InstallOptions extends ApplyOptions {
  /** How long to wait for the kind to be served. By default a minute. */
  readonly timeout?: Duration.Input | undefined
}

/** A new CRD can answer 404, 429 or 503 for a moment after it is Established. */
const isEarly = ({ code }: KubeError): boolean => code === 404 || code === 429 || code === 503

/** About four seconds of polls. */
const pollsOfDoubt = 12

const condition = ({ status }: CustomResourceDefinition, type: string): CustomResourceDefinitionCondition | undefined =>
  status?.conditions?.find((each) => each.type === type)

/** Why waiting will not help, if it will not. */
const conflict = (stored: CustomResourceDefinition): string | undefined => {
  if (stored.metadata.deletionTimestamp !== undefined) return "it is being deleted"
  const names = condition(stored, "NamesAccepted")
  return names?.status === "False" ? `its names were not accepted: ${names.message}` : undefined
}

/** What still keeps the kind from being used, if anything. */
const obstacle = Effect.fnUntraced(function* (crd: Crd, stored: CustomResourceDefinition) {
  if (condition(stored, "Established")?.status !== "True") return "it is not Established"
  return yield* Effect.gen(function* () {
    const served = yield* Discovery.resources(crd.apiVersion)
    if (!served.some(({ name }) => name === crd.plural)) return "discovery does not list it"
    yield* Verb.collection("install", crd).pipe(
      Effect.map(KubeRequest.setQuery({ limit: 1 })),
      Effect.flatMap(Verb.send),
      // Who may install a kind need not be allowed to list it.
      Effect.catchReason("KubeError", "Forbidden", () => Effect.void),
    )
    return undefined
  }).pipe(Effect.catchIf(isEarly, ({ code }) => Effect.succeed(`it answers ${code}`)))
})

/**
 * Applies the definition, and waits until discovery lists the kind and a request for it is answered. It fails with
 * `Conflict` if another CRD has one of its names.
 */
export const install: (crd: Crd, options?: InstallOptions) => Verb<CustomResourceDefinition> = Effect.fnUntraced(
  function* (crd: Crd, options: InstallOptions = {}) {
    const timeout = Duration.fromInput(options.timeout ?? "1 minute")
    const request = yield* Verb.requestFor("install", CustomResourceDefinition, crd?.definition)
    if (timeout._tag === "None") return yield* KubeError.invalid(request, "timeout is not a duration")
    const applied = yield* apply(CustomResourceDefinition, crd.definition, options)
    if (options.dryRun) return applied
    let last: string | undefined = "the server did not answer"
    const served = Effect.gen(function* () {
      for (let poll = 0; ; poll++) {
        const stored = yield* Effect.flatMap(Verb.send(request), Verb.decode(CustomResourceDefinition))
        const problem = conflict(stored)
        // Conditions name no generation. One from before this apply may be about names that it has just mended.
        if (problem !== undefined && (problem !== conflict(applied) || poll >= pollsOfDoubt)) {
          return yield* KubeError.make(request, { _tag: "Conflict" }, problem)
        }
        last = problem ?? (yield* obstacle(crd, stored))
        if (last === undefined) return stored
        yield* Effect.sleep(Math.min(10 * 2 ** poll, 500))
      }
    })
    return yield* Effect.timeoutOrElse(served, {
      duration: timeout.value,
      orElse: () =>
        KubeError.make(
          request,
          { _tag: "Timeout", mayHaveBeenSent: true },
          `not served after ${Duration.format(timeout.value)}: ${last}`,
        ),
    })
  },
)

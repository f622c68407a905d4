import { Discovery, type KubeError, type KubeObject, type Verb } from "@kubeverb/core"
import { get } from "@kubeverb/crud"
import { CustomResourceDefinition } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import type { ObjectRef } from "../results.ts"
import { definedBy } from "./kinds.ts"
import { errorAbout } from "./refs.ts"
import type { Run } from "./run.ts"

/** What a kind can answer for a moment after its CRD was written. A 404 that names something is about that thing. */
export const isWarmingUp = ({ code, status }: KubeError): boolean =>
  code === 429 || code === 503 || (code === 404 && !status?.details?.name)

const isListed = (crd: KubeObject): Verb<boolean> =>
  Effect.forEach(definedBy(crd), ({ apiVersion, plural }) =>
    Effect.map(Discovery.resources(apiVersion), (served) => served.some(({ name }) => name === plural)),
  ).pipe(
    Effect.map((listed) => listed.every(Boolean)),
    Effect.catchIf(isWarmingUp, () => Effect.succeed(false)),
  )

/** Waits until discovery lists every version of a CRD. That comes after it is Established, and is what clients go by. */
export const untilServed = (run: Run, ref: ObjectRef, crd: KubeObject): Verb<void> =>
  Effect.gen(function* () {
    for (let pause = 20; !(yield* isListed(crd)); pause = Math.min(pause * 1.5, 1000)) {
      // A CRD can be large, so it is read only once the wait is longer than usual.
      const conditions = pause < 200 ? [] : (yield* get(CustomResourceDefinition, ref.name)).status?.conditions
      const clash = conditions?.find(({ type, status }) => type === "NamesAccepted" && status === "False")
      if (clash) return yield* errorAbout(ref, `its names were not accepted: ${clash.message}`, { _tag: "Conflict" })
      yield* Effect.sleep(pause)
    }
  }).pipe(
    Effect.timeoutOrElse({
      duration: run.timeout,
      orElse: () =>
        errorAbout(ref, "it was applied, but is still not served", { _tag: "Timeout", mayHaveBeenSent: true }),
    }),
  )

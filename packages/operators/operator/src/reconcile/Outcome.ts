import type { KubeObject, KubeRequest, TransportService } from "@kubeverb/core"
import { describeSubject } from "@kubeverb/core/internal"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { isDryRun } from "../cache/cachedSend.ts"
import { abridge } from "./describeChange.ts"

type Write = Pick<KubeRequest, "verb" | "method" | "path" | "target">

const maxWrites = 20

/** A review, such as a TokenReview, is a POST that stores nothing. */
const isWrite = (request: KubeRequest): boolean =>
  !["GET", "HEAD", "OPTIONS"].includes(request.method) && !request.path.endsWith("reviews") && !isDryRun(request)

const describe = (writes: ReadonlyArray<Write>): string => abridge(writes.map(describeSubject), maxWrites).join(", ")

/** What one reconcile did, and what it asked for. */
export class Outcome {
  /** In milliseconds. */
  requeueAfter: number | undefined
  readonly skipped: Array<Write> = []
  readonly #written: Array<Write> = []

  /** The same transport, whose successful writes are noted here. */
  noting(server: TransportService): TransportService {
    const send: TransportService["send"] = (request) => {
      if (!isWrite(request)) return server.send(request)
      const { verb, method, path } = request
      // Only its body names what a POST creates.
      const { name, generateName } = (request.body as Partial<KubeObject> | undefined)?.metadata ?? {}
      const target = request.target && { ...request.target, name: request.target.name ?? name ?? generateName }
      return Effect.map(server.send(request), (response) => {
        this.#written.push({ verb, method, path, target })
        return response
      })
    }
    return { ...server, send }
  }

  /** A line for each reconcile that wrote. At debug level there is one for every reconcile, and it says more. */
  log(hasSucceeded: boolean, isDebugging: boolean): Effect.Effect<void> {
    const hasWritten = this.#written.length > 0
    if (!hasWritten && !isDebugging) return Effect.void
    const parts = [hasWritten ? `wrote: ${describe(this.#written)}` : "wrote nothing"]
    if (isDebugging && this.skipped.length > 0) parts.push(`skipped: ${describe(this.skipped)}`)
    if (isDebugging && hasSucceeded) {
      const delay = this.requeueAfter
      parts.push(`runs next ${delay === undefined ? "at a change" : `in ${Duration.format(Duration.millis(delay))}`}`)
    }
    const message = `${hasSucceeded ? "reconciled" : "did not finish"}; ${parts.join("; ")}`
    return hasWritten ? Effect.logInfo(message) : Effect.logDebug(message)
  }
}

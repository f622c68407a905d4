import { readFile } from "node:fs/promises"
import { Check } from "@kubeverb/core"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import * as Stream from "effect/Stream"
import { checked, invalidOption, messageOf, WebhookError } from "../WebhookError.ts"
import { type Certificate, isSamePair, type KeyPair, parsePair } from "./KeyPair.ts"

/** The options of `Certificate.fromFiles`. */
export interface FilesOptions {
  /** The PEM file of the certificate, with any intermediates after it. */
  readonly certFile: string
  readonly keyFile: string
  /** How often the files are read. By default every 10 seconds. */
  readonly checkInterval?: Duration.Input | undefined
}

const problemWith = Check.options<FilesOptions>({ certFile: true, keyFile: true, checkInterval: true })

const read = ({ certFile, keyFile }: FilesOptions): Effect.Effect<KeyPair, WebhookError> =>
  Effect.tryPromise({
    try: async () => {
      const pair = { cert: await readFile(certFile, "utf8"), key: await readFile(keyFile, "utf8") }
      Result.getOrThrow(parsePair(pair))
      return pair
    },
    catch: (cause) => {
      const message = `${certFile} and ${keyFile} are not a certificate and its key: ${messageOf(cause)}`
      return new WebhookError({ reason: { _tag: "NoCertificate" }, message, cause })
    },
  })

/**
 * A certificate in files, such as a mounted Secret that cert-manager renews. They are polled, since the kubelet swaps a
 * link that a file watch would miss. While they are unusable, as halfway through a renewal, the last pair stays.
 */
export const fromFiles = (options: FilesOptions): Certificate =>
  Effect.gen(function* () {
    const problem = problemWith(options)
    if (problem !== undefined) return yield* invalidOption(problem)
    const interval = yield* checked(Check.duration("checkInterval", options.checkInterval ?? "10 seconds"))
    let pair = yield* read(options)
    const reread = Effect.delay(read(options), interval).pipe(
      Effect.catch(({ message }) => Effect.as(Effect.logWarning(message), pair)),
      Effect.map((latest) => (pair = latest)),
    )
    return Stream.concat(Stream.succeed(pair), Stream.fromEffectRepeat(reread))
  }).pipe(Stream.unwrap, Stream.changesWith(isSamePair))

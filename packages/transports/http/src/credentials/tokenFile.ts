import { createReadStream } from "node:fs"
import { mayBeContent } from "@kubeverb/core/internal"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"
import type { CredentialSource } from "./Credential.ts"

const rereadMillis = 60_000
const maxFileBytes = 1024 * 1024

/**
 * The token in a file, read again each minute and after a 401. While the file is missing or empty, as it can be in the
 * middle of a rotation, the last token stays in use: at first, that is `initial`.
 */
export const tokenFile = (path: string, initial?: Redacted.Redacted): CredentialSource => {
  let last = initial
  const name = mayBeContent(String(path)) ? "(whose path looks like a token, and is not shown)" : path
  const failure = (problem: string) => ({ message: `the token file ${name} ${problem}` })
  return Effect.tryPromise({
    try: async (signal) => Buffer.concat(await createReadStream(path, { end: maxFileBytes, signal }).toArray()),
    catch: (cause) => failure(`cannot be read (${(cause as NodeJS.ErrnoException).code})`),
  }).pipe(
    Effect.filterOrFail(
      (bytes) => bytes.length <= maxFileBytes,
      () => failure("is longer than 1 MiB"),
    ),
    Effect.map((bytes) => bytes.toString().trim()),
    Effect.filterOrFail(
      (text) => text !== "",
      () => failure("is empty"),
    ),
    Effect.map((text) => (last = Redacted.make(text))),
    Effect.catch((error) => (last === undefined ? Effect.fail(error) : Effect.succeed(last))),
    Effect.zipWith(Clock.currentTimeMillis, (token, now) => ({ token, refreshAt: now + rereadMillis })),
  )
}

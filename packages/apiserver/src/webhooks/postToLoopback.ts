import type { IncomingMessage } from "node:http"
import * as Effect from "effect/Effect"

/** Whether a URL's host is this machine, going by its text alone. */
export const isLoopback = (url: string): boolean =>
  /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(URL.parse(url)?.hostname ?? "")

/** Posts JSON on a connection of its own. It follows no redirect, uses no proxy, and asks no resolver for `localhost`. */
export const postToLoopback = (
  url: string,
  caBundle: string | undefined,
  body: string,
): Effect.Effect<{ readonly code: number; readonly body: string }, Error> =>
  Effect.tryPromise({
    try: async (signal) => {
      const [{ request }, { text }] = await Promise.all([import("node:https"), import("node:stream/consumers")])
      const options = {
        method: "POST",
        headers: { "content-type": "application/json" },
        agent: false,
        signal,
        ...(caBundle && { ca: Buffer.from(caBundle, "base64") }),
        ...(new URL(url).hostname === "localhost" && { hostname: "127.0.0.1", servername: "localhost" }),
      }
      const response = await new Promise<IncomingMessage>((resolve, reject) =>
        request(url, options, resolve).on("error", reject).end(body),
      )
      return { code: response.statusCode ?? 0, body: await text(response) }
    },
    catch: (error) => error as Error,
  })

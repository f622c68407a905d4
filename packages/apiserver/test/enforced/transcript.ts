// These tests compare what a server said with a snapshot, which was recorded from the real one.
import { Transport } from "@kubeverb/core"
import { Effect, Schedule } from "effect"
import { send } from "../engine/http.ts"

export const ok = <E, R>(request: Effect.Effect<{ code?: number; body: any }, E, R>) =>
  Effect.map(request, ({ code, body }) => {
    if (code! >= 300) throw new Error(body.message)
    return body
  })

/** A real server's authorizer and admission plugins learn of a change a moment later. */
export const until = <A, E, R>(request: Effect.Effect<A, E, R>, holds: (answer: A) => boolean) =>
  Effect.repeat(request, { until: holds, schedule: Schedule.spaced(20), times: 500 })

/** A value without what differs from one run to the next. */
export const stable = (value: unknown) =>
  Transport.useSync(({ namespace }) =>
    JSON.parse(
      JSON.stringify(value)
        .replaceAll(namespace, "NS")
        .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "TIME")
        .replace(/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g, "UID")
        .replace(/"eyJ[\w.-]+"/g, '"JWT"')
        .replace(/"resourceVersion":"\d+"/g, '"resourceVersion":"RV"'),
    ),
  )

/** The outcome of each request: its code, and a refusal's message or a success's warnings and what `view` picks. */
export const transcript = Effect.fnUntraced(function* (
  requests: Record<string, ReturnType<typeof send>>,
  view: (body: any) => unknown = () => undefined,
) {
  const lines: Record<string, unknown> = {}
  for (const [name, request] of Object.entries(requests)) {
    const { code, body, warning } = yield* request
    const line = [code, code! >= 300 ? body.message : warning].filter(Boolean).join(" ")
    const shown = code! < 300 ? view(body) : undefined
    lines[name] = shown === undefined ? line : [line, shown]
  }
  return yield* stable(lines)
})

export const app = { name: "app", image: "app:1" }

export const podOf = (spec: object = {}, metadata: object = {}) => ({
  metadata: { name: "a", ...metadata },
  spec: { containers: [app], ...spec },
})

// A page's script. It posts what it saw to its own server.
import { apply } from "@kubeverb/apply"
import { get, remove } from "@kubeverb/crud"
import { enrichErrors } from "@kubeverb/enrich"
import { ConfigMap, Pod } from "@kubeverb/kinds"
import { retry, timeout } from "@kubeverb/middleware"
import { exec, logs } from "@kubeverb/pod"
import { raw } from "@kubeverb/raw"
import { Fetch } from "@kubeverb/transport-fetch"
import { watch } from "@kubeverb/watch"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"

const { origin, hash } = globalThis["location"]
const { token, namespace } = Object.fromEntries(new URLSearchParams(hash.slice(1)))

const program = Effect.all({
  applied: Effect.map(apply(ConfigMap, { metadata: { name: "a" }, data: { text: "é😀" } }), ({ data }) => data),
  events: watch(ConfigMap).pipe(
    Stream.filter((event) => "object" in event),
    Stream.tap(({ _tag }) => (_tag === "Added" ? remove(ConfigMap, "a") : Effect.void)),
    Stream.map(({ _tag }) => _tag),
    Stream.take(2),
    Stream.runCollect,
  ),
  missing: Effect.map(Effect.flip(get(ConfigMap, "a")), ({ reason }) => reason._tag),
  logs: Stream.runCollect(Stream.map(logs(Pod, "web"), ({ text }) => text)),
  exec: exec(Pod, "web", ["cat"], { stdin: "é😀" }),
  refused: Effect.map(Effect.flip(exec(Pod, "absent", ["ls"], { container: "app" })), ({ reason }) => reason._tag),
  redirect: Effect.map(
    Effect.provide(Effect.flip(raw("/moved")), Fetch.layer({ server: origin })),
    ({ reason }) => reason._tag,
  ),
})

const transport = Fetch.layer({ server: `${origin}/k8s`, token, namespace }).pipe(
  timeout("30 seconds"),
  retry(),
  enrichErrors(),
)
const result = await Effect.runPromise(Effect.provide(program, transport)).catch(String)
await fetch("/result", { method: "POST", body: JSON.stringify(result) })

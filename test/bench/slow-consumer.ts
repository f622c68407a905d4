// How much memory a watch holds when events arrive far faster than they are consumed.
//   node --conditions=@kubeverb/source test/bench/slow-consumer.ts [EVENTS]
// A real API server drops a watcher that lags, so the events come from a loopback server that sends as fast as it may.
import { execFile } from "node:child_process"
import { once } from "node:events"
import { createSecureServer } from "node:http2"
import type { AddressInfo } from "node:net"
import { Readable } from "node:stream"
import { pipeline } from "node:stream/promises"
import { parseArgs, promisify } from "node:util"
import { ConfigMap } from "@kubeverb/kinds"
import * as Http from "@kubeverb/transport-http"
import { watch } from "@kubeverb/watch"
import { Effect, Stream } from "effect"

const { positionals, values } = parseArgs({ allowPositionals: true, options: { consume: { type: "string" } } })
const count = Number(positionals[0] ?? 30_000)
const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1)

/** Runs in a process of its own, at about 1,000 events a second after a stall of 3 seconds. */
const consume = async (options: Http.Options) => {
  const sample = () => {
    globalThis.gc?.()
    const { heapUsed, external, rss } = process.memoryUsage()
    return { held: heapUsed + external, rss }
  }
  let start = sample()
  const peak = { held: 0, rss: 0 }
  let seen = 0
  await watch(ConfigMap).pipe(
    Stream.take(count + 1),
    Stream.runForEach((event) => {
      if (event._tag === "Synced") return Effect.sync(() => (start = sample()))
      if (!("object" in event) || event.object.metadata.resourceVersion !== String(++seen + 1)) {
        return Effect.die(new Error(`event ${seen} is out of order, or a ${event._tag}`))
      }
      if (seen % 500 === 2 || seen === count) {
        const now = sample()
        peak.held = Math.max(peak.held, now.held - start.held)
        peak.rss = Math.max(peak.rss, now.rss - start.rss)
      }
      return seen === 1 ? Effect.sleep("3 seconds") : seen % 10 === 0 ? Effect.sleep("10 millis") : Effect.void
    }),
    Effect.provide(Http.layer(options)),
    Effect.runPromise,
  )
  console.log(`${megabytes(peak.held)} | ${megabytes(peak.rss)}`)
}

/** Events of 8 kB, over so many objects. */
function* events(objects: number): Generator<string> {
  const data = { payload: "x".repeat(8000) }
  for (let index = 0; index < count; index++) {
    const id = index % objects
    const uid = `00000000-0000-4000-8000-${String(id).padStart(12, "0")}`
    const metadata = {
      name: `object-${id}`,
      namespace: "default",
      uid,
      resourceVersion: String(index + 2),
      labels: { app: "bench" },
    }
    const object = { kind: "ConfigMap", apiVersion: "v1", metadata, data }
    yield `${JSON.stringify({ type: index < objects ? "ADDED" : "MODIFIED", object })}\n`
  }
}

const measure = async () => {
  const { makeAuthority, serverCertificate } = await import("@kubeverb/serving/internal")
  const authority = await Effect.runPromise(makeAuthority)
  const keys = await Effect.runPromise(serverCertificate(authority))
  const listener = createSecureServer({ ...keys, allowHTTP1: true }, ({ url }, response) => {
    if (!url.includes("watch=true")) return void response.end('{"items":[],"metadata":{"resourceVersion":"1"}}')
    // The namespace says over how many objects to spread the events.
    pipeline(Readable.from(events(Number(url.split("/")[4]))), response, { end: false }).catch(() => {})
  })
  await once(listener.listen(0, "127.0.0.1"), "listening")
  const server = `https://127.0.0.1:${(listener.address() as AddressInfo).port}`

  console.log(`A slow consumer of ${count} events of 8 kB (${megabytes(count * 8000)} MB). Peak growth, in MB:\n`)
  console.log("| Protocol | Objects | Heap and buffers, after GC | Resident |\n|---|--:|--:|--:|")
  for (const http2 of [true, false]) {
    for (const objects of [Math.min(100, count), count]) {
      const options = JSON.stringify({ server, ca: authority.cert, http2, namespace: String(objects) })
      const flags = [...process.execArgv, "--expose-gc", import.meta.filename, String(count), "--consume", options]
      const { stdout } = await promisify(execFile)(process.execPath, flags)
      console.log(`| ${http2 ? "HTTP/2" : "HTTP/1.1"} | ${objects} | ${stdout.trim()} |`)
    }
  }
  listener.close()
}

await (values.consume === undefined ? measure() : consume(JSON.parse(values.consume) as Http.Options))

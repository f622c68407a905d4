// The CPU of one admission, beside a bare node:https handler that parses the review and answers. Each server is a
// process of its own, and counts only its own CPU. webhook.ts [--rounds N] [--requests N]
import { fork } from "node:child_process"
import { once } from "node:events"
import { Agent, createServer, request } from "node:https"
import type { AddressInfo } from "node:net"
import { text } from "node:stream/consumers"
import { parseArgs } from "node:util"
import { create } from "@kubeverb/crud"
import { Pod } from "@kubeverb/kinds"
import { type KeyPair, makeAuthority, serverCertificate } from "@kubeverb/serving/internal"
import { Admission, Webhook } from "@kubeverb/webhook"
import { Effect, Stream } from "effect"
import { median, table } from "./support/measure.ts"

const option = { type: "string" } as const
const flags = parseArgs({ options: { rounds: option, requests: option, serve: option } }).values
const [rounds, requests] = [Number(flags.rounds ?? 7), Number(flags.requests ?? 5000)]
const [host, name] = ["127.0.0.1", "a.b.c"]

const bare = async (pair: KeyPair) => {
  const server = createServer(pair, (incoming, outgoing) => {
    const chunks: Array<Buffer> = []
    incoming.on("data", (chunk) => chunks.push(chunk))
    incoming.on("end", () => {
      const { apiVersion, kind, request: review } = JSON.parse(Buffer.concat(chunks).toString())
      outgoing.setHeader("content-type", "application/json")
      outgoing.end(JSON.stringify({ apiVersion, kind, response: { uid: review.uid, allowed: true } }))
    })
  })
  await once(server.listen(0, host), "listening")
  return (server.address() as AddressInfo).port
}

const ours = (webhook: Webhook) => (pair: KeyPair) =>
  new Promise<number>((resolve) => {
    const served = Webhook.serve(
      { name: "bench", webhooks: [webhook] },
      { certificate: Stream.succeed(pair), port: 0, host },
    )
    Effect.runFork(Effect.scoped(Effect.flatMap(served, ({ port }) => (resolve(port), Effect.never))))
  })

const check = ({ object }: Admission.AdmissionRequest<Pod>) =>
  object.spec?.hostNetwork ? Admission.deny("no") : undefined

const label = ({ object }: Admission.AdmissionRequest<Pod>) =>
  Effect.sync(() => ({
    ...object,
    metadata: { ...object.metadata, labels: { ...object.metadata.labels, seen: "yes" } },
  }))

const servers: Record<string, (pair: KeyPair) => Promise<number>> = {
  "Bare node:https": bare,
  "Validating, a plain function": ours(Admission.validate(Pod, check, { name })),
  "Validating, an Effect": ours(Admission.validate(Pod, (review) => Effect.sync(() => check(review)), { name })),
  "Mutating, an Effect that adds a label": ours(Admission.mutate(Pod, label, { name })),
}

/** The review of a Pod with two containers, with the defaults and managedFields that the server gives it. */
const reviewOfPod = async () => {
  const { layer } = await import("@kubeverb/transport-mock")
  const env = ["A", "B", "C"].map((each) => ({ name: each, value: "value" }))
  const containers = ["app", "proxy"].map((each) => ({
    name: each,
    image: `${each}:1`,
    env,
    ports: [{ containerPort: 80 }],
    resources: { requests: { cpu: "1" } },
  }))
  const object = await Effect.runPromise(
    Effect.provide(create(Pod, { metadata: { name: "web", labels: { app: "web" } }, spec: { containers } }), layer()),
  )
  const review = {
    uid: "uid",
    operation: "CREATE",
    name: "web",
    namespace: "default",
    userInfo: { username: "ada" },
    object,
    oldObject: null,
  }
  return JSON.stringify({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request: review })
}

if (flags.serve) {
  const [pair] = await once(process, "message")
  process.send!(await servers[flags.serve]!(pair))
  process.on("message", () => process.send!(process.cpuUsage())).on("disconnect", () => process.exit())
} else {
  const ca = await Effect.runPromise(makeAuthority)
  const [pair, body] = [await Effect.runPromise(serverCertificate(ca)), await reviewOfPod()]
  const agent = new Agent({ ca: ca.cert, keepAlive: true })
  const samplers = Object.keys(servers).map(async (each) => {
    // With no conditions, it runs the built packages.
    const child = fork(import.meta.filename, ["--serve", each], { execArgv: [] })
    const ask = async (message: object) => (child.send(message), (await once(child, "message"))[0])
    const port = await ask(pair)
    const admit = async () => {
      const [response] = await once(
        request({ host, port, path: `/${name}`, method: "POST", agent }).end(body),
        "response",
      )
      if (!JSON.parse(await text(response)).response.allowed) throw new Error(`${each} refused`)
    }
    const cpu = async () => ask({}).then(({ user, system }) => user + system)
    const sample = async () => {
      let left = requests
      const before = await cpu()
      await Promise.all(
        Array.from({ length: 8 }, async () => {
          while (left-- > 0) await admit()
        }),
      )
      return ((await cpu()) - before) / requests
    }
    return { each, child, sample, samples: [] as Array<number> }
  })
  const all = await Promise.all(samplers)
  for (const { sample } of all) await sample()
  for (let round = 0; round < rounds; round++) for (const { sample, samples } of all) samples.push(await sample())
  for (const { child } of all) child.disconnect()
  const rows = all.map(({ each, samples }) => [
    each,
    `${median(samples).toFixed(0)} µs`,
    `${median(samples.map((value, round) => value / all[0]!.samples[round]!)).toFixed(2)}×`,
  ])
  console.log(
    `Medians of ${rounds} rounds of ${requests} reviews of ${body.length} bytes, 8 at a time on kept connections.\n`,
  )
  console.log(table(["Server", "CPU per admission", "Against bare"], rows))
}

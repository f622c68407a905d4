import { type AddressInfo, connect, createServer } from "node:net"
import { expect } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import { Kind, Transport, waitForCrd } from "@kubeverb/core"
import { Crd } from "@kubeverb/crd"
import { create, get, remove } from "@kubeverb/crud"
import { Secret } from "@kubeverb/kinds"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Admission, Certificate, Conversion, Webhook } from "@kubeverb/webhook"
import { Effect, Schedule, Schema, Stream } from "effect"

const host = "127.0.0.1"

/** Stands in for a Service: each connection goes to the next replica. */
const balancer = (ports: Array<number>) => {
  const sockets = new Set()
  const state = { connections: 0, port: 0, closeAll: () => sockets.forEach((socket) => socket.destroy()) }
  const server = createServer((client) => {
    const replica = connect(ports[state.connections++ % ports.length], host)
    sockets.add(client.on("close", () => (sockets.delete(client), replica.destroy())))
    client
      .on("error", () => {})
      .pipe(replica.on("error", () => client.destroy()))
      .pipe(client)
  })
  return Effect.acquireRelease(
    Effect.callback(
      (resume) =>
        void server.listen(0, host, () =>
          resume(Effect.succeed(Object.assign(state, { port: (server.address() as AddressInfo).port }))),
        ),
    ),
    () => Effect.sync(() => (server.close(), state.closeAll())),
  )
}

onCluster("two replicas rotate the CA twice, and no write fails although each needs a new connection", function* () {
  const names = {
    group: `${unique("g")}.example.com`,
    kind: "Widget",
    plural: "widgets",
    scope: "Namespaced",
    spec: Schema.Struct({}),
  }
  const [V1, V2] = ["v1", "v2"].map((version) => Crd.make({ ...names, version }))
  const Widget = Crd.addVersion(V2, V1, { toStorage: (object) => object, fromStorage: (object) => object })
  const mark = Admission.mutate(Widget, ({ object }) => ((object.metadata.labels = { seen: "yes" }), object))
  const set = {
    name: unique("rotation"),
    webhooks: [mark, Admission.validate(Widget, () => {}), Conversion.make(Widget)],
  }

  const served = [[], []]
  const options = { hosts: [host], validity: "24 seconds", checkInterval: "300 millis" }
  const replica = (certs) => {
    const certificate = Stream.tap(Certificate.selfManaged(set, options), ({ cert }) =>
      Effect.sync(() => certs.push(cert)),
    )
    return Effect.map(Webhook.serve(set, { certificate, port: 0, host }), ({ port }) => port)
  }
  const service = yield* balancer(yield* Effect.forEach(served, replica, { concurrency: 2 }))
  const { admission, definitions } = Webhook.configurations(set, { url: `https://${host}:${service.port}` })
  yield* waitForCrd(yield* applyManifest(definitions[0]))
  for (const each of admission)
    yield* Effect.acquireRelease(applyManifest(each), () => Effect.ignore(remove(Kind.of(each), set.name)))

  const write = create(V1, { metadata: { generateName: "w-" }, spec: {} }).pipe(
    Effect.filterOrFail(({ metadata }) => metadata.labels?.seen === "yes"),
  )
  yield* Effect.retry(write, { times: 200, schedule: Schedule.spaced("50 millis") })
  let writes = 0
  // The last write comes after both have changed over, so that it meets the third certificate.
  for (let isDone = false; !isDone; writes++) {
    isDone = served.every((certs) => certs.length >= 3)
    yield* write
    service.closeAll()
    // The server must see that its connection has gone, or it would send the next review into it.
    yield* Effect.repeat(get(Secret, `${set.name}-webhooks`, { namespace: (yield* Transport).namespace }), { times: 5 })
  }
  expect(served[0].slice(0, 3)).toEqual(served[1].slice(0, 3))
  expect(writes).toBeGreaterThan(20)
  expect(service.connections).toBeGreaterThan(writes)
})

// The real server refuses to proxy to loopback, so these show only that it reads the address as the mock does.
import { expect } from "@effect/vitest"
import { create } from "@kubeverb/crud"
import { Pod, Service } from "@kubeverb/kinds"
import { proxy } from "@kubeverb/pod"
import { onCluster } from "@kubeverb/test/cluster"
import { failure } from "./support.ts"

onCluster("the server finds the name and the port in every form of address", function* () {
  for (const options of [{}, { port: 80 }, { scheme: "https" }, { scheme: "https", port: 443, path: "/a/b?c=d" }]) {
    expect(yield* failure(proxy(Pod, "web", options))).toEqual([
      "NotFound",
      expect.stringContaining('pods "web" not found'),
    ])
  }
  yield* create(Service, { metadata: { name: "web" }, spec: { ports: [{ name: "http", port: 80 }] } })
  expect(yield* failure(proxy(Service, "web", { port: 81, scheme: "https" }))).toEqual([
    "ServerError",
    expect.stringContaining('no service port 81 found for service "web"'),
  ])
})

import { BlockList, isIP } from "node:net"
import { expect, it } from "@effect/vitest"
import { Endpoint, Policy } from "@kubeverb/workload"
import { Result } from "effect"
import * as fc from "fast-check"

const serviceWith = (spec: object) => ({
  apiVersion: "v1",
  kind: "Service",
  metadata: { name: "db", namespace: "data" },
  spec,
})
const selector = { app: "db" }
const db = serviceWith({
  selector,
  ports: [{ port: 80, targetPort: "http" }, { port: 53, targetPort: 5353, protocol: "UDP" }, { port: 9 }],
})
const dbPods = {
  podSelector: { matchLabels: selector },
  namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": "data" } },
}
const egress = (...to: Array<unknown>) => Policy.allowEgress({ name: "p", pods: { app: "web" }, to })
const rules = (...to: Array<unknown>) => Result.getOrThrow(egress(...to)).spec.egress
const tcp = (port: number | string) => ({ port, protocol: "TCP" })

it("gives each address a rule of its own", () => {
  const block = (cidr: string) => [{ ipBlock: { cidr } }]
  expect(
    rules(
      "10.0.0.1",
      { address: "2001:DB8:0::1", port: 443 },
      { address: "fd00::/8", protocol: "UDP" },
      { address: "0.0.0.0/0", port: 443 },
    ),
  ).toStrictEqual([
    { to: block("10.0.0.1/32") },
    { to: block("2001:db8::1/128"), ports: [tcp(443)] },
    { to: block("fd00::/8"), ports: [{ protocol: "UDP" }] },
    { to: block("0.0.0.0/0"), ports: [tcp(443)] },
  ])
})

it("reaches a Service by its selector and target ports", () => {
  const udp = { port: 5353, protocol: "UDP" }
  expect(rules(db)).toStrictEqual([{ to: [dbPods], ports: [tcp("http"), udp, tcp(9)] }])
  expect(rules(...Endpoint.of(db)).map(({ ports }) => ports)).toEqual([[tcp("http")], [udp], [tcp(9)]])
  expect(rules({ service: db, protocol: "UDP" })[0].ports).toEqual([udp])
  const headless = serviceWith({ selector, clusterIP: "None", ports: [{ port: 80, targetPort: 8080 }] })
  expect(rules(...Endpoint.of(headless))[0].ports).toEqual([tcp(8080)])
})

it("lets a Service's pods in on a port of ours", () => {
  const policy = Result.getOrThrow(Policy.allowIngress({ name: "p", pods: "all", from: [{ service: db, port: 8443 }] }))
  expect(policy.spec).toStrictEqual({
    podSelector: {},
    policyTypes: ["Ingress"],
    ingress: [{ from: [dbPods], ports: [tcp(8443)] }],
  })
})

it("an empty list allows nothing", () => {
  expect(Result.getOrThrow(egress()).spec).toStrictEqual({
    podSelector: { matchLabels: { app: "web" } },
    policyTypes: ["Egress"],
  })
})

it("isolates a namespace, and allows its DNS", () => {
  expect(Policy.isolate().success.spec).toStrictEqual({ podSelector: {}, policyTypes: ["Ingress", "Egress"] })
  expect(Policy.allowDns().success.spec.egress).toMatchObject([
    {
      to: [{ podSelector: { matchLabels: { "k8s-app": "kube-dns" } } }],
      ports: [{ port: 53, protocol: "UDP" }, tcp(53)],
    },
  ])
})

it.each([
  ["example.com", /host name/],
  ["", /expected an IP address/],
  ["10.0.0.1/", /expected an IP address/],
  ["10.0.0.1:80", /expected an IP address/],
  ["010.0.0.1", /expected an IP address/],
  ["fe80::1%eth0", /expected an IP address/],
  ["10.0.0.1/8", /past its prefix/],
  ["2001:db8::1/64", /past its prefix/],
  ["10.0.0.0/33", /longer/],
  ["::ffff:0:0/96", /as an IPv4 address/],
  ["0.0.0.0/0", /needs a port/],
  [{ address: "::/0", protocol: "TCP" }, /needs a port/],
  [undefined, /expected an object/],
  [{ port: 80 }, /expected an IP address/],
  [{ address: "10.0.0.1", port: undefined }, /expected a port/],
  [{ address: "10.0.0.1", port: 0 }, /expected a port/],
  [{ address: "10.0.0.1", ports: [80] }, /no field "ports"/],
  [{ address: "10.0.0.1", protocol: "tcp" }, /TCP, UDP or SCTP/],
  [serviceWith({ ports: [{ port: 80 }] }), /every pod/],
  [serviceWith({ selector: { app: undefined }, ports: [{ port: 80 }] }), /needs a string/],
  [serviceWith({ selector, type: "ExternalName" }), /host name/],
  [serviceWith({ selector }), /has no port/],
  [{ ...db, port: 80 }, /no field "port"/],
  [[], /got an array/],
  [{ service: db, port: 53 }, /has no TCP port 53/],
])("refuses %o", (peer, message) => {
  expect(egress(peer).failure.message).toMatch(message)
})

it.each([{}, undefined, { app: undefined }, "web"])("refuses the pods %o", (pods) => {
  expect(Policy.allowEgress({ name: "p", pods, to: ["10.0.0.1"] }).failure.reason.path).toBe("pods")
})

it.each([
  [Policy.allowEgress, { name: "p", pods: "all", to: ["10.0.0.0/8"], ports: [443] }, /no field "ports"/],
  [Policy.allowIngress, { name: "p", pods: "all", from: [db], to: [db] }, /no field "to"/],
  [Policy.allowIngress, { name: "p", namespace: null, pods: "all", from: [db] }, /^namespace/],
  [Policy.allowDns, { pods: { app: "web" } }, /no field "pods"/],
  [Policy.isolate, "shop", /expected an object/],
  [Policy.isolate, { namespace: "" }, /^namespace/],
])("options that would be dropped or misread are refused (%#)", (builder, options, message) => {
  expect(builder(options).failure.message).toMatch(message)
})

it("no input widens a rule", async () => {
  const odd = fc.constantFrom(undefined, null, "", 0, NaN, [], {})
  const mostly = (good: fc.Arbitrary<unknown>) => fc.oneof({ arbitrary: good, weight: 5 }, odd)
  const host = fc.oneof(
    fc.ipV4(),
    fc.ipV6(),
    fc.ipV4Extended(),
    fc.domain(),
    fc.constantFrom("0.0.0.0", "::", "10.0.0.0", "::ffff:0:0"),
  )
  const suffix = fc.oneof(
    fc.constant(""),
    fc.constantFrom("/", "/0", "/00", "/-1", "/8", "/32", "/96", "/128", "/ 0", "/0/8", "/x"),
  )
  const address = mostly(fc.tuple(host, suffix).map((parts) => parts.join("")))
  const port = mostly(fc.constantFrom(80, 81, "http"))
  const protocol = mostly(fc.constantFrom("TCP", "UDP"))
  const ports = mostly(
    fc.array(mostly(fc.record({ port, targetPort: port }, { requiredKeys: ["port"] })), { maxLength: 2 }),
  )
  const labels = mostly(fc.dictionary(fc.constantFrom("a", "b"), mostly(fc.constant("x"))))
  const service = fc.record({ selector: labels, ports }).map(serviceWith)
  const endpoint = (place: object) => fc.record({ ...place, port, protocol }, { requiredKeys: Object.keys(place) })
  const peers = fc.array(fc.oneof(address, service, endpoint({ address }), endpoint({ service: mostly(service) })), {
    maxLength: 2,
  })

  const seen = new Set<string>()
  const property = fc.property(peers, fc.constantFrom("to", "from"), (given, field) => {
    const result = (field === "to" ? Policy.allowEgress : Policy.allowIngress)({
      name: "p",
      pods: "all",
      [field]: given,
    })
    if (Result.isFailure(result)) return void seen.add(result.failure._tag)
    const built = result.success.spec[field === "to" ? "egress" : "ingress"] ?? []
    expect(built).toHaveLength(given.length)
    for (const [index, { ports, [field]: peers }] of built.entries()) {
      const input = given[index]
      expect(peers).toHaveLength(1)
      const [{ ipBlock, podSelector }] = peers
      seen.add(ipBlock ? "block" : "pods")
      if (ipBlock) {
        const [start, length] = (input.address ?? input).split("/")
        const [network, prefix] = ipBlock.cidr.split("/")
        expect(prefix).toBe(length ?? (isIP(start) === 4 ? "32" : "128"))
        const only = new BlockList()
        only.addAddress(start, `ipv${isIP(start)}`)
        expect(only.check(network, `ipv${isIP(network)}`)).toBe(true)
      } else {
        expect(Object.keys(podSelector.matchLabels)).not.toEqual([])
        expect(podSelector.matchLabels).toStrictEqual({ ...(input.service ?? input).spec.selector })
      }
      const needsPorts = Object.hasOwn(input, "port") || ipBlock?.cidr.endsWith("/0") || (podSelector && field === "to")
      if (needsPorts) expect(ports.length > 0 && ports.every(({ port }) => port)).toBe(true)
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 3000 })
  expect(seen).toEqual(new Set(["WorkloadError", "block", "pods"]))
})

it("the best endpoint is inside the cluster, else public, else the first", () => {
  const [inside] = Endpoint.of(db)
  const local = ["192.168.0.1", "example.com", "100.64.0.1", "fd00::1", "::1", "172.31.0.0/16"].map((address) => ({
    address,
  }))
  expect(Endpoint.best([...local, { address: "203.0.113.7" }, inside])).toBe(inside)
  expect(Endpoint.best([...local, { address: "203.0.113.7" }]).address).toBe("203.0.113.7")
  expect(Endpoint.best([...local, { address: "2001:db8::1" }]).address).toBe("2001:db8::1")
  expect(Endpoint.best(local)).toBe(local[0])
  expect(Endpoint.best([])).toBeUndefined()
})

it("a load balancer's addresses follow the Service's own", () => {
  const status = { loadBalancer: { ingress: [{ ip: "203.0.113.7" }, { hostname: "lb.example.com" }] } }
  const endpoints = Endpoint.of({ ...serviceWith({ selector, ports: [{ port: 80 }] }), status })
  expect(endpoints.map(({ address }) => address)).toEqual(["db.data.svc", "203.0.113.7", "lb.example.com"])
})

it("an Ingress's host is on 443 if a certificate covers it", () => {
  const rules = ["a.example.com", "a.b.example.com", "example.com", "example.org"].map((host) => ({ host }))
  const spec = { rules, tls: [{ hosts: ["*.example.com", "example.org"] }] }
  expect(Endpoint.of({ kind: "Ingress", spec }).map(({ port }) => port)).toEqual([443, 80, 80, 443])
})

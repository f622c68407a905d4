// What Go's envtest needs of etcd and kube-apiserver, asked of the stand-ins and of the real programs alike.
import { once } from "node:events"
import { mkdtempSync, writeFileSync } from "node:fs"
import { createServer } from "node:https"
import type { AddressInfo } from "node:net"
import { homedir } from "node:os"
import { dirname, join } from "node:path"
import { json } from "node:stream/consumers"
import { clientCertificate, freePorts, makeAuthority, serverCertificate } from "@kubeverb/serving/internal"
import { controlPlane } from "@kubeverb/test/cluster"
import { ControlPlane } from "@kubeverb/testing"
import { Effect } from "effect"
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest"
import { kubeverb, start } from "./kubeverb.ts"

const run = Effect.runPromise
const soon = <A>(check: () => Promise<A>) => vi.waitFor(check, { timeout: 60_000, interval: 250 })
const curl = async (...args: Array<string>) =>
  (await start("curl", ["-q", "-s", "--noproxy", "*", "-o", "/dev/null", "-w", "%{http_code}", ...args]).ended).stdout

const assetsOf = {
  "stand-in": async (folder: string) => (await kubeverb(["envtest", folder])).stdout.trim(),
  real: async () => dirname(await run(ControlPlane.locate("kube-apiserver"))),
}

describe.each(["stand-in", "real"] as const)("the %s programs", (which) => {
  const folder = mkdtempSync(join(homedir(), "envtest-"))
  const file = (name: string) => join(folder, name)
  const programs: Array<ReturnType<typeof start>> = []
  let assets: string
  let server: string

  const kubectl = async (user: string, line: string, input?: object) => {
    const flags = [
      `--kubeconfig=${file("empty")}`,
      `--server=${server}`,
      `--certificate-authority=${file("ca.crt")}`,
      `--client-certificate=${file(`${user}.crt`)}`,
      `--client-key=${file(`${user}.key`)}`,
    ]
    const args = [...flags, ...line.split(" ")]
    const { stdout, stderr } = await start(controlPlane!.kubectl, args, { input: JSON.stringify(input) }).ended
    return stdout + stderr
  }

  beforeAll(async () => {
    assets = await assetsOf[which](file("assets"))
    const [serving, clients] = [await run(makeAuthority), await run(makeAuthority)]
    const pairs = {
      ca: serving,
      clients,
      apiserver: await run(serverCertificate(serving)),
      admin: await run(clientCertificate(clients, { name: "admin", groups: ["system:masters"] })),
      ann: await run(clientCertificate(clients, { name: "ann", groups: ["a", "b"] })),
      forged: await run(clientCertificate(serving, { name: "admin", groups: ["system:masters"] })),
    }
    for (const [name, { cert, key }] of Object.entries(pairs)) {
      writeFileSync(file(`${name}.crt`), cert)
      writeFileSync(file(`${name}.key`), key)
    }
    writeFileSync(file("empty"), "")
    const [port, clientPort, peerPort] = await run(freePorts(3))
    const etcd = `http://127.0.0.1:${clientPort}`
    server = `https://127.0.0.1:${port}`
    const launch = (program: string, flags: object) =>
      programs.push(
        start(
          join(assets, program),
          Object.entries(flags).map(([name, value]) => `--${name}=${value}`),
        ),
      )
    launch("etcd", {
      "listen-client-urls": etcd,
      "advertise-client-urls": etcd,
      "listen-peer-urls": `http://127.0.0.1:${peerPort}`,
      "data-dir": file("data"),
      "unsafe-no-fsync": true,
    })
    await soon(async () => expect(await curl(`${etcd}/health`)).toBe("200"))
    launch("kube-apiserver", {
      "secure-port": port,
      "bind-address": "127.0.0.1",
      "cert-dir": folder,
      "client-ca-file": file("clients.crt"),
      "service-cluster-ip-range": "10.96.0.0/24",
      "etcd-servers": etcd,
      "authorization-mode": "RBAC",
      "allow-privileged": true,
      "disable-admission-plugins": "ServiceAccount",
      "service-account-issuer": server,
      "service-account-key-file": file("ca.crt"),
      "service-account-signing-key-file": file("ca.key"),
      "advertise-address": "127.0.0.1",
      "endpoint-reconciler-type": "none",
    })
    await soon(async () => expect(await curl("--cacert", file("ca.crt"), `${server}/healthz`)).toBe("200"))
    await soon(async () => expect(await kubectl("admin", "get namespace default -o name")).toBe("namespace/default\n"))
  })

  afterAll(() => programs.forEach(({ child }) => child.kill("SIGKILL")))

  it("have a help that does not list --insecure-port", async () => {
    for (const program of ["etcd", "kube-apiserver"]) {
      const { code, stdout, stderr } = await start(join(assets, program), ["--help"]).ended
      expect([code, (stdout + stderr).includes("--insecure-port")]).toEqual([0, false])
    }
  })

  it("take users from client certificates", async () => {
    const whoAmI = "auth whoami -o jsonpath={.status.userInfo.username}{.status.userInfo.groups}"
    expect(await kubectl("ann", whoAmI)).toBe('ann["a","b","system:authenticated"]')
    expect(await kubectl("ann", "get secrets")).toContain('User "ann" cannot list resource "secrets"')
    const forged = ["--cert", file("forged.crt"), "--key", file("forged.key")]
    expect(await curl("--cacert", file("ca.crt"), ...forged, `${server}/api/v1/secrets`)).toBe("401")
  })

  it("take cluster IPs from the given range", async () => {
    const ipOf = "-o jsonpath={.spec.clusterIP}"
    expect(await kubectl("admin", `create service clusterip a --tcp=80 ${ipOf}`)).toMatch(/^10\.96\.0\.\d+$/)
    expect(await kubectl("admin", "create service clusterip b --tcp=80 --clusterip=10.0.0.9")).toContain(
      "failed to allocate",
    )
    await soon(async () => expect(await kubectl("admin", `get service kubernetes ${ipOf}`)).toBe("10.96.0.1"))
  })

  it("have no controllers", async () => {
    expect(await kubectl("admin", "run a --image=a -o jsonpath={.spec.serviceAccountName}{.metadata.name}")).toBe("a")
    await kubectl("admin", "create namespace gone")
    await kubectl("admin", "delete namespace gone --wait=false")
    expect(await kubectl("admin", "get namespace gone -o jsonpath={.status.phase}")).toBe("Terminating")
  })

  it("call admission and conversion webhooks, at an unclean path and trusting the serving certificate", async () => {
    const pair = await run(Effect.flatMap(makeAuthority, serverCertificate))
    const paths = new Set<string | undefined>()
    const review = async (incoming, outgoing) => {
      paths.add(incoming.url)
      const { apiVersion, kind, request } = (await json(incoming)) as any
      const convertedObjects = request.objects?.map((it) => ({
        ...it,
        apiVersion: request.desiredAPIVersion,
        seen: true,
      }))
      const response = convertedObjects
        ? { convertedObjects, result: { status: "Success" } }
        : { allowed: false, status: { message: "the webhook ran" } }
      outgoing.setHeader("content-type", "application/json")
      outgoing.end(JSON.stringify({ apiVersion, kind, response: { uid: request.uid, ...response } }))
    }
    const hook = createServer(pair, (incoming, outgoing) => void review(incoming, outgoing))
    await once(hook.listen(0, "127.0.0.1"), "listening")
    onTestFinished(() => hook.close().closeAllConnections())
    const at = (path: string) => ({
      url: `https://127.0.0.1:${(hook.address() as AddressInfo).port}/${path}`,
      caBundle: btoa(pair.cert),
    })

    const rules = [{ apiGroups: [""], apiVersions: ["v1"], resources: ["secrets"], operations: ["CREATE"] }]
    await kubectl("admin", "create -f -", {
      apiVersion: "admissionregistration.k8s.io/v1",
      kind: "ValidatingWebhookConfiguration",
      metadata: { name: "a" },
      webhooks: [
        {
          name: "a.example.com",
          sideEffects: "None",
          admissionReviewVersions: ["v1"],
          rules,
          clientConfig: at("/validate/"),
        },
      ],
    })
    await soon(async () =>
      expect(await kubectl("admin", "create secret generic a --dry-run=server")).toContain("the webhook ran"),
    )

    const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } }
    await kubectl("admin", "create -f -", {
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: "things.example.com" },
      spec: {
        group: "example.com",
        scope: "Cluster",
        names: { kind: "Thing", plural: "things" },
        versions: ["v1", "v2"].map((name) => ({ name, served: true, storage: name === "v1", schema })),
        conversion: {
          strategy: "Webhook",
          webhook: { conversionReviewVersions: ["v1"], clientConfig: at("/convert") },
        },
      },
    })
    const things = (version: string) => `--raw /apis/example.com/${version}/things`
    const thing = { apiVersion: "example.com/v1", kind: "Thing", metadata: { name: "a" } }
    await soon(async () => expect(await kubectl("admin", `create ${things("v1")} -f -`, thing)).toContain('"uid"'))
    expect(JSON.parse(await kubectl("admin", `get ${things("v2")}/a`))).toMatchObject({ seen: true })
    expect([...paths]).toEqual(["/validate?timeout=10s", "/convert?timeout=30s"])
  })

  it("stop on SIGTERM", async () => {
    for (const { child, ended } of programs.toReversed()) {
      child.kill("SIGTERM")
      expect((await ended).code ?? 0).toBe(0)
    }
  })
})

// Real kubectl against `kubeverb mock`, with no flag but the kubeconfig.
import { homedir } from "node:os"
import { join } from "node:path"
import { controlPlane } from "@kubeverb/test/cluster"
import { beforeAll, expect, it, onTestFinished } from "vitest"
import { start, startKubeverb } from "./kubeverb.ts"

const kubeconfig = join(homedir(), "mock.kubeconfig")

beforeAll(async () => {
  const { child, printed, ended } = startKubeverb(["mock", "--kubeconfig", kubeconfig])
  await printed(/Serving/)
  return () => (child.kill(), ended)
})

const startKubectl = (line: string, input?: object) => {
  const running = start(controlPlane!.kubectl, ["--kubeconfig", kubeconfig, ...line.split(" ")], {
    input: JSON.stringify(input),
  })
  onTestFinished(() => void running.child.kill())
  return running
}

const kubectl = async (line: string, input?: object) => {
  const { code, stdout, stderr } = await startKubectl(line, input).ended
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" })
  return stdout
}

const deployment = (name: string, image = "app:1") => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name },
  spec: {
    selector: { matchLabels: { app: name } },
    template: { metadata: { labels: { app: name } }, spec: { containers: [{ name: "app", image }] } },
  },
})

it("apply --server-side, get, patch, scale and delete", async () => {
  expect(await kubectl("apply --server-side -f -", deployment("web"))).toBe("deployment.apps/web serverside-applied\n")
  expect(await kubectl("get deploy")).toMatch(/^NAME .*\nweb /)
  await kubectl(`patch deploy web -p {"spec":{"template":{"spec":{"containers":[{"name":"app","image":"app:2"}]}}}}`)
  await kubectl(`patch deploy web --type=merge -p {"spec":{"paused":true}}`)
  await kubectl(`patch deploy web --type=json -p [{"op":"add","path":"/spec/minReadySeconds","value":5}]`)
  await kubectl("scale deploy web --replicas=3")
  expect(JSON.parse(await kubectl("get deploy web -o json")).spec).toMatchObject({
    ...deployment("web", "app:2").spec,
    paused: true,
    minReadySeconds: 5,
    replicas: 3,
  })
  const { stderr } = await startKubectl("apply --server-side -f -", deployment("web")).ended
  expect(stderr).toContain('conflict with "kubectl-patch"')
  await kubectl("delete deploy web")
  expect(await kubectl("get deploy web --ignore-not-found")).toBe("")
})

it("client-side apply, with validation", async () => {
  expect(await kubectl("apply -f -", deployment("old"))).toContain("created")
  expect(await kubectl("apply -f -", deployment("old", "app:2"))).toContain("configured")
  expect((await startKubectl("apply -f -", { ...deployment("new"), sepc: {} }).ended).stderr).toContain(
    'unknown field "sepc"',
  )
})

it("get -w and wait", async () => {
  await kubectl("apply --server-side -f -", deployment("first"))
  const watch = startKubectl("get deploy -w")
  const wait = startKubectl("wait deploy/first --for=condition=Available --timeout=120s")
  await watch.printed(/^first /m)
  await kubectl("apply --server-side -f -", deployment("second"))
  await watch.printed(/^second /m)
  await kubectl(
    `patch deploy first --subresource=status -p {"status":{"conditions":[{"type":"Available","status":"True"}]}}`,
  )
  expect(await wait.ended).toEqual({ code: 0, stdout: "deployment.apps/first condition met\n", stderr: "" })
})

it("api-resources, and a custom resource in a namespace that is then deleted", async () => {
  const schema = { openAPIV3Schema: { type: "object", properties: { size: { type: "integer", default: 1 } } } }
  await kubectl("apply --server-side -f -", {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "widgets.example.com" },
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind: "Widget", plural: "widgets", shortNames: ["wd"] },
      versions: [{ name: "v1", served: true, storage: true, schema }],
    },
  })
  await kubectl("wait crd/widgets.example.com --for=condition=Established")
  expect(await kubectl("api-resources")).toMatch(
    /^configmaps +cm +v1 +true +ConfigMap$.*^widgets +wd +example.com\/v1/ms,
  )
  await kubectl("apply --server-side -f -", { apiVersion: "v1", kind: "Namespace", metadata: { name: "shop" } })
  await kubectl("apply --server-side -n shop -f -", {
    apiVersion: "example.com/v1",
    kind: "Widget",
    metadata: { name: "a" },
  })
  expect(await kubectl("get wd -A -o jsonpath={.items[*].size}")).toBe("1")
  await kubectl("delete namespace shop")
  expect(await kubectl("get wd -A -o name")).toBe("")
})

import { expect } from "@effect/vitest"
import { apply, applyManifest } from "@kubeverb/apply"
import { Kind, Transport } from "@kubeverb/core"
import { create, get, list, remove } from "@kubeverb/crud"
import { ConfigMap, Deployment, Namespace, NetworkPolicy } from "@kubeverb/kinds"
import { applyStatus, patchStatus } from "@kubeverb/patch-status"
import { raw, rawStream } from "@kubeverb/raw"
import { installCrd, onCluster, unique } from "@kubeverb/test/cluster"
import { Stream } from "effect"
import { diagnosed, diagnosis } from "./diagnosed.ts"

const ready = (name: string) => ({ metadata: { name }, status: { phase: "Ready" } })

onCluster("a CRD without the status subresource", function* () {
  const Gadget = yield* installCrd("Gadget", "gadgets")
  const { namespace } = (yield* apply(Gadget, { metadata: { name: "g" } })).metadata
  const path = `/apis/${Gadget.apiVersion}/namespaces/${namespace}/gadgets/g`
  for (const call of [patchStatus(Gadget, ready("g")), applyStatus(Gadget, ready("g")), raw(`${path}/status`)]) {
    const error = yield* diagnosed(call)
    expect(error.diagnosis).toMatchObject({ _tag: "NoStatusSubresource", kind: "Gadget", plural: "gadgets" })
    expect(error.message).toContain("no status subresource")
    expect(error.message).toContain(`version v1 of the CustomResourceDefinition gadgets.${Kind.group(Gadget)}`)
  }
  // The server says of this too that the object is missing, which it is not.
  expect(yield* diagnosis(raw(`${path}/scale`))).toBeUndefined()
})

onCluster("a built-in kind without it", function* () {
  yield* apply(ConfigMap, { metadata: { name: "c" } })
  const error = yield* diagnosed(patchStatus(ConfigMap, ready("c")))
  expect(error.diagnosis._tag).toBe("NoStatusSubresource")
  expect(error.message).not.toContain("CustomResourceDefinition")
})

onCluster("a missing object", function* () {
  const { namespace } = yield* Transport
  const Widget = yield* installCrd("Widget", "widgets", { subresources: { status: {} } })
  for (const call of [
    patchStatus(Widget, ready("nobody")),
    applyStatus(Deployment, { metadata: { name: "nobody" }, status: {} }),
    get(ConfigMap, "nobody"),
    remove(Widget, "nobody"),
    Stream.runDrain(rawStream(`/api/v1/namespaces/${namespace}/secrets/nobody`)),
  ]) {
    const error = yield* diagnosed(call)
    expect(error.diagnosis).toMatchObject({ _tag: "ObjectMissing", name: "nobody", namespace })
    expect(error.message).not.toContain("no status subresource")
  }
  const name = unique("absent")
  for (const call of [get(Namespace, name), patchStatus(Namespace, ready(name))]) {
    expect(yield* diagnosis(call)).toMatchObject({ _tag: "ObjectMissing", name, namespace: undefined })
  }
})

onCluster("a missing namespace, whether or not the server says so", function* () {
  const namespace = unique("absent")
  const metadata = { name: "c", namespace }
  for (const call of [
    apply(ConfigMap, { metadata }),
    create(ConfigMap, { metadata }),
    get(ConfigMap, "c", { namespace }),
    patchStatus(Deployment, { metadata, status: {} }),
  ]) {
    expect(yield* diagnosis(call)).toMatchObject({ _tag: "NamespaceMissing", namespace })
  }
})

onCluster("a kind that is served in other versions", function* () {
  const servedIn = (apiVersion: string, kind: string) =>
    diagnosis(applyManifest({ apiVersion, kind, metadata: { name: "x" } }))
  expect(yield* servedIn("autoscaling/v2beta2", "HorizontalPodAutoscaler")).toMatchObject({
    _tag: "KindNotServed",
    servedIn: ["autoscaling/v2", "autoscaling/v1"],
  })
  expect((yield* servedIn("extensions/v1beta1", "Ingress")).servedIn).toEqual(["networking.k8s.io/v1"])
  expect((yield* servedIn("apps/v1", "ConfigMap")).servedIn).toEqual(["v1"])
  expect((yield* diagnosis(get({ ...Deployment, apiVersion: "apps/v1beta1" }, "x"))).servedIn).toEqual(["apps/v1"])
})

onCluster("a kind or a plural that is nearly right, or not at all", function* () {
  const nearest = { apiVersion: "apps/v1", kind: "Deployment", plural: "deployments" }
  for (const kind of ["Deploymnet", "deployment", "deployments"]) {
    expect(yield* diagnosis(list(Kind.make({ apiVersion: "apps/v1", kind })))).toMatchObject({ servedIn: [], nearest })
  }
  for (const call of [
    list({ ...NetworkPolicy, plural: "netpols" }),
    raw("/apis/networking.k8s.io/v1/networkpolicys"),
  ]) {
    expect((yield* diagnosis(call)).nearest.plural).toBe("networkpolicies")
  }
  const error = yield* diagnosed(list(Kind.make({ apiVersion: "absent.example.com/v1", kind: "Zeppelin" })))
  expect([error.reason._tag, error.diagnosis._tag]).toEqual(["UnknownKind", "KindNotServed"])
  expect(error.message).toMatch(/^list Zeppelin: .* Install its CustomResourceDefinition/)
})

onCluster("other 404s get no diagnosis", function* () {
  expect(yield* diagnosis(raw("/nothing"))).toBeUndefined()
  expect(yield* diagnosis(raw("/api/v1/namespaces/default/nodes/a"))).toBeUndefined()
})

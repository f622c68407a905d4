import { GenericKind, K8sError, kind, RegisterKind } from "@kubeverb/fluent"
import { Lease } from "@kubeverb/kinds"
import * as Mock from "@kubeverb/transport-mock"
import { expect, it } from "vitest"
import { configMap, definition, names, onMock, open } from "./support.ts"

const refused = { name: "K8sError", reason: "InvalidRequest", status: undefined }
const labelled = [configMap("a", { labels: { app: "a" } }), configMap("b", { labels: { app: "b" } })]

it("keeps a builder as it was, and the caller's filters and objects too", async () => {
  const { K8s } = onMock({ objects: labelled })
  const filters = { labels: { app: { exists: true } } }
  const maps = K8s(kind.ConfigMap, filters)
  expect(names(await maps.WithField("metadata.name", "a").Get())).toEqual(["a"])
  expect(names(await maps.InNamespace("other").Get())).toEqual([])
  expect(filters).toEqual({ labels: { app: { exists: true } } })
  filters.labels.app = "b"
  expect(names(await maps.Get())).toEqual(["a", "b"])
  await K8s(kind.ConfigMap).Apply(Object.freeze({ metadata: Object.freeze({ name: "c" }) }))
  expect(() => maps.InNamespace("a").InNamespace("b")).toThrow("Namespace already specified: a")
})

it("lists every namespace and every page, but finds a name in the transport's namespace", async () => {
  const many = Array.from({ length: 501 }, (_, index) => configMap(`m${index}`, { namespace: "far" }))
  const { K8s } = onMock({ namespace: "near", objects: [configMap("a"), ...many] })
  expect((await K8s(kind.ConfigMap).WithField("metadata.namespace", "far").Get()).items).toHaveLength(501)
  expect((await K8s(kind.ConfigMap).Get("a")).metadata.namespace).toBe("near")
})

it.each([undefined, null, "", ".", "..", "a/b", {}, { metadata: {} }])("refuses to delete %j", async (target) => {
  const { maps, recorder } = onMock({ objects: labelled })
  await expect(maps.Delete(target)).rejects.toMatchObject(refused)
  await expect(maps.WithLabel("app").Delete(target)).rejects.toMatchObject(refused)
  await expect(maps.Evict(target)).rejects.toMatchObject(refused)
  expect(recorder.requests()).toEqual([])
})

it("deletes a collection only by a selector, and in one namespace", async () => {
  const { K8s, maps, recorder } = onMock({ objects: labelled })
  for (const builder of [
    maps,
    K8s(kind.ConfigMap),
    K8s(kind.ClusterRole),
    K8s(kind.ConfigMap).WithLabel("app"),
    maps.WithLabel("app", undefined),
    maps.WithLabel("app", ""),
    K8s(kind.ConfigMap, { namespace: "default", labels: { app: "a" }, field: {} }),
    K8s(kind.ConfigMap, { namespace: "default", labels: { app: undefined } }),
    K8s(kind.ConfigMap, { namespace: "default", labels: {}, fields: {} }),
    K8s(kind.ConfigMap, { namespace: "default", name: undefined, labels: { app: "" } }),
  ]) {
    await expect(builder.Delete()).rejects.toMatchObject(refused)
  }
  expect(recorder.requests()).toEqual([])
  await maps.WithLabel("app", { not: "a" }).Delete()
  expect(names(await maps.Get())).toEqual(["a"])
  await K8s(kind.ConfigMap, { name: "a" }).Delete()
  expect(names(await maps.Get())).toEqual([])
  await K8s(kind.ClusterRole).Create({ metadata: { name: "role", labels: { app: "a" } } })
  await K8s(kind.ClusterRole).WithLabel("app", "a").Delete()
  await expect(K8s(kind.ClusterRole).Get("role")).rejects.toMatchObject({ status: 404 })
})

it("keeps a value one value", async () => {
  const { maps } = onMock({ objects: labelled })
  await expect(maps.WithLabel("app", "a,b=c").Get()).rejects.toMatchObject(refused)
  expect(names(await maps.WithField("metadata.name", "a,metadata.namespace=default").Get())).toEqual([])
  await maps.Delete("a?x=1")
  await expect(maps.Get("a?x=1")).rejects.toMatchObject({ status: 404 })
  expect(names(await maps.Get())).toEqual(["a", "b"])
})

it("asks the server for a plural, and does not take an unknown kind for a deleted object", async () => {
  const { K8s } = onMock({ objects: [definition("example.com", "Policy", "policies")] })
  class Policy extends GenericKind {}
  const policies = K8s(Policy).InNamespace("default")
  await expect(policies.Get()).rejects.toThrow("Kind not specified for Policy")
  RegisterKind(Policy, { group: "example.com", version: "v1", kind: "Policy" })
  await policies.Create({ metadata: { name: "p" } })
  await policies.Delete("p")
  expect(names(await policies.Get())).toEqual([])
  const misspelt = K8s(GenericKind, { kindOverride: { group: "example.com", version: "v1", kind: "Polcy" } })
  await expect(misspelt.Delete("p")).rejects.toMatchObject({ status: 404, reason: "UnknownKind" })
  const noVersion = K8s(GenericKind, { kindOverride: { group: "example.com", kind: "Policy" } })
  await expect(noVersion.Get()).rejects.toMatchObject(refused)
})

it("sends a NetworkPolicy's `from`, and refuses the `_from` that would allow all", async () => {
  const policies = onMock().K8s(kind.NetworkPolicy)
  const peers = [{ podSelector: { matchLabels: { app: "web" } } }]
  const policy = (rule) => ({ metadata: { name: "p" }, spec: { podSelector: {}, ingress: [rule] } })
  await expect(policies.Create(policy({ _from: peers }))).rejects.toThrow("_from")
  await expect(policies.Apply(policy({ _from: peers }))).rejects.toThrow("_from")
  expect((await policies.Create(policy({ from: peers }))).spec.ingress).toEqual([{ from: peers }])
})

it("refuses an unknown field in every write", async () => {
  const { K8s, maps } = onMock({ objects: labelled })
  await expect(maps.Create({ metadata: { name: "c" }, colour: "red" })).rejects.toThrow("colour")
  await expect(
    K8s(kind.ConfigMap, { name: "a" }).Patch([{ op: "add", path: "/colour", value: "red" }]),
  ).rejects.toThrow("colour")
})

it("refuses a call that would reach what its filters or its argument rule out", async () => {
  const { K8s, maps, recorder } = onMock({ objects: labelled })
  for (const call of [
    () => maps.WithLabel("app", "b").Delete("a"),
    () => maps.WithField("metadata.name", "b").Evict("a"),
    () => maps.WithLabel("app", "b").Get("a"),
    () => maps.WithLabel("app", "b").Raw("/api/v1/namespaces/default/configmaps", "DELETE"),
    () => maps.WithLabel("app", "").Get(),
    () =>
      maps
        .WithLabel("app", undefined)
        .Watch(() => {})
        .start(),
    () => maps.Delete(configMap("a", { namespace: "test" })),
    () => maps.Delete({ ...configMap("a"), kind: "Secret" }),
    () => maps.Delete("a", { dryRun: true }),
    () => maps.Create(configMap("c"), { dryRun: true }),
    () => K8s(kind.ConfigMap, { name: "b" }).Delete("a"),
    () => K8s(kind.ConfigMap).InNamespace("").Get(),
    () => K8s(kind.ConfigMap).InNamespace(undefined).Delete("a"),
  ]) {
    await expect(call()).rejects.toMatchObject(refused)
  }
  expect(() => maps.WithLabel("app", { not: "a" }).WithLabel("app", { not: "b" })).toThrow("Label already specified")
  expect(recorder.requests()).toEqual([])
})

it("does not delete an object's successor", async () => {
  const { maps } = onMock({ objects: labelled })
  const old = await maps.Get("a")
  await maps.Delete(old)
  await maps.Create(configMap("a"))
  await maps.Delete(old)
  expect(names(await maps.Get())).toEqual(["a", "b"])
})

it("changes a finalizer alone, whoever owns it", async () => {
  const { maps } = onMock({ objects: [configMap("a", { finalizers: ["example.com/theirs"] }, { mode: "slow" })] })
  await maps.Finalize("add", "example.com/ours", "a")
  await maps.Finalize("remove", "example.com/theirs", "a")
  const { finalizers, managedFields } = (await maps.Get("a")).metadata
  expect(finalizers).toEqual(["example.com/ours"])
  expect(Object.keys(managedFields.find(({ manager }) => manager === "pepr").fieldsV1)).toEqual(["f:metadata"])
  await expect(maps.Finalize("remove", "example.com/ours", "gone")).resolves.toBeUndefined()
  await expect(maps.Finalize("drop", "example.com/ours", "a")).rejects.toThrow("Unsupported operation: drop")
})

it("rejects with an Error that holds the diagnosis", async () => {
  const { K8s } = onMock()
  const error = await K8s(kind.ConfigMap)
    .Apply(configMap("a", { namespace: "nowhere" }))
    .catch((error) => error)
  expect(error).toBeInstanceOf(K8sError)
  expect(error).toMatchObject({ ok: false, status: 404, reason: "NotFound", data: { kind: "Status", code: 404 } })
  expect(error.diagnosis._tag).toBe("NamespaceMissing")
  expect(error.statusText).toBe(`Not Found (${error.diagnosis.summary} ${error.diagnosis.remedy})`)
  expect(error.message).toContain(error.diagnosis.summary)
  expect(error.headers.get("retry-after")).toBeNull()
})

it("refuses a second name, no object, and a kind that has no logs or proxy", async () => {
  const { K8s, maps, recorder } = onMock()
  const named = K8s(kind.Deployment, { name: "a" })
  for (const call of [
    () => named.Get("b"),
    () => named.Scale(1, "b"),
    () => named.Apply({ metadata: { name: "b" } }),
    () => maps.Get(""),
    () => maps.Apply(undefined),
    () => maps.Create(undefined),
    () => maps.PatchStatus(undefined),
    () => maps.Patch([{ op: "remove", path: "/data" }]),
    () => named.Patch(undefined),
    () => maps.Logs("a"),
    () => maps.Proxy("a"),
    () => K8s(undefined).Get(),
  ]) {
    await expect(call()).rejects.toMatchObject(refused)
  }
  expect(recorder.requests()).toEqual([])
})

it("takes a kubeverb Kind, and a field manager", async () => {
  const { K8s } = open({ transport: Mock.layer(), fieldManager: "shop" })
  const lease = await K8s(Lease).Apply({ metadata: { name: "leader" }, spec: { holderIdentity: "me" } })
  expect(lease.metadata.managedFields).toMatchObject([{ manager: "shop" }])
})

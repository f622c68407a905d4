// One operator from its first release to its removal, under its generated roles.
import { expect } from "@effect/vitest"
import { apply, applyManifest } from "@kubeverb/apply"
import { Middleware, Transport } from "@kubeverb/core"
import { Crd } from "@kubeverb/crd"
import { get, getOption, list, remove } from "@kubeverb/crud"
import { ConfigMap, CustomResourceDefinition, Deployment } from "@kubeverb/kinds"
import { Controller, Operator, own, pruneOwned } from "@kubeverb/operator"
import { deploy } from "@kubeverb/operator-testing"
import { applyStatus } from "@kubeverb/patch-status"
import { destroy, sync } from "@kubeverb/sync"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Recorder } from "@kubeverb/testing"
import { waitFor } from "@kubeverb/watch"
import { Effect, Logger, Option, Schema as S } from "effect"

const text = S.optionalKey(S.String)
const count = S.optionalKey(S.Int)

onCluster("an operator is upgraded, rolled back and uninstalled, and nothing is lost", function* () {
  const { namespace } = yield* Transport
  const name = unique("caches")
  const status = S.Struct({ volume: S.String })
  const names = { group: `${name}.example.com`, kind: "Cache", plural: "caches", scope: "Namespaced", status }
  const V1 = Crd.make({ ...names, version: "v1", spec: S.Struct({ size: count, team: text }) })
  const V2 = Crd.make({ ...names, version: "v2", spec: S.Struct({ replicas: count, team: text, backupTo: text }) })
  const up = ({ spec }) => ({ spec: { replicas: spec?.size } })
  const down = ({ spec }) => ({ spec: { size: spec?.replicas } })
  const StoredAsV2 = Crd.addVersion(V2, V1, { toStorage: up, fromStorage: down })
  const StoredAsV1 = Crd.addVersion(V1, V2, { toStorage: down, fromStorage: up })

  const cleaned = []
  const release = (kind) => {
    const controller = Controller.make(kind, {
      owns: [ConfigMap],
      reconcile: Effect.fn(function* ({ metadata, spec }) {
        yield* own(ConfigMap, { metadata: { name: `${metadata.name}-${spec.size ?? spec.replicas}` } })
        yield* pruneOwned
        yield* applyStatus(kind, { metadata: { name: metadata.name }, status: { volume: "vol-1" } })
      }),
      finalizer: {
        name: "example.com/flush",
        cleanup: ({ metadata }) => Effect.sync(() => cleaned.push(metadata.name)),
      },
    })
    const operator = Operator.make({ name, controllers: [controller] })
    return { operator, manifests: Operator.manifests(operator, { image: name, namespace, allNamespaces: false }) }
  }
  const recorder = Recorder.make()
  /** Installs a release, and runs it during `stage`. */
  const running = (kind, stage) =>
    Effect.gen(function* () {
      const { operator, manifests } = release(kind)
      const { idle } = yield* Middleware.around(recorder.middleware)(deploy(operator, manifests))
      yield* idle
      yield* Effect.gen(() => stage(idle))
    }).pipe(Effect.scoped, Effect.provide(Logger.layer([])))
  const set = (fieldManager, kind, spec) => apply(kind, { metadata: { name: "a" }, spec }, { fieldManager })
  const holds = Effect.fnUntraced(function* (idle, kind, spec) {
    yield* idle
    const stored = yield* get(kind, "a")
    expect([stored.spec, stored.status]).toEqual([spec, { volume: "vol-1" }])
    const children = (yield* list(ConfigMap)).filter(({ metadata }) => metadata.ownerReferences)
    expect(children.map(({ metadata }) => metadata.name)).toEqual([`a-${spec.size ?? spec.replicas}`])
  })
  const refusalOf = (kind) => Effect.map(Effect.flip(running(kind, function* () {})), ({ message }) => message)

  yield* running(V1, function* (idle) {
    yield* set("scaler", V1, { size: 1 })
    yield* set("portal", V1, { team: "red" })
    yield* holds(idle, V1, { size: 1, team: "red" })
  })

  yield* running(StoredAsV2, function* (idle) {
    yield* set("backups", V2, { backupTo: "s3://a" })
    yield* set("scaler", V1, { size: 2 })
    yield* set("portal", V1, { team: "green" })
    yield* holds(idle, V2, { replicas: 2, team: "green", backupTo: "s3://a" })
    // The caBundle has no manager, and must outlast another apply of the same release.
    const { conversion } = (yield* get(CustomResourceDefinition, V2.definition.metadata.name)).spec
    const webhook = { ...conversion.webhook, clientConfig: { url: conversion.webhook.clientConfig.url } }
    const spec = { ...StoredAsV2.definition.spec, conversion: { ...conversion, webhook } }
    expect((yield* applyManifest({ ...StoredAsV2.definition, spec })).spec.conversion).toEqual(conversion)
    expect(yield* refusalOf(V1)).toMatch(/removes v2.*may be stored in it/)
  })

  // Back to v1 alone, by way of a release that stores v1 and still converts.
  yield* running(StoredAsV1, function* (idle) {
    yield* set("scaler", V1, { size: 3 })
    yield* set("backups", V2, { backupTo: "s3://b" })
    yield* holds(idle, V2, { replicas: 3, team: "green", backupTo: "s3://b" })
    yield* Crd.migrate(StoredAsV1)
    expect(yield* refusalOf(V1)).toContain("has values that only v2 shows")
    yield* Crd.install(V1, { dropVersions: ["v2"] })
  })
  yield* running(V1, function* (idle) {
    yield* set("scaler", V1, { size: 4 })
    yield* set("portal", V1, { team: "blue" })
    yield* holds(idle, V1, { size: 4, team: "blue" })
  })

  yield* running(StoredAsV2, function* (idle) {
    yield* holds(idle, V2, { replicas: 4, team: "blue", backupTo: "s3://b" })
    yield* set("backups", V2, { backupTo: "s3://b" })
    yield* set("scaler", V1, { size: 5 })
    yield* holds(idle, V2, { replicas: 5, team: "blue", backupTo: "s3://b" })
    expect(yield* refusalOf(V2)).toMatch(/removes v1.*migrate/)
    expect((yield* Crd.migrate(StoredAsV2)).removedVersions).toEqual(["v1"])
    // A plain apply, as kubectl's is, although the operator has set the caBundle.
    yield* applyManifest(V2.definition)
  })

  yield* running(V2, function* (idle) {
    expect((yield* Effect.flip(set("portal", V2, { team: "blue", replicas: 9 }))).reason._tag).toBe("ApplyConflict")
    yield* set("scaler", V2, { replicas: 6 })
    yield* set("portal", V2, {})
    yield* holds(idle, V2, { replicas: 6, backupTo: "s3://b" })

    const member = { apiVersion: V2.apiVersion, kind: "Cache", metadata: { name: "b" }, spec: { replicas: 1 } }
    yield* sync([...release(V2).manifests, member], { set: name, adopt: true })
    yield* idle
    const uninstall = destroy({ set: name, allowDelete: ["CustomResourceDefinition"] })
    expect((yield* Effect.flip(uninstall)).message).toMatch(
      /Cache \S+\/a needs this set's operator.*example.com\/flush/,
    )
    yield* get(Deployment, name)
    yield* remove(V2, "a")
    expect(recorder.requests(({ code }) => code === 403)).toEqual([])
    yield* uninstall
  })
  expect(cleaned).toEqual(["a", "b"])
  expect(yield* getOption(Deployment, name)).toEqual(Option.none())
  yield* waitFor(CustomResourceDefinition, V2.definition.metadata.name, "deleted", { timeout: "10 seconds" })
})

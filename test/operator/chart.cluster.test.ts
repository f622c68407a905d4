// Helm is the judge of an operator's chart. The tests have a control plane of their own, since they install CRDs.
import { join } from "node:path"
import { expect, it } from "@effect/vitest"
import { Client } from "@kubeverb/client"
import { Crd } from "@kubeverb/crd"
import { create, get, getOption, list } from "@kubeverb/crud"
import { ClusterRole, CustomResourceDefinition, Deployment, Namespace, Role, Service } from "@kubeverb/kinds"
import { parse } from "@kubeverb/manifest"
import { Operator } from "@kubeverb/operator"
import { ControlPlane } from "@kubeverb/testing"
import { Effect, Option } from "effect"
import { Cache } from "../../examples/webhooks/Cache.ts"
import * as caches from "../../examples/webhooks/operator.ts"
import { start } from "../../packages/cli/test/kubeverb.ts"
import { example, newFolder, node } from "./command.ts"
import * as notes from "./fixtures/notes.ts"

const notesMain = join(import.meta.dirname, "fixtures/notes.ts")

const succeeded = ({ ended }) =>
  Effect.map(
    Effect.promise<{ code: number; stdout: string; stderr: string }>(() => ended),
    ({ code, stdout, stderr }) => {
      expect(code, stderr + stdout).toBe(0)
      return stdout
    },
  )

const writeChart = (main: string, folder = newFolder(), env = {}) =>
  Effect.as(succeeded(node([main, "chart", folder, "--image", "image:1"], { env })), folder)

const helmOn = (kubeconfig: string) =>
  Effect.map(ControlPlane.locate("helm"), (helm) => {
    const home = newFolder()
    const env = { HELM_CACHE_HOME: home, HELM_CONFIG_HOME: home, HELM_DATA_HOME: home }
    return (...args: Array<string>) => start(helm, [...args, "--kubeconfig", kubeconfig], { env })
  })

/** What the chart adds, and the order in which Helm prints, taken away. */
const comparable = (objects) =>
  JSON.parse(
    JSON.stringify(objects)
      .replaceAll('.watched"', '"')
      .replace(
        /,"annotations":{"helm.sh\/resource-policy":"keep"}|"annotations":{"helm.sh\/resource-policy":"keep"},/g,
        "",
      ),
  ).toSorted((a, b) => `${a.kind} ${a.metadata.namespace}`.localeCompare(`${b.kind} ${b.metadata.namespace}`))

it.live.each([
  ["webhooks", example("webhooks"), caches.operator, { rules: caches.rules }],
  ["awkward text", notesMain, notes.operator, notes.options],
] as const)("a chart with %s renders the objects of manifests", ([, main, operator, options]) =>
  Effect.gen(function* () {
    const helm = yield* helmOn(join(newFolder(), "absent"))
    const chart = yield* writeChart(main)
    yield* succeeded(helm("lint", "--strict", chart))
    for (const namespaces of [undefined, ["123", "web"]]) {
      const flags = namespaces
        ? ["--set-json", `namespaces=${JSON.stringify(namespaces)}`, "--set", "metricsService=true"]
        : ["--set", "allNamespaces=true"]
      const rendered = yield* parse(yield* succeeded(helm("template", "any", chart, "-n", "null", ...flags)))
      const given = { ...options, image: "image:1", namespace: "null", namespaces, metricsService: !!namespaces }
      expect(comparable(rendered)).toEqual(comparable(Operator.manifests(operator, given)))
    }
    for (const value of ["replica=3", 'namespaces={a"b}'])
      expect((yield* Effect.promise(() => helm("template", chart, "--set", value).ended)).code).toBe(1)
  }),
)

it.live("Helm installs, upgrades and uninstalls a chart, and its CRDs and their objects stay", () =>
  Effect.gen(function* () {
    const { kubeconfig } = yield* ControlPlane.start()
    const helm = yield* helmOn(kubeconfig)
    const inOps = { namespace: "ops" }
    const names = (kind, options = {}) =>
      Effect.map(list(kind, { labels: "app.kubernetes.io/managed-by=Helm", ...options }), (all) =>
        all.map(({ metadata }) => metadata.name),
      )
    yield* Effect.gen(function* () {
      yield* create(Namespace, { metadata: { name: "web" } })
      const chart = yield* writeChart(example("webhooks"))
      yield* succeeded(helm("install", "caches", chart, "-n", "ops", "--create-namespace"))
      expect(yield* names(Service, inOps)).toEqual(["cache-operator"])
      const values = {
        image: "image:2",
        replicas: 3,
        resources: { limits: { memory: "1Gi" } },
        namespaces: ["web"],
        metricsService: true,
        logLevel: "debug",
        env: [
          { name: "NODE_OPTIONS", value: "--enable-source-maps" },
          { name: "REGION", value: "north" },
        ],
        nodeSelector: { pool: "system" },
        tolerations: [{ key: "spot", operator: "Exists" }],
      }
      yield* succeeded(helm("upgrade", "caches", chart, "-n", "ops", "--set-json", JSON.stringify(values)))
      const { image, replicas, resources, nodeSelector, tolerations } = values
      const env = [{ name: "KUBEVERB_RUN_OPTIONS" }, ...values.env]
      const containers = [{ image, resources, env, args: ["--log-level", "debug"] }]
      expect((yield* get(Deployment, "cache-operator", inOps)).spec).toMatchObject({
        replicas,
        template: { spec: { nodeSelector, tolerations, containers } },
      })
      expect(yield* names(Service, inOps)).toEqual(["cache-operator", "cache-operator-metrics"])
      expect(yield* names(Role, { namespace: "web" })).toEqual(["cache-operator.ops.watched"])
      yield* succeeded(helm("uninstall", "caches", "-n", "ops"))
      for (const kind of [Deployment, Service, Role]) expect(yield* names(kind, { allNamespaces: true })).toEqual([])
      expect(yield* names(ClusterRole)).toEqual([])
      expect(Option.isSome(yield* getOption(CustomResourceDefinition, Cache.definition.metadata.name))).toBe(true)

      // Its Events go in `default`, which it also watches, and it runs in a namespace that it watches.
      const second = yield* writeChart(notesMain)
      const flags = ["notes", second, "-n", "ops", "--set", "namespaces={default,ops}"]
      yield* succeeded(helm("install", ...flags))
      const spec = { size: 1, template: { metadata: { labels: { app: "a" } }, spec: { containers: [{ name: "a" }] } } }
      yield* Effect.retry(create(notes.Note, { metadata: { name: "a" }, spec }), { times: 200 })
      yield* writeChart(notesMain, second, { MORE: "1" })
      yield* succeeded(helm("upgrade", ...flags))
      const older = ["notes", yield* writeChart(notesMain), "-n", "ops"]
      const { stderr } = yield* Effect.promise(() => helm("upgrade", ...older).ended)
      expect(stderr).toContain("could lose these fields of v1: spec.more. To allow")
      yield* succeeded(helm("upgrade", ...older, "--set", "dropFields={spec.more}"))
      expect(yield* names(Role, inOps)).toEqual(["notes", "notes.ops.watched"])
      yield* succeeded(helm("upgrade", ...flags))
      yield* succeeded(helm("uninstall", "notes", "-n", "ops"))
      const stored = yield* get(CustomResourceDefinition, notes.Note.definition.metadata.name)
      const fields = stored.spec.versions[0].schema.openAPIV3Schema.properties.spec.properties
      expect([Object.keys(fields), fields.size.description]).toEqual([["more", "size", "template"], notes.text])
      expect((yield* get(notes.Note, "a")).spec).toEqual(spec)

      yield* writeChart(notesMain, second, { MORE: "1", BETA: "1" })
      yield* succeeded(helm("install", ...flags))
      const metadata = { name: "b", annotations: { "conversion.kubeverb.dev/v1beta1": "{}" } }
      yield* Effect.retry(create(notes.BetaNote, { metadata, spec }), { times: 200 })
      yield* writeChart(notesMain, second, { MORE: "1" })
      const refusal = Effect.promise(async () => (await helm("upgrade", ...flags).ended).stderr)
      expect(yield* refusal).toMatch(/removes v1beta1, but Note b has fields that .* manages in it/)
      yield* Crd.migrate(notes.Note)
      expect(yield* refusal).toContain("Note b has values that only v1beta1 shows")
      yield* succeeded(helm("upgrade", ...flags, "--set", "dropVersions={v1beta1}"))
    }).pipe(Effect.provide(Client.layer({ kubeconfig })))
  }),
)

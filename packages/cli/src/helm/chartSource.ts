import { createReadStream } from "node:fs"
import { stat, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { type AnyObject, Discovery, type Kind, Transport } from "@kubeverb/core"
import { parse } from "@kubeverb/manifest"
import type { Manifest, SyncError } from "@kubeverb/sync"
import { definedBy, type Input, type Source } from "@kubeverb/sync/internal"
import * as Effect from "effect/Effect"
import { asTemplateOutput, isTemplateFlag, storedByHelm } from "./revision.ts"
import { type Ended, orRenderError, privateFolder, renderError, runHelm, runOnCluster } from "./runHelm.ts"

/** A chart, and how to render it. */
export interface Chart {
  readonly chart: string
  readonly set: string
  readonly values: ReadonlyArray<string>
  readonly helmFlags: ReadonlyArray<string>
}

interface Rendered {
  readonly object: AnyObject
  readonly file: string
}

const isInCrdsFolder = ({ file }: Rendered): boolean => /^[^/]+(?:\/charts\/[^/]+)*\/crds\//.test(file)

const typeOf = ({ apiVersion, kind }: Kind.Resource): string => `${apiVersion}/${kind}`

/** Helm names the file above each object. Before the first, it can report what it has downloaded. */
const readOutput = Effect.fnUntraced(function* (output: string) {
  const rendered: Array<Rendered> = []
  for (const text of output.split(/^(?=---\r?\n# Source: )/m)) {
    const file = /^---\r?\n# Source: (.*)/.exec(text)?.[1]
    if (file === undefined && !/\bkind"?:/.test(text)) continue
    const source = file ?? "helm's output"
    const objects = yield* Effect.mapError(parse(text, { source }), ({ message }) => renderError(message))
    for (const object of objects) rendered.push({ object, file: source })
  }
  return rendered
})

/** The kinds that Helm failed to find, for an object or for a `lookup`. Their plural and scope make no difference to it. */
const missedKinds = (stderr: string): Array<Kind.Resource> =>
  [
    ...stderr.matchAll(/no matches for kind "(?<kind>[\w-]+)" in version "(?<apiVersion>[\w.-]+\/\w+)"/g),
    ...stderr.matchAll(/from unstructured: (?<apiVersion>[\w.-]+\/\w+), Kind=(?<kind>[\w-]+)/g),
  ].map(({ groups: { apiVersion = "", kind = "" } = {} }) => ({
    apiVersion,
    kind,
    plural: `${kind.toLowerCase()}s`,
    scope: "Namespaced",
  }))

/** Helm's error, without its log and its advice to use `--debug`, whose output is not shown. */
const failureOf = ({ stderr }: Ended) =>
  renderError(stderr.replace(/^(?:level=|Use --debug).*\n?|^Error: /gm, "").trim() || "helm failed")

const unserved = Effect.fnUntraced(
  function* (kinds: ReadonlyArray<Kind.Resource>) {
    const byVersion = Map.groupBy(kinds, ({ apiVersion }) => apiVersion)
    const missing = yield* Effect.forEach(byVersion, ([apiVersion, some]) =>
      Effect.map(Discovery.resources(apiVersion), (served) =>
        some.filter(({ kind }) => !served.some((each) => each.kind === kind)),
      ),
    )
    return missing.flat()
  },
  Effect.mapError(({ message }) => renderError(message)),
)

/**
 * Helm installs a chart's CRDs before it renders the rest. Here nothing is written until all is rendered, so a first
 * render finds the CRDs, with whatever kinds it misses made up, and a second is shown exactly the kinds that they add.
 */
const render = Effect.fnUntraced(function* (args: ReadonlyArray<string>) {
  const madeUp = new Map<string, Kind.Resource>()
  let first = yield* runOnCluster(args, [])
  while (!first.isSuccess) {
    const known = madeUp.size
    for (const kind of missedKinds(first.stderr)) madeUp.set(typeOf(kind), kind)
    if (madeUp.size === known) return yield* failureOf(first)
    first = yield* runOnCluster(args, [...madeUp.values()])
  }
  const rendered = yield* readOutput(first.stdout)
  const added = yield* unserved(
    rendered
      .filter(({ object }) => object.kind === "CustomResourceDefinition")
      .flatMap((crd) => definedBy(crd.object).filter((kind) => isInCrdsFolder(crd) || madeUp.has(typeOf(kind)))),
  )
  if (madeUp.size + added.length === 0) return { rendered, kinds: [] }
  const kinds = [...new Map(added.map((kind) => [typeOf(kind), kind])).values()]
  const second = yield* runOnCluster(args, kinds)
  return { rendered: yield* second.isSuccess ? readOutput(second.stdout) : failureOf(second), kinds }
})

/** Standard input, or a pipe such as the shell's `<(…)`, can be read only once and only by this process. */
const rereadable = Effect.fnUntraced(function* (path: string) {
  const found = yield* Effect.promise(() => stat(path).catch(() => undefined))
  if (path !== "-" && !path.startsWith("/dev/") && !found?.isFIFO()) return path
  const copy = join(yield* privateFolder, "values.yaml")
  yield* orRenderError(() => writeFile(copy, path === "-" ? process.stdin : createReadStream(path)))
  return copy
})

/** Renders a chart for the cluster and the set, whenever a run asks. `files` gets the template of each object. */
export const chartSource = Effect.fnUntraced(function* (
  { chart, set, values, helmFlags }: Chart,
  files: Map<Manifest, string>,
) {
  const { stdout: version } = yield* runHelm(["version", "--short"])
  // Helm 3 would take its own version of Kubernetes for the cluster's.
  if (/^v[23]\./.test(version)) return yield* renderError(`helm is ${version.trim()}, and --chart needs Helm 4`)
  const { namespace } = yield* Transport
  const valuesFlags = (yield* Effect.forEach(values, rereadable)).map((path) => `--values=${path}`)
  // The run has its own checks of ownership and validity.
  const common = [
    ...valuesFlags,
    `--namespace=${namespace}`,
    "--dry-run=server",
    "--take-ownership",
    "--disable-openapi-validation",
  ]
  const args = [...common, ...helmFlags, "--", set, chart]

  const renderRevision = Effect.fnUntraced(function* (number: number, kinds: ReadonlyArray<Kind.Resource>) {
    const upgrade = ["upgrade", "--output=json", ...args.filter((each) => !isTemplateFlag(each))]
    const ended = yield* runOnCluster(upgrade, kinds, { name: set, namespace, version: number - 1 })
    if (!ended.isSuccess) return yield* failureOf(ended)
    const unreadable = () => renderError("helm upgrade printed no JSON")
    return yield* readOutput(
      yield* Effect.try({ try: () => asTemplateOutput(ended.stdout, helmFlags), catch: unreadable }),
    )
  })

  const source: Source = Effect.fnUntraced(function* ({ isUpgrade, revision }) {
    const includeCrds = `--include-crds=${!helmFlags.includes("--skip-crds")}`
    const { rendered, kinds } = yield* render(["template", `--is-upgrade=${isUpgrade}`, includeCrds, ...args])
    // Subcharts often ship the same CRD, of which Helm takes the first.
    const sameName = Map.groupBy(
      rendered.filter(isInCrdsFolder),
      ({ object }) => `${object.kind}/${object.metadata.name}`,
    )
    const crds = [...sameName.values()].flatMap(([crd]) => crd ?? [])
    const createOnly = new Set(helmFlags.includes("--include-crds") ? [] : crds.map(({ object }) => object))
    const inputAt = (number: number): Effect.Effect<Input, SyncError, Transport> =>
      Effect.gen(function* () {
        const rest =
          number === 1 ? rendered.filter((each) => !isInCrdsFolder(each)) : yield* renderRevision(number, kinds)
        const all = [...crds, ...rest]
        for (const { object, file } of all) files.set(object, file)
        const objects = all.map(({ object }) => object)
        return { objects, sawCluster: true, createOnly, revision: { number, next: inputAt(number + 1) } }
      })
    if (!isUpgrade) return yield* inputAt(1)
    return yield* inputAt(
      revision ?? (yield* Effect.mapError(storedByHelm(set), ({ message }) => renderError(message))),
    )
  })
  return source
})

import type { Verb } from "@kubeverb/core"
import { list, metadataOnly } from "@kubeverb/crud"
// `helm template` always renders revision 1. A dry run of `helm upgrade` renders the one after the last that it finds.
import { Secret } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"

/** A revision of a release. */
export interface Revision {
  readonly name: string
  readonly namespace: string
  readonly version: number
}

interface UpgradeOutput {
  readonly manifest?: string
  readonly hooks?: ReadonlyArray<{ readonly path: string; readonly manifest: string }>
}

/** The last revision that Helm itself has stored, so that a release goes on counting when it is adopted. */
export const storedByHelm = (name: string): Verb<number> =>
  list(metadataOnly(Secret), { labels: { owner: "helm", name } }).pipe(
    Effect.catchReason("KubeError", "Forbidden", () => Effect.succeed([])),
    Effect.map((all) => Math.max(1, ...all.map(({ metadata }) => Number(metadata.labels?.["version"]) || 1))),
  )

/** The response to Helm's query for a release's history, in which `last` is deployed and has no objects. */
export const historyOf = (last: Revision): string => {
  const { name, namespace, version } = last
  const release = { ...last, info: { status: "deployed" }, chart: { metadata: { name } } }
  const labels = { owner: "helm", name, status: "deployed", version: String(version) }
  const metadata = { name: `sh.helm.release.v1.${name}.v${version}`, namespace, labels }
  const items = [{ metadata, data: { release: btoa(btoa(JSON.stringify(release))) } }]
  return JSON.stringify({ apiVersion: "v1", kind: "SecretList", items })
}

/** The flags that `helm template` has, and `helm upgrade` lacks. */
export const isTemplateFlag = (flag: string): boolean =>
  /^--(?:include-crds|skip-tests|replace|release-name)(?:=|$)/.test(flag)

/** What `helm upgrade --output=json` printed, as `helm template` would print it. The JSON is its last line. */
export const asTemplateOutput = (stdout: string, helmFlags: ReadonlyArray<string>): string => {
  const { manifest = "", hooks = [] } = JSON.parse(stdout.trimEnd().split("\n").at(-1) ?? "") as UpgradeOutput
  const shown = helmFlags.some((flag) => /^--no-hooks(?:=true)?$/.test(flag)) ? [] : hooks
  return [manifest, ...shown.map((hook) => `---\n# Source: ${hook.path}\n${hook.manifest}\n`)].join("")
}

import type { Volume } from "@kubeverb/kinds/core/v1"
import { claimWarnings } from "../storage/claim.ts"
import { pluginWarnings } from "../storage/plugins.ts"

const quote = JSON.stringify

function* overlaps(
  volume: string,
  source: string,
  items: ReadonlyArray<{ readonly path: string }> = [],
): Iterable<string> {
  const paths = items.map(({ path }) => path.replace(/\/+$/, ""))
  for (const [index, path] of paths.entries()) {
    for (const earlier of paths.slice(0, index)) {
      if (!`${path}/`.startsWith(`${earlier}/`) && !earlier.startsWith(`${path}/`)) continue
      yield `volume ${quote(volume)} (${source}): overlapping paths: ${quote(earlier)} with ${quote(path)}`
    }
  }
}

/** What the server finds unwise in a pod's volume. */
export function* volumeWarnings(path: string, volume: Volume): Iterable<string> {
  const { name, configMap, secret, downwardAPI, projected, ephemeral } = volume
  yield* pluginWarnings(path, volume)
  yield* claimWarnings(`${path}.ephemeral.volumeClaimTemplate.spec`, ephemeral?.volumeClaimTemplate?.spec)
  if (configMap) yield* overlaps(name, `ConfigMap ${quote(configMap.name)}`, configMap.items)
  if (secret) yield* overlaps(name, `Secret ${quote(secret.secretName)}`, secret.items)
  if (downwardAPI) yield* overlaps(name, "DownwardAPI", downwardAPI.items)
  if (projected?.sources?.some((source) => Object.keys(source).length === 0))
    yield `volume ${quote(name)} (Projected) has no sources provided`
}

import { existsSync } from "node:fs"
import { mkdir, readFile, writeFile } from "node:fs/promises"
import { dirname, join } from "node:path"
import { Client } from "@kubeverb/client"
import { generate, type GeneratedModule } from "@kubeverb/crd"
import { get } from "@kubeverb/crud"
import { CustomResourceDefinition } from "@kubeverb/kinds"
import { load } from "@kubeverb/manifest"
import type { Command } from "commander"
import * as Effect from "effect/Effect"
import { addClusterFlags, type ClusterOptions, clusterOptions, notEmpty } from "../clusterFlags.ts"
import { run } from "../run.ts"
import { printable } from "../terminal.ts"

/** `plural.group`, where the group has a dot. A mistyped file name is not sent to a cluster. */
const isCrdName = (source: string): boolean =>
  /^[a-z\d-]+(?:\.[a-z\d-]+){2,}$/.test(source) && !/\.(?:json|ya?ml)$/.test(source) && !existsSync(source)

const modulesFrom = Effect.fnUntraced(function* (source: string, cluster: ClusterOptions) {
  const objects = isCrdName(source)
    ? [yield* Effect.provide(get(CustomResourceDefinition, source), Client.layer(cluster))]
    : yield* load(source)
  const definitions = objects.filter(({ kind }) => kind === CustomResourceDefinition.kind)
  if (definitions.length === 0) return yield* Effect.fail({ message: `${source} holds no CustomResourceDefinition` })
  const modules = yield* Effect.forEach(definitions, (definition) =>
    Effect.mapError(generate(definition), ({ message }) => ({
      message: `${source}: ${definition.metadata?.name}: ${message}`,
    })),
  )
  return modules.flat()
})

/** Paths are compared without case, as some file systems do. */
const distinct = Effect.fnUntraced(function* (modules: ReadonlyArray<GeneratedModule>) {
  const byPath = new Map<string, GeneratedModule>()
  for (const module of modules) {
    const other = byPath.get(module.path.toLowerCase())
    if (other !== undefined && other.text !== module.text) {
      return yield* Effect.fail({ message: `two definitions that differ would both be written to ${module.path}` })
    }
    byPath.set(module.path.toLowerCase(), module)
  }
  return [...byPath.values()]
})

const firstLine = (text: string): string | undefined => text.split("\n", 1)[0]?.trim()

const write = async (modules: ReadonlyArray<GeneratedModule>, out: string): Promise<void> => {
  const files = modules.map(({ path, text }) => ({ file: join(out, path), text }))
  for (const { file, text } of files) {
    if (existsSync(file) && firstLine(await readFile(file, "utf8")) !== firstLine(text)) {
      throw new Error(`${file} exists and was not generated, so nothing was written`)
    }
  }
  for (const { file, text } of files) {
    await mkdir(dirname(file), { recursive: true })
    await writeFile(file, text)
    process.stdout.write(`${printable(file)}\n`)
  }
}

/** `kubeverb generate`. */
export const define = (command: Command): void => {
  addClusterFlags(command)
    .argument("<source...>", "a file or folder of CRDs, - for standard input, or the name of a CRD in the cluster")
    .requiredOption("--out <folder>", "where to write GROUP/VERSION/KIND.ts", notEmpty)
    .action((sources: Array<string>, { out }: { readonly out: string }) =>
      Effect.forEach(sources, (source) => modulesFrom(source, clusterOptions(command))).pipe(
        Effect.flatMap((modules) => distinct(modules.flat())),
        Effect.flatMap((modules) =>
          Effect.tryPromise({ try: () => write(modules, out), catch: (error) => error as Error }),
        ),
        run,
      ),
    )
}

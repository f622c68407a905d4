import { parseArgs } from "node:util"
import type { Operator, RunOptions } from "../run/definition.ts"
import { manifests } from "./manifests.ts"
import type { ManifestOptions } from "./options.ts"

const flags = {
  image: { type: "string" },
  namespace: { type: "string" },
  watch: { type: "string", multiple: true },
} as const

const usage = "usage: manifests --image IMAGE --namespace NAME [--watch NAMESPACE]..."

/** The command `manifests`: prints a JSON List. The namespaces and the Lease are by default those that `run` is given. */
export const printManifests = (
  operator: Operator<unknown>,
  run: RunOptions,
  defaults: Partial<ManifestOptions>,
  args: Array<string>,
): void => {
  try {
    const { watch, ...given } = parseArgs({ args, options: flags }).values
    const { namespaces, allNamespaces } = watch
      ? { namespaces: watch }
      : (defaults.namespaces ?? defaults.allNamespaces) === undefined
        ? run
        : defaults
    const lease = typeof run.leaderElection === "object" ? run.leaderElection : undefined
    const items = manifests(operator, { lease, ...defaults, ...given, namespaces, allNamespaces } as ManifestOptions)
    process.stdout.write(`${JSON.stringify({ apiVersion: "v1", kind: "List", items }, undefined, 2)}\n`)
  } catch (error) {
    process.stderr.write(`${(error as Error).message}\n${usage}\n`)
    process.exitCode = 2
  }
}

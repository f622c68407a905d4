import { parseArgs } from "node:util"
import type { NamespaceOptions } from "../cache/options.ts"
import type { Operator, RunOptions } from "../run/definition.ts"
import { manifests } from "./manifests.ts"
import type { ManifestOptions } from "./options.ts"

const flags = {
  image: { type: "string" },
  namespace: { type: "string" },
  watch: { type: "string", multiple: true },
  "all-namespaces": { type: "boolean" },
} as const

const usage = "usage: manifests --image IMAGE --namespace NAME [--watch NAMESPACE... | --all-namespaces]"

const namesScope = ({ namespaces, allNamespaces }: NamespaceOptions): boolean =>
  (namespaces ?? allNamespaces) !== undefined

/** The command `manifests`: prints a JSON List. The namespaces and the Lease are by default those that `run` is given. */
export const printManifests = (
  operator: Operator<unknown>,
  run: RunOptions,
  defaults: Partial<ManifestOptions>,
  args: Array<string>,
): void => {
  try {
    const { watch, "all-namespaces": all, ...given } = parseArgs({ args, options: flags }).values
    const scope = [{ namespaces: watch, allNamespaces: all }, defaults, run].find(namesScope)
    // Such a program watches one namespace. Guessing all would grant too much, and guessing one could narrow an install.
    if (scope === undefined && operator.controllers.length > 0)
      throw new Error(
        "say which namespaces the operator is to watch, and to have rights in: --watch or --all-namespaces",
      )
    const { namespaces, allNamespaces } = scope ?? {}
    const lease = typeof run.leaderElection === "object" ? run.leaderElection : undefined
    const items = manifests(operator, { lease, ...defaults, ...given, namespaces, allNamespaces } as ManifestOptions)
    process.stdout.write(`${JSON.stringify({ apiVersion: "v1", kind: "List", items }, undefined, 2)}\n`)
  } catch (error) {
    process.stderr.write(`${(error as Error).message}\n${usage}\n`)
    process.exitCode = 2
  }
}

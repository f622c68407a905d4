import type { SyncOptions } from "@kubeverb/sync"
import { type Command, InvalidArgumentError, Option } from "commander"
import { addClusterFlags } from "../cluster-flags.ts"

/** The flags of `sync`, `diff` and `destroy`. Each has only some of them. */
export interface Flags {
  readonly set: string
  readonly filename: ReadonlyArray<string>
  readonly output?: "json"
  readonly allowDelete?: ReadonlyArray<string>
  readonly prune?: boolean
  readonly allowEmpty?: boolean
  readonly adopt?: boolean
  readonly forceConflicts?: boolean
  readonly managedNamespacesOnly?: boolean
  readonly dryRun?: boolean
  readonly wait?: boolean
  readonly timeout?: number
}

const milliseconds = (text: string): number => {
  const [, hours = 0, minutes = 0, seconds = 0] = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?$/.exec(text) ?? []
  const total = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000
  if (total > 0) return total
  throw new InvalidArgumentError("Give a time such as 90s, 5m or 1h30m.")
}

/** Adds the flags that all three commands have. */
export const addSetFlags = (command: Command): Command =>
  addClusterFlags(command.requiredOption("--set <name>", "the name of the set"))
    .option(
      "--allow-delete <kind...>",
      "lets a Namespace, CustomResourceDefinition, PersistentVolume or PersistentVolumeClaim be deleted (KIND, KIND/NAME or KIND/NAMESPACE/NAME)",
    )
    .addOption(new Option("-o, --output <format>", "prints one JSON document instead of lines").choices(["json"]))

/** Adds the flags that say what the set should hold. */
export const addInputFlags = (command: Command): Command =>
  command
    .requiredOption("-f, --filename <path...>", "manifests: files, folders, or - for standard input")
    .option("--prune", "deletes what the set applied before and no longer holds")
    .option("--allow-empty", "lets --prune go ahead though a path holds no objects, or a file is blank")
    .option("--adopt", "takes in objects that exist and are in no other set")
    .option("--force-conflicts", "takes over fields that other managers own")
    .option("--managed-namespaces-only", "refuses objects in a namespace that no set holds")

/** Adds the flags of the commands that write. */
export const addWriteFlags = (command: Command, waitsFor: string): Command =>
  command
    .option("--dry-run", "writes nothing, and reports what would happen")
    .option("--wait", `waits until ${waitsFor}`)
    .option("--timeout <time>", "how long each wait may take (default: 5m)", milliseconds)

/** The options that the flags stand for. The namespace is the transport's. */
export const syncOptions = (flags: Flags): SyncOptions => {
  const { set, allowDelete, prune, allowEmpty, adopt, managedNamespacesOnly, dryRun, wait, timeout } = flags
  const force = flags.forceConflicts
  return { set, allowDelete, prune, allowEmpty, adopt, force, managedNamespacesOnly, dryRun, wait, timeout }
}

import { parseArgs } from "node:util"

/** The values of the flags that a stand-in honours, and the names of the others, which it accepts too. */
export const readFlags = <const Name extends string>(
  args: Array<string>,
  names: ReadonlyArray<Name>,
): { readonly flags: Partial<Record<Name, string>>; readonly others: Array<string> } => {
  const options = Object.fromEntries(names.map((name) => [name, { type: "string" } as const]))
  const { values } = parseArgs({ args, options, strict: false })
  const given = names.filter((name) => name in values)
  return {
    flags: Object.fromEntries(given.map((name) => [name, String(values[name])])) as Partial<Record<Name, string>>,
    others: Object.keys(values).filter((name) => !Object.hasOwn(options, name)),
  }
}

// Asks the compiler which of the public functions take options.
import { join } from "node:path"
import { API, type Checker, isUnionType, SignatureKind, type Symbol, SymbolFlags, type Type } from "typescript/sync"
import { entryPoints, root } from "../../scripts/workspace.js"

const isOurs = (symbol: Symbol) => symbol.declarations.some(({ path }) => !path.includes("/node_modules/"))

/** What has one of these is a kind, an object, a request, a response, an error or a value of Effect's. */
const notOptions = /^(?:apiVersion|metadata|mode|code|_tag|pipe)$/

const membersOf = (checker: Checker, type: Type): ReadonlyArray<Type> => {
  const constraint = checker.getBaseConstraintOfType(type) ?? type
  return isUnionType(constraint) ? constraint.getTypes() : [constraint]
}

/** Whether a type is a record of our own with a field that may be left out, so that a misspelt one would go unnoticed. */
const isOptions = (checker: Checker, type: Type): boolean => {
  const constraint = checker.getBaseConstraintOfType(type) ?? type
  if (isUnionType(constraint)) return constraint.getTypes().some((member) => isOptions(checker, member))
  const fields = checker.getPropertiesOfType(constraint)
  const isOptional = ({ flags }: Symbol) => (flags & SymbolFlags.Optional) !== 0
  return (
    fields.some((field) => isOptional(field) && isOurs(field)) &&
    !fields.some(({ name }, index) => notOptions.test(name) && (name === "metadata" || !isOptional(fields[index]!)))
  )
}

/** The names of the options that hold options of their own. */
const nestedIn = (checker: Checker, type: Type): Array<string> =>
  membersOf(checker, type)
    .filter((member) => isOptions(checker, member))
    .flatMap((member) => checker.getPropertiesOfType(member))
    .filter((field) => isOurs(field) && isOptions(checker, checker.getTypeOfSymbol(field)))
    .map(({ name }) => name)

/** By position, since `Effect.fn` turns a function's parameters into one rest parameter. */
const positions = [0, 1, 2, 3, 4, 5]

/** Each such function as `PACKAGE NAME`, such as `crud get` or `client layer`. One with several names has its shortest.
 * Options within its options are `PACKAGE NAME { OPTION }`. */
export const takingOptions = (): Array<string> => {
  const entries = entryPoints.filter(
    ({ specifier }) => !/^@kubeverb\/(?:kinds|fluent-compat\/)|\/internal\b/.test(specifier),
  )
  const api = new API({ cwd: root })
  try {
    const { options } = api.parseConfigFile(join(root, "tsconfig.source.json"))
    const { checker } = api
      .createProgram(
        entries.map(({ source }) => join(root, source)),
        options,
      )
      .getProject()
    const queue = entries.map(({ specifier, source }) => ({
      prefix: `${specifier.replace("@kubeverb/", "")} `,
      members: checker.getExportsOfModule(checker.getSymbolOfSourceFile(join(root, source))!),
      depth: 0,
    }))
    const seen = new Set<number>()
    const found: Array<string> = []
    for (const { prefix, members, depth } of queue) {
      for (const member of members) {
        const symbol = member.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(member) : member
        if (!isOurs(symbol) || seen.has(symbol.id) || member.name === "prototype") continue
        seen.add(symbol.id)
        const type = checker.getTypeOfSymbol(symbol)
        const signatures = [SignatureKind.Call, SignatureKind.Construct].flatMap((kind) =>
          checker.getSignaturesOfType(type, kind),
        )
        const parameters = signatures.flatMap((signature) =>
          positions.map((at) => checker.getParameterType(signature, at)),
        )
        const isError = member.name.endsWith("Error")
        if (!isError && parameters.some((each) => isOptions(checker, each))) {
          const nested = new Set(parameters.flatMap((each) => nestedIn(checker, each)))
          found.push(prefix + member.name, ...[...nested].map((name) => `${prefix}${member.name} { ${name} }`))
        }
        // A namespace, an object of functions, or a class with static ones.
        if (!isError && depth < 2)
          queue.push({
            prefix: `${prefix}${member.name}.`,
            members: checker.getPropertiesOfType(type),
            depth: depth + 1,
          })
      }
    }
    return found.toSorted()
  } finally {
    api.close()
  }
}

import { labelValue, qualifiedName } from "../builtin/formats.ts"
import { badRequest, type Failure } from "../Failure.ts"
import { entry } from "../json.ts"

type Labels = Readonly<Record<string, string>> | undefined
type Test = (value: string | undefined) => boolean

const isSymbol = (token: string | undefined): boolean => token === undefined || /^[!=(),<>]/.test(token)
const isInteger = (text: string | undefined): boolean => /^[+-]?\d{1,19}$/.test(text ?? "")
const unparsable = (why: string): Failure => badRequest(`unable to parse requirement: ${why}`)

const checked = (field: string, text: string, problems: ReadonlyArray<string>): string => {
  if (problems.length === 0) return text
  throw unparsable(`${field}: Invalid value: ${JSON.stringify(text)}: ${problems.join("; ")}`)
}

/** The tokens that are still to be read, the next one last. */
type Tokens = Array<string>

const readValue = (tokens: Tokens): string => {
  const value = isSymbol(tokens.at(-1)) ? "" : (tokens.pop() ?? "")
  return checked("values[0]", value, labelValue(value))
}

const readSet = (tokens: Tokens): Set<string | undefined> => {
  if (tokens.at(-1) !== "(") throw unparsable(`found '${tokens.at(-1) ?? ""}' expected: '('`)
  const values = new Set<string | undefined>()
  for (let token = tokens.pop(); token !== ")";) {
    values.add(readValue(tokens))
    token = tokens.pop()
    if (token !== "," && token !== ")") throw unparsable(`found '${token ?? ""}', expected: ',' or ')'`)
  }
  return values
}

const comparing =
  (holds: (value: bigint, bound: bigint) => boolean) =>
  (tokens: Tokens): Test => {
    const bound = readValue(tokens)
    checked("values[0]", bound, isInteger(bound) ? [] : ["for 'Gt', 'Lt' operators, the value must be an integer"])
    return (value) => isInteger(value) && holds(BigInt(value ?? ""), BigInt(bound))
  }

const among =
  (read: (tokens: Tokens) => Set<string | undefined>, wanted: boolean) =>
  (tokens: Tokens): Test => {
    const values = read(tokens)
    return (value) => values.has(value) === wanted
  }

const readOne = (tokens: Tokens): Set<string | undefined> => new Set([readValue(tokens)])

const operators: Readonly<Record<string, (tokens: Tokens) => Test>> = {
  in: among(readSet, true),
  notin: among(readSet, false),
  "=": among(readOne, true),
  "==": among(readOne, true),
  "!=": among(readOne, false),
  ">": comparing((value, bound) => value > bound),
  "<": comparing((value, bound) => value < bound),
}

const readRequirement = (tokens: Tokens): [key: string, test: Test] => {
  const isNegated = tokens.at(-1) === "!" && tokens.pop() !== undefined
  const key = tokens.pop() ?? ""
  if (key === "" || isSymbol(key)) throw unparsable(`found '${key}', expected: identifier`)
  checked("key", key, qualifiedName(key))
  if (isNegated || (tokens.at(-1) ?? ",") === ",") return [key, (value) => (value === undefined) === isNegated]
  const name = tokens.pop() ?? ""
  const operator = entry(operators, name)
  if (operator === undefined) throw unparsable(`found '${name}', expected: in, notin, =, ==, !=, gt, lt`)
  return [key, operator(tokens)]
}

/** Reads a label selector. An empty one matches everything. */
export const parseLabels = (selector: string): ((labels: Labels) => boolean) => {
  const tokens: Tokens = (selector.match(/[!=]=|[!=(),<>]|[^\s!=(),<>]+/g) ?? []).reverse()
  const requirements = tokens.length === 0 ? [] : [readRequirement(tokens)]
  while (tokens.length > 0) {
    const token = tokens.pop()
    if (token !== ",") throw badRequest(`found '${token}', expected: ',' or 'end of string'`)
    requirements.push(readRequirement(tokens))
  }
  return (labels) => requirements.every(([key, test]) => test(entry(labels, key)))
}

import type { ASTNode } from "@marcbachmann/cel-js"
import { has, index, select } from "./access.ts"
import { call } from "./call.ts"
import { type Compiled, condition, costOf, type Scope, shortCircuit } from "./Compiled.ts"
import { checkFormat } from "./functions/formatString.ts"
import { overloadsOf } from "./functions/index.ts"
import { regex } from "./functions/strings.ts"
import { constant, listLiteral, mapLiteral } from "./literals.ts"
import { expandMacro } from "./macros.ts"
import { dyn, isAssignable, showType } from "./Type.ts"
import { fail, Opaque } from "./values.ts"
import { charge, itemWork } from "./work.ts"

const typeNames = new Map([
  ...["bool", "int", "uint", "double", "string", "bytes", "list", "map", "type"].map((name) => [name, name] as const),
  ["null_type", "null"],
  ["optional_type", "optional"],
  ["google.protobuf.Timestamp", "timestamp"],
  ["google.protobuf.Duration", "duration"],
  ["net.IP", "IP"],
  ["net.CIDR", "CIDR"],
])

/** The text of a node such as `a.b.c`, or `""` for any other node. */
const dottedName = (node: ASTNode): string => {
  if (node.op === "id") return node.args
  const start = node.op === "." && dottedName(node.args[0])
  return start ? `${start}.${node.args[1]}` : ""
}

const identifier = (name: string, { variables, used }: Scope): Compiled | undefined => {
  const type = variables.get(name)
  if (!type) return typeNames.has(name) ? constant(new Opaque("type", typeNames.get(name))) : undefined
  used.add(name)
  return { type, cost: 1, run: (activation) => activation.variables.get(name) }
}

const conditional = (test: Compiled, yes: Compiled, no: Compiled): Compiled => {
  if (!isAssignable(yes.type, no.type)) {
    fail(`found no matching overload for '_?_:_' applied to '(bool, ${showType(yes.type)}, ${showType(no.type)})'`)
  }
  return {
    type: no.type.name === "dyn" ? dyn : yes.type.name === "null" ? no.type : yes.type,
    cost: test.cost + Math.max(yes.cost, no.cost),
    run: (activation) => (test.run(activation) ? yes : no).run(activation),
  }
}

const conversions = new Set(["bool", "double", "duration", "int", "timestamp", "uint"])

const compileFunction = (name: string, nodes: Array<ASTNode>, scope: Scope): Compiled => {
  const [first] = nodes
  if (name === "has" && nodes.length === 1) {
    return first?.op === "."
      ? has(compileNode(first.args[0], scope), first.args[1])
      : fail("invalid argument to has() macro")
  }
  const compiled = call(
    name,
    nodes.map((node) => compileNode(node, scope)),
  )
  // A bad constant is refused at once.
  if (conversions.has(name) && (first?.op === "-_" ? first.args : first)?.op === "value")
    compiled.run({ variables: new Map(), spend: () => {} })
  return compiled
}

const compileMethod = (method: string, target: ASTNode, nodes: Array<ASTNode>, scope: Scope): Compiled => {
  const qualified = target.op === "id" ? `${target.args}.${method}` : ""
  if (overloadsOf(qualified)) return compileFunction(qualified, nodes, scope)
  const receiver = compileNode(target, scope)
  const [first] = nodes
  if (["matches", "find", "findAll"].includes(method) && typeof first?.args === "string" && first.op === "value")
    regex(first.args)
  if (method === "format" && target.op === "value" && first?.op === "list") {
    checkFormat(
      String(target.args),
      first.args.map((item) => compileNode(item, { ...scope, allowsMixedLists: true }).type.name),
    )
  }
  const inner = method === "format" ? { ...scope, allowsMixedLists: true } : scope
  return (
    expandMacro(method, receiver, nodes, scope) ??
    call(`.${method}`, [receiver, ...nodes.map((node) => compileNode(node, inner))])
  )
}

/** Type-checks a part of an expression, and makes the function that evaluates it. It throws a `CelError` if it is wrong. */
export const compileNode = (node: ASTNode, scope: Scope): Compiled => {
  charge(25 * itemWork)
  const part = (child: ASTNode): Compiled => compileNode(child, scope)
  switch (node.op) {
    case "value":
      return constant(node.args)
    case "list":
      return listLiteral(node.args, scope)
    case "map":
      return mapLiteral(node.args, scope)
    case "id":
      return identifier(node.args, scope) ?? fail(`undeclared reference to '${node.args}' (in container '')`)
    case ".":
    case ".?":
      return identifier(dottedName(node), scope) ?? select(part(node.args[0]), node.args[1], node.op === ".?")
    case "[]":
    case "[?]":
      return index(part(node.args[0]), part(node.args[1]), node.op === "[?]")
    case "call":
      return compileFunction(...node.args, scope)
    case "rcall":
      return compileMethod(...node.args, scope)
    case "?:":
      if (node.args[1].op === "?:" && !scope.textBetween(node.args[1], node.args[2]).includes(")"))
        fail("Syntax error: mismatched input '?' expecting ':'")
      return conditional(condition(part(node.args[0])), part(node.args[1]), part(node.args[2]))
    case "||":
    case "&&": {
      const sides = node.args.map((side) => condition(part(side)))
      return {
        ...constant(true),
        cost: costOf(sides),
        run: (activation) => shortCircuit(node.op === "||", sides, ({ run }) => run(activation)),
      }
    }
    case "!_":
    case "-_":
      return call(node.op, [part(node.args)])
    default:
      return call(node.op, node.args.map(part))
  }
}

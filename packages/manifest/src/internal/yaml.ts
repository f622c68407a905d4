import * as Yaml from "yaml"
import { maxDepth, maxExpansion, tooDeep, valueOverhead } from "./limits.ts"
import { Refusal } from "./Refusal.ts"
import { asKey, asValue, resolvePlain, resolveTagged, type Scalar } from "./scalars.ts"
import { syntaxTree } from "./syntax.ts"
import { type Fields, isMap, type Root } from "./values.ts"

type Node = Yaml.ParsedNode

/** Counts what the aliases in a file have added to it so far. */
export interface Expansion {
  size: number
}

const refuse = (node: Node, problem: string): never => {
  throw new Refusal(node.range[0], problem)
}

/** It leaves out the name, which may be a password that starts with a star. */
const noAnchor = 'an alias has no anchor before it in its document: put text that starts with "*" in quotes'

const scalarOf = (node: Yaml.Scalar.Parsed): Scalar => {
  const text = node.source
  if (node.tag === undefined) return node.type === "PLAIN" ? resolvePlain(text) : text
  const scalar = resolveTagged(node.tag, text)
  return scalar === undefined ? refuse(node, `the value cannot be read as ${node.tag}`) : scalar
}

const isMergeKey = (key: Node): boolean =>
  Yaml.isScalar(key) &&
  key.value === "<<" &&
  (key.tag === undefined ? key.type === "PLAIN" : key.tag === "tag:yaml.org,2002:merge")

const put = (map: Fields, key: string, value: unknown): void => {
  if (key !== "__proto__") map[key] = value
  else Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true })
}

/** A later key wins, as in kubectl. But two objects with no `---` between them would become one, and lose the first. */
const refuseJoinedObjects = (root: Node): void => {
  if (!Yaml.isMap(root)) return
  const again = (name: string) => root.items.filter(({ key }) => Yaml.isScalar(key) && key.value === name)[1]?.key
  const kind = again("kind")
  if (kind && again("metadata")) refuse(kind, 'a second object starts with no "---" before it')
}

/** Reads one YAML document. An alias becomes a copy, so no two places in the result share an object. */
export const readYaml = (text: string, expansion: Expansion): Root => {
  const anchors = new Map<string, Node>()
  const targets = new Map<Node, Node>()
  const offsets = new Map<unknown, number>()

  // An anchor can be set again, so an alias keeps what it meant where it was written.
  const follow = (node: Node, via: Node | undefined): Node => {
    if (!Yaml.isAlias(node)) {
      if (node.anchor && via === undefined) anchors.set(node.anchor, node)
      return node
    }
    const target = targets.get(node) ?? anchors.get(node.source) ?? refuse(node, noAnchor)
    if (node.range[0] < target.range[1]) refuse(node, `the anchor &${node.source} contains itself`)
    targets.set(node, target)
    return target
  }

  const charge = (node: Node, via: Node): void => {
    expansion.size += valueOverhead + (Yaml.isScalar(node) ? node.source.length : 0)
    if (expansion.size > maxExpansion) refuse(via, `aliases add more than the limit of ${maxExpansion / 2 ** 20} MiB`)
  }

  const keyOf = (written: Node, via: Node | undefined): string => {
    const node = follow(written, via)
    if (via !== undefined || node !== written) charge(node, via ?? written)
    const scalar = Yaml.isScalar(node) ? scalarOf(node) : null
    return scalar === null ? refuse(written, "a key cannot be null, a map or a list") : asKey(scalar)
  }

  /** `outer` is the alias that is being copied, if any. */
  const valueOf = (written: Node | null, depth: number, outer: Node | undefined): unknown => {
    if (written === null) return null
    const node = follow(written, outer)
    const via = outer ?? (node === written ? undefined : written)
    if (via !== undefined) charge(node, via)
    if (Yaml.isScalar(node)) {
      const value = asValue(scalarOf(node))
      return value === undefined ? refuse(node, `JSON has no number ${node.source}: put it in quotes`) : value
    }
    if (depth > maxDepth) refuse(via ?? node, tooDeep)
    if (Yaml.isSeq(node)) return node.items.map((item) => valueOf(item, depth + 1, via))
    const map: Fields = {}
    if (depth <= 3) offsets.set(map, written.range[0])
    for (const { key, value } of (node as Yaml.YAMLMap.Parsed).items) {
      if (!isMergeKey(key)) put(map, keyOf(key, via), valueOf(value, depth + 1, via))
      // Unlike the YAML standard, kubectl lets a merge overwrite the keys before it. In a list, the first map wins.
      else {
        for (const merged of [valueOf(value, depth + 1, via)].flat().reverse()) {
          if (!isMap(merged)) return refuse(key, '"<<" needs a map or a list of maps')
          for (const name of Object.keys(merged)) put(map, name, merged[name])
        }
      }
    }
    return map
  }

  const root = syntaxTree(text)
  if (root !== null) refuseJoinedObjects(root)
  return { value: valueOf(root, 1, undefined), offset: root?.range[0] ?? 0, offsets }
}

import { Check, KubeRequest, Verb } from "@kubeverb/core"
import { refuse } from "@kubeverb/core/internal"
import { Node } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"

type Options = Omit<Verb.WriteOptions, "namespace">

const problemWith = Check.options<Options>({ dryRun: Check.flag, fieldManager: Check.text })

const setUnschedulable = (verb: string, name: string, unschedulable: true | null, options: Options): Verb<Node> => {
  const problem = problemWith(options)
  if (problem !== undefined) return refuse(verb, Node, problem)
  return Verb.request(verb, Node, { name }).pipe(
    Effect.map(KubeRequest.mergePatch({ spec: { unschedulable } })),
    Effect.flatMap(Verb.writeOptions(options)),
    Effect.flatMap(Verb.send),
    Effect.flatMap(Verb.decode(Node)),
  )
}

/** Keeps new pods off a node. Those that are on it stay. */
export const cordon = (node: string, options: Options = {}): Verb<Node> =>
  setUnschedulable("cordon", node, true, options)

/** Lets new pods onto a node again. */
export const uncordon = (node: string, options: Options = {}): Verb<Node> =>
  setUnschedulable("uncordon", node, null, options)

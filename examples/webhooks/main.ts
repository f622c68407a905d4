// node main.ts manifests --image IMAGE --namespace NAME     prints what installs it
// node main.ts migrate                                      moves every Cache to the storage version
// node main.ts                                              is what the image runs
import { Operator } from "@kubeverb/operator"
import { operator, rules } from "./operator.ts"

Operator.main(operator, { manifests: { allNamespaces: true, rules } })

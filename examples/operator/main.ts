// node main.ts dev                        runs it on a mock
// node main.ts dev --kubeconfig FILE      installs its CRD in a cluster, and runs it there
import { Operator } from "@kubeverb/operator"
import { greetingOperator } from "./operator.ts"

Operator.main(greetingOperator)

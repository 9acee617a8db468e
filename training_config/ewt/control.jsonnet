// The control of joint_ssl.jsonnet: the same labels, steps and rates, and no trees.
import 'mehta_b.jsonnet'

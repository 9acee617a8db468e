"""Builds an ONNX graph over an exported model's weights."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import onnxruntime
from onnx import helper, numpy_helper

from srl_plugins.core.system.cores import default_threads
from srl_plugins.core.system.telemetry import quiet_onnx_runtime
from srl_plugins.labelling.store.balance import balances_in
from srl_plugins.labelling.store.quantization import SCALE, restored

# A value is the name of a node's output, or a constant.
Value = str | np.ndarray | np.generic
_OPSETS = (("", 17), ("com.microsoft", 1))
_IR_VERSION = 8


class Graph:
    def __init__(self, weights: Mapping[str, np.ndarray], threads: int | None = None) -> None:
        self._weights, self._threads = weights, threads or default_threads()
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._inputs: list[Any] = []
        self._rounded: dict[str, tuple[str, str]] = {}
        self._balances = balances_in(weights)
        self._balanced: dict[tuple[str, bytes], str] = {}

    def weight(self, name: str) -> np.ndarray:
        return self._weights[name].astype(np.float32, copy=False)

    def input(self, name: str, kind: type, rank: int) -> str:
        element = helper.np_dtype_to_tensor_dtype(np.dtype(kind))
        self._inputs.append(helper.make_tensor_value_info(name, element, [None] * rank))
        return name

    def _name(self, value: Value) -> str:
        if isinstance(value, str):
            return value
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def several(self, count: int, kind: str, *inputs: Value, **attributes: Any) -> list[str]:
        outputs = [f"{kind}{len(self._nodes)}_{at}" for at in range(count)]
        names = list(map(self._name, inputs))
        self._nodes.append(helper.make_node(kind, names, outputs, **attributes))
        return outputs

    def __call__(self, kind: str, *inputs: Value, **attributes: Any) -> str:
        return self.several(1, kind, *inputs, **attributes)[0]

    def fused(self, kind: str, *inputs: Value, **attributes: Any) -> str:
        """One of ONNX Runtime's own operators."""
        return self(kind, *inputs, domain="com.microsoft", **attributes)

    def product(self, rows: str, layer: str, lowest: float | None = None) -> str:
        """A linear layer without its bias, over (rows, features). None is below any `lowest`."""
        matrix = self._weights[f"{layer}.weight"]
        if layer in self._balances:
            rows, lowest = self._balance(rows, *self._balances[layer]), None
        if matrix.dtype != np.int8:
            return self("MatMul", rows, matrix.T.astype(np.float32))
        rounded, row_scales = self._round(rows, lowest)
        scales = self._weights[f"{layer}.weight{SCALE}"]
        whole = self.fused(
            "MatMulIntegerToFloat", rounded, matrix.T, np.float32(1), scales, np.uint8(128)
        )
        return self("Mul", whole, row_scales)

    def linear(self, rows: str, layer: str) -> str:
        return self("Add", self.product(rows, layer), self.weight(f"{layer}.bias"))

    def applied(self, layer: str, rows: np.ndarray) -> np.ndarray:
        """Returns what a linear layer makes of constant rows."""
        own = restored(
            {name: self._weights[name] for name in self._weights if name.startswith(f"{layer}.")}
        )
        return rows @ own[f"{layer}.weight"].T + own[f"{layer}.bias"]

    def _balance(self, rows: str, centre: np.ndarray, spread: np.ndarray) -> str:
        """Layers that read the same rows with the same balance share the work."""
        if (key := (rows, centre.tobytes() + spread.tobytes())) not in self._balanced:
            self._balanced[key] = self("Mul", self("Sub", rows, centre), 1 / spread)
        return self._balanced[key]

    def _round(self, rows: str, lowest: float | None) -> tuple[str, str]:
        """Each row gets its own scale, so that no row's result depends on another."""
        if rows not in self._rounded:
            highest = self("ReduceMax", rows, axes=[1], keepdims=0)
            if lowest is None:
                depth = self("Neg", self("ReduceMin", rows, axes=[1], keepdims=0))
                highest = self("Max", highest, depth)
            largest = self("Clip", highest, np.float32(-(lowest or -1e-6)))
            scales = self("Mul", largest, np.float32(1 / 127))
            zeros = self("Expand", np.uint8(128), self("Shape", scales))
            rounded = self("QuantizeLinear", rows, scales, zeros, axis=0)
            self._rounded[rows] = rounded, self("Unsqueeze", scales, np.array([1]))
        return self._rounded[rows]

    def session(self, *outputs: str, pooled: bool = False) -> onnxruntime.InferenceSession:
        """A `pooled` session keeps the most memory that it has needed. That saves time if its runs
        are many and small. For all of `en`'s sessions it would cost 80 MB.
        """
        quiet_onnx_runtime(onnxruntime)
        described = list(map(helper.make_empty_tensor_value_info, outputs))
        graph = helper.make_graph(self._nodes, "srl", self._inputs, described, self._constants)
        opsets = [helper.make_opsetid(*each) for each in _OPSETS]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self._threads
        # Errors are raised. Shapes seldom repeat, so a plan for each would only fill memory.
        options.log_severity_level, options.enable_mem_pattern = 4, False
        options.enable_cpu_mem_arena = pooled
        # The sessions take turns, and one's idle threads must not spin through the other's.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        return onnxruntime.InferenceSession(
            model.SerializeToString(), options, providers=["CPUExecutionProvider"]
        )

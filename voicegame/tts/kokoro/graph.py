"""Editing an ONNX graph: new nodes take over a tensor's name, and what is then unused is dropped."""

import itertools
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

# A tensor's name, or the value of a constant.
Operand = str | NDArray[Any]
_Nodes = dict[str, onnx.NodeProto]

_RUNTIME_DOMAIN = "com.microsoft"
_RUNTIME_OPERATORS = ("MatMulIntegerToFloat", "DynamicQuantizeMatMul")


def floats(values: object) -> NDArray[np.float32]:
    return np.asarray(values, np.float32)


def integers(values: object) -> NDArray[np.int64]:
    return np.asarray(values, np.int64)


def attributes(node: onnx.NodeProto) -> dict[str, Any]:
    return {attribute.name: helper.get_attribute_value(attribute) for attribute in node.attribute}


class Graph:
    """A model that is being edited. Its stock nodes are found by name."""

    def __init__(self, stock: onnx.ModelProto) -> None:
        self._model = stock
        self._constants = {tensor.name: tensor for tensor in self._model.graph.initializer}
        self._makers: _Nodes = {name: node for node in self._model.graph.node for name in node.output}
        self._stock: _Nodes = {node.name: node for node in self._model.graph.node}
        self._numbers = itertools.count()

    def __getitem__(self, name: str) -> onnx.NodeProto:
        return self._stock[name]

    def nodes(self, operator: str) -> list[onnx.NodeProto]:
        """Those that the output still depends on."""
        return [node for node in self._in_order() if node.op_type == operator]

    def maker(self, tensor: str) -> onnx.NodeProto:
        return self._makers[tensor]

    def is_constant(self, tensor: str) -> bool:
        return tensor in self._constants

    def value(self, tensor: str) -> NDArray[Any]:
        return numpy_helper.to_array(self._constants[tensor])

    def constant(self, value: NDArray[Any]) -> str:
        name = f"constant{next(self._numbers)}"
        self._constants[name] = numpy_helper.from_array(value, name)
        return name

    def add(self, operator: str, *operands: Operand, **settings: Any) -> str:
        return self.add_with_outputs(1, operator, *operands, **settings)[0]

    def add_with_outputs(self, count: int, operator: str, *operands: Operand, **settings: Any) -> list[str]:
        inputs = [operand if isinstance(operand, str) else self.constant(operand) for operand in operands]
        name = f"{operator}{next(self._numbers)}"
        outputs = [f"{name}:{place}" for place in range(count)]
        domain = _RUNTIME_DOMAIN if operator in _RUNTIME_OPERATORS else None
        node = helper.make_node(operator, inputs, outputs, name, domain=domain, **settings)
        self._makers |= dict.fromkeys(outputs, node)
        return outputs

    def replace(self, node: onnx.NodeProto, tensor: str) -> None:
        """Whatever read the node's first output now reads `tensor`."""
        self._makers[node.output[0]] = helper.make_node("Identity", [tensor], node.output[:1], node.name)

    def model(self) -> onnx.ModelProto:
        nodes, stock = self._in_order(), self._model.graph
        used = dict.fromkeys(name for node in nodes for name in node.input if name in self._constants)
        constants = [self._constants[name] for name in used]
        graph = helper.make_graph(nodes, stock.name, stock.input, stock.output, constants)
        operators = [*self._model.opset_import, helper.make_opsetid(_RUNTIME_DOMAIN, 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=self._model.ir_version)

    def _in_order(self) -> list[onnx.NodeProto]:
        """The nodes that the outputs depend on, each after those that it reads."""
        ordered: list[onnx.NodeProto] = []
        done: set[str] = set()
        stack = [output.name for output in self._model.graph.output]
        while stack:
            if stack[-1] in done:
                stack.pop()
                continue
            node = self._makers[stack[-1]]
            if needed := [name for name in node.input if name in self._makers and name not in done]:
                stack += needed
            else:
                ordered.append(node)
                done.update(node.output)
        return ordered

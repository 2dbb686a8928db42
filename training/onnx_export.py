"""Saves a small network as ONNX, with its weights at half precision to halve the file."""

import io

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper


def export(network, example, path, inputs, outputs):
    """`example` has a tensor for each name in `inputs`. The first may have any length along its axis 1."""
    buffer = io.BytesIO()
    torch.onnx.export(
        network.eval(),
        example,
        buffer,
        input_names=inputs,
        output_names=outputs,
        dynamic_axes={inputs[0]: {1: "rows"}},
        opset_version=17,
        dynamo=False,
    )
    model = onnx.load_from_string(buffer.getvalue())
    for weights in model.graph.initializer:
        array, name = numpy_helper.to_array(weights), weights.name
        if array.dtype == np.float32 and array.size > 1000:
            weights.CopyFrom(numpy_helper.from_array(array.astype(np.float16), f"{name}.half"))
            model.graph.node.insert(
                0, helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT)
            )
    onnx.save(model, path)

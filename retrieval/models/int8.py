"""Write a torch module as an int8 ONNX graph. Only the exporters import this."""

import tempfile
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic


def write(
    graph: torch.nn.Module,
    sample: dict[str, torch.Tensor],
    axes: dict[str, dict[int, str]],
    path: Path,
    outputs: list[str] | None = None,
    exact: str | None = None,
    **options: Any,
) -> None:
    """The submodule named `exact` stays in floating point. `options` go to ONNX Runtime's quantiser."""
    with tempfile.TemporaryDirectory() as scratch:
        whole = str(Path(scratch, "float.onnx"))
        names = {"input_names": list(sample), "output_names": outputs, "dynamic_axes": axes}
        torch.onnx.export(
            graph.eval(), tuple(sample.values()), whole, dynamo=False, opset_version=17, **names
        )
        nodes = onnx.load(whole).graph.node if exact else ()
        quantize_dynamic(
            whole,
            path,
            nodes_to_exclude=[node.name for node in nodes if f"/{exact}/" in node.name],
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,  # eight full bits overflow on processors without VNNI
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
            **options,
        )

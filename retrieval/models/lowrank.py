"""Low-rank updates (Hu et al. 2021), stored as NAME.up and NAME.down. Only training and export import this."""

from collections.abc import Mapping

import torch
from torch import Tensor


class LowRank(torch.nn.Module):
    """A parametrization of a weight, which starts as no change."""

    def __init__(self, rows: int, columns: int, rank: int) -> None:
        super().__init__()
        self.down = torch.nn.Parameter(torch.randn(rank, columns) / columns**0.5)
        self.up = torch.nn.Parameter(torch.zeros(rows, rank))

    def forward(self, weight: Tensor) -> Tensor:
        return weight + self.up @ self.down


def tunable(model: torch.nn.Module, rank: int, *, merged: bool = True) -> None:
    """Give every linear layer an update.

    Unless `merged`, it is added to the layer's output, which spares a CPU the whole weight's gradient.
    """
    for layer in [module for module in model.modules() if isinstance(module, torch.nn.Linear)]:
        update = LowRank(layer.out_features, layer.in_features, rank)
        if merged:
            torch.nn.utils.parametrize.register_parametrization(layer, "weight", update)
        else:
            layer.weight_update = update
            layer.register_forward_hook(_add_update)


def _add_update(layer: torch.nn.Module, inputs: tuple[Tensor], output: Tensor) -> Tensor:
    return output + inputs[0] @ layer.weight_update.down.T @ layer.weight_update.up.T


def trained(model: torch.nn.Module) -> dict[str, Tensor]:
    """What training changed, in half precision, under the names that `merge` reads."""
    return {
        name.replace("parametrizations.weight.0", "weight").replace("weight_update", "weight"): (
            parameter.detach().half().cpu()
        )
        for name, parameter in model.named_parameters()
        if parameter.requires_grad
    }


def merge(model: torch.nn.Module, adapter: Mapping[str, Tensor]) -> None:
    """Add the low-rank updates to a model that has none, and replace the tensors that are stored whole."""
    for name, tensor in adapter.items():
        if name.endswith(".up"):
            update = tensor.float() @ adapter[name.removesuffix("up") + "down"].float()
            model.get_parameter(name.removesuffix(".up")).data += update
        elif not name.endswith(".down"):
            model.get_parameter(name).data = tensor.float()

"""Structured pruning of a BERT encoder."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel


def prune_layers(encoder: PreTrainedModel, layer_indices: Sequence[int]) -> None:
    """Keep, in place, only the layers at `layer_indices`."""
    encoder.encoder.layer = nn.ModuleList(encoder.encoder.layer[index] for index in layer_indices)
    encoder.config.num_hidden_layers = len(layer_indices)


@torch.no_grad()
def prune_feed_forward_layers(encoder: PreTrainedModel, batches: Sequence[Tensor], intermediate_size: int) -> None:
    """Keep, in place, the neurons of each layer whose output varies most. The others' mean goes into the bias.

    :param batches: Token ids on which the activations are measured.
    """
    layers = encoder.encoder.layer
    activations: dict[nn.Module, list[Tensor]] = {layer.intermediate: [] for layer in layers}
    hooks = [
        module.register_forward_hook(lambda module, _, output: activations[module].append(output.flatten(0, 1)))
        for module in activations
    ]
    for input_ids in batches:
        encoder(input_ids=input_ids)
    for layer, hook in zip(layers, hooks, strict=True):
        hook.remove()
        expansion, projection = layer.intermediate.dense, layer.output.dense
        deviation, mean = torch.std_mean(torch.cat(activations[layer.intermediate]), dim=0)
        ranking = (deviation * projection.weight.norm(dim=0)).argsort(descending=True)
        kept, removed = ranking[:intermediate_size], ranking[intermediate_size:]
        projection.bias += projection.weight[:, removed] @ mean[removed]
        expansion.weight, expansion.bias = nn.Parameter(expansion.weight[kept]), nn.Parameter(expansion.bias[kept])
        projection.weight = nn.Parameter(projection.weight[:, kept].contiguous())
        expansion.out_features = projection.in_features = intermediate_size
    encoder.config.intermediate_size = intermediate_size

"""Attention, restated so that the exported graph runs faster. The results are the same."""

from typing import Any

import torch
from torch import Tensor
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

LONGEST = 512  # tokens


class _FusedAttention(torch.autograd.Function):
    """ONNX Runtime's one-step attention, which the tracer sees only as a placeholder."""

    @staticmethod
    def forward(_: Any, hidden: Tensor, weight: Tensor, bias: Tensor, lengths: Tensor, heads: int) -> Tensor:
        return hidden.clone()

    @staticmethod
    def symbolic(graph: Any, hidden: Any, weight: Any, bias: Any, lengths: Any, heads: int) -> Any:
        node = graph.op("com.microsoft::Attention", hidden, weight, bias, lengths, num_heads_i=heads)
        return node.setType(hidden.type())


class FastBert(torch.nn.Module):
    """Stands in for a BertModel's layers. With `first_only`, the last is worked out for the first token alone."""

    def __init__(self, model: Any, first_only: bool) -> None:
        super().__init__()
        self.model, self.first_only = model, first_only
        parts = [(a.query, a.key, a.value) for a in (layer.attention.self for layer in model.encoder.layer)]
        self.weights = [torch.cat([p.weight.data for p in part]).T.contiguous() for part in parts]
        self.biases = [torch.cat([p.bias.data for p in part]) for part in parts]

    def forward(self, ids: Tensor, mask: Tensor, types: Tensor) -> Tensor:
        hidden = self.model.embeddings(input_ids=ids, token_type_ids=types)
        lengths, heads = mask.sum(1).int(), self.model.config.num_attention_heads
        for layer, weight, bias in zip(self.model.encoder.layer, self.weights, self.biases, strict=True):
            if self.first_only and weight is self.weights[-1]:
                context, hidden = _first_attends(layer.attention.self, hidden, mask, heads), hidden[:, :1]
            else:
                context = _FusedAttention.apply(hidden, weight, bias, lengths, heads)
            hidden = layer.attention.output(context, hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
        return hidden


def _first_attends(attention: Any, hidden: Tensor, mask: Tensor, heads: int) -> Tensor:
    width = attention.query.out_features // heads
    query, key, value = (
        states.unflatten(-1, (heads, width)).transpose(1, 2)
        for states in (attention.query(hidden[:, :1]), attention.key(hidden), attention.value(hidden))
    )
    scores = query @ key.transpose(2, 3) * width**-0.5 + (mask[:, None, None] - 1) * 10_000
    return (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)


class FastDeberta(torch.nn.Module):
    """DeBERTa-v3 on one unpadded input, with its position projections worked out beforehand."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model, self.heads = model, model.config.num_attention_heads
        self.width = model.config.hidden_size // self.heads
        encoder, distances = model.encoder, torch.arange(1 - LONGEST, LONGEST)
        buckets = make_log_bucket_position(
            distances, encoder.position_buckets, encoder.max_relative_positions
        )
        self.buckets = buckets.long() + encoder.position_buckets
        positions = encoder.get_rel_embedding().detach()
        self.projected = [
            [
                self._by_head(project(positions)).detach().mT.contiguous()
                for project in (a.key_proj, a.query_proj)
            ]
            for a in (layer.attention.self for layer in encoder.layer)
        ]

    def _by_head(self, states: Tensor) -> Tensor:
        return states.reshape(-1, self.heads, self.width).transpose(0, 1)

    def forward(self, ids: Tensor, mask: Tensor, types: Tensor) -> Tensor:
        embeddings = self.model.embeddings
        hidden = embeddings.LayerNorm(embeddings.word_embeddings(ids))
        places = torch.arange(ids.shape[1])
        bucket = self.buckets[places[:, None] - places[None] + LONGEST - 1]
        first, last = bucket[0, -1], bucket[-1, 0] + 1
        ahead, behind = ((b - first).expand(self.heads, -1, -1) for b in (bucket, bucket.T))
        for layer, (place_keys, place_queries) in zip(self.model.encoder.layer, self.projected, strict=True):
            own = layer.attention.self
            query, key, value = (
                self._by_head(p(hidden)) for p in (own.query_proj, own.key_proj, own.value_proj)
            )
            scores = query @ key.transpose(1, 2) + (query @ place_keys[:, :, first:last]).gather(2, ahead)
            scores = scores + (key @ place_queries[:, :, first:last]).gather(2, behind).transpose(1, 2)
            context = (scores * (3 * self.width) ** -0.5).softmax(-1) @ value
            hidden = layer.attention.output(
                context.transpose(0, 1).reshape(1, -1, self.heads * self.width), hidden
            )
            hidden = layer.output(layer.intermediate(hidden), hidden)
        return hidden

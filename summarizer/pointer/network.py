"""The network: T5's layers, with a copy attention, its coverage and a gate on top.

T5's forward pass is restated so that one decoder serves both training and the exported step with its cache.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from transformers import AutoTokenizer, T5ForConditionalGeneration
from transformers.utils.logging import disable_progress_bar

from summarizer.pointer.source import RANKS, SOURCE_TOKENS, SUMMARY_TOKENS, Speller

NEVER = -1e9
KEY_SIZE = 64


class Copier(torch.nn.Module):
    """Where to copy from, and whether to.

    A source piece is scored by a query against its key, by the attention that each of T5's heads pays it,
    by how likely T5 finds it, by its sentence's rank and by its coverage. What T5 already knows lets it
    learn from a few hundred pairs.
    """

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.query, self.key = torch.nn.Linear(width, KEY_SIZE), torch.nn.Linear(width, KEY_SIZE)
        self.gate = torch.nn.Linear(2 * width + 1, 1)
        for weight in (self.query.weight, self.query.bias, self.gate.weight):
            torch.nn.init.zeros_(weight)
        self.heads = torch.nn.Parameter(torch.full((heads,), 1 / heads))
        self.likelihood = torch.nn.Parameter(torch.tensor(0.9))
        self.ranks = torch.nn.Parameter(torch.tensor([-1.0, *torch.linspace(0, -2, RANKS - 2), 0.0]))
        self.coverage = torch.nn.Parameter(torch.tensor(-1.0))

    def forward(
        self, states: Tensor, encoded: Tensor, heads: Tensor, likely: Tensor, prior: Tensor, covered: Tensor
    ) -> tuple[Tensor, Tensor]:
        """For each step, the attention over the source and the chance of generating instead."""
        scores = self.query(states) @ self.key(encoded).transpose(1, 2) / KEY_SIZE**0.5
        scores = scores + ((heads + 1e-3).log() * self.heads[:, None, None]).sum(1)
        steps = []
        for step in (scores + self.likelihood * likely + prior[:, None]).unbind(1):
            steps.append((step + self.coverage * covered).softmax(-1))
            covered = covered + steps[-1]
        attention = torch.stack(steps, 1)
        present = (attention * likely.exp()).sum(-1, keepdim=True)
        return attention, self.gate(torch.cat([states, attention @ encoded, present], -1)).sigmoid()


class PointerGenerator(torch.nn.Module):
    def __init__(self, base: str) -> None:
        super().__init__()
        disable_progress_bar()
        self.body = T5ForConditionalGeneration.from_pretrained(base, dtype=torch.float32).eval()
        config = self.body.config
        self.speller = Speller(AutoTokenizer.from_pretrained(base).backend_tokenizer, config.vocab_size)
        self.copier = Copier(config.d_model, config.num_heads * config.num_decoder_layers)
        ahead = torch.full((SUMMARY_TOKENS, SUMMARY_TOKENS), NEVER).triu(1)
        self.register_buffer("source_bias", _bias(self.body.encoder, SOURCE_TOKENS))
        self.register_buffer("summary_bias", _bias(self.body.decoder, SUMMARY_TOKENS) + ahead)

    def encode(self, tokens: Tensor, padding: Tensor) -> tuple[Tensor, list[Tensor]]:
        """The source's states, and its keys and values for each layer of the decoder."""
        states, length = self.body.shared(tokens), tokens.shape[1]
        bias = self.source_bias[:, :, :length, :length] + padding[:, None, None]
        for own, forward in (block.layer for block in self.body.encoder.block):
            normed, layer = own.layer_norm(states), own.SelfAttention
            states = forward(states + _attend(layer, normed, *_remember(layer, normed), bias)[0])
        states = self.body.encoder.final_layer_norm(states)
        crossing = (block.layer[1].EncDecAttention for block in self.body.decoder.block)
        return states, [half for layer in crossing for half in _remember(layer, states)]

    def decode(
        self, tokens: Tensor, padding: Tensor, memory: Sequence[Tensor], past: Sequence[Tensor] = ()
    ) -> tuple[Tensor, Tensor, Tensor, list[Tensor]]:
        """States, log chances over the vocabulary, each head's attention to the source, and the new past."""
        states, done = self.body.shared(tokens), past[1].shape[2] if past else 0
        length = done + tokens.shape[1]
        bias, heads, present = self.summary_bias[:, :, done:length, :length], [], []
        for number, (own, cross, forward) in enumerate(block.layer for block in self.body.decoder.block):
            normed, pair = own.layer_norm(states), slice(2 * number, 2 * number + 2)
            keys, values = _remember(own.SelfAttention, normed)
            if past:
                keys, values = map(lambda *both: torch.cat(both, 2), past[pair], (keys, values))
            present += [keys, values]
            states = states + _attend(own.SelfAttention, normed, keys, values, bias)[0]
            keys, values = memory[pair]
            read, attention = _attend(
                cross.EncDecAttention, cross.layer_norm(states), keys, values, padding[:, None, None]
            )
            heads.append(attention)
            states = forward(states + read)
        states = self.body.decoder.final_layer_norm(states)
        words = self.body.lm_head(states * self.body.config.d_model**-0.5).log_softmax(-1)
        return states, words, torch.cat(heads, 1), present

    def point(
        self,
        decoded: Sequence[Tensor],
        source: Tensor,
        ranks: Tensor,
        encoded: Tensor,
        padding: Tensor,
        covered: Tensor,
    ) -> tuple[Tensor, Tensor]:
        states, words, heads = decoded
        likely = words.gather(2, source[:, None].expand(words.shape[0], words.shape[1], -1))
        return self.copier(states, encoded, heads, likely, padding + self.copier.ranks[ranks], covered)


def _bias(stack: Any, length: int) -> Tensor:
    return stack.block[0].layer[0].SelfAttention.compute_bias(length, length).detach().contiguous()


def _by_head(layer: Any, states: Tensor) -> Tensor:
    return states.reshape(states.shape[0], -1, layer.n_heads, layer.key_value_proj_dim).transpose(1, 2)


def _remember(layer: Any, states: Tensor) -> tuple[Tensor, Tensor]:
    return _by_head(layer, layer.k(states)), _by_head(layer, layer.v(states))


def _attend(layer: Any, states: Tensor, keys: Tensor, values: Tensor, bias: Tensor) -> tuple[Tensor, Tensor]:
    attention = (_by_head(layer, layer.q(states)) @ keys.transpose(2, 3) + bias).softmax(-1)
    return layer.o((attention @ values).transpose(1, 2).flatten(2)), attention

"""all-MiniLM-L6-v2 in PyTorch, with a head for the sentence's meaning and one for the names in it."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from voicegame.language.tokens import BUCKETS

_WIDTH, _HEADS, _LAYERS, _PLACES = 384, 12, 6, 64
# The trigrams of some words are dropped, so that their pieces keep their meaning.
_DROPOUT, _TRIGRAM_DROPOUT = 0.1, 0.2


def _linear(weights: Mapping[str, Tensor], *names: str) -> nn.Linear:
    """Several layers with the same input become one."""
    weight, bias = (torch.cat([weights[f"{name}.{part}"] for name in names]) for part in ("weight", "bias"))
    layer = nn.Linear(*reversed(weight.shape))
    layer.load_state_dict({"weight": weight, "bias": bias})
    return layer


def _norm(weights: Mapping[str, Tensor], name: str) -> nn.LayerNorm:
    layer = nn.LayerNorm(_WIDTH, eps=1e-12)
    layer.load_state_dict({part: weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias")})
    return layer


class _Layer(nn.Module):
    def __init__(self, weights: Mapping[str, Tensor], name: str) -> None:
        super().__init__()
        self.inputs = _linear(weights, *(f"{name}.attention.self.{p}" for p in ("query", "key", "value")))
        self.output = _linear(weights, f"{name}.attention.output.dense")
        self.up = _linear(weights, f"{name}.intermediate.dense")
        self.down = _linear(weights, f"{name}.output.dense")
        self.first, self.second = _norm(weights, f"{name}.attention.output"), _norm(weights, f"{name}.output")

    def forward(self, x: Tensor) -> Tensor:
        heads = self.inputs(x).reshape(x.shape[0], -1, 3, _HEADS, _WIDTH // _HEADS).permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(heads[0], heads[1], heads[2])
        x = self.first(x + self.output(attended.transpose(1, 2).reshape(x.shape[0], -1, _WIDTH)))
        return self.second(x + self.down(functional.gelu(self.up(x))))


class Network(nn.Module):
    """`kept` has the numbers of the word pieces that stay. The questions' own pieces follow them."""

    def __init__(
        self, weights: Mapping[str, Tensor], kept: Sequence[int], questions: int, labels: int
    ) -> None:
        super().__init__()
        # They stay as they are, so that a word that no example holds is still near its kin.
        words = weights["embeddings.word_embeddings.weight"][list(kept)]
        self.words = nn.Embedding.from_pretrained(torch.cat([words, torch.zeros(questions, _WIDTH)]))
        self.question = nn.Embedding.from_pretrained(0.03 * torch.randn(questions, _WIDTH), freeze=False)
        self.trigrams = nn.Embedding.from_pretrained(
            torch.zeros(BUCKETS, _WIDTH), freeze=False, padding_idx=0
        )
        places = weights["embeddings.position_embeddings.weight"][:_PLACES]
        self.places = nn.Parameter(places + weights["embeddings.token_type_embeddings.weight"][0])
        self.norm = _norm(weights, "embeddings")
        self.layers = nn.Sequential(*(_Layer(weights, f"encoder.layer.{n}") for n in range(_LAYERS)))
        self.meaning, self.names = nn.Linear(2 * _WIDTH, labels), nn.Linear(_WIDTH, 3)
        self._first_question = len(kept)

    def forward(self, pieces: Tensor, trigrams: Tensor) -> tuple[Tensor, Tensor]:
        """The logits of each label, and of each piece's tag."""
        question = self.question(pieces[:, 1:2] - self._first_question)
        letters = functional.dropout1d(self.trigrams(trigrams).sum(2), _TRIGRAM_DROPOUT, self.training)
        x = self.words(pieces) + letters + self.places[: pieces.shape[1]]
        x = torch.cat([x[:, :1], x[:, 1:2] + question, x[:, 2:]], dim=1)
        x = self.layers(functional.dropout(self.norm(x), _DROPOUT, self.training))
        sentence = functional.dropout(torch.cat([x.mean(1), x[:, 1]], dim=1), _DROPOUT, self.training)
        return self.meaning(sentence), self.names(x)

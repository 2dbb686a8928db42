"""The recognisers that ours is measured beside. They come with the `bench` extra."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tests.support.language import RULES
from voicegame.asr.whisper.model import WHISPER
from voicegame.asr.whisper.network import THREADS
from voicegame.audio.samples import Samples
from voicegame.language.choices import REJECTED, Choice, Judgement
from voicegame.language.matching import match_text
from voicegame.runtime.derived import derived
from voicegame.runtime.downloads import fetch


class PocketSphinx:
    """Its own English model, with a grammar of the choices."""

    def __init__(self) -> None:
        from pocketsphinx import Decoder

        self._decoder = Decoder(lm=None, loglevel="FATAL")
        self._choices: Sequence[Choice] = ()

    def __call__(self, sound: Samples, choices: Sequence[Choice]) -> Judgement:
        if choices != self._choices:
            answers = " | ".join(phrase for choice in choices for phrase in choice.phrases)
            self._decoder.add_jsgf_string("question", f"#JSGF V1.0; grammar q; public <a> = {answers};")
            self._decoder.activate_search("question")
            self._choices = choices
        self._decoder.start_utt()
        self._decoder.process_raw((np.clip(sound, -1, 1) * 32767).astype("<i2").tobytes(), full_utt=True)
        self._decoder.end_utt()
        best = self._decoder.hyp()
        return match_text(best.hypstr, choices, RULES, typed=False) if best else REJECTED


class StockWhisper:
    """faster-whisper at its quickest (8 bits, greedy, no second tries), on our weights and our threads.

    Its transcript goes through our own matching, so that "2." and "too" count as two.
    """

    def __init__(self) -> None:
        from faster_whisper import WhisperModel

        folder = derived(f"{WHISPER.name}-ctranslate2", _convert)
        self._model = WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=THREADS)
        self._heard: dict[bytes, str] = {}

    def transcribe(self, sound: Samples) -> str:
        segments, _ = self._model.transcribe(
            sound, language="en", beam_size=1, temperature=0, without_timestamps=True, max_new_tokens=40
        )
        return " ".join(segment.text for segment in segments)

    def __call__(self, sound: Samples, choices: Sequence[Choice]) -> Judgement:
        """A transcript does not depend on the question, so each clip is transcribed once."""
        if sound.tobytes() not in self._heard:
            self._heard[sound.tobytes()] = self.transcribe(sound)
        return match_text(self._heard[sound.tobytes()], choices, RULES)


def _convert(folder: Path) -> None:
    """CTranslate2's own converter needs torch, so its description of the model is filled in here."""
    from ctranslate2.specs import WhisperSpec
    from safetensors.numpy import load_file

    source = fetch(WHISPER)
    weights = {name.removeprefix("model."): w for name, w in load_file(source / "model.safetensors").items()}

    def linear(spec, *names: str) -> None:
        matrices = [weights[f"{name}.weight"] for name in names]
        spec.weight = np.concatenate(matrices)
        spec.bias = np.concatenate(
            [
                weights.get(f"{name}.bias", np.zeros(len(m), m.dtype))
                for name, m in zip(names, matrices, strict=True)
            ]
        )

    def norm(spec, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(spec, name: str, *groups: Sequence[str]) -> None:
        norm(spec.layer_norm, f"{name}_layer_norm")
        for part, group in zip(spec.linear, (*groups, ["out"]), strict=True):
            linear(part, *(f"{name}.{letter}_proj" for letter in group))

    layers = sum(name.startswith("encoder") and name.endswith("fc1.bias") for name in weights)
    heads = len(weights["encoder.layer_norm.bias"]) // 64
    whisper = WhisperSpec(layers, heads, layers, heads)
    for side, spec in (("encoder", whisper.encoder), ("decoder", whisper.decoder)):
        spec.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        norm(spec.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(spec.layer):
            name = f"{side}.layers.{number}"
            attention(layer.self_attention, f"{name}.self_attn", "qkv")
            if side == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", "q", "kv")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
    linear(whisper.encoder.conv1, "encoder.conv1")
    linear(whisper.encoder.conv2, "encoder.conv2")
    whisper.decoder.embeddings.weight = whisper.decoder.projection.weight = weights[
        "decoder.embed_tokens.weight"
    ]

    tokenizer = json.loads(Path(shutil.copy(source / "tokenizer.json", folder)).read_bytes())
    numbers = tokenizer["model"]["vocab"] | {
        token["content"]: token["id"] for token in tokenizer["added_tokens"]
    }
    whisper.register_vocabulary(sorted(numbers, key=numbers.get))
    whisper.config.suppress_ids = []
    whisper.config.suppress_ids_begin = [numbers["Ġ"], numbers["<|endoftext|>"]]
    whisper.config.lang_ids = list(range(numbers["<|en|>"], numbers["<|translate|>"]))
    whisper.config.alignment_heads = []
    whisper.validate()
    whisper.optimize(quantization="int8")
    whisper.save(str(folder))

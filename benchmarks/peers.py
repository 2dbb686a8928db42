"""The recognisers that ours is measured beside. They come with the `bench` extra."""

import hashlib
import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import soxr

from lab.language import RULES
from lab.trials import answer_sets, meaning, sample, stray_sets
from voicegame.asr.whisper.model import WHISPER
from voicegame.asr.whisper.network import THREADS
from voicegame.audio.samples import SPEECH_RATE
from voicegame.language.choices import REJECTED
from voicegame.language.matching import match_text
from voicegame.runtime.derived import derived
from voicegame.runtime.downloads import cached_folder, fetch

_MOST_STRAYS_TAKEN, _MOST_TALK_CHECKED = 0.03, 0.10
_TUNING_TRIALS = 150


class Cache:
    """A peer's raw results, by the sound and the question. They are kept on disk, because peers are slow."""

    def __init__(self, name):
        self._path = cached_folder("benchmarks") / f"{name}.jsonl"
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.touch()
        self._results = dict(map(json.loads, self._path.read_text("utf-8").splitlines()))

    def get(self, compute, sound, *arguments):
        key = hashlib.sha256(sound.tobytes() + repr(arguments).encode()).hexdigest()[:24]
        if key not in self._results:
            self._results[key] = compute(sound, *arguments)
            with self._path.open("a", encoding="utf-8") as file:
                print(json.dumps([key, self._results[key]]), file=file)
        return self._results[key]


class PocketSphinx:
    """Its own English model, with a grammar of the choices.

    It refuses by the usual likelihood ratio: the grammar's best path against a free loop of phones. Its
    thresholds, and how much the sound is slowed to suit its adult model, are tuned on the `tune` speakers.
    """

    def __init__(self):
        from pocketsphinx import Decoder

        # Scores of two searches can be compared only if both are normalised over all the states.
        options = {"lm": None, "compallsen": True, "bestpath": False, "loglevel": "FATAL"}
        self._grammar, self._phones = Decoder(**options), Decoder(**options)
        self._phones.add_allphone_file("phones", None)
        self._phones.activate_search("phones")
        self._phrases = ()
        self._cache = Cache("pocketsphinx-v1")
        self.tuned = max(map(self._tune, (1.0, 1.1, 1.2)))
        _, self._stretch, self._accept, self._confirm = self.tuned

    def __call__(self, sound, choices):
        if not _has_voice(sound):
            return REJECTED
        return self._verdict(*self._cache.get(self._decode, sound, _phrases(choices), self._stretch), choices)

    def uncached(self, sound, choices):
        return self._verdict(*self._decode(sound, _phrases(choices), self._stretch), choices)

    def _verdict(self, text, ratio, choices):
        if ratio <= min(self._accept, self._confirm):
            return REJECTED
        meant = match_text(text, choices, RULES, typed=False)
        return replace(meant, verdict="confirm") if meant.choice and ratio <= self._accept else meant

    def _tune(self, stretch):
        """The share of answers accepted right, at the lowest thresholds that meet our own targets."""

        def decoded(trials):
            return [
                (
                    trial,
                    *self._cache.get(
                        self._decode, trial.recording.samples(), _phrases(trial.choices), stretch
                    ),
                )
                for trial in sample(trials, _TUNING_TRIALS)
            ]

        def threshold(trials, share):
            return float(np.quantile([ratio for _, _, ratio in decoded(trials)], 1 - share))

        others = stray_sets("tune")
        words = [trial for name, trials in others.items() if name.startswith("Stray") for trial in trials]
        accept = threshold(words, _MOST_STRAYS_TAKEN)
        confirm = threshold(sample(others["Young children's talk"], 50), _MOST_TALK_CHECKED)
        answers = decoded([trial for trials in answer_sets("tune").values() for trial in trials])
        right = [
            ratio > accept and meaning(text, trial.choices) == trial.right for trial, text, ratio in answers
        ]
        return float(np.mean(right)), stretch, accept, confirm

    def _decode(self, sound, phrases, stretch):
        """The grammar's best text, and its log-likelihood ratio for each frame of speech."""
        if phrases != self._phrases:
            known = [phrase for phrase in phrases if all(map(self._grammar.lookup_word, phrase.split()))]
            self._grammar.add_jsgf_string(
                "question", f"#JSGF V1.0; grammar q; public <a> = {' | '.join(known)};"
            )
            self._grammar.activate_search("question")
            self._phrases = phrases
        sound = soxr.resample(np.pad(sound, SPEECH_RATE // 20), SPEECH_RATE, SPEECH_RATE * stretch)
        pcm = (sound * 30_000 / max(np.abs(sound).max(), 1e-6)).astype("<i2").tobytes()
        for decoder in (self._grammar, self._phones):
            decoder.start_utt()
            decoder.process_raw(pcm, full_utt=True)
            decoder.end_utt()
        best, free = self._grammar.hyp(), self._phones.hyp()
        if not (best and best.hypstr and best.score and free and free.score):
            return "", -1.0
        spoken = [part for part in self._grammar.seg() if part.word[0].isalpha()]
        frames = sum(part.end_frame + 1 - part.start_frame for part in spoken)
        return best.hypstr, float(np.log(best.score / free.score)) / frames


class StockWhisper:
    """faster-whisper at its quickest (8 bits, greedy, no second tries), on the same weights and threads.

    Its transcript goes through our matching, so that "2." and "too" count as two.
    """

    def __init__(self):
        from faster_whisper import WhisperModel

        folder = derived(f"{WHISPER.name}-ctranslate2", _convert)
        self._model = WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=THREADS)
        self._cache = Cache("stock-whisper-v1")

    def __call__(self, sound, choices):
        return match_text(self._cache.get(self._transcribe, sound), choices, RULES)

    def uncached(self, sound, choices):
        return match_text(self._transcribe(sound), choices, RULES)

    def passage(self, sound):
        """The transcript of several sentences."""
        return self._cache.get(self._transcribe, sound, 200)

    def _transcribe(self, sound, most_tokens=40):
        if not _has_voice(sound):
            return ""
        segments, _ = self._model.transcribe(
            sound,
            language="en",
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            max_new_tokens=most_tokens,
        )
        return " ".join(segment.text for segment in segments)


def _has_voice(sound):
    """faster-whisper's voice detector keeps noise from both peers."""
    from faster_whisper.vad import VadOptions, get_speech_timestamps

    return bool(get_speech_timestamps(np.pad(sound, SPEECH_RATE // 4), VadOptions(threshold=0.3)))


def _phrases(choices):
    return tuple(phrase for choice in choices for phrase in choice.phrases)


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

    def attention(spec, name: str, *groups) -> None:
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

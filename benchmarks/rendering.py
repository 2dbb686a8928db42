"""The time to render the games' lines: tuned Kokoro beside the stock graph and Piper."""

import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from benchmarks.character_voices import lines_by_speaker, with_pauses
from benchmarks.listeners_rating import rating
from lab.kokoro import set_up_kokoro
from lab.playing import GAMES
from lab.table import print_table
from voicegame.audio.levels import normalised
from voicegame.engine.character import NARRATOR
from voicegame.engine.registry import all_characters
from voicegame.runtime.downloads import fetch
from voicegame.tts import fitness
from voicegame.tts.choice import PIPER_MODEL
from voicegame.tts.kokoro.model import STOCK_GRAPH
from voicegame.tts.sentences import pieces

PIECES_A_SPEAKER = 3
STOCK, TUNED, PIPER = "Stock Kokoro", "Tuned Kokoro", "Piper"


def _rendered(requests, threads):
    """For each engine: the seconds on the clock and on the processor, and the speech. They take turns."""
    import onnxruntime

    from voicegame.tts.kokoro.engine import RATE, Kokoro
    from voicegame.tts.piper import Piper

    tuned, folder = set_up_kokoro()
    kokoro, piper = Kokoro(tuned, folder, threads), Piper(fetch(PIPER_MODEL) / PIPER_MODEL.files[0].name)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    stock = onnxruntime.InferenceSession(folder / STOCK_GRAPH.name, options)
    engines = {
        STOCK: lambda text, blend: (stock.run(None, kokoro.inputs(text, 1.0, blend))[0][0], RATE),
        TUNED: lambda text, blend: kokoro.render(text, 1.0, blend),
        PIPER: lambda text, _: piper.render(text, 1.0),
    }
    results = {name: (np.zeros(2), []) for name in engines}
    for number, request in enumerate([requests[0], *requests]):
        for name, render in engines.items():
            began = np.array([time.perf_counter(), time.process_time()])
            samples, rate = render(*request)
            if number:
                results[name][0][:] += [time.perf_counter(), time.process_time()] - began
                results[name][1].append((normalised(samples, rate), rate))
    return results


def print_rendering():
    lines = lines_by_speaker()
    requests = [
        (piece, who.blend)
        for who in (NARRATOR, *all_characters(GAMES).values())
        for piece in pieces(" ".join(lines[who.key]))[:PIECES_A_SPEAKER]
    ]
    runs = []
    for threads in (1, 2):
        # An engine lowers its process's priority, and changes its working directory.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
            runs.append(apart.submit(_rendered, requests, threads).result())
    one, two = runs

    def row(name):
        speech, rate = [samples for samples, _ in one[name][1]], one[name][1][0][1]
        seconds = sum(map(len, speech)) / rate
        turns = (speech[at : at + PIECES_A_SPEAKER] for at in range(0, len(speech), PIECES_A_SPEAKER))
        return [
            name,
            f"{one[name][0][1] / seconds:.2f} ({one[name][0][1] / one[STOCK][0][1]:.2f})",
            f"{two[name][0][0] / seconds:.2f} ({two[name][0][0] / two[STOCK][0][0]:.2f})",
            f"{np.mean([rating(with_pauses(turn, rate), rate) for turn in turns]):.2f}",
        ]

    head = [
        "Seconds for a second of speech (share of stock)",
        "One thread, processor",
        "Two, clock",
        "Quality",
    ]
    print_table(head, map(row, one))
    print(f"The speed test foretells {fitness.seconds_a_second():.2f} for tuned Kokoro on one thread.\n")

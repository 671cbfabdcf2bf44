#!/usr/bin/env python3
"""Synthesises Kex's sounds: synthesize.py FOLDER."""

import math
import random
import struct
import sys
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 32000
Samples = list[float]


def tone(seconds: float, hertz: Callable[[float], float], decay: float) -> Samples:
    """A sine whose pitch follows `hertz`, with a soft attack and an exponential decay."""
    samples = []
    phase = 0.0
    for i in range(int(seconds * RATE)):
        t = i / RATE
        phase += math.tau * hertz(t) / RATE
        samples.append(math.sin(phase) * min(1, t / 0.003) * math.exp(-t / decay))
    return samples


def rumble(seconds: float, cutoff: Callable[[float], float], decay: float) -> Samples:
    """Noise through two low-pass filters that close as it dies away."""
    noise = random.Random(85)
    samples = []
    first = second = 0.0
    for i in range(int(seconds * RATE)):
        t = i / RATE
        openness = 1 - math.exp(-math.tau * cutoff(t) / RATE)
        first += openness * (noise.uniform(-1, 1) - first)
        second += openness * (first - second)
        samples.append(second * min(1, t / 0.002) * math.exp(-t / decay))
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its gain and its samples."""
    total = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for i, sample in enumerate(samples, int(start * RATE)):
            total[i] += gain * sample
    return total


def bell(semitones: int, decay: float) -> Samples:
    """A struck bar, so many semitones above middle C."""
    pitch = 261.63 * 2 ** (semitones / 12)
    return mix(
        (0, 1, tone(5 * decay, lambda t: pitch, decay)),
        (0, 0.3, tone(3 * decay, lambda t: 2 * pitch, decay / 2)),
        (0, 0.12, tone(decay, lambda t: 4 * pitch, decay / 5)),
    )


def place() -> Samples:
    return mix(
        (0, 1, tone(0.13, lambda t: 700 - 340 * math.exp(-t / 0.018), 0.024)),
        (0, 0.25, rumble(0.02, lambda t: 4000, 0.003)),
    )


def explode() -> Samples:
    return mix(
        (0, 0.9, tone(0.36, lambda t: 70 + 190 * math.exp(-t / 0.03), 0.07)),
        (0, 1.7, rumble(0.4, lambda t: 350 + 4200 * math.exp(-t / 0.045), 0.08)),
        (0.01, 0.1, tone(0.2, lambda t: 1300 + 2600 * t, 0.04)),
    )


def beam() -> Samples:
    def pitch(t: float) -> float:
        return (260 + 1700 * math.exp(-t / 0.08)) * (1 + 0.03 * math.sin(math.tau * 38 * t))

    return mix(
        (0, 1, tone(0.55, pitch, 0.13)),
        (0, 0.45, tone(0.55, lambda t: 1.51 * pitch(t), 0.09)),
        (0.09, 0.25, tone(0.5, pitch, 0.12)),
    )


def your_turn() -> Samples:
    return mix((0, 0.8, bell(16, 0.1)), (0.11, 1, bell(21, 0.16)))


def win() -> Samples:
    run = [(0.1 * i, 0.8, bell(note, 0.14)) for i, note in enumerate((7, 12, 16, 19))]
    chord = [(0.46 + 0.015 * i, 0.6, bell(note, 0.3)) for i, note in enumerate((0, 16, 19, 24))]
    return mix(*run, *chord)


def write(path: Path, samples: Samples, peak: float) -> None:
    gain = 32767 * peak / max(abs(sample) for sample in samples)
    fade = 0.01 * RATE
    frames = [round(s * gain * min(1, (len(samples) - i) / fade)) for i, s in enumerate(samples)]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(frames)}h", *frames))


def main() -> None:
    folder = Path(sys.argv[1])
    write(folder / "place.wav", place(), 0.3)
    write(folder / "explode.wav", explode(), 0.45)
    write(folder / "beam.wav", beam(), 0.25)
    write(folder / "your-turn.wav", your_turn(), 0.3)
    write(folder / "win.wav", win(), 0.45)


if __name__ == "__main__":
    main()

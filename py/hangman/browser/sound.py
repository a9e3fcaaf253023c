"""Sounds made in the page, and speech from the device's own voices."""

import asyncio
from functools import cache
from typing import Any

import js

# Each tune's notes, in hertz.
_TUNES = {"hit": (660, 880), "miss": (220,), "won": (523, 659, 784, 1047), "lost": (330, 262, 196)}
_NOTE_SECONDS = 0.11
_VOICES_SECONDS = 0.3


@cache
def _audio() -> Any:
    return js.AudioContext.new()


def play_tune(name: str) -> None:
    audio = _audio()
    audio.resume()
    for number, pitch in enumerate(_TUNES[name]):
        start = audio.currentTime + number * _NOTE_SECONDS
        tone, volume = audio.createOscillator(), audio.createGain()
        tone.type, tone.frequency.value = "triangle", pitch
        volume.gain.setValueAtTime(0.2, start)
        volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * _NOTE_SECONDS)
        tone.connect(volume).connect(audio.destination)
        tone.start(start)
        tone.stop(start + 2 * _NOTE_SECONDS)


async def speak(text: str, language: str) -> bool:
    if not hasattr(js, "speechSynthesis"):
        return False
    speech = js.speechSynthesis
    if not speech.getVoices().length:
        await asyncio.sleep(_VOICES_SECONDS)  # the first call only starts loading them
    # Any other voice would send the word to a server.
    own = [it for it in speech.getVoices() if it.localService and it.lang[:2].lower() == language]
    if not own:
        return False
    utterance = js.SpeechSynthesisUtterance.new(text)
    utterance.voice = voice = max(own, key=lambda it: it.default)
    utterance.lang, utterance.rate = voice.lang, 0.8
    speech.cancel()
    speech.speak(utterance)
    return True

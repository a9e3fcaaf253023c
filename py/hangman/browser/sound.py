"""Sounds made in the page, and speech from the device's own voices."""

import asyncio
from functools import cache
from typing import Any

import js
from pyodide.ffi import create_proxy

from hangman.model.voices import Voice, language_of, plain_voice

# Each tune's notes, in hertz.
_TUNES = {"hit": (660, 880), "miss": (220,), "won": (523, 659, 784, 1047), "lost": (330, 262, 196)}
_NOTE_SECONDS = 0.11
# A device with no voice to add never says so.
_FIRST_VOICES_SECONDS = 4
_MORE_VOICES_SECONDS = 0.5

# Languages asked for when no voice at all came, so that only the first word has the long wait.
_voiceless: set[str] = set()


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


def _voice(language: str) -> Any:
    # eSpeak lists thousands, so only those of the language are read in full.
    offered = {
        Voice(it.name, it.lang, it.localService, it.default, it.voiceURI): it
        for it in js.speechSynthesis.getVoices()
        if language_of(it.lang) == language
    }
    chosen = plain_voice(offered, language, list(js.navigator.languages))
    return offered[chosen] if chosen else None


async def _voice_once_loaded(language: str) -> Any:
    """The first look only starts loading the voices, and they may come in several lots."""
    if language in _voiceless:
        return _voice(language)
    speech, changed = js.speechSynthesis, asyncio.Event()
    listener = create_proxy(lambda _: changed.set())
    speech.addEventListener("voiceschanged", listener)
    try:
        while (voice := _voice(language)) is None:
            patience = _MORE_VOICES_SECONDS if speech.getVoices().length else _FIRST_VOICES_SECONDS
            await asyncio.wait_for(changed.wait(), patience)
            changed.clear()
    except TimeoutError:
        if not speech.getVoices().length:
            _voiceless.add(language)
        return None
    finally:
        speech.removeEventListener("voiceschanged", listener)
        listener.destroy()
    return voice


async def speak(text: str, language: str) -> bool:
    if not hasattr(js, "speechSynthesis") or (voice := await _voice_once_loaded(language)) is None:
        return False
    utterance = js.SpeechSynthesisUtterance.new(text)
    utterance.voice = voice
    utterance.lang, utterance.rate = voice.lang.replace("_", "-"), 0.8
    js.speechSynthesis.cancel()
    js.speechSynthesis.speak(utterance)
    return True

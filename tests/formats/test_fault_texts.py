"""The page can word whatever the readers and writers say. Its own tests hold each language to the English."""

import json
import re
from pathlib import Path

from tablier.formats.backgammon.breaches import WARNED_BREACHES, Oddity
from tablier.formats.backgammon.faults import IdFault, MatchFault
from tablier.formats.backgammon.mat_writer import Loss
from tablier.formats.backgammon.script import Flaw
from tablier.formats.text import TextFault
from tablier.games.backgammon.position import PositionFault
from tablier.games.cram.notation import BoardFault

FILES = (Path(__file__).parents[2] / "web/src").glob("**/messages/en/parts/files.json")
TEXTS = {key: text for file in FILES for key, text in json.loads(file.read_bytes()).items()}


def placeholders(text):
    return set(re.findall(r"\{(\w+)", text))


def test_each_fault_has_a_sentence_that_needs_only_the_values_sent():
    for fault in (*TextFault, *MatchFault, *IdFault, *PositionFault, *BoardFault):
        assert placeholders(TEXTS[f"files.fault.{fault.name.lower()}"]) <= placeholders(fault.template)


def test_each_warning_has_a_sentence_with_no_placeholder():
    sentences = {key: text for key, text in TEXTS.items() if key.startswith("files.warning.")}
    assert set(sentences) == {
        f"files.warning.{fault.name.lower()}" for fault in (*WARNED_BREACHES, *Oddity, *Flaw)
    }
    assert not any(map(placeholders, sentences.values()))


def test_each_loss_has_a_sentence():
    assert {key for key in TEXTS if key.startswith("files.lost.")} == {
        f"files.lost.{loss.name.lower()}" for loss in Loss
    }

"""Some rows say what happens only under a label, which does not befall everyone."""

from critkit.exchange.mechanics.effects import Effect
from critkit.exchange.mechanics.phrases import Phrase, sentences_of
from critkit.exchange.mechanics.vocabulary import word_list

LONGEST_LABEL = 3  # words


def doubt_the_labelled(effects: list[Effect], text: str, title: list[Phrase], body: list[Phrase]) -> None:
    """Sentences under labels, as in "Leg: slowed. Arm: disarmed", stay text, and so does the rest of the row."""
    starts = [label[0].start for label in _labels(title, body)]
    is_a_label = bool(title) and title[-1].tokens[0].written == ":"
    if is_a_label and body and starts == [body[0].start]:
        starts = []  # a second title, as in "Chest: Deep wound: ..."
    elif is_a_label and starts and len(title) == 2 and not text.endswith("(", 0, starts[0]):
        starts = [0]  # what looked like a title is the first of them
    for effect in effects:
        effect.doubted |= any(effect.start >= start for start in starts)


def _labels(title: list[Phrase], body: list[Phrase]) -> list[list[Phrase]]:
    """The few unknown words before a colon, at the head of a sentence or a bracket."""
    labels: list[list[Phrase]] = []
    for place, sentence in enumerate(sentences_of(body)):
        label: list[Phrase] = []
        for phrase in sentence:
            if phrase.kind == "link" and phrase.first == ":" and _is_a_label(label):
                labels.append(label)
            label = [] if phrase.entry.means in ("open", "pause") else [*label, phrase]
        if place == 0 and not any(phrase.entry.means == "stop" for phrase in title):
            labels = []  # one that opens the row is its name
    return [label for label in labels if not {each.first for each in label} & word_list("headings")]


def _is_a_label(words: list[Phrase]) -> bool:
    is_unknown = all(each.kind in ("word", "subject", "doubt") for each in words)
    is_a_statement = any(each.first == "is" for each in words) or any(e.first.endswith("ed") for e in words[-1:])
    is_a_subject = len(words) == 1 and (words[0].entry.weapon or words[0].entry.who in ("attacker", "target"))
    return 0 < len(words) <= LONGEST_LABEL and is_unknown and not is_a_statement and not is_a_subject

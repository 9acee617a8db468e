"""Carries a `Sentence` to the model."""

import json

from allennlp.data.fields import MetadataField

ROLE_NAMESPACE = "role_labels"
# Pairs of a lower-case word and its roleset, as JSON.
SENSE_NAMESPACE = "sense_labels"


class SentenceField(MetadataField):
    """It puts the sentence's roles and rolesets in the vocabulary."""

    __slots__ = ()

    def count_vocab_items(self, counter: dict[str, dict[str, int]]) -> None:
        for proposition in self.metadata.propositions or ():
            if proposition.roleset:
                word = self.metadata.words[proposition.predicate].lower()
                counter[SENSE_NAMESPACE][json.dumps([word, proposition.roleset])] += 1
            for span in proposition.spans:
                counter[ROLE_NAMESPACE][span.role] += 1

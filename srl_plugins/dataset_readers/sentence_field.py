"""Carries a `Sentence` to the model."""

from allennlp.data.fields import MetadataField

ROLE_NAMESPACE = "role_labels"


class SentenceField(MetadataField):
    """It puts the sentence's roles in the vocabulary."""

    __slots__ = ()

    def count_vocab_items(self, counter: dict[str, dict[str, int]]) -> None:
        for proposition in self.metadata.propositions or ():
            for span in proposition.spans:
                counter[ROLE_NAMESPACE][span.role] += 1

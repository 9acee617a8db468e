"""Carries a `Sentence` to the model."""

import json

from allennlp.data.fields import MetadataField

ROLE_NAMESPACE = "role_labels"
# Pairs of a lower-case word or lemma and its roleset, as JSON.
SENSE_NAMESPACE = "sense_labels"
# The labels of phrases and of words, and a dependency tree's relations.
PHRASE_NAMESPACE, RELATION_NAMESPACE = "phrase_labels", "relation_labels"
# A part of speech with its features.
WORD_CLASS_NAMESPACE = "word_class_labels"


class SentenceField(MetadataField):
    """It puts the sentence's roles, rolesets and syntactic labels in the vocabulary."""

    __slots__ = ()

    def count_vocab_items(self, counter: dict[str, dict[str, int]]) -> None:
        sentence = self.metadata
        if sentence.phrases:
            for label in filter(
                None, [*(each.role for each in sentence.phrases), *(sentence.pos_tags or ())]
            ):
                counter[PHRASE_NAMESPACE][label] += 1
        if tree := sentence.tree:
            for relation, word_class in zip(tree.relations, tree.word_classes, strict=True):
                counter[RELATION_NAMESPACE][relation] += 1
                counter[WORD_CLASS_NAMESPACE][word_class] += 1
        for proposition in sentence.propositions or ():
            for words in (
                filter(None, (sentence.words, sentence.lemmas)) if proposition.roleset else ()
            ):
                word = words[proposition.predicate].lower()
                counter[SENSE_NAMESPACE][json.dumps([word, proposition.roleset])] += 1
            for span in proposition.spans:
                counter[ROLE_NAMESPACE][span.role] += 1

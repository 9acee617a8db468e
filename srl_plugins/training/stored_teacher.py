"""A teacher whose scores were kept by `srl teach`."""

from collections.abc import Sequence

import numpy as np
import torch
from allennlp.data import TextFieldTensors

from srl_plugins.core.bio import TagSet
from srl_plugins.core.errors import InputError
from srl_plugins.core.predicates import PredicateKind
from srl_plugins.core.sentence import Sentence
from srl_plugins.labelling.store import teacher_scores
from srl_plugins.labelling.store.teacher_scores import Scored
from srl_plugins.losses.logic import LOG_ZERO
from srl_plugins.modules.network import Network
from srl_plugins.modules.tag_scores import TagScores
from srl_plugins.training.teacher import Teacher


@Teacher.register("stored")
class StoredTeacher(Teacher):
    """It finds a sentence by its words. It gives no probability to a predicate that it never
    scored, or to a tag that the student lacks, so they teach nothing.

    # Parameters

    path : The folder of scores. It is read when a loss first needs it.
    allow_missing : Whether a sentence that it never scored teaches nothing, or is an error.
    """

    def __init__(self, path: str, allow_missing: bool = False) -> None:
        super().__init__()
        self._path, self._allow_missing = path, allow_missing
        self._scored: dict[tuple[str, ...], Scored] = {}

    def _read(self, tag_set: TagSet) -> None:
        for file in teacher_scores.score_files(self._path):
            names, scored = teacher_scores.read(file)
            # The student's number for each tag, or one past its last.
            numbers = np.array([tag_set.index.get(name, len(tag_set)) for name in names], np.int16)
            for each in scored:
                self._scored[each.sentence.words] = each._replace(tags=numbers[each.tags])

    def score(
        self, student: Network, sentences: Sequence[Sentence], tokens: TextFieldTensors | None
    ) -> TagScores:
        if not self._scored:
            self._read(student.tag_set)
        width = max(len(each.words) for each in sentences if each.propositions)
        count = sum(len(each.propositions or ()) for each in sentences)
        tags = np.zeros((count, width, len(student.tag_set) + 1), np.float32)
        longest = max(len(each.words) for each in sentences)
        kinds = np.zeros((len(sentences), longest, len(PredicateKind)), np.float32)
        rolesets: list[dict[str, float]] = []
        for owner, sentence in enumerate(sentences):
            own, length = self._find(sentence), len(sentence.words)
            if own is None:
                rolesets += [{} for _ in sentence.propositions or ()]
                continue
            kinds[owner, :length] = own.kinds
            rows = {each.predicate: at for at, each in enumerate(own.sentence.propositions or ())}
            for proposition in sentence.propositions or ():
                if (row := rows.get(proposition.predicate)) is not None:
                    target = tags[len(rolesets), :length]
                    np.put_along_axis(target, own.tags[row], own.probabilities[row], 1)
                rolesets.append({} if row is None else own.rolesets[row])
        senses = np.zeros((count, max(1, *map(len, rolesets))), np.float32)
        for target, candidates in zip(senses, rolesets, strict=True):
            target[: len(candidates)] = list(candidates.values())

        device = next(student.modules["tagger"].parameters()).device

        def logs(probabilities: np.ndarray) -> torch.Tensor:
            values = np.full(probabilities.shape, LOG_ZERO, np.float32)
            np.log(probabilities, out=values, where=probabilities > 0)
            return torch.as_tensor(values, device=device)

        return TagScores(
            logs(tags[:, :, :-1]),
            sentences,
            student.tag_set,
            frames=student.frames,
            predicate_log_probs=logs(kinds),
            rolesets=(list(map(list, rolesets)), logs(senses)),
        )

    def _find(self, sentence: Sentence) -> Scored | None:
        if sentence.words not in self._scored and not self._allow_missing:
            raise InputError(
                f"{self._path} has no scores for {' '.join(sentence.words)!r:.80}. Give "
                "`srl teach` every corpus of the streams that the teacher's losses apply to"
            )
        return self._scored.get(sentence.words)

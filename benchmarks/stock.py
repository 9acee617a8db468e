"""Times AllenNLP's own `srl_bert`, unmodified, on the job that standard input gives."""

import json
import random
import sys
import time

import torch
from allennlp.data import Instance, Token, Vocabulary, allennlp_collate
from allennlp.data.token_indexers import SingleIdTokenIndexer
from allennlp_models.structured_prediction import SrlBert, SrlReader

from srl_plugins.core.bio import to_tags
from srl_plugins.formats.corpora.jsonl import from_record

# Propositions a batch. That is about 16 sentences.
BATCH = 52


def main() -> None:
    job = json.load(sys.stdin)
    torch.set_num_threads(job["threads"])
    sentences = [from_record(record) for record in job["sentences"]]
    # The reader finds the pieces' numbers itself. Its default indexer fails on this transformers.
    indexer = SingleIdTokenIndexer(namespace=None, feature_name="text_id")
    reader = SrlReader({"tokens": indexer}, bert_model_name=job["transformer"])

    def batches(labelled: bool) -> list[list[Instance]]:
        """Sorting by length is the fastest way to feed it, but its own predictor does not."""
        instances = [
            reader.text_to_instance(
                [Token(word) for word in each.words],
                [int(at == one.predicate) for at in range(len(each.words))],
                to_tags(one.spans, len(each.words)) if labelled else None,
            )
            for each in sentences
            for one in each.propositions or ()
        ]
        if job["task"] != "predict_unsorted":
            instances.sort(key=lambda instance: len(instance["tokens"]))
        return [instances[at : at + BATCH] for at in range(0, len(instances), BATCH)]

    labelled = batches(True)
    vocab = Vocabulary.from_instances(each for batch in labelled for each in batch)
    # Its speed does not depend on its weights, so it is not trained first.
    model = SrlBert(vocab, job["transformer"], ignore_span_metric=True)
    optimizer = torch.optim.AdamW(model.train().parameters(), lr=1e-4, fused=True)
    start = time.perf_counter()
    if job["task"] != "train":
        for batch in batches(False):
            model.eval().forward_on_instances(batch)
    else:
        for batch in random.Random(0).sample(labelled, len(labelled)):
            for instance in batch:
                instance.index_fields(vocab)
            optimizer.zero_grad()
            model(**allennlp_collate(batch))["loss"].backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
            optimizer.step()
    print(json.dumps({"seconds": time.perf_counter() - start}))


if __name__ == "__main__":
    main()

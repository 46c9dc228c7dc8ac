"""Times spaCy's tagger and lemmatiser on the texts of a JSON file. Prints the milliseconds of each run as JSON."""

import json
import sys
import time

import spacy

model, path = sys.argv[1:]
with open(path, encoding="utf-8") as file:
    texts = json.load(file)
nlp = spacy.load(model, exclude=["parser", "ner", "senter"])
list(nlp.pipe(texts[:10]))

times = []
for _ in range(3):
    start = time.perf_counter()
    for document in nlp.pipe(texts, batch_size=64):
        pass
    times.append((time.perf_counter() - start) * 1000)
print(json.dumps(times))

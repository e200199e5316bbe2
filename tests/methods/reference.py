"""Prints reference.json: seeded tables, and what scikit-learn and trec_eval make of them."""

import json

import numpy as np
import pytrec_eval
from sklearn import metrics
from sklearn.calibration import calibration_curve
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC

random = np.random.default_rng(1)


def ranking(size):
    scores = np.sort(random.random(size).round(6))[::-1]
    grades = random.binomial(3, 0.15 + 0.5 * scores)
    labels = grades >= 2
    run = {"q": {str(at): float(score) for at, score in enumerate(scores)}}
    qrels = {"q": {str(at): int(grade) for at, grade in enumerate(grades)}}
    measures = {"map", "P.5,30", "Rprec", "recip_rank", "ndcg"}
    observed, forecast = calibration_curve(labels, scores, n_bins=10)
    sizes = np.histogram(scores, np.linspace(0, 1, 11))[0]
    return {
        "scores": scores.tolist(),
        "grades": grades.tolist(),
        **pytrec_eval.RelevanceEvaluator(qrels, measures, relevance_level=2).evaluate(run)["q"],
        "f1": metrics.f1_score(labels, scores >= 0.5),
        "ece": np.average(np.abs(observed - forecast), weights=sizes[sizes > 0]),
    }


def learners():
    texts = ["".join(random.choice(list("abcdefghijklmnop"), random.integers(2, 9))) for _ in range(130)]
    labels = [bool(sum(map(text.count, "abc")) + random.normal() > 1.2) for text in texts[:120]]
    counts = CountVectorizer(analyzer=list).fit(texts[:120]).transform(texts)
    tf_idf = TfidfVectorizer(analyzer=list, min_df=2, sublinear_tf=True).fit(texts[:120]).transform(texts)

    def margins(model, table):
        return model.fit(table[:120], labels).decision_function(table[120:]).round(5).tolist()

    return {
        "texts": " ".join(texts),
        "labels": "".join(str(int(label)) for label in labels),
        "counts": margins(LogisticRegression(tol=1e-9), counts),
        "tf-idf": margins(LogisticRegression(tol=1e-9), tf_idf),
        "svm": margins(SVC(), counts),
    }


print(json.dumps({"rankings": [ranking(12), ranking(60)], "learners": learners()}))
